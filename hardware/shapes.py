"""Flat shapes with true arcs, as a laser or a router wants them."""

import cmath
import math
from dataclasses import dataclass, field
from itertools import pairwise

from hardware.dimensions import XY, turned

QUARTER = math.tan(math.pi / 8)  # the bulge of a quarter circle


def tidy(value: float, places: int = 2) -> float:
    """Rounded twice, so that a last bit which differs between processors cannot tip a half."""
    return round(round(float(value), 7), places) + 0.0


def polar(radius: float, degrees: float, about: XY = (0, 0)) -> XY:
    angle = math.radians(degrees)
    return about[0] + radius * math.cos(angle), about[1] + radius * math.sin(angle)


@dataclass(frozen=True)
class Circle:
    at: XY
    diameter: float

    def moved(self, dx: float, dy: float) -> "Circle":
        return Circle((self.at[0] + dx, self.at[1] + dy), self.diameter)

    def turned(self, quarters: int) -> "Circle":
        return Circle(turned(self.at, quarters), self.diameter)

    def flipped(self) -> "Circle":
        return Circle((self.at[0], -self.at[1]), self.diameter)


@dataclass(frozen=True)
class Loop:
    """A closed line. As in DXF, a corner's bulge bends the edge that leaves it."""

    corners: tuple[tuple[float, float, float], ...]

    def moved(self, dx: float, dy: float) -> "Loop":
        return Loop(tuple((x + dx, y + dy, bulge) for x, y, bulge in self.corners))

    def turned(self, quarters: int) -> "Loop":
        return Loop(tuple((*turned((x, y), quarters), bulge) for x, y, bulge in self.corners))

    def flipped(self) -> "Loop":
        return Loop(tuple((x, -y, -bulge) for x, y, bulge in self.corners))

    def edges(self) -> list[tuple[XY, XY, float]]:
        closed = pairwise([*self.corners, self.corners[0]])
        return [((x, y), (to_x, to_y), bulge) for (x, y, bulge), (to_x, to_y, _) in closed]


Shape = Circle | Loop


@dataclass
class Sheet:
    """What is cut from one sheet, seen from above. Holes are cut first, then the edges."""

    edges: list[Shape]
    holes: list[Shape] = field(default_factory=list)
    engraved: list[Shape] = field(default_factory=list)  # filled, even-odd
    dishes: list[Shape] = field(default_factory=list)  # sunk, but not through

    def bounds(self) -> tuple[float, float, float, float]:
        places: list[XY] = []
        for shape in self.edges:
            if isinstance(shape, Circle):
                places += [polar(shape.diameter / 2, 90 * n, shape.at) for n in range(4)]
            else:
                places += [(x, y) for x, y, _ in shape.corners]
        xs, ys = zip(*places, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def rim(shape: Shape, step: float = 7.5) -> list[XY]:
    """Places along a shape, with one every `step` degrees of its arcs."""
    if isinstance(shape, Circle):
        return [polar(shape.diameter / 2, n * step, shape.at) for n in range(round(360 / step))]
    places: list[XY] = []
    for start, end, bulge in shape.edges():
        one, other, sweep = complex(*start), complex(*end), 4 * math.atan(bulge)
        places.append(start)
        if bulge:
            centre = (one + other) / 2 + 1j * (other - one) * (1 - bulge**2) / (4 * bulge)
            count = math.ceil(tidy(abs(math.degrees(sweep)) / step, 5))
            along = [cmath.rect(1, sweep * n / count) * (one - centre) for n in range(1, count)]
            places += [((centre + z).real, (centre + z).imag) for z in along]
    return places


def polygon(corners: list[XY]) -> Loop:
    return Loop(tuple((x, y, 0.0) for x, y in corners))


def rectangle(at: XY, width: float, height: float, corner: float = 0) -> Loop:
    x, y, r = width / 2, height / 2, corner
    if not r:
        return polygon([(-x, -y), (x, -y), (x, y), (-x, y)]).moved(*at)
    half = [(x - r, -y, QUARTER), (x, r - y, 0.0), (x, y - r, QUARTER), (x - r, y, 0.0)]
    return Loop((*half, *((-a, -b, bulge) for a, b, bulge in half))).moved(*at)


def arcs(at: XY, inner: float, outer: float, bridge: float, first: float = 0) -> list[Shape]:
    """Four round-ended slots in a ring. The bridges between them start at `first` degrees."""
    short = math.degrees(math.asin((bridge + outer - inner) / (inner + outer)))
    bulge = math.tan(math.radians(90 - 2 * short) / 4)
    found: list[Shape] = []
    for quarter in range(4):
        start, end = first + 90 * quarter + short, first + 90 * (quarter + 1) - short
        corners = (outer, start, bulge), (outer, end, 1), (inner, end, -bulge), (inner, start, 1)
        found.append(Loop(tuple((*polar(r, angle, at), b) for r, angle, b in corners)))
    return found
