"""Short tunes on the piezo, played a note at a time so that nothing waits for them."""

from ..clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hal import Piezo

# Each note is hertz and milliseconds; 0 Hz is a rest. A piezo is loud only near 4 kHz.
TUNES = {
    "turn": ((3520, 30),),
    "mill": ((2794, 70), (3520, 70), (4186, 110)),
    "mistake": ((3322, 90), (0, 40), (2960, 130)),
    "hurry": ((3951, 60), (0, 80), (3951, 60)),
    "win": ((2794, 110), (3136, 110), (3520, 110), (0, 50), (3729, 90), (4186, 280)),
}


class Sound:
    def __init__(self, piezo: "Piezo") -> None:
        self._piezo = piezo
        self._notes: list[tuple[int, int]] = []
        self._started = 0

    def start(self, now: int, tune: str) -> None:
        self._notes = list(TUNES[tune])
        self._next_note(now)

    def stop(self) -> None:
        self._notes = []
        self._piezo.tone(0)

    def play(self, now: int) -> None:
        if self._notes and since(now, self._started) >= self._notes[0][1]:
            self._notes.pop(0)
            self._next_note(now)

    def _next_note(self, now: int) -> None:
        self._started = now
        self._piezo.tone(self._notes[0][0] if self._notes else 0)
