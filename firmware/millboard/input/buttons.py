"""The three buttons. Unwired, they read as never pressed."""

from .. import pins
from ..clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hal import Hardware

BOUNCE_MS = 20


class Buttons:
    def __init__(self, hardware: "Hardware", now: int) -> None:
        self._names = sorted(pins.BUTTONS)
        self._pins = [hardware.pulled_up(pins.BUTTONS[name]) for name in self._names]
        self._read = self._down = self._scan()  # so a jammed button never counts as a press
        self._changed_at = now

    def _scan(self) -> int:
        first, second, third = self._pins
        return (first() | second() << 1 | third() << 2) ^ 7

    def pressed(self, now: int) -> "str | None":
        """The button that has just gone down, if it went down alone."""
        read = self._scan()
        if read != self._read:
            self._read, self._changed_at = read, now
        if read == self._down or since(now, self._changed_at) < BOUNCE_MS:
            return None
        fresh, self._down = read & ~self._down, read
        return self._names[fresh >> 1] if fresh in (1, 2, 4) else None
