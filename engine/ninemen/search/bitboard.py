"""The board as the search numbers it: a byte for each square, clockwise from its top left corner.

In that order a shift moves every stone one step, so a few shifts find all mills and all moves.
"""

from ..board import point_named
from ..turn import Turn
from ..viper import ptr32

_NAMES = "a7 d7 g7 g4 g1 d1 a1 a4 b6 d6 f6 f4 f2 d2 b2 b4 c5 d5 e5 e4 e3 d3 c3 c4"
_POINT_AT = bytes([point_named(name) for name in _NAMES.split()])


def to_bitboard(mask: int) -> int:
    """A mask in reading order, renumbered."""
    bits = 0
    for place in range(24):
        bits |= (mask >> _POINT_AT[place] & 1) << place
    return bits


def to_turn(code: int) -> Turn:
    """A code holds five bits each for target, source and two captures: place + 1, or 0 for none."""
    captures = 0
    for field in (code >> 10 & 31, code >> 15 & 31):
        if field:
            captures |= 1 << _POINT_AT[field - 1]
    source, target = to_move(code)
    return Turn(source, target, captures)


def to_move(code: int) -> "tuple[int | None, int | None]":
    source, target = code >> 5 & 31, code & 31
    return _POINT_AT[source - 1] if source else None, _POINT_AT[target - 1] if target else None


def fill_geometry(table: ptr32) -> None:
    """Three words a place: the rest of each of its lines, and its neighbours as five-bit fields."""
    for place in range(24):
        corner = place & 24
        before = corner | place - 1 & 7
        after = corner | place + 1 & 7
        neighbours = before + 1 << 5 | after + 1
        if place & 1:
            table[3 * place] = 1 << before | 1 << after
            table[3 * place + 1] = 0x010101 << (place & 7) ^ 1 << place
            if place > 7:
                neighbours = neighbours << 5 | place - 7
            if place < 16:
                neighbours = neighbours << 5 | place + 9
        else:
            table[3 * place] = 3 << before - 1
            table[3 * place + 1] = 1 << after | 1 << (corner | place + 2 & 7)
        table[3 * place + 2] = neighbours
