"""The Pico's half of `dokuztas bench`: the real main loop, with scripted stones and a stopwatch.

The sensors are really scanned and the LEDs really sent. Games are saved in a scratch folder.
"""

import gc
import os
from time import ticks_us

from ninemen.viper import micropython, ptr8

from ..clock import since
from ..output.power import BLUE_MA, GREEN_MA, RED_MA, dark_draw
from ..storage.atomic import Disk
from ..storage.codec import from_record
from ..storage.store import Store
from . import FOLDER, open_app, play
from .chain import BYTE_US, QUIET_US
from .hal import PicoHardware
from .usb import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..app import App

    Step = tuple[int, int, int, str]  # microseconds, red, black, and what else to do

SCRATCH = "/dokuztas-bench"
KEPT_SETTINGS = ("sensors", "ring_leds", "milliamps", "sensor_order", "ring_order", "brightness")

microseconds: "Callable[[], int]" = ticks_us  # pyright: ignore[reportAssignmentType]


def measure(game: "Any", settings: "dict[str, str]", steps: "tuple[Step, ...]") -> "Any":
    """Plays `steps` on from `game`, with the board's own wiring and these further `settings`."""
    wiring = Store(Disk(FOLDER)).load_settings().chosen()
    wiring = {name: wiring[name] for name in KEPT_SETTINGS if name in wiring}
    hardware = PicoHardware()
    _remove(SCRATCH)
    try:
        app = open_app(hardware, SCRATCH)
        app.kit.change_settings(0, dict(wiring, **settings))
        app.kit.table.load(0, from_record(game))
        app.kit.store.flush()
        stopwatch = _Stopwatch(app, hardware, steps)
        try:
            play(app)
        except Stop:
            pass
        return stopwatch.figures()
    finally:
        hardware.halt()
        _remove(SCRATCH)


class _Stopwatch:
    """Stands between the board and its sensors, its LED chain and its USB port."""

    def __init__(self, app: "App", hardware: PicoHardware, steps: "tuple[Step, ...]") -> None:
        self._kit, self._stage, self._steps = app.kit, app.stage, steps
        reader = app.kit.sensors.reader
        self._scan, reader.read = reader.read, self.scan
        self._show, hardware.chain.show = hardware.chain.show, self.show
        self._read, hardware.usb.read = hardware.usb.read, self.read
        self._collect, hardware.collect_garbage = hardware.collect_garbage, self.collect_garbage
        hardware.usb.write = lambda data: min(len(data), 512)
        self._index, self._stones, self._awaited, self._request = -1, (0, 0), 0, b""
        self._action = ""
        self._scanned_at = self._stepped_at = 0
        self._scans = self._frames = self._us = self._gap = self._light = self._thinking = 0
        self._answers: list[int] = []
        self._heap: list[int] = []

    def scan(self, ms: int) -> "tuple[int, int]":
        now = microseconds()
        if self._index < 0:
            self._step(now)
        else:
            gap = since(now, self._scanned_at)
            self._scans, self._us, self._gap = self._scans + 1, self._us + gap, max(self._gap, gap)
            self._thinking += gap if "thinking" in self._stage.cues else 0
            late = self._overdue(now)
            if late >= 0 and self._action != "collect":
                self._step(now - late)
            elif self._action == "think" and "to" in self._stage.cues:
                self._step(now)
        if self._action == "heap":
            gc.collect()
            self._heap.append(gc.mem_free())
            now = microseconds()  # our own collection is no part of the figures
            self._step(now)
        self._scanned_at = now
        self._scan(ms)
        return self._stones

    def collect_garbage(self, now: int) -> bool:
        """The worst moment for a hand to move is just as a collection begins."""
        if self._action != "collect" or self._overdue(microseconds()) < 0:
            return self._collect(now)
        self._step(self._scanned_at)
        gc.collect()
        return True

    def _overdue(self, now: int) -> int:
        return since(now, self._stepped_at) - self._steps[self._index][0]

    def _step(self, due: int) -> None:
        """The hand moves at `due`, between two scans, and is timed from there."""
        self._index += 1
        if self._index == len(self._steps):
            raise Stop
        _, red, black, self._action = self._steps[self._index]
        changed = (red | black) ^ (self._stones[0] | self._stones[1])
        either = red | black
        self._stones = (red, black) if self._kit.sensors.reader.sees_colour else (either, either)
        self._stepped_at = due
        if self._awaited:
            raise RuntimeError("the lights never answered a stone")
        self._awaited = changed if self._index else 0
        self._request = b"status\n" if self._action == "ask" else b""

    def show(self, frame: bytearray) -> bool:
        if not self._show(frame):
            return False
        if self._awaited & self._stage.cues.get("touch", 0):
            on_the_wire = len(frame) * BYTE_US + QUIET_US
            self._answers.append(since(microseconds(), self._stepped_at) + on_the_wire)
            self._awaited = 0
        self._frames += 1
        self._light = max(self._light, _weigh(frame, len(frame), GREEN_MA, RED_MA, BLUE_MA))
        return True

    def read(self) -> bytes:
        self._read()
        request, self._request = self._request, b""
        return request

    def figures(self) -> "dict[str, Any]":
        settings = self._kit.settings
        return {
            "sensors": settings["sensors"],
            "ring_leds": settings["ring_leds"],
            "milliamps": settings["milliamps"],
            "draw": dark_draw(settings["sensors"], settings["ring_leds"]) + self._light / 255,
            "turns": self._kit.table.game.length,
            "us": self._us,
            "scans": self._scans,
            "gap_us": self._gap,
            "frames": self._frames,
            "answers_us": self._answers,
            "thinking_us": self._thinking,
            "heap": self._heap,
        }


@micropython.viper
def _weigh(frame: object, size: int, green: int, red: int, blue: int) -> int:
    pixels = ptr8(frame)
    total = 0
    for at in range(0, size, 3):
        total += pixels[at] * green + pixels[at + 1] * red + pixels[at + 2] * blue
    return total


def _remove(path: str) -> None:
    try:
        if os.stat(path)[0] & 0x4000:
            for name in os.listdir(path):
                _remove(f"{path}/{name}")
        os.remove(path)
    except OSError:
        pass  # it was not there
