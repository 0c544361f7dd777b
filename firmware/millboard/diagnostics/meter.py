"""Watches the raw inputs of both builds at every scan, so that a slow computer misses nothing."""

from ninemen.board import POINTS

from .. import pins
from ..clock import since
from ..input.calibration import OFF_COUNTS, Calibration
from ..input.readers import open_reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hal import Hardware
    from ..protocol.framing import Reply


class Gauge:
    """One reader's lowest, highest and mean readings, and its swings: turns of `step` or more."""

    def __init__(self, hardware: "Hardware", kind: str, step: int) -> None:
        self._reader = open_reader(kind, hardware, POINTS, Calibration())
        self._reader.read(0)
        self._step = step
        self._last = list(self._reader.levels)
        self._peaks, self._ways = list(self._last), [0] * 24
        self._restart()

    def _restart(self) -> None:
        self._low, self._high = list(self._last), list(self._last)
        self._sums, self._swings = [0] * 24, [0] * 24
        self._scans = self._repeats = 1  # `_last` has stood for `_repeats` scans, not yet summed

    def scan(self) -> None:
        self._reader.read(0)
        levels, last = self._reader.levels, self._last
        if levels != last:
            sums, repeats = self._sums, self._repeats
            for n in range(24):
                sums[n] += last[n] * repeats
                if levels[n] != last[n]:
                    self._note(n, levels[n])
            self._repeats = 0
        self._scans += 1
        self._repeats += 1

    def _note(self, n: int, level: int) -> None:
        self._last[n] = level
        if level < self._low[n]:
            self._low[n] = level
        elif level > self._high[n]:
            self._high[n] = level
        move = level - self._peaks[n]
        if move * self._ways[n] > 0:
            self._peaks[n] = level
        elif not -self._step < move < self._step:
            self._peaks[n], self._ways[n] = level, 1 if move > 0 else -1
            self._swings[n] += 1

    def read(self) -> "Reply":
        scans, repeats = self._scans, self._repeats
        sums = [total + level * repeats for total, level in zip(self._sums, self._last)]
        mean = [(total + scans // 2) // scans for total in sums]
        reply = {"low": self._low, "high": self._high, "mean": mean, "swings": self._swings}
        self._restart()
        return reply


class Meter:
    def __init__(self, hardware: "Hardware", now: int) -> None:
        self.read_at = now
        self._colour = Gauge(hardware, "colour", OFF_COUNTS)
        self._switch = Gauge(hardware, "switch", 1)
        self._buttons = [(name, hardware.pulled_up(pin)) for name, pin in pins.BUTTONS.items()]

    def scan(self) -> None:
        self._colour.scan()
        self._switch.scan()

    def read(self, now: int) -> "Reply":
        """All that happened since the last read."""
        span, self.read_at = since(now, self.read_at), now
        return {
            "span": span,
            "colour": self._colour.read(),
            "switch": self._switch.read(),
            "down": sorted([name for name, pin in self._buttons if not pin()]),
        }
