"""Reads positions and turns from text. A board that only follows stones never loads this."""

from .board import ROWS, NotationError, count, mask_of, point_named
from .rules import BLACK, FEWEST, RED, STONES

_ROW_SIZES = [len(row.split()) for row in ROWS]
_EXAMPLE = "'.../.../.../....../.../.../... r 9 9'"


def read_turn(text: str) -> "tuple[int | None, int | None, int]":
    """The arguments of a `Turn`."""
    plain = text.strip().lower()
    if plain == "pass":
        return None, None, 0
    parts = plain.split("x")
    ends, taken = parts[0].split("-"), parts[1:]
    if len(ends) > 2 or len(taken) > 2 or any(len(name) != 2 for name in ends + taken):
        raise NotationError(f"'{text}' is not a turn; write d2, d2-d3, d2-d3xa1 or pass.")
    captures = mask_of(taken)
    if count(captures) != len(taken):
        raise NotationError(f"'{text}' takes the same stone twice; name each stone once.")
    source = point_named(ends[0]) if len(ends) == 2 else None
    return source, point_named(ends[-1]), captures


def read_position(text: str) -> "tuple[str, int, int, int, int]":
    """The arguments of a `Position`."""
    fields = text.lower().split()
    if len(fields) != 4:
        raise NotationError(f"A position has four parts, as in {_EXAMPLE}.")
    rows, side = fields[0].split("/"), fields[1]
    if [len(row) for row in rows] != _ROW_SIZES:
        raise NotationError(f"A position has rows of 3/3/3/6/3/3/3 points, as in {_EXAMPLE}.")
    stones = {"r": 0, "b": 0, ".": 0}
    for point, letter in enumerate("".join(rows)):
        if letter not in stones:
            raise NotationError(f"'{letter}' in a position is not a stone; use r, b or a dot.")
        stones[letter] |= 1 << point
    if side not in ("r", "b"):
        raise NotationError(f"'{side}' in a position is not a side to move; use r or b.")
    red, black = stones["r"], stones["b"]
    red_hand, black_hand = _read_hand(fields[2], RED, red), _read_hand(fields[3], BLACK, black)
    if count(red) + red_hand < FEWEST and count(black) + black_hand < FEWEST:
        raise NotationError("Both players have lost in this position; give one three stones.")
    if side == "r":
        return RED, red, black, red_hand, black_hand
    return BLACK, black, red, black_hand, red_hand


def _read_hand(text: str, colour: str, on_board: int) -> int:
    if len(text) != 1 or not "0" <= text <= "9":
        raise NotationError(f"'{text}' in a position is not {colour}'s stones in hand; use 0 to 9.")
    total = int(text) + count(on_board)
    if total > STONES:
        raise NotationError(f"This position gives {colour} {total} stones; the most is {STONES}.")
    return int(text)
