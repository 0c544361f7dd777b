"""What the board draws, estimated, so that the lights can keep within `milliamps`."""

# Milliamps of one WS2812B: each colour at full, and its driver alone when dark.
RED_MA, GREEN_MA, BLUE_MA = 16, 11, 15
DARK_LED_MA = 1

# All but the LEDs: the Pico, the logic chips, the piezo and the sensors or their pull-ups.
ELECTRONICS_MA = {"colour": 100, "switch": 60}


def dark_draw(sensors: str, ring_leds: int) -> int:
    """Milliamps with every LED dark."""
    return ELECTRONICS_MA[sensors] + 24 * ring_leds * DARK_LED_MA


def frame_draw(frame: "bytes | bytearray", sensors: str) -> float:
    """Milliamps while the chain shows `frame`, whose pixels are green, red, blue."""
    light = sum(value * (GREEN_MA, RED_MA, BLUE_MA)[i % 3] for i, value in enumerate(frame))
    return dark_draw(sensors, len(frame) // 72) + light / 255
