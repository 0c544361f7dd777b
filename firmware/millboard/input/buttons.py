"""The three buttons. Unwired, they read as never pressed."""

from .. import pins
from ..clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hal import Hardware

BOUNCE_MS = 20
LONG_MS = 2000
PRESS, HOLD = "press", "hold"
HOLDABLE = ("hint",)  # holding these means something else, so a press counts when it ends


class Buttons:
    def __init__(self, hardware: "Hardware", now: int) -> None:
        self._names = sorted(pins.BUTTONS)
        self._pins = [hardware.pulled_up(pins.BUTTONS[name]) for name in self._names]
        self._read = self._down = self._scan()  # so a jammed button never counts as a press
        self._changed_at = self._down_at = now
        self._undecided = 0  # the holdable button that is down

    def _scan(self) -> int:
        first, second, third = self._pins
        return (first() | second() << 1 | third() << 2) ^ 7

    def poll(self, now: int) -> "tuple[str, str] | None":
        """PRESS or HOLD and the button's name, once for each button that went down alone."""
        read = self._scan()
        if read != self._read:
            self._read, self._changed_at = read, now
        if read != self._down and since(now, self._changed_at) >= BOUNCE_MS:
            fresh, self._down = read & ~self._down, read
            if fresh in (1, 2, 4):
                if self._names[fresh >> 1] not in HOLDABLE:
                    return PRESS, self._names[fresh >> 1]
                self._undecided, self._down_at = fresh, now
        held = self._undecided & self._down
        if not self._undecided or (held and since(now, self._down_at) < LONG_MS):
            return None
        name, self._undecided = self._names[self._undecided >> 1], 0
        return HOLD if held else PRESS, name
