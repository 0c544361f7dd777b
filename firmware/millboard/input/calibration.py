"""The calibration of the linear hall sensors: their empty readings, polarity and thresholds."""

from ..messages import Refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# In counts of the 12-bit ADC. On a DRV5055A2 at 3.3 V, on is 4 mT from empty and off is 2.5 mT.
# Those two allow for an empty reading that has not been measured.
MID_RAIL = 2048
ON_COUNTS = 149
OFF_COUNTS = 93
MEASURED_ON_COUNTS = 100  # This finds a stone further off centre.
LEAST_ON_COUNTS = 16  # the ADC itself can be out by 10
RAIL_COUNTS = 100  # a reading this near 0 V or 3.3 V means a broken wire, not a stone


def release_level(on: int) -> int:
    """The counts below which a stone is lost again, where it is found at `on`."""
    gap = ON_COUNTS - OFF_COUNTS  # Noise cannot cross it. Under 100 there is room for only a part.
    return max(on - gap, min(on * OFF_COUNTS // ON_COUNTS, MEASURED_ON_COUNTS - gap))


class Calibration:
    """`empty` and `sign` have an entry for each sensor, in wiring order.

    `empty` is the reading with no stone. `sign` is 1 if a red stone raises the reading, or else -1.
    A stone is detected at `on` counts from empty, and is lost again below `off` counts.
    """

    def __init__(
        self, empty: "Sequence[int]" = (), sign: "Sequence[int]" = (), on: int = ON_COUNTS
    ) -> None:
        fault = Calibration.fault_in(empty, sign, on)
        if fault:
            raise fault
        self.empty = list(empty or [MID_RAIL] * 24)
        self.sign = list(sign or [1] * 24)
        self.on, self.off = on, release_level(on)

    def record(self) -> "dict[str, Any]":
        """Return the calibration as it is stored."""
        return {"empty": self.empty, "sign": self.sign, "on": self.on}

    @staticmethod
    def fault_in(empty: "Sequence[int]", sign: "Sequence[int]", on: int) -> "Refusal | None":
        """Return why these values are not a valid calibration, or None if they are."""
        if type(on) is not int or not LEAST_ON_COUNTS <= on <= ON_COUNTS:
            return Refusal("calibration-threshold", least=LEAST_ON_COUNTS, most=ON_COUNTS)
        if empty and (len(empty) != 24 or any(type(n) is not int or n >> 12 for n in empty)):
            return Refusal("calibration-empty")
        if sign and (len(sign) != 24 or any(n not in (1, -1) for n in sign)):
            return Refusal("calibration-signs")
        return None
