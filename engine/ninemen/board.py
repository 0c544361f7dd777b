"""The 24 points and the lines between them.

A point is its number in reading order. A set of points is a 24-bit mask, which a Pico holds
without allocating.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

ROWS = ("a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4 e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1")
POINTS = tuple(" ".join(ROWS).split())
ALL = (1 << 24) - 1

# (column, row) on the 7 by 7 grid, with a1 at (0, 0).
GRID = tuple((ord(name[0]) - ord("a"), int(name[1]) - 1) for name in POINTS)

_NUMBERS = {name: number for number, name in enumerate(POINTS)}


class NotationError(ValueError):
    """Text that is not a point, a turn or a position."""


def point_named(name: str) -> int:
    """The number of a point such as `d2`."""
    if name not in _NUMBERS:
        raise NotationError(f"'{name}' is not a point; use one of {' '.join(sorted(POINTS))}.")
    return _NUMBERS[name]


def mask_of(names: "Iterable[str]") -> int:
    """The mask that holds the named points."""
    mask = 0
    for name in names:
        mask |= 1 << point_named(name)
    return mask


# Looking up a lone bit stands in for int.bit_length, which MicroPython lacks.
POINT_OF_BIT = {1 << point: point for point in range(24)}


def points_in(mask: int) -> "list[int]":
    """The points of a mask, in reading order."""
    points = []
    while mask:
        bit = mask & -mask
        points.append(POINT_OF_BIT[bit])
        mask ^= bit
    return points


def bits_in(mask: int) -> "list[int]":
    """Each point of a mask as a mask of its own."""
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def names_in(mask: int) -> "list[str]":
    """The names of a mask's points, in alphabetical order."""
    return sorted([POINTS[point] for point in points_in(mask)])


def _count(mask: int) -> int:
    mask -= mask >> 1 & 0x555555
    mask = (mask & 0x333333) + (mask >> 2 & 0x333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F
    return (mask + (mask >> 8) + (mask >> 16)) & 31


# How many points a mask holds. MicroPython has no int.bit_count.
count = getattr(int, "bit_count", _count)


def _lines() -> "tuple[tuple[int, ...], ...]":
    # Every three points in reading order share a row, and alphabetically they share a column.
    across = list(range(24))
    down = [_NUMBERS[name] for name in sorted(POINTS)]
    return tuple(tuple(order[at : at + 3]) for order in (across, down) for at in range(0, 24, 3))


def _neighbours() -> "tuple[int, ...]":
    masks = [0] * 24
    for first, middle, last in LINES:
        masks[middle] |= 1 << first | 1 << last
        masks[first] |= 1 << middle
        masks[last] |= 1 << middle
    return tuple(masks)


def _partners() -> "tuple[tuple[int, ...], ...]":
    pairs: list[list[int]] = [[] for _ in POINTS]
    for line, mill in zip(LINES, MILLS):
        for point in line:
            pairs[point].append(mill ^ 1 << point)
    return tuple(tuple(pair) for pair in pairs)


# The 16 lines of three, as points and as masks.
LINES = _lines()
MILLS = tuple(1 << first | 1 << middle | 1 << last for first, middle, last in LINES)

# For each point: the points one step away, and the other two points of each of its two lines.
NEIGHBOURS = _neighbours()
PARTNERS = _partners()
del _lines, _neighbours, _partners  # a Pico gets their code's memory back


def in_mills(stones: int) -> int:
    """Those of one player's stones that stand in a mill."""
    found = 0
    for mill in MILLS:
        if stones & mill == mill:
            found |= mill
    return found


def mills_through(point: int, stones: int) -> int:
    """The mills that a stone on `point` makes with `stones`: 0, 3 or 5 points."""
    across, down = PARTNERS[point]
    found = (across if stones & across == across else 0) | (down if stones & down == down else 0)
    return found and found | 1 << point
