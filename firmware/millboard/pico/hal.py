"""The Pico's pins and peripherals, in the shape that millboard/hal.py describes."""

import gc
import random
from struct import pack_into

from machine import ADC, PWM, SPI, Pin

from .. import pins
from ..clock import since
from .chain import Chain
from .usb import Usb

SPI_HERTZ = 1_000_000
# SPI claims an output even if nothing is sent. Left to choose, it may take GP7, a button.
SPI_UNUSED_OUTPUT = 19
gc.collect()  # or what compiling the source has left would make any heap look small
SMALL_HEAP = gc.mem_free() < 200 * 1024  # as on a Pico W, whose radio takes a fifth
GARBAGE_BYTES = 24 * 1024
SMALL_HEAP_MS = 300  # in which busy hands make as much garbage as a small heap has room for
SEARCH_BYTES = 13 * 1024  # its large tables, for which a small heap soon has no gap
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
        self.small_heap = SMALL_HEAP
        self.most_turns = 400 if SMALL_HEAP else 1900
        self._reserved = bytearray(SEARCH_BYTES) if SMALL_HEAP else None
        self._tended_at = 0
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
        waited = since(now, self._tended_at)
        if self._littered or (SMALL_HEAP and waited >= SMALL_HEAP_MS):
            gc.collect()
            self._tended_at, self._littered, self._least = now, False, _UNWEIGHED
        # The first weighing follows at once, or the garbage made meanwhile would pass for live.
        elif not SMALL_HEAP and (waited >= WEIGH_MS or self._least == _UNWEIGHED):
            self._tended_at, used = now, gc.mem_alloc()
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
        self.chain.finish()
        frame = self.chain.frame or bytearray(len(ALARM))  # there may be no room for another
        pack_into(f"{len(frame)}s", frame, 0, ALARM if alarm else b"")  # padded with zeros
        self.chain.show(frame)
        self.chain.finish()
