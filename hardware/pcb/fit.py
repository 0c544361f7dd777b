"""Where the circuit boards meet the wood. The wooden layers are cut from these figures.

Coordinates are those of `hardware.dimensions`. The panel is drawn as it lies under the corner g7;
the other three are the same board, turned about the middle.
"""

from dataclasses import dataclass

from hardware.dimensions import XY, DesignError, Dimensions, turned

THICKNESS = 1.6
PANEL_POINTS = ("e5", "d5", "d6", "d7", "f6", "g7")  # in the order of the LED chain

# Each panel is named for its corner: its clockwise quarter turns, in the order of the LED chain.
PANELS = {"a7": 3, "a1": 2, "g1": 1, "g7": 0}

WINDOW = (36.0, 20.0)  # through the wells, for the header's legs and the parts beside them
PLUG_HEIGHT = 18.0  # a box header with its ribbon plugged in
SCREW_LENGTH = 12.0  # brass, countersunk into the top

CARRIER = 100.0  # square, and the most that board houses sell at their lowest price
CARRIER_HOLE = 46.0  # from its middle, both ways
CARRIER_SPACER = 2.0
PICO_X = -13 * 1.27  # on the carrier


@dataclass(frozen=True)
class Fit:
    wood: Dimensions

    def __post_init__(self) -> None:
        if 2 * self.reach + 1 > self.wood.pitch:
            raise DesignError(
                f"The panels would overlap; make the pitch at least {2 * self.reach + 1:g} mm."
            )

    @property
    def reach(self) -> float:
        """From a point to the panel's edge: enough to close the ring's well."""
        return self.wood.well / 2 + 2

    @property
    def panel_outline(self) -> list[XY]:
        """A rectangle, with a notch for the buttons between its two outer points."""
        pitch, reach = self.wood.pitch, self.reach
        near, far = pitch - reach, 3 * pitch + reach
        button = min(x for x, _ in self.wood.buttons.values())
        notch = min(button - self.wood.button_room / 2 - 1, far - 1)
        start, end = reach, 3 * pitch - reach
        corners = [(-reach, near), (far, near), (far, far), (end, far)]
        return [*corners, (end, notch), (start, notch), (start, far), (-reach, far)]

    @property
    def panel_holes(self) -> list[XY]:
        grid = ((0.5, 1.5), (0.5, 2.5), (2, 3), (3, 1))
        return [(x * self.wood.pitch, y * self.wood.pitch) for x, y in grid]

    @property
    def header(self) -> XY:
        """The middle of the panel's header, and of the WINDOW over it."""
        return 2 * self.wood.pitch, self.wood.pitch

    @property
    def carrier_centre(self) -> XY:
        """Against the back wall, with the steel of its sockets halfway between d7 and g7."""
        return 1.5 * self.wood.pitch, self.wood.size / 2 - self.wood.wall - CARRIER / 2 - 0.5

    @property
    def carrier_holes(self) -> list[XY]:
        x, y = self.carrier_centre
        corners = [turned((CARRIER_HOLE, CARRIER_HOLE), quarters) for quarters in range(4)]
        return [(x + across, y + up) for across, up in corners]

    def point_over(self, point: str, panel: str) -> str:
        """The point that lies over the drawn `point` when the panel is under that corner."""
        names = {xy: name for name, xy in self.wood.points.items()}
        return names[turned(self.wood.points[point], PANELS[panel])]
