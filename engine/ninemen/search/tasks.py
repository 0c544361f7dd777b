"""The three things that a search can do with a position: play, analyse, or grade every move."""

from ..board import count
from ..viper import const
from .bitboard import to_turn
from .deepening import UNPROVED_WIN, deepen
from .grading import grade_all, score_all
from .history import History
from .layout import WIN
from .levels import scramble
from .lookup import look_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..game import Game
    from ..turn import Turn
    from .levels import Level
    from .lookup import Lookup
    from .slices import Slices
    from .tree import Tree

    # A turn's code, its score, the depth, whether the score is proved, and whether the book chose.
    Choice = Generator[None, None, tuple[int, int, int, bool, bool]]
    Grades = dict[tuple[int | None, int], str]

# From `levels`.
_USES_NETWORK = const(1)
_USES_TABLES = const(2)

# A draw scores this much below an even game, so that the computer plays on. Once a wary level
# has played _TRYING_TURNS quiet turns, it settles for a draw, which then scores as much above.
_DRAW_BIAS = const(20)
_TRYING_TURNS = const(30)
_ENDINGS_NODES = const(10000)  # a budget of no more than this leaves no time for the endings


class Tasks:
    """The tasks for a game as it stands now. Each yields whenever its slice is spent."""

    def __init__(self, game: "Game", tree: "Tree", slices: "Slices") -> None:
        position = self._position = game.position
        self._rules, self._history = game.rules, History(game)
        self._tree, self._slices = tree, slices
        own, other = count(position.own), count(position.other)
        self._lead = own + position.own_hand - other - position.other_hand

    def play(self, level: "Level", seed: int) -> "Choice":
        settles = level.wary and self._history.quiet >= _TRYING_TURNS
        draw = _DRAW_BIAS if settles else -_DRAW_BIAS
        codes = yield from self._prepare(draw, level.knowledge > 0, level.wary)
        slices, exact, score_bias = self._slices, {}, {}
        has_time = self._position.own_hand or slices.budget > _ENDINGS_NODES
        if level.knowledge == _USES_TABLES and has_time:
            book, exact = yield from self._look_up(codes, False)
            codes = [max(book, key=lambda code: scramble(seed ^ code))] if book else codes
            codes = self._keep_best(codes, exact)
        lapse = seed % 100 < level.lapses
        # A lead of one stone is often no win, and a level that settles does not risk a loss for it.
        avoid_repeats = self._history.quiet > 2 and self._lead > (1 if settles else 0)
        for code in codes:
            if slices.spend(4 if avoid_repeats else 2):
                yield
            bias = scramble(seed ^ code) % (level.noise + 1)
            if not lapse:
                bias += level.mill_bias * self._tree.mill_gain(code)
            if avoid_repeats:
                bias -= self._history.penalty(code, level.mill_bias)
            score_bias[code] = bias
        if lapse or len(codes) == 1:
            slices.limit(0)
        found = yield from deepen(self._tree, slices, codes, score_bias, level.knowledge)
        code, score, depth, proved = self._with_exact_score(found, exact)
        if lapse and score < WIN - 1:  # even in a lapse it plays a turn that wins at once
            code = max(codes, key=score_bias.__getitem__)
        return code, score, depth, proved, False

    def analyse(self, among: "list[Turn] | None") -> "Choice":
        codes = yield from self._prepare(0, True)
        if among:
            codes = [code for code in codes if to_turn(code) in among]
        book, exact = yield from self._look_up(codes, False)
        codes = self._keep_best(book or codes, exact)
        found = yield from deepen(self._tree, self._slices, codes, {}, _USES_NETWORK)
        return self._with_exact_score(found, exact) + (bool(book),)

    def grade(self) -> "Generator[None, None, tuple[Grades, int]]":
        """Returns the grades, and the depth to which all the turns were searched."""
        codes = yield from self._prepare(0, True)
        book, scores = yield from self._look_up(codes, True)
        lead, depth = 0 if scores else self._lead, 0
        if not scores:
            scores, depth = yield from score_all(self._tree, self._slices, codes)
        return (yield from grade_all(self._slices, scores, book, lead)), depth

    def _prepare(
        self, draw: int, network: bool, wary: bool = False
    ) -> "Generator[None, None, list[int]]":
        """Set up the tree, and list the root's turns with the most promising first."""
        tree = self._tree
        tree.clear()
        yield
        tree.set_root(self._position, self._rules, self._history.quiet, draw, wary)
        yield
        tree.load_evaluation(self._rules, network)
        yield
        if self._rules.draw_repetition:
            yield from self._history.mark_draws(tree, self._slices)
        codes = tree.legal_turns()
        yield
        return sorted(codes, reverse=True)

    def _look_up(self, codes: "list[int]", every: bool) -> "Lookup":
        return look_up(self._position, self._rules, self._tree, self._slices, codes, every)

    def _keep_best(self, codes: "list[int]", exact: "dict[int, int]") -> "list[int]":
        """If there are `exact` scores, keep only the best turns, and cut the budget to match."""
        if not exact:
            return codes
        best = max(exact.values())
        self._slices.limit(0 if best else self._slices.budget >> 3)
        return [code for code in codes if exact.get(code) == best]

    def _with_exact_score(
        self, found: "tuple[int, int, int, bool]", exact: "dict[int, int]"
    ) -> "tuple[int, int, int, bool]":
        """What `deepen` found, with the endings' score, which proves nothing if a draw is near."""
        if not exact:
            return found
        score = max(exact.values())
        proved = not score or not self._tree.may_draw_within(WIN - abs(score))
        score = score if proved else max(-UNPROVED_WIN, min(score, UNPROVED_WIN))
        return found[0], score, found[2], proved
