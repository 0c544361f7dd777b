"""The Pico's pins and peripherals, in the shape that millboard/hal.py describes."""

import gc
import random

from machine import ADC, PWM, SPI, Pin

from .. import pins
from ..clock import since
from .chain import Chain
from .usb import Usb

SPI_HERTZ = 1_000_000
# SPI claims an output even if nothing is sent. Left to choose, it may take GP7, a button.
SPI_UNUSED_OUTPUT = 19
SMALL_HEAP = gc.mem_free() < 200 * 1024  # as on a Pico W, whose radio takes a fifth
GARBAGE_BYTES = (6 if SMALL_HEAP else 24) * 1024
SEARCH_BYTES = 20 * 1024  # its two large tables, for which a small heap soon has no gap
WEIGH_MS = 500  # even weighing the heap takes 7 ms
_UNWEIGHED = 1 << 29
ALARM = b"\x00\x20\x00"  # one LED, dim red


class Piezo:
    def __init__(self, pin: int) -> None:
        self._pin = Pin(pin, Pin.OUT, value=0)
        self._wave: PWM | None = None

    def tone(self, hertz: int) -> None:
        if hertz:
            self._wave = PWM(self._pin, freq=hertz, duty_u16=0x8000)
        elif self._wave:
            self._wave.deinit()
            self._wave = None
            self._pin.init(Pin.OUT, value=0)  # a stopped wave may leave the pin high


class PicoHardware:
    def __init__(self) -> None:
        self.chain = Chain(pins.LED_DATA)
        self.piezo = Piezo(pins.PIEZO)
        self.usb = Usb()
        self.most_turns = 400 if SMALL_HEAP else 1900
        self._reserved = bytearray(SEARCH_BYTES) if SMALL_HEAP else None
        self._weighed_at = 0
        self._least = _UNWEIGHED  # the heap in use since the last collection
        self._littered = True  # by loading

    def output(self, pin: int) -> Pin:
        return Pin(pin, Pin.OUT)

    def pulled_up(self, pin: int) -> Pin:
        return Pin(pin, Pin.IN, Pin.PULL_UP)

    def adc(self, pin: int) -> ADC:
        return ADC(Pin(pin))

    def spi(self, clock: int, data: int) -> SPI:
        """Mode 2: each bit is read on the falling edge, half a clock before the next shift."""
        unused = Pin(SPI_UNUSED_OUTPUT)
        return SPI(0, SPI_HERTZ, polarity=1, phase=0, sck=Pin(clock), mosi=unused, miso=Pin(data))

    def collect_garbage(self, now: int) -> bool:
        """Collects early, in a tick of its own: on top of other work it would delay a scan."""
        if self._littered:
            gc.collect()
            self._littered, self._least = False, _UNWEIGHED
        elif since(now, self._weighed_at) >= WEIGH_MS:
            self._weighed_at, used = now, gc.mem_alloc()
            self._least = min(self._least, used)
            self._littered = used - self._least > GARBAGE_BYTES
        else:
            return False
        return True

    def make_room(self) -> None:
        if self._reserved:
            self._reserved = None
            gc.collect()

    def random(self) -> int:
        return random.getrandbits(30)

    def halt(self, alarm: bool = False) -> None:
        """Goes dark and silent, as the LEDs would hold their last frame. An `alarm` lights one."""
        self.piezo.tone(0)
        frame = bytearray(max(len(self.chain.frame), len(ALARM)))
        if alarm:
            frame[: len(ALARM)] = ALARM
        self.chain.finish()
        self.chain.show(frame)
        self.chain.finish()
