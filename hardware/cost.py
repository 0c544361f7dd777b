"""What a finished board costs and takes, beyond its parts list. All of it is estimated."""

from dataclasses import dataclass

from hardware import bom, wiring
from hardware.dimensions import BUILDS

CUTTING = 7.0  # dollars a sheet, at a cutting service
SHIPPING = 8.0  # an order
GLUE_AND_FINISH = 12.0  # with solder, sandpaper and spares
MINUTES_A_JOINT = 2.0  # with its wire cut, stripped and sleeved


@dataclass(frozen=True)
class Cost:
    parts: float
    sheets: int  # that a service cuts
    orders: int
    joints: int
    other_hours: float
    sundries: float = GLUE_AND_FINISH

    @property
    def all_in(self) -> float:
        """Without tools or tax."""
        return self.parts + CUTTING * self.sheets + SHIPPING * self.orders + self.sundries

    @property
    def hours(self) -> float:
        return self.joints * MINUTES_A_JOINT / 60 + self.other_hours


def wired(build: str) -> Cost:
    """The orders are the trial's, the rest of the electronics, and the wood."""
    joints = wiring.wiring(build, BUILDS[build]).joints()
    return Cost(bom.total(bom.items(build)), bom.SHEETS + 2, 3, joints, other_hours=12)
