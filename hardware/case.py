"""The walls, and what stands on the base between them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from hardware.dimensions import XY, Dimensions
from hardware.engraving import lettering, outlines, stroke
from hardware.shapes import QUARTER, Circle, Loop, Shape, Sheet, rectangle

BACK, RIGHT = 0, 1


@dataclass(frozen=True)
class Port:
    """An opening in a wall, `x` from its middle, clockwise. Heights are from the floor."""

    name: str
    x: float
    width: float
    low: float
    high: float
    side: int = BACK


@dataclass(frozen=True)
class Fitting:
    name: str
    at: XY
    size: XY


@dataclass(frozen=True)
class Strip:
    """One piece of a wall, in its place."""

    course: int
    side: int  # quarter turns clockwise from the back
    edge: Loop
    holes: tuple[Circle, ...]


def socket(x: float, d: Dimensions) -> Fitting:
    return Fitting("socket", (x, d.size / 2 - d.wall - 7.5), (21, 15))


def fittings(d: Dimensions) -> dict[str, Fitting]:
    """The hand-wired electronics. The Pico and the socket are against the back wall."""
    back, x = d.size / 2 - d.wall, 1.1 * d.pitch
    found = [
        Fitting("main board", (-x, back - 81), (51, 162)),
        Fitting("power board", (x, back - 115), (51, 82)),
        socket(x, d),
    ]
    return {fitting.name: fitting for fitting in found}


def ports(d: Dimensions, usb: float | None = None, inlet: float | None = None) -> list[Port]:
    """No two in a wall share a course, so each piece keeps a pilot hole to line it up."""

    def over(height: float, least: float) -> float:
        return max(least, math.ceil(height / d.wood - 1e-9) * d.wood)

    x = 1.1 * d.pitch
    return [
        Port("USB", -x if usb is None else usb, 13, over(9, 12), 21),
        Port("power", x if inlet is None else inlet, 13, 0, 9),
        Port("switch", -1.5 * d.pitch, 14, 3, 12, RIGHT),
        Port("piezo", -0.6 * d.pitch, 6, over(12, 15), over(12, 15) + 3, RIGHT),
    ]


def is_open(d: Dimensions, port: Port, course: int) -> bool:
    return course * d.wood < port.high - 1e-6 and (course + 1) * d.wood > port.low + 1e-6


def strips(d: Dimensions, openings: list[Port]) -> list[Strip]:
    """Four strips to a course, each lapping a corner. Courses alternate, like bricks."""
    half, found = d.size / 2, []
    for course in range(d.courses):
        for side in range(4):
            ends = [-half + d.wall, half] if course % 2 else [-half, half - d.wall]
            for port in openings:
                if side == port.side and is_open(d, port, course):
                    ends += [port.x - port.width / 2, port.x + port.width / 2]
            ends.sort()
            for left, right in zip(ends[::2], ends[1::2], strict=True):
                pilots = [at for at in d.screws[:2] if left < at[0] < right]
                holes = tuple(Circle(at, d.pilot_hole).turned(side) for at in pilots)
                found.append(Strip(course, side, _strip(d, left, right).turned(side), holes))
    return found


def _strip(d: Dimensions, left: float, right: float) -> Loop:
    half, r = d.size / 2, d.corner
    corners = [(left, half - d.wall, 0.0), (right, half - d.wall, 0.0)]
    corners += (
        [(right, half - r, QUARTER), (right - r, half, 0)] if right == half else [(right, half, 0)]
    )
    corners += (
        [(left + r, half, QUARTER), (left, half - r, 0)] if left == -half else [(left, half, 0)]
    )
    return Loop(tuple(corners))


def walls(d: Dimensions, openings: list[Port]) -> Sheet:
    """The strips side by side, each with the number of its course, counted from the floor."""
    sheet, marks, row = Sheet([]), [], d.wall + 0.8
    for strip in strips(d, openings):
        dx = -d.wall * (strip.course % 2)
        y = (4 * strip.course + strip.side) * row
        dy = y - d.size / 2 + d.wall / 2
        edge = strip.edge.turned(-strip.side).moved(dx, dy)
        sheet.edges.append(edge)
        sheet.holes += [hole.turned(-strip.side).moved(dx, dy) for hole in strip.holes]
        parted = any(p.side == strip.side and is_open(d, p, strip.course) for p in openings)
        words = f"{strip.course + 1} {('back', 'right')[strip.side] if parted else ''}".strip()
        marks.append(lettering(words, (edge.corners[0][0] + 16, y), 4))
    sheet.engraved = outlines(marks)
    return sheet


def ties(held: Fitting) -> list[Shape]:
    """Slots in the base for a cable tie round it."""
    (x, y), (width, _) = held.at, held.size
    return [rectangle((x + side * (width / 2 + 2), y), 3.2, 6, 1.5) for side in (-1, 1)]


def marks(placed: Iterable[Fitting]) -> list[Shape]:
    """The outline and name of each, for the base."""
    found = []
    for fitting in placed:
        (x, y), (width, height) = fitting.at, fitting.size
        box = rectangle(fitting.at, width, height)
        found.append(stroke([(x, y) for x, y, _ in box.corners], 0.4, closed=True))
        found.append(lettering(fitting.name, (x, y - height / 2 - 5), 4))
    return outlines(found)
