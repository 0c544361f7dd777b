"""The names that a maker sees on the schematic. A test holds them to the netlist in hardware/."""

from millboard import pins

# Pins from 1, as the datasheets number them.
PINOUTS = {
    "colour": "Y4 Y6 Z Y7 Y5 /E VEE GND S2 S1 S0 Y3 Y0 Y1 Y2 VCC",
    "switch": "/PL CP D4 D5 D6 D7 /Q7 GND Q7 DS D0 D1 D2 D3 /CE VCC",
}
PICO_PINS = {2: 4, 6: 9, 7: 10, 8: 11, 10: 14, 11: 15, 12: 16}
PICO_PINS |= {16: 21, 17: 22, 18: 24, 26: 31, 27: 32, 28: 34}


def pico_pin(gpio: int) -> str:
    return f"GP{gpio} (Pico pin {PICO_PINS[gpio]})"


def chip_name(chip: int) -> str:
    return f"chip {chip} (U{3 + chip})"


def chip_pin(kind: str, chip: int, name: str) -> str:
    return f"U{3 + chip} pin {PINOUTS[kind].split().index(name) + 1} ({name})"


def input_pin(kind: str, sensor: int) -> str:
    return chip_pin(kind, sensor // 8, f"{'Y' if kind == 'colour' else 'D'}{sensor % 8}")


def capacitor(sensor: int) -> str:
    return f"C{10 + sensor}"


def pull_up(sensor: int) -> str:
    return f"R{10 + sensor}"


def output_wire(kind: str, chip: int) -> str:
    """What carries a chip's eight readings towards the Pico."""
    if kind == "colour":
        return f"{chip_pin(kind, chip, 'Z')} to {pico_pin(pins.MUX_OUTPUTS[chip])}"
    onward = chip_pin(kind, chip - 1, "DS") if chip else pico_pin(pins.SHIFT_DATA)
    return f"{chip_pin(kind, chip, 'Q7')} to {onward}"


def supply(kind: str, chip: int) -> str:
    grounded = "pins 6, 7 and 8" if kind == "colour" else "pins 8 and 15"
    return f"3V3 on U{3 + chip} pin 16, ground on {grounded}"


def shared_wire(kind: str, name: str, chips: list[int]) -> str:
    """A select, load or clock line, from the Pico to these chips."""
    gpio = {f"S{line}": pin for line, pin in enumerate(pins.MUX_SELECT)}
    gpio |= {"/PL": pins.SHIFT_LOAD, "CP": pins.SHIFT_CLOCK}
    return f"{pico_pin(gpio[name])} to {listed([chip_pin(kind, chip, name) for chip in chips])}"


def led_wire() -> str:
    return f"{pico_pin(pins.LED_DATA)} to U2 pin 2, and U2 pin 3 through R1 to the first ring's DI"


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
