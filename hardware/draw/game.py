"""The game in the pictures. Its lights are the bytes that the real firmware sends."""

import math
from dataclasses import dataclass
from itertools import cycle

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from dokuztas.sim import Simulation
from hardware.dimensions import XY
from hardware.draw.canvas import BLACK_STONE, RED_STONE
from hardware.shapes import Shape, polar, polygon, tidy

# Red may close a mill on g7, or stop black's on f2.
MOVES = "a7 d6 d7 f6 b4 f4 e3 a4 d1 c3 c5 e5"
OPAL = (226, 222, 212)  # unlit
EXPOSURE = 25

Pixel = tuple[int, int, int]


@dataclass(frozen=True)
class Moment:
    stones: dict[str, str]  # the colour to draw, by point
    pixels: dict[str, list[Pixel]]  # clockwise round each ring


def moment(leds: int) -> Moment:
    board = Simulation({"ring_leds": str(leds), "milliamps": "1000", "red_hints": "mills"})
    board.wait(3000)
    stones = {}
    for point, colour in zip(MOVES.split(), cycle(("red", "black")), strict=False):
        board.put(point, colour)
        board.wait(600)
        stones[point] = RED_STONE if colour == "red" else BLACK_STONE
    return Moment(stones, {point: board.chain.pixels(point) for point in board.chips.order})


def seen(pixel: Pixel) -> str:
    """The bytes are linear light; an eye keeps the hue, and sees brightness level off."""
    peak = max(*pixel, 1)
    strength = (1 - math.exp(-EXPOSURE * max(pixel) / 255)) ** 0.4
    lit = [255 * (part / peak) ** (1 / 1.8) for part in pixel]
    mixed = [dark + strength * (full - dark) for dark, full in zip(OPAL, lit, strict=True)]
    return "#" + "".join(f"{round(tidy(part)):02x}" for part in mixed)


def glow(window: BaseGeometry, at: XY, pixels: list[Pixel]) -> list[tuple[str, list[Shape]]]:
    """The part of a window that each LED lights, with its colour."""
    found, step = [], 360 / len(pixels)
    for n, pixel in enumerate(pixels):
        wedge = Polygon([at, *(polar(99, 90 - step * (n + edge), at) for edge in (0, 0.5, 1))])
        part = shapely.set_precision(window & wedge if len(pixels) > 1 else window, 0.01)
        rings = shapely.get_rings(shapely.get_parts(part.normalize()))
        found.append((seen(pixel), [polygon(list(ring.coords)[:-1]) for ring in rings]))
    return found
