"""The ways of reading 24 sensors, one to a file. Only the chosen one is imported."""

from ninemen.board import point_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...hal import Hardware
    from ..calibration import Calibration

MODULES = {"colour": "mux4051", "switch": "shift165"}  # by the setting `sensors`


class Reader:
    """A file here has a subclass of this, which it names `READER`."""

    sees_colour = False

    def __init__(
        self, hardware: "Hardware", order: "Sequence[str]", calibration: "Calibration"
    ) -> None:
        self.bits = [1 << point_named(name) for name in order]  # each sensor's point
        self.levels = [0] * 24  # the last readings, in wiring order
        self.broken = 0  # the points whose last reading no working sensor could give

    def read(self, now: int) -> "tuple[int, int]":
        """The points where red, and where black, may stand. A switch names a stone in both."""
        raise NotImplementedError


def open_reader(
    kind: str, hardware: "Hardware", order: "Sequence[str]", calibration: "Calibration"
) -> Reader:
    module = __import__("millboard.input.readers." + MODULES[kind], None, None, ("READER",))
    return module.READER(hardware, order, calibration)
