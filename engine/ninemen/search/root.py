"""Choosing a turn, or grading them all: what happens at the root of the search."""

from ..board import count
from ..game import Game
from ..moves import winner
from ..rules import QUIET_TURNS, STONES
from ..turn import PASS, Turn
from ..viper import ptr32
from .bitboard import to_turn
from .levels import EVERYTHING, LEVELS, NETWORK, Level, scramble
from .slices import Slices
from .tree import DEEPEST, WIN, WON, Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from .tree import Buffers

    Known = tuple[list[int], dict[int, int]]

_DRAW_WORTH = -20  # it would rather play on
_STALE = 40  # when ahead, it keeps away from positions that have stood before
_EASY_BY = 200
_LIKELY = 300  # the score of a win that is not proved
_TIME_FOR_ENDINGS = 10000  # in nodes; with no more than that, a clock leaves no time for them
_GRADING_NODES = 4000


class Search:
    """Call a `start` method, then `step` until it returns True. Its memory is taken only once."""

    def __init__(self, buffers: "Buffers | None" = None) -> None:
        self.turn: Turn = PASS
        self.score = self.depth = 0
        self.proved = False  # that best play wins, draws or loses, as `score` says
        self.grades: dict[tuple[int | None, int], str] = {}
        self.frugal = False  # analyses and grades do without knowledge, and so without its code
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
        most_nodes = most_nodes + 1 >> 1 if level.knows else most_nodes  # as each takes longer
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
        self.turn, self.grades, self.depth, self.proved = PASS, {}, 0, bool(won)
        self.score = 0 if not won else WIN if won == position.turn else -WIN
        self._slices.begin(None if won else task, budget)

    def _open_root(self, draw: int, network: bool) -> "Generator[None, None, list[int]]":
        """Set up the tree, and list the turns with the likeliest first."""
        tree, past = self._tree, self._past
        tree.forget()
        yield
        tree.set_root(self._position, self._rules, self._quiet, draw)
        yield
        tree.learn(self._rules, network)
        yield
        for at in range(0, len(past) if self._rules.draw_repetition else 0, 2):
            if _times_among(past, at, past[at], past[at + 1]) == 2:
                tree.mark_drawn(past[at], past[at + 1], (len(past) - at >> 1) - 1 & 1)
            if self._slices.slice_spent():
                yield
        codes = tree.root_turns()
        yield
        return sorted(codes, reverse=True)

    def _look_up(self, codes: "list[int]", every: bool) -> "Generator[None, None, Known]":
        """The turns that the book has, and the scores that the endings have."""
        position, rules, tree = self._position, self._rules, self._tree
        stones, hands = (
            count(position.own | position.other),
            position.own_hand + position.other_hand,
        )
        if self.frugal:
            return [], {}
        try:
            if stones + hands == 2 * STONES and position.own_hand == hands + 1 >> 1 > 3:
                from .book import book_turns

                yield
                return book_turns(rules, *tree.stones(), codes), {}
            if stones < 8 and not hands:
                from .endings import Endings

                yield
                return [], (yield from Endings(rules, tree, self._slices).scores(codes, every))
        except (OSError, MemoryError):
            pass  # it plays without
        return [], {}

    def _play(self, level: Level, dice: int) -> "Iterator[None]":
        codes = yield from self._open_root(_DRAW_WORTH, level.knows > 0)
        exact = {}
        if level.knows == EVERYTHING and (
            self._position.own_hand or self._slices.budget > _TIME_FOR_ENDINGS
        ):
            sound, exact = yield from self._look_up(codes, False)
            codes = [max(sound, key=lambda code: scramble(dice ^ code))] if sound else codes
            codes = self._best_of(codes, exact)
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
        yield from self._deepen(codes, leanings, level.knows)
        self._settle(exact)
        if lapse and self.score < WIN - 1:  # nobody misses the turn that ends the game
            self.turn = to_turn(max(codes, key=lambda code: leanings[code]))

    def _analyse(self, among: "list[Turn] | None") -> "Iterator[None]":
        codes = yield from self._open_root(0, not self.frugal)
        if among:
            codes = [code for code in codes if to_turn(code) in among]
        sound, exact = yield from self._look_up(codes, False)
        yield from self._deepen(self._best_of(sound or codes, exact), {}, NETWORK)
        self._settle(exact)

    def _grade(self) -> "Iterator[None]":
        from .grading import grades_of, weigh_all

        yield
        codes = yield from self._open_root(0, not self.frugal)
        sound, worths = yield from self._look_up(codes, True)
        lead = 0 if worths else self._lead
        if not worths:
            worths, self.depth = yield from weigh_all(self._tree, self._slices, codes)
        self.grades = yield from grades_of(self._slices, worths, sound, lead)

    def _best_of(self, codes: "list[int]", exact: "dict[int, int]") -> "list[int]":
        """Where the endings have spoken, all that is left is to choose among equals."""
        if not exact:
            return codes
        best = max(exact.values())
        self._slices.budget = 0 if best else self._slices.budget >> 3
        return [code for code in codes if exact.get(code) == best]

    def _settle(self, exact: "dict[int, int]") -> None:
        """The endings know nothing of the draw rules, which may come first."""
        if exact:
            score = max(exact.values())
            self.proved = not score or not self._tree.may_draw_within(WIN - abs(score))
            self.score = score if self.proved else max(-_LIKELY, min(score, _LIKELY))

    def _deepen(
        self, codes: "list[int]", leanings: "dict[int, int]", knows: int
    ) -> "Iterator[None]":
        """Search ever deeper for the turn whose score and leaning add up to most."""
        tree, slices, attempt = self._tree, self._slices, self._slices.attempt
        for depth in range(1, DEEPEST + 1):
            tree.prepare(depth)
            best, handicap, before = -WIN, 0, self.score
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
                    if knows and index and best < -WON <= before:  # this one may yet hold
                        self.turn, self.score = to_turn(code), min(before, -_LIKELY)
                    self.proved = self.score > WON or (self.proved and self.score < -WON)
                    return
                if tree.score > alpha:
                    best, handicap = tree.score, leaning
                    codes.insert(0, codes.pop(index))
                    self.turn, self.score = to_turn(code), best
                    slices.slice_spent()
            self.depth, self.proved = depth, abs(best) > WON
            if WIN - abs(best) <= depth + 1:
                return
            if knows == EVERYTHING and (yield from self._is_easy(codes, best)):
                return

    def _is_easy(self, codes: "list[int]", best: int) -> "Generator[None, None, bool]":
        """Whether every other turn falls so far short that more thought would change nothing."""
        slices, bar = self._slices, min(best, WON) - _EASY_BY
        if slices.nodes < slices.budget >> 3 or bar < -WON:
            return False
        for code in codes[1:]:
            if slices.attempt(code, self.depth - 1, bar, bar + 1):
                yield
            if self._tree.score is None or self._tree.score > bar:
                return False
        return True


def _times_among(past: "ptr32 | Sequence[int]", at: int, own: int, other: int) -> int:
    """How often a position stands in `past` at `at`, or a whole number of rounds before."""
    times = 0
    while at >= 0:
        if past[at] == own and past[at + 1] == other:
            times += 1
        at -= 4
    return times
