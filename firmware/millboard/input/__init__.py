"""From pins to settled stones and button presses."""

from ..clock import since
from .debounce import Debouncer
from .readers import open_reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..hal import Hardware
    from ..settings import Settings
    from .calibration import Calibration

MENDED_MS = 1000  # for which a broken sensor must read well again


class Sensors:
    """The chosen reader, and the `stones` that its readings settle into."""

    def __init__(
        self, hardware: "Hardware", settings: "Settings", calibration: "Calibration", now: int
    ) -> None:
        self._hardware, self._settings = hardware, settings
        self._listener: Callable[[int, int, int], None] | None = None
        self._paused = False
        self.broken = self._broken_at = 0
        self.reopen(now, calibration)

    def reopen(self, now: int, calibration: "Calibration") -> None:
        kind, order = self._settings["sensors"], self._settings["sensor_order"]
        self.calibration = calibration
        self.reader = open_reader(kind, self._hardware, order, calibration)
        self.stones = Debouncer(now)
        self.broken = 0

    def scan(self, now: int) -> bool:
        """True if anything that the lights show has changed."""
        red, black = self.reader.read(now)
        if self._listener:
            self._listener(now, red, black)
        if self._paused:
            return False
        if self.reader.broken | self.broken:
            self._note_broken(now, self.reader.broken)
        return self.stones.follow(now, red, black)

    def _note_broken(self, now: int, broken: int) -> None:
        if broken & self.broken == self.broken:
            self.broken, self._broken_at = broken, now
        elif since(now, self._broken_at) >= MENDED_MS:
            self.broken = broken
        else:
            self.broken |= broken

    def listen(self, listener: "Callable[[int, int, int], None]") -> None:
        """Have the time, red and black of every scan passed on, unsettled."""
        self._listener = listener

    def pause(self, now: int) -> None:
        """Until `resume` nothing settles, and no sensor earns distrust."""
        self.resume(now)
        self._paused = True

    def resume(self, now: int) -> None:
        self._paused = False
        self.stones = Debouncer(now, self.stones.ever_distrusted)
