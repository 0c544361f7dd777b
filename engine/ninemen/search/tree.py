"""Owns the search's buffers, and lets ordinary Python search one turn of the root at a time."""

from ..position import Position
from ..rules import QUIET_TURNS, Rules
from ..viper import address, clear, const, words
from .alphabeta import run
from .bitboard import fill_geometry, to_bitboard
from .evaluation import load_weights
from .layout import WIN, fill_frame
from .makemove import play_next
from .movegen import find_shapes, list_turns
from .network import load_networks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .layout import Buffers

# From `layout`.
_EVEN = const(4096)
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)
_QUIET = const(3)
_PLY = const(4)
_RULES = const(5)
_QUIET_LIMIT = const(6)
_DRAW = const(7)
_TARGETS = const(15)
_CLOSES = const(16)
_DEPTH = const(19)
_ALPHA = const(20)
_BETA = const(21)
_BEST = const(22)
_WANTED = const(23)
_FIRST = const(24)
_NEXT = const(25)
_END = const(26)
_BEST_TURN = const(28)
_KILLER = const(30)
_LAST_IN_FULL = const(31)
_FRAME_SIZE = const(32)
_PLIES = const(26)
_TAKES_TWO = const(4)
_SELECTIVE = const(16)
_NETWORK = const(32)
_RESUME = const(0)
_SCORE = const(1)
_LAST_FIRST = const(2)
_HISTORY_AT = const(113)
_DRAWN_AT = const(421)
_TURNS_AT = const(522)
_MOST_TURNS = const(200)

MAX_DEPTH = 20
# A full search to this depth, which follows up mills and blocks, finds every win within five turns.
_FULL_DEPTH = const(4)
# The index of the last turn that is never reduced, for the root's player and for the opponent. To
# a wary player, an overlooked attack costs more than an overlooked chance.
_EVEN_IN_FULL = (2, 2)
_WARY_IN_FULL = (0, 5)


