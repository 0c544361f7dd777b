"""The two sensor drivers. Each read gives the points where red, and where black, may stand.

A switch cannot tell the colours apart, so it names an occupied point in both masks.
"""

from ninemen.board import point_named

from .. import pins
from .calibration import OFF_COUNTS, ON_COUNTS, RAIL_COUNTS, Calibration

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ..hal import Hardware

# Channels in Gray-code order, each with the one select line that changes on the way to it.
_WALK = ((1, 0), (3, 1), (2, 0), (6, 2), (7, 0), (5, 1), (4, 0), (0, 2))


class HallSensors:
    """Linear hall sensors behind three 74HC4051 multiplexers."""

    sees_colour = True

    def __init__(self, hardware: "Hardware", order: "Sequence[str]", zero: Calibration) -> None:
        self._select = [hardware.output(pin) for pin in pins.MUX_SELECT]
        self._outputs = [hardware.adc(pin).read_u16 for pin in pins.MUX_OUTPUTS]
        self._bits = [1 << point_named(name) for name in order]
        self._zero = zero
        self._red = self._black = 0
        self.levels = [0] * 24  # the last readings, in wiring order
        for line in self._select:
            line(0)

    def read(self) -> "tuple[int, int]":
        levels, select = self.levels, self._select
        first, second, third = self._outputs
        for channel, line in _WALK:
            select[line](channel >> line & 1)
            third()  # thrown away: the call outlasts the 10 µs that the outputs need to settle
            levels[channel] = first() >> 4
            levels[channel + 8] = second() >> 4
            levels[channel + 16] = third() >> 4
        red = black = 0
        empty = self._zero.empty
        for n in range(24):
            field = levels[n] - empty[n]
            if -OFF_COUNTS < field < OFF_COUNTS or not RAIL_COUNTS < levels[n] < 4095 - RAIL_COUNTS:
                continue
            field *= self._zero.sign[n]
            bit = self._bits[n]
            if field >= ON_COUNTS or (field > 0 and self._red & bit):
                red |= bit
            elif field <= -ON_COUNTS or (field < 0 and self._black & bit):
                black |= bit
        self._red, self._black = red, black
        return red, black


class Switches:
    """Reed or hall switches behind three 74HC165 shift registers. A stone reads low."""

    sees_colour = False

    def __init__(self, hardware: "Hardware", order: "Sequence[str]") -> None:
        self._load = hardware.output(pins.SHIFT_LOAD)
        self._spi = hardware.spi(pins.SHIFT_CLOCK, pins.SHIFT_DATA)
        self._bits = [1 << point_named(name) for name in order]
        self._bytes = bytearray(3)
        self._inputs = -1
        self._stones = (0, 0)
        self.levels = [1] * 24  # the last readings, in wiring order
        self._load(1)

    def read(self) -> "tuple[int, int]":
        self._load(0)
        self._load(1)
        self._spi.readinto(self._bytes)
        inputs = self._bytes[0] | self._bytes[1] << 8 | self._bytes[2] << 16
        if inputs != self._inputs:
            self._inputs = inputs
            occupied = 0
            for n in range(24):
                self.levels[n] = inputs >> n & 1
                if not self.levels[n]:
                    occupied |= self._bits[n]
            self._stones = (occupied, occupied)
        return self._stones


def open_sensors(
    hardware: "Hardware", kind: str, order: "Sequence[str]", zero: Calibration
) -> "HallSensors | Switches":
    return HallSensors(hardware, order, zero) if kind == "colour" else Switches(hardware, order)
