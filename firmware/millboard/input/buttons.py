"""The three buttons. Unwired, they read as never pressed."""

from ..clock import since
from ..pins import BUTTON_NAMES, NO_PIN, PAIR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hal import Hardware

PULL_US = 100  # for a pull-up to lift a line that the reset held low
BOUNCE_MS = 20
LONG_MS = 2000
PRESS, HOLD = "press", "hold"
_OUTER = 0b101  # Menu and Hint: holding them means more, so a press counts when it ends


class Buttons:
    """`down` has a bit for each that is down, in the order of BUTTON_NAMES."""

    def __init__(self, hardware: "Hardware", pins: "tuple[int, ...]", now: int) -> None:
        self._pins = [(lambda: 1) if pin == NO_PIN else hardware.pulled(pin, 1) for pin in pins]
        hardware.pause_us(PULL_US)
        self._read = self.down = self._scan()  # so a jammed button never counts as a press
        self._changed_at = self._pressed_at = now
        self._undecided = 0  # the holdable button that is down, or both
        self._first = 0  # which of them went down first; 0 if they did together

    def _scan(self) -> int:
        first, second, third = self._pins
        return (first() | second() << 1 | third() << 2) ^ 7

    def poll(self, now: int) -> "tuple[str, str] | None":
        """PRESS or HOLD, and a name: once for a button that went down alone, or for the PAIR."""
        read = self._scan()
        if read != self._read:
            self._read, self._changed_at = read, now
        if read != self.down and since(now, self._changed_at) >= BOUNCE_MS:
            fresh = read & ~self.down
            paired = fresh and read == _OUTER == fresh | self._undecided
            if fresh and self._undecided and not paired:
                return self._decide(PRESS)  # first, so that they count in their order
            self.down = read
            if fresh == 2:
                return PRESS, BUTTON_NAMES[1]
            if paired or fresh in (1, 4):
                self._first = self._undecided if paired else fresh
                self._undecided, self._pressed_at = read if paired else fresh, now
        if not self._undecided:
            return None
        if self._undecided & ~self.down:
            return self._decide(PRESS)
        return self._decide(HOLD) if since(now, self._pressed_at) >= LONG_MS else None

    def _decide(self, how: str) -> "tuple[str, str] | None":
        first, undecided = self._first, self._undecided
        if not first or (how == HOLD and undecided == _OUTER):
            self._undecided = 0
            return (HOLD, PAIR) if how == HOLD else None
        self._undecided = self._first = undecided ^ first
        return how, BUTTON_NAMES[first >> 1]
