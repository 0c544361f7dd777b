"""Choosing a turn, or grading them all: what happens at the root of the search."""

from ..board import count
from ..game import Game
from ..moves import winner
from ..rules import QUIET_TURNS
from ..turn import PASS, Turn
from ..viper import micropython, ptr32
from .bitboard import to_move, to_turn
from .evaluation import STONE
from .levels import LEVELS, Level, scramble
from .slices import Slices
from .tree import WIN, WON, Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from .tree import Buffers

GOOD, PLAYABLE, LOSING = "good", "playable", "losing"

_DEEPEST = 20
_DRAW_WORTH = -20  # it would rather play on
_STALE = 40  # when ahead, it keeps away from positions that have stood before

_GRADING_NODES = 6000
_GRADING_PLAIN = 150
_GOOD_WITHIN = 40
_LOSING_BY = 150


class Search:
    """Call a `start` method, then `step` until it returns True. Its memory is taken only once."""

    def __init__(self, buffers: "Buffers | None" = None) -> None:
        self.turn: Turn = PASS
        self.score = self.depth = 0
        self.grades: dict[tuple[int | None, int], str] = {}
        self._tree = Tree(buffers)
        self._slices = Slices(self._tree)

    @property
    def nodes(self) -> int:
        return self._slices.nodes

    def start(self, game: Game, level: "int | Level", seed: int, most_nodes: int = 0) -> None:
        """Begin to choose `turn` as a player of this level would, with any time limit in nodes."""
        if not isinstance(level, Level):
            if level not in LEVELS:
                raise ValueError(f"{level!r} is not a level; use 1 to {len(LEVELS)}.")
            level = LEVELS[level].at(game.position)
        position = game.position
        dice = scramble(scramble(seed & 0x3FFFFFFF) ^ position.own)
        dice = scramble(scramble(dice ^ position.other) ^ game.length)
        self._begin(game, self._play(level, dice), min(level.nodes, most_nodes or level.nodes))

    def start_analysis(self, game: Game, nodes: int, among: "list[Turn] | None" = None) -> None:
        """Begin to find the best `turn`, of all or `among` some, and its `score`."""
        if among is not None and not (among and set(among) <= set(game.legal_turns())):
            raise ValueError("The turns to choose among must be legal, and at least one.")
        self._begin(game, self._analyse(among), nodes)

    def start_grading(self, game: Game) -> None:
        """Begin to fill `grades`: good, playable or losing, for each (source, target)."""
        self._begin(game, self._grade(), _GRADING_NODES)

    def step(self, nodes: int) -> bool:
        """Think for about as long as `nodes` positions take. True when the answer is there."""
        return self._slices.step(nodes)

    def _begin(self, game: Game, task: "Iterator[None]", budget: int) -> None:
        position = self._position = game.position
        self._rules, self._quiet = game.rules, game.quiet_turns
        self._past = game.recent_boards(min(self._quiet, QUIET_TURNS - 1))
        own, other = count(position.own), count(position.other)
        self._lead = own + position.own_hand - other - position.other_hand
        won = winner(position, game.rules)
        self.turn, self.grades, self.depth = PASS, {}, 0
        self.score = 0 if not won else WIN if won == position.turn else -WIN
        self._slices.begin(None if won else task, budget)

    def _open_root(self, draw: int) -> "Generator[None, None, list[int]]":
        """Set up the tree, and list the turns with the likeliest first."""
        tree, past = self._tree, self._past
        tree.forget()
        tree.learn(self._rules)
        yield
        tree.set_root(self._position, self._rules, self._quiet, draw)
        yield
        for at in range(0, len(past) if self._rules.draw_repetition else 0, 2):
            if _times_among(past, at, past[at], past[at + 1]) == 2:
                tree.mark_drawn(past[at], past[at + 1], (len(past) - at >> 1) - 1 & 1)
            if self._slices.slice_spent():
                yield
        codes = tree.root_turns()
        yield
        return sorted(codes, reverse=True)

    def _play(self, level: Level, dice: int) -> "Iterator[None]":
        codes = yield from self._open_root(_DRAW_WORTH)
        lapse = dice % 100 < level.lapses
        wary = self._quiet > 2 and self._lead > 0
        leanings = {}
        for code in codes:
            if self._slices.slice_spent(4 if wary else 2):
                yield
            leaning = scramble(dice ^ code) % (level.noise + 1)
            if not lapse:
                leaning += level.plain * self._tree.plain_gain(code)
            if wary:
                after = self._position.after(to_turn(code))
                times = _times_among(self._past, len(self._past) - 4, after.own, after.other)
                leaning -= 4 * _STALE + level.plain if times > 1 else _STALE * times
            leanings[code] = leaning
        if lapse or len(codes) == 1:
            self._slices.budget = 0
        yield from self._deepen(codes, leanings)
        if lapse and self.score < WIN - 1:  # nobody misses the turn that ends the game
            self.turn = to_turn(max(codes, key=lambda code: leanings[code]))

    def _analyse(self, among: "list[Turn] | None") -> "Iterator[None]":
        codes = yield from self._open_root(0)
        if among:
            codes = [code for code in codes if to_turn(code) in among]
        yield from self._deepen(codes, {})

    def _deepen(self, codes: "list[int]", leanings: "dict[int, int]") -> "Iterator[None]":
        """Search ever deeper for the turn whose score and leaning add up to most."""
        tree, attempt = self._tree, self._slices.attempt
        for depth in range(1, _DEEPEST + 1):
            tree.prepare(depth)
            best, handicap = -WIN, 0
            for index in range(len(codes)):
                code = codes[index]
                leaning = leanings.get(code, 0)
                alpha = best  # no leaning outweighs a forced win or loss
                if -WON <= best <= WON:
                    alpha = max(-WON - 1, min(best + handicap - leaning, WON))
                # After the first turn, a narrow window shows most cheaply that one is no better.
                narrow = index and depth > 1
                if attempt(code, depth, alpha, alpha + 1 if narrow else WIN):
                    yield
                again = narrow and tree.score is not None and tree.score > alpha
                if again and attempt(code, depth, alpha, WIN):
                    yield
                if tree.score is None:
                    return
                if tree.score > alpha:
                    best, handicap = tree.score, leaning
                    codes.insert(0, codes.pop(index))
                    self.turn, self.score = to_turn(code), best
                    self._slices.slice_spent()
            self.depth = depth
            if WIN - abs(best) <= depth + 1:
                return

    def _grade(self) -> "Iterator[None]":
        tree, slices = self._tree, self._slices
        codes = yield from self._open_root(0)
        scores = [0] * len(codes)
        for depth in range(1, _DEEPEST + 1):
            tree.prepare(depth)
            deeper = []
            for code in codes:
                if slices.attempt(code, depth, -WIN, WIN):
                    yield
                if tree.score is None:
                    break
                deeper.append(tree.score)
            if len(deeper) < len(codes):
                break
            scores, self.depth = deeper, depth
            if min(map(abs, scores)) > WON:
                break
        worths = {}  # a move is worth as much as the best of its captures
        for code, score in zip(codes, scores):
            if slices.slice_spent(2):
                yield
            if abs(score) <= WON:
                score = max(-WON, min(score + _GRADING_PLAIN * tree.plain_gain(code), WON))
            worths[code & 1023] = max(score, worths.get(code & 1023, -WIN))
        grades, best = {}, max(worths.values())
        for move, worth in worths.items():
            if slices.slice_spent():
                yield
            source, target = to_move(move)
            if target is not None:
                grades[source, target] = _grade_of(worth, best, STONE * self._lead)
        self.grades = grades


def _grade_of(worth: int, best: int, standing: int) -> str:
    """A losing move loses by force, or gives up about a stone that a better move keeps."""
    if worth < -WON or (worth <= best - _LOSING_BY and worth <= standing - STONE):
        return LOSING
    return GOOD if worth > WON or worth >= best - _GOOD_WITHIN else PLAYABLE


@micropython.viper
def _times_among(past: object, at: int, own: int, other: int) -> int:
    """How often a position stands in `past` at `at`, or a whole number of rounds before."""
    boards = ptr32(past)
    times = 0
    while at >= 0:
        if boards[at + 0] == own and boards[at + 1] == other:
            times += 1
        at -= 4
    return times
