"""How much of each light a seated player sees, by rays from it to the eye. Nothing reflects."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from hardware import layers, stone
from hardware.dimensions import XY, Dimensions
from hardware.shapes import Shape, rim

LEAST_SHARE = 0.6
STONES = ("none", "its own", "all")
GRID = 0.3  # mm between rays


@dataclass(frozen=True)
class Seat:
    height: float = 200.0  # of the eye over the playing surface: a child's
    away: float = 150.0  # from the middle of the edge
    side: int = -1  # the front; 1 is the back

    def eye(self, d: Dimensions) -> tuple[float, float, float]:
        return 0.0, self.side * (d.size / 2 + self.away), self.height


SEATS = (Seat(), Seat(side=1))


def opening(shapes: Iterable[Shape]) -> BaseGeometry:
    return shapely.union_all([Polygon(rim(shape)) for shape in shapes])


def rings(d: Dimensions) -> dict[str, BaseGeometry]:
    return {name: opening(layers.windows(d, at)) for name, at in d.points.items()}


def drilled(d: Dimensions) -> dict[str, BaseGeometry]:
    return {name: opening(layers.drilled_windows(d, at)) for name, at in d.points.items()}


def rays(
    d: Dimensions, seat: Seat, window: BaseGeometry, depth: float, stones: Iterable[XY]
) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Places all over a light that lies `depth` down in its window, and which of them show."""
    left, bottom, right, top = np.round(window.bounds, 3)
    x, y = np.meshgrid(np.arange(left + 0.11, right, GRID), np.arange(bottom + 0.13, top, GRID))
    inside = shapely.contains_xy(window, x, y)
    starts = np.column_stack([x[inside], y[inside], np.full(inside.sum(), -depth)])
    ways = np.array(seat.eye(d)) - starts
    ways /= np.linalg.norm(ways, axis=1, keepdims=True)
    at_surface = starts + ways * (depth / ways[:, 2:])
    seen = shapely.contains_xy(window, at_surface[:, 0], at_surface[:, 1])
    middle = stone.centre_height(d.stone) + d.stone.felt - d.dish
    for at in (at for at in stones if math.dist(at, (left, bottom)) < 100):  # no shadow is longer
        to_ball = np.array([*at, middle]) - starts
        along = (to_ball * ways).sum(axis=1)
        seen &= (along < 0) | ((to_ball**2).sum(axis=1) - along**2 > (d.stone.diameter / 2) ** 2)
    return starts[:, :2], seen


def shares(
    d: Dimensions, seat: Seat, windows: dict[str, BaseGeometry], depth: float, stones: str
) -> dict[str, float]:
    """By point, with one of `STONES` on the board."""
    found = {}
    for point, window in windows.items():
        standing = {"none": [], "its own": [d.points[point]], "all": d.points.values()}[stones]
        found[point] = float(rays(d, seat, window, depth, standing)[1].mean())
    return found


def least(d: Dimensions, windows: dict[str, BaseGeometry], depth: float, stones: str) -> float:
    return min(min(shares(d, seat, windows, depth, stones).values()) for seat in SEATS)
