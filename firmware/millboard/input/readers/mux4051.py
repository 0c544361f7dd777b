"""Linear hall sensors behind three 74HC4051 multiplexers."""

from ... import pins
from ...clock import since
from ..calibration import OFF_COUNTS, ON_COUNTS, RAIL_COUNTS
from . import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...hal import Hardware
    from ..calibration import Calibration

DRIFT_MS = 250  # for an empty reading to be followed by one count
CREEP_COUNTS = 32  # warmth never gets further than this ahead; a stone arrives in a step
STEP_COUNTS = 64  # the most that a step is followed, which can leave no false stone behind
SLACK_COUNTS = 8  # of following, before a step is taken to have stayed

# Channels in Gray-code order, each with the one select line that changes on the way to it.
_WALK = ((1, 0), (3, 1), (2, 0), (6, 2), (7, 0), (5, 1), (4, 0), (0, 2))


class Multiplexers(Reader):
    sees_colour = True

    def __init__(
        self, hardware: "Hardware", order: "Sequence[str]", calibration: "Calibration"
    ) -> None:
        super().__init__(hardware, order, calibration)
        self._select = [hardware.output(pin) for pin in pins.MUX_SELECT]
        self._outputs = [hardware.adc(pin).read_u16 for pin in pins.MUX_OUTPUTS]
        self._calibration = calibration
        self._empty = list(calibration.empty)  # as they have drifted
        self._stepped = bytearray(24)  # for how many counts each has been following a step
        self._followed_at = 0
        self._stones = (0, 0)
        for line in self._select:
            line(0)

    def read(self, now: int) -> "tuple[int, int]":
        levels, select = self.levels, self._select
        first, second, third = self._outputs
        for channel, line in _WALK:
            select[line](channel >> line & 1)
            third()  # thrown away: the call gives the outputs time to settle
            levels[channel] = first() >> 4
            levels[channel + 8] = second() >> 4
            levels[channel + 16] = third() >> 4
        self._find_stones()
        if since(now, self._followed_at) >= DRIFT_MS:
            self._followed_at = now
            self._follow_drift()
        return self._stones

    def _find_stones(self) -> None:
        levels, empty = self.levels, self._empty
        was_red, was_black = self._stones
        red = black = broken = 0
        for n in range(24):
            field = levels[n] - empty[n]
            if -OFF_COUNTS < field < OFF_COUNTS:
                continue
            field *= self._calibration.sign[n]
            bit = self.bits[n]
            if not RAIL_COUNTS < levels[n] < 4095 - RAIL_COUNTS:
                broken |= bit
            elif field >= ON_COUNTS or (field > 0 and was_red & bit):
                red |= bit
            elif field <= -ON_COUNTS or (field < 0 and was_black & bit):
                black |= bit
        self.broken = broken
        if red != was_red or black != was_black:
            self._stones = (red, black)

    def _follow_drift(self) -> None:
        """A step may be a stone off its centre, so after one the following is held short."""
        taken, empty, stepped = self._stones[0] | self._stones[1], self._empty, self._stepped
        for n in range(24):
            field = self.levels[n] - empty[n]
            if not field or (taken | self.broken) & self.bits[n]:
                continue
            way = 1 if field > 0 else -1
            drifted = way * (empty[n] - self._calibration.empty[n])
            if not drifted:
                stepped[n] = 0
            if way * field >= CREEP_COUNTS and stepped[n] < SLACK_COUNTS:
                stepped[n] += 1
            elif way * field < SLACK_COUNTS and stepped[n] < SLACK_COUNTS:
                stepped[n] = 0  # a stone that passed over
            if stepped[n] < SLACK_COUNTS or drifted < STEP_COUNTS:
                empty[n] += way


READER = Multiplexers
