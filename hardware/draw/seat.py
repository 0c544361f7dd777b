"""The board in perspective, as a seated child sees it."""

import math

from shapely.geometry.base import BaseGeometry

from hardware import stone
from hardware.dimensions import XY, Dimensions
from hardware.draw import game
from hardware.draw.canvas import BURN, DISH, WOOD, WOOD_EDGE, Canvas, pair
from hardware.shapes import Circle, Shape, Sheet, rim
from hardware.sight import Seat


class _Camera(Canvas):
    def __init__(self, d: Dimensions, seat: Seat) -> None:
        super().__init__(-240, -90, 480, 290, "From a child's seat")
        self._eye = seat.eye(d)
        self._distance = math.hypot(*self._eye)

    def see(self, at: XY, z: float = 0) -> tuple[XY, float]:
        """Its place in the picture, and how much larger it looks than the middle of the board."""
        _, back, height = self._eye
        y, up = at[1] - back, z - height
        depth = -(y * back + up * height) / self._distance
        down = (up * back - y * height) / self._distance
        scale = 0.7 * self._distance / depth
        return (at[0] * scale, down * scale), scale

    def flat(self, shapes: list[Shape], colour: str, z: float = 0) -> None:
        loops = [[pair(self.see(at, z)[0]) for at in rim(shape, 15)] for shape in shapes]
        self.path(
            "".join(f"M{' '.join(loop)}Z" for loop in loops), fill=colour, fill_rule="evenodd"
        )


def view(
    d: Dimensions, top: Sheet, windows: dict[str, BaseGeometry], leds: int, face: str = WOOD
) -> str:
    camera, now = _Camera(d, Seat()), game.moment(leds)
    for z in range(-36, 0, 2):
        camera.flat(top.edges, WOOD_EDGE, z)
    camera.flat(top.edges, face)
    camera.flat(top.engraved, BURN)
    camera.flat(top.dishes, DISH)
    camera.flat([Circle(at, 17.5) for at in d.buttons.values()], "#35302c", 2)
    for point, window in windows.items():
        for colour, shapes in game.glow(window, d.points[point], now.pixels[point]):
            camera.flat(shapes, colour)
    middle = stone.centre_height(d.stone) + d.stone.felt - d.dish
    for point in (point for point in d.points if point in now.stones):  # from the back
        (x, y), scale = camera.see(d.points[point], middle)
        radius = scale * d.stone.diameter / 2
        camera.dot((x, y), radius, fill=now.stones[point])
        camera.dot((x - radius / 3, y - radius * 0.4), radius / 5, fill="#fff", opacity=0.4)
    return camera.svg()
