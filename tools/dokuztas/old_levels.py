"""The computer's levels as they were in version 0.1.0, whose traces hold only a seed."""

import zlib
from functools import cache
from importlib.resources import files
from struct import iter_unpack
from typing import TYPE_CHECKING

from millboard.table.adviser import SLICE_NODES
from ninemen import Game
from ninemen.rules import STONES
from ninemen.search import Search
from ninemen.search.bitboard import canonical, transform
from ninemen.search.layout import make_buffers
from ninemen.search.levels import LEVELS, Level
from ninemen.search.lookup import rules_key
from ninemen.search.tasks import Tasks

if TYPE_CHECKING:
    from ninemen.search.lookup import Lookup

# Levels 6 to 8 had two forms. The first had no networks, book or endings.
FIRST_LEVELS = {
    6: Level(3500, noise=40, mill_bias=200),
    7: Level(13000, noise=22, mill_bias=200),
    8: Level(55000, noise=6, mill_bias=150),
}
_SECOND_LEVELS = LEVELS | {8: Level(27000, noise=4, knowledge=LEVELS[8].knowledge)}
_FIRST_STEP_NODES, _FIRST_TURNS_SIZE = 110, 1322
_ENTRIES = 1024  # of the transposition table, in both forms


def old_player(number: int, is_first: bool) -> tuple[Level, Search, int]:
    """A level in its first or second form, its search, and the nodes that it searched in a tick."""
    if is_first:
        search = Search(make_buffers(_ENTRIES, _FIRST_TURNS_SIZE))
        return FIRST_LEVELS[number], search, _FIRST_STEP_NODES
    return _SECOND_LEVELS[number], _SearchWithOldBook(make_buffers(_ENTRIES)), SLICE_NODES


@cache
def _old_book() -> dict[tuple[int, ...], int]:
    """The points to choose from, by the rules' key and the two players' canonical stones.

    old_book.bin has the records of the second form's book.bin, each after its rules' key.
    """
    data = zlib.decompress(files("dokuztas").joinpath("old_book.bin").read_bytes())
    records = ([int.from_bytes(n, "big") for n in each] for each in iter_unpack("1s3s3s3s", data))
    return {tuple(key): points for *key, points in records}


class _TasksWithOldBook(Tasks):
    def _look_up(self, codes: list[int], every: bool) -> "Lookup":
        position = self._position
        hands = position.own_hand + position.other_hand
        if not hands:
            return (yield from super()._look_up(codes, every))
        none_taken = (position.own | position.other).bit_count() + hands == 2 * STONES
        is_early = position.own_hand > 3  # That book ended with each player's sixth stone.
        if not (none_taken and is_early and position.own_hand == (hands + 1) // 2):
            return [], {}
        yield
        own, other, symmetry = canonical(*self._tree.stones())
        points = _old_book().get((rules_key(self._rules), own, other), 0)
        return [code for code in codes if transform(symmetry, 1 << (code & 31) >> 1) & points], {}


class _SearchWithOldBook(Search):
    def _tasks(self, game: Game) -> Tasks:
        return _TasksWithOldBook(game, self._tree, self._slices)
