"""Each threshold of the firmware and the switches, against the worst field that it may meet."""

from dataclasses import dataclass

import numpy as np

from hardware import field
from hardware.dimensions import Dimensions
from millboard.input import calibration

COUNTS_PER_MT = 0.030 / 3.3 * 4096  # a DRV5055A2 on the Pico's ADC
GAIN_TOLERANCE = 0.05
# Four standard deviations. The sensors follow 3V3 and the ADC a filtered copy, so ripple shows.
NOISE_COUNTS = 28
EMPTY_TOLERANCE_MT = 2.0  # a DRV5055A2's 60 mV about mid-rail, until `setup` has measured it


@dataclass(frozen=True)
class Sensor:
    """In mT, over every tolerance of the part."""

    surely_on: float
    earliest_on: float
    surely_off: float
    most: float = float("inf")  # beyond this, the firmware sees a broken wire


HALL_SWITCH = Sensor(surely_on=4.8, earliest_on=1.5, surely_off=0.5)

# A long coil of 25 mm gives 0.05 mT for each ampere-turn, and a reed of 10-15 AT may need twice
# that once its legs are cut. It opens at about half of what closes it.
REED = Sensor(surely_on=1.5, earliest_on=0.5, surely_off=0.25)


@dataclass(frozen=True)
class Margin:
    what: str
    field: float
    limit: float
    above: bool  # the field must be above the limit

    @property
    def spare(self) -> float:
        return self.field - self.limit if self.above else self.limit - self.field


def sensor(build: str) -> Sensor:
    if build == "switch":
        return HALL_SWITCH
    dull, keen = (COUNTS_PER_MT * (1 + sign * GAIN_TOLERANCE) for sign in (-1, 1))
    return Sensor(
        surely_on=(calibration.ON_COUNTS + NOISE_COUNTS) / dull,
        earliest_on=(calibration.ON_COUNTS - NOISE_COUNTS) / keen,
        surely_off=(calibration.OFF_COUNTS - NOISE_COUNTS) / keen,
        most=(calibration.MID_RAIL - calibration.RAIL_COUNTS) / keen - EMPTY_TOLERANCE_MT,
    )


def _margins(limits: Sensor, found: float, crowd: float, rim: float) -> list[Margin]:
    return [
        Margin("The weakest stone, off centre in a crowd, is found", found, limits.surely_on, True),
        Margin("An empty point in a crowd is released", crowd, limits.surely_off, False),
        Margin("A passing rim in a crowd is no stone", rim + crowd, limits.earliest_on, False),
    ]


def hall(d: Dimensions, build: str, package: str = "TO-92") -> list[Margin]:
    weakest, _, strongest = field.cases(d, package).values()
    limits = sensor(build)
    found = float(weakest.upward(field.OFF_CENTRE)) - field.from_neighbours(d, weakest)
    crowd = field.from_neighbours(d, strongest)
    margins = _margins(limits, found, crowd, field.reverse_rim(strongest))
    if build == "colour":
        most = float(strongest.upward(0.0)) + crowd
        margins.append(Margin("The strongest stone is no broken wire", most, limits.most, False))
    return margins


def standing_reed(d: Dimensions) -> list[Margin]:
    weakest, _, strongest = field.cases(d).values()

    def crowd(case: field.Case) -> float:
        return float(field.along_reed(d, case, field.crowd(d), 0, True).sum(axis=1).max())

    found = float(field.along_reed(d, weakest, field.OFF_CENTRE, 0, True)) - crowd(weakest)
    beyond = np.arange(3 * d.stone.magnet.diameter / 2, 40, 0.25)
    rim = float(field.along_reed(d, strongest, beyond, 0, True).max())
    return _margins(REED, found, crowd(strongest), rim)


def lying_reed(d: Dimensions, aside: float) -> list[Margin]:
    """A reed under the top sheet, with its middle `aside` mm from the point, along its length."""
    weakest, _, strongest = field.cases(d, "reed").values()
    turn = np.radians(np.arange(0, 360, 15))

    def most(case: field.Case, away: field.Floats) -> field.Floats:
        x, y = away[..., None] * np.cos(turn) + aside, away[..., None] * np.sin(turn)
        return field.along_reed(d, case, x, y, False).max(axis=-1)

    def crowd(case: field.Case) -> float:
        distances, which = np.unique(field.crowd(d).round(3), return_inverse=True)
        return float(most(case, distances)[which].reshape(24, -1).sum(axis=1).max())

    x, y = field.OFF_CENTRE * np.cos(turn) + aside, field.OFF_CENTRE * np.sin(turn)
    found = float(field.along_reed(d, weakest, x, y, False).min()) - crowd(weakest)
    return _margins(REED, found, crowd(strongest), 0)[:2]
