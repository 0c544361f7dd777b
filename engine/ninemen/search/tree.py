"""The search's memory, and the plain-Python way into it: one turn of the root at a time."""

from ..board import count
from ..position import Position
from ..rules import QUIET_TURNS, Rules
from ..viper import address, ptr32, words
from . import layout, movegen, transposition, weights
from .alphabeta import begin, run
from .bitboard import fill_geometry, to_bitboard
from .evaluation import evaluate, fill_terms, load_weights
from .layout import BEST, DRAW, DRAWN_AT, EVEN, KILLER, PLIES, QUIET_LIMIT, TURNS_AT
from .makemove import play_next

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Buffers = tuple[Any, Any, Any]  # the large ones: the transposition table, `turns` and `terms`

WIN = EVEN - layout.LOST  # less one for each turn that it takes
WON = EVEN - layout.DECIDED  # a score above this is a forced win, and below -WON a forced loss

_THOROUGH = 4  # this deep, and a mill or a block beyond, no win within five turns escapes


class Tree:
    """Scores here are signed, and from the side of the player to move at the root."""

    def __init__(self, buffers: "Buffers | None" = None) -> None:
        sizes = layout.TABLE_SIZE, layout.TURNS_SIZE, layout.TERMS_SIZE
        self._table, self._turns, self._terms = buffers or map(words, sizes)
        self._frames = [words(layout.FRAME_SIZE) for _ in range(PLIES)]
        for ply, each in enumerate(self._frames):
            each[layout.PLY] = ply
        self._root = self._frames[0]
        self._root[layout.FIRST] = TURNS_AT
        fill_geometry(self._turns)
        movegen.fill_places(self._turns)
        fill_terms(self._terms)
        frames = [address(each) for each in self._frames]
        self._memory = frames, address(self._turns), address(self._terms), address(self._table)
        self._state = words(2)
        self._weights = None
        self._drawn_end = DRAWN_AT
        self.score: int | None = None

    def forget(self) -> None:
        transposition.clear(self._table, len(self._table) // 3)
        movegen.forget_merits(self._turns)
        self._drawn_end = DRAWN_AT
        self._turns[DRAWN_AT] = 0

    def learn(self, rules: Rules) -> None:
        if self._weights is not weights.BY_FLYING[rules.flying]:
            self._weights = weights.BY_FLYING[rules.flying]
            load_weights(self._terms, self._weights)

    def set_root(self, position: Position, rules: Rules, quiet: int, draw: int) -> None:
        """Make `position` the root. A draw is to be worth `draw`."""
        limit = (quiet // QUIET_TURNS + 1) * QUIET_TURNS if rules.draw_quiet else quiet + PLIES
        for each in self._frames:
            each[KILLER], each[QUIET_LIMIT], each[DRAW] = 0, limit, EVEN + draw
            draw = -draw
        describe(self._root, position, rules)
        self._root[layout.QUIET] = quiet
        evaluate(self._root, self._terms)

    def mark_drawn(self, own: int, other: int, side: int) -> None:
        """Score a position as a draw. `side` is 0 if the root's player is to move in it, else 1."""
        drawn, end = self._turns, self._drawn_end
        drawn[end], drawn[end + 1], drawn[end + 2] = (
            to_bitboard(own) | side << 24,
            to_bitboard(other),
            0,
        )
        self._drawn_end = end + 2

    def root_turns(self) -> "list[int]":
        """The codes of all the legal turns."""
        root = self._root
        root[layout.WANTED], root[layout.CHOICE] = root[layout.TARGETS], 0
        movegen.list_turns(root, self._turns)
        if root[layout.RULES] & layout.TAKES_TWO and root[layout.CLOSES]:
            movegen.add_second_captures(root, self._turns)
        return list(self._turns[TURNS_AT : root[layout.END]])

    def plain_gain(self, code: int) -> int:
        """1 if a turn of the root takes a stone, less 1 if it lets the opponent close a mill."""
        reply = self._frames[1]
        self.begin(code, 1, -WIN, WIN)
        play_next(self._root, reply, self._turns)
        evaluate(reply, self._terms)
        return (1 if code >> 10 & 31 else 0) - (1 if reply[layout.CLOSES] else 0)

    def prepare(self, depth: int) -> None:
        """Allow unpromising turns to be cut short, except on the way to the thorough depth."""
        self._root[layout.RULES] |= layout.SELECTIVE
        if 1 < depth <= _THOROUGH:
            self._root[layout.RULES] ^= layout.SELECTIVE

    def begin(self, code: int, depth: int, alpha: int, beta: int) -> None:
        """Get ready to score one turn, `depth` turns deep with itself."""
        self.score = None
        self._turns[TURNS_AT] = code
        # One more argument, and MicroPython would put this method's stack on the heap.
        begin(self._root, self._state, depth, alpha, beta)

    def run(self, nodes: int) -> int:
        """Visit up to `nodes` positions, and return how many it was.

        `score` is None until the turn's is known. Outside alpha and beta it is only a bound.
        """
        left = run(self._state, nodes, self._memory)
        if left < 0:
            return nodes
        self.score = self._root[BEST] - EVEN
        return nodes - left


def describe(root: ptr32, position: Position, rules: Rules) -> None:
    """Write into a frame all that `evaluate` reads."""
    own = position.own_hand | (position.own_hand + count(position.own)) << 4
    other = position.other_hand | (position.other_hand + count(position.other)) << 4
    root[layout.OWN], root[layout.OTHER] = to_bitboard(position.own), to_bitboard(position.other)
    root[layout.COUNTS] = own | other << 8
    root[layout.OWN_SHAPE] = root[layout.OWN_SHAPE + 1] = root[layout.OWN_SHAPE + 2] = 0
    root[layout.RULES] = (
        layout.FLYING * rules.flying
        | layout.LAST_RESORT * (rules.mills == "last-resort")
        | layout.TAKES_TWO * (rules.double_mill == 2)
        | layout.BLOCKED_LOSES * (rules.blocked == "lose")
    )
