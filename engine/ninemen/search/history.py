"""The positions that a game has lately stood in, which the search must not repeat unawares."""

from ..game import Game
from ..viper import const, micropython, ptr8, ptr32, words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

# In a packed turn.
_NO_POINT = const(46)
_FIRST_POINT = const(97)


def recent_boards(game: Game, turns: int) -> "array[int]":
    """The mover's and the other's stones, pair by pair, over the last few quiet `turns`."""
    boards, packed = words(2 * turns + 2), game.pack()
    boards[2 * turns], boards[2 * turns + 1] = game.position.own, game.position.other
    _rewind(packed, len(packed), boards, turns)
    return boards


@micropython.viper
def _rewind(packed: object, end: int, past: object, turns: int) -> object:
    """Fill in the pairs before the last, by undoing the quiet turns before `end`."""
    letters = ptr8(packed)
    boards = ptr32(past)
    while turns > 0:
        end -= 4
        mover = boards[2 * turns + 1]
        if letters[end] != _NO_POINT:
            mover ^= 1 << letters[end] - _FIRST_POINT | 1 << letters[end + 1] - _FIRST_POINT
        boards[2 * turns - 2] = mover
        boards[2 * turns - 1] = boards[2 * turns]
        turns -= 1


@micropython.viper
def times_among(past: object, at: int, own: int, other: int) -> int:
    """How often a position stands in `past` at `at`, or a whole number of rounds before."""
    boards = ptr32(past)
    times = 0
    while at >= 0:
        if boards[at + 0] == own and boards[at + 1] == other:
            times += 1
        at -= 4
    return times