class Tree:
    """Scores here are signed, and from the side of the player to move at the root."""

    def __init__(self, buffers: "Buffers") -> None:
        self._table, self._turns, self._weights = buffers
        self._frames = [words(_FRAME_SIZE) for _ in range(_PLIES)]
        self._root = self._frames[0]
        self._root[_FIRST] = _TURNS_AT
        self._table[0] = len(self._table) // 3
        fill_geometry(self._turns)
        self._state = words(3)
        self._state[_LAST_FIRST] = len(self._turns) - _MOST_TURNS
        # What `alphabeta.run` works with. `load_evaluation` fills in the last two.
        frames = list(map(address, self._frames))
        self._memory: list[Any] = [frames] + list(map(address, buffers)) + [None, None]
        self._drawn_end, self._quiet_limit = _DRAWN_AT, 0
        self.cost = 1  # the time that a node takes, where the simple evaluation's takes 1
        self.score: int | None = None

    def clear(self) -> None:
        """Forget all that earlier searches found."""
        clear(self._table, 1, len(self._table))
        clear(self._turns, _HISTORY_AT, _DRAWN_AT + 1)
        self._drawn_end = _DRAWN_AT

    def set_root(self, position: Position, rules: Rules, quiet: int, draw: int, wary: bool) -> None:
        """Make `position` the root, after `quiet` quiet turns. A draw is to score `draw`."""
        in_full = _WARY_IN_FULL if wary else _EVEN_IN_FULL
        limit = (quiet // QUIET_TURNS + 1) * QUIET_TURNS if rules.draw_quiet else quiet + _PLIES
        self._quiet_limit = limit if rules.draw_quiet else quiet + QUIET_TURNS
        for ply, frame in enumerate(self._frames):
            frame[_PLY], frame[_KILLER], frame[_LAST_IN_FULL] = ply, 0, in_full[ply & 1]
            frame[_QUIET_LIMIT], frame[_DRAW] = limit, _EVEN + draw
            draw = -draw
        fill_frame(self._root, position, rules)
        self._root[_QUIET] = quiet
        find_shapes(self._root)

    def load_evaluation(self, rules: Rules, network: bool) -> None:
        """Load the root's networks if they are wanted and readable, or else the simple weights."""
        evaluate = network and load_networks(self._weights, rules.flying, self._root[_COUNTS])
        self.cost = 2 if evaluate else 1
        if evaluate:
            self._root[_RULES] |= _NETWORK
        self._memory[4] = evaluate or load_weights(self._weights, rules.flying)
        if rules.double_mill == 2:
            from .double_mills import add_second_captures

            self._memory[5] = add_second_captures

    def mark_drawn(self, own: int, other: int, side: int) -> None:
        """Score a position as a draw. `side` is 0 if the root's player is to move in it, else 1."""
        turns, end = self._turns, self._drawn_end
        turns[end] = to_bitboard(own) | side << 24
        turns[end + 1] = to_bitboard(other)
        turns[end + 2] = 0
        self._drawn_end = end + 2

    def may_draw_within(self, turns: int) -> bool:
        """Whether a draw rule could end the game within so many turns."""
        return self._drawn_end > _DRAWN_AT or self._root[_QUIET] + turns > self._quiet_limit

    def stones(self) -> "tuple[int, int]":
        """The mover's stones and the other's at the root, as masks of places."""
        return self._root[_OWN], self._root[_OTHER]

    def legal_turns(self, ply: int = 0) -> "list[int]":
        """The codes of all the legal turns at the root, or at a ply that `_play` has set up."""
        frame = self._frames[ply]
        frame[_WANTED], frame[_BEST_TURN] = frame[_TARGETS], 0
        list_turns(frame, self._turns)
        if frame[_RULES] & _TAKES_TWO and frame[_CLOSES]:
            self._memory[5](frame, self._turns)
        return list(self._turns[frame[_FIRST] : frame[_END]])

    def replies(self, code: int) -> "list[int]":
        """The legal replies to a turn of the root. There are none if the turn wins or draws."""
        return [] if self._play(code) else self.legal_turns(1)

    def mill_gain(self, code: int) -> int:
        """1 if a turn of the root takes a stone, less 1 if it lets the opponent close a mill."""
        self._play(code)
        return (1 if code >> 10 & 31 else 0) - (1 if self._frames[1][_CLOSES] else 0)

    def _play(self, code: int) -> int:
        """Set up ply 1 for a turn of the root. Returns a score if the game ends there, else 0."""
        self.begin(code, 1, -WIN, WIN)
        score = play_next(self._root, self._frames[1], self._turns)
        find_shapes(self._frames[1])
        return score

    def set_depth(self, depth: int) -> None:
        """Allow unpromising turns to be pruned, except at the depths from 2 to _FULL_DEPTH."""
        self._root[_RULES] |= _SELECTIVE
        if 1 < depth <= _FULL_DEPTH:
            self._root[_RULES] ^= _SELECTIVE

    def begin(self, code: int, depth: int, alpha: int, beta: int) -> None:
        """Get ready to score one turn of the root. `depth` counts that turn too."""
        root = self._root
        self.score = None
        self._turns[_TURNS_AT] = code
        root[_NEXT] = _TURNS_AT
        root[_END] = _TURNS_AT + 1
        root[_DEPTH] = depth
        root[_ALPHA] = alpha + _EVEN
        root[_BETA] = beta + _EVEN
        root[_BEST] = self._state[_RESUME] = self._state[_SCORE] = 0

    def run(self, nodes: int) -> int:
        """Visit up to `nodes` positions, and return how many were visited.

        `score` stays None until the turn is scored. Outside alpha and beta it is only a bound.
        """
        left = run(self._state, nodes, self._memory)
        if left < 0:
            return nodes
        self.score = self._root[_BEST] - _EVEN
        return nodes - left
