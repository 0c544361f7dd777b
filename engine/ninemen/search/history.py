"""The positions that have stood since the last placement or capture, and so may stand again."""

from ..rules import QUIET_TURNS
from ..viper import const
from .bitboard import to_turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..game import Game
    from .slices import Slices
    from .tree import Tree

_REPEAT_PENALTY = const(40)  # for a player who is trying to win, when a position has stood before


class History:
    def __init__(self, game: "Game") -> None:
        self.quiet, self._position = game.quiet_turns, game.position
        self._past = game.recent_boards(min(self.quiet, QUIET_TURNS - 1))

    def mark_draws(self, tree: "Tree", slices: "Slices") -> "Iterator[None]":
        """Tell the tree of each position that has stood twice, as the third time is a draw."""
        past = self._past
        for at in range(0, len(past), 2):
            if self._times_seen(at, past[at], past[at + 1]) == 2:
                tree.mark_drawn(past[at], past[at + 1], (len(past) - at >> 1) - 1 & 1)
            if slices.spend():
                yield

    def penalty(self, code: int, mill_bias: int) -> int:
        """What a turn loses by repeating a position. A third time outweighs a `mill_bias`."""
        after = self._position.after(to_turn(code))
        times = self._times_seen(len(self._past) - 4, after.own, after.other)
        return 4 * _REPEAT_PENALTY + mill_bias if times > 1 else _REPEAT_PENALTY * times

    def _times_seen(self, at: int, own: int, other: int) -> int:
        """How often a position is in `_past` at `at`, or a whole number of rounds before that."""
        past, times = self._past, 0
        while at >= 0:
            if past[at] == own and past[at + 1] == other:
                times += 1
            at -= 4
        return times
