"""Numbers the positions of an ending, with one number for all 16 that are mirror images."""

from collections.abc import Callable
from functools import cache
from itertools import combinations, product
from math import comb
from typing import Any, NamedTuple, TypeVar

import numba
import numpy as np
from numpy.typing import NDArray

from ninemen.board import GRID

Function = TypeVar("Function", bound=Callable[..., Any])
Numbers = NDArray[np.int64]


def compiled(function: Function) -> Function:
    """Nothing here allocates, and counting references to the tables would take most of the time."""
    compile_with: Any = numba.njit
    return compile_with(_nrt=False)(function)


def _symmetries() -> Numbers:
    """For each symmetry and each byte of a mask, where its points go."""
    found = []
    for swap, x_sign, y_sign, inside_out in product((0, 1), (1, -1), (1, -1), (0, 1)):
        goes_to = []
        for column, row in GRID:
            x, y = (column - 3, row - 3)[:: -1 if swap else 1]
            size = max(abs(x), abs(y))
            scale = 4 - size if inside_out else size
            goes_to.append(
                GRID.index((3 + x_sign * x // size * scale, 3 + y_sign * y // size * scale))
            )
        bits = (np.arange(256)[:, None] >> np.arange(8)) & 1
        found.append([bits @ (1 << np.array(goes_to[at : at + 8])) for at in (0, 8, 16)])
    return np.array(found, np.int64)


_IMAGES = _symmetries()
_CHOOSE = np.array([[comb(n, k) for k in range(11)] for n in range(25)], np.int64)
_BITS = np.array([n.bit_count() for n in range(4096)], np.int8)


class Table(NamedTuple):
    """A row for each class of the mover's stones, and a column for each way to lay the other's."""

    values: NDArray[np.uint8]
    owns: Numbers  # by row
    others: Numbers  # by column, as if the mover's points had been cut out of the board
    rows: Numbers  # by the rank of the mover's stones: the row, and above it the symmetries to it
    own_count: int
    other_count: int


@compiled
def count(mask: int) -> int:
    return _BITS[mask & 4095] + _BITS[mask >> 12]


@compiled
def _image(symmetry: int, mask: int) -> int:
    images = _IMAGES[symmetry]
    return images[0, mask & 255] | images[1, mask >> 8 & 255] | images[2, mask >> 16]


@compiled
def _rank(mask: int, without: int) -> int:
    """Its place among the masks with as many stones, on a board that lacks the points `without`."""
    rank = stones = 0
    while mask:
        below = (mask & -mask) - 1
        stones += 1
        rank += _CHOOSE[count(below & ~without), stones]
        mask &= mask - 1
    return rank


@compiled
def number_of(table: Table, own: int, other: int) -> int:
    entry = table.rows[_rank(own, 0)]
    row, least = entry & 0xFFFFFFFF, 1 << 24
    for symmetry in range(16):
        if entry >> 32 + symmetry & 1:
            least = min(least, _image(symmetry, other))
    return row * len(table.others) + _rank(least, int(table.owns[row]))


@compiled
def stones_of(table: Table, number: int) -> tuple[int, int]:
    own, packed = table.owns[number // len(table.others)], table.others[number % len(table.others)]
    other, free = 0, 0xFFFFFF ^ own
    while packed:
        other |= (free & -free) * (packed & 1)
        free, packed = free & free - 1, packed >> 1
    return own, other


@cache
def _masks(points: int, stones: int) -> Numbers:
    return np.sort(
        [sum(chosen) for chosen in combinations([1 << n for n in range(points)], stones)]
    )


def empty_table(own: int, other: int) -> Table:
    masks, others = _masks(24, own), _masks(24 - own, other)
    images = (
        _IMAGES[:, 0, masks & 255] | _IMAGES[:, 1, masks >> 8 & 255] | _IMAGES[:, 2, masks >> 16]
    )
    least = images.min(axis=0)
    owns, rows = np.unique(least, return_inverse=True)
    rows |= (1 << 32 + np.arange(16)) @ (images == least)
    return Table(np.zeros(len(owns) * len(others), np.uint8), owns, others, rows, own, other)
