"""Builds the opening book, starting with the positions that are most likely to be reached.

A deep search proposes the turns, and only those that the solved game proves sound go in. The
opponent is taken to be perfect but for some early slips. Such a player steers for level 8's
mistakes, so a position one turn off the book's lines goes in too if level 8 fails a trial there.
A late position that it always answers well is followed, but takes no room in the book.
"""

import heapq
import math
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from tqdm import tqdm

from dokuztas.solved.oracle import Oracle
from dokuztas.study import class_of
from ninemen import Game, Position, Rules, Turn
from ninemen.rules import STONES
from ninemen.search import analyse
from ninemen.search.bitboard import canonical, to_bitboard, transform
from ninemen.search.blocking import analysis_search, finish
from ninemen.search.lookup import book_key

from .. import perfect
from ..games import think
from .writing import deflated

NODES = 120_000  # to propose a turn
VARIED_TURNS = 3  # the first turns have a second choice, if one is good enough
WITHIN = 12  # a second choice scores at most this much below the first
SHARPNESS = 10  # a reply that scores this much less is e times less likely
TRAP_SHARE = 0.4  # the least probability of a reply that level 8 answers wrongly
# After STORED_TURNS, a position is left out if level 8 gives one sound answer STEADY_TRIES times.
STORED_TURNS, STEADY_TRIES = 8, 6

Key = tuple[int, int, int]  # a class of mirror images, and the stones in both hands
_PLACES = {1 << point: to_bitboard(1 << point) for point in range(24)}
_search = analysis_search()


def _key(position: Position) -> Key:
    return *class_of(position), position.own_hand + position.other_hand


def _turns_played(position: Position) -> int:
    return 2 * STONES - position.own_hand - position.other_hand


def choose(oracle: Oracle, position: Position) -> list[list[Turn]]:
    """The book's turns, in groups of mirror images."""
    groups = {group[0]: group for group in perfect.distinct_turns(position, oracle.rules)}
    most = 2 if _turns_played(position) < VARIED_TURNS else 1
    outcome, chosen, bar = oracle.outcome(position), [], -math.inf
    while groups and len(chosen) < most:
        _search.start_analysis(Game(oracle.rules, position), NODES, list(groups))
        turn = finish(_search).turn
        if _search.score < bar:
            break
        group = groups.pop(turn)
        if oracle.keeps(position, turn, outcome):
            # One mask cannot say which of several captures goes with which target.
            chosen.append([turn] if turn.captures else group)
            bar = _search.score - WITHIN
    return chosen


def _mask(position: Position, chosen: list[list[Turn]]) -> int:
    """The points that the turns fill or empty, in the position's canonical form."""
    points = sum(1 << (turn.target or 0) | turn.captures for group in chosen for turn in group)
    symmetry = canonical(to_bitboard(position.own), to_bitboard(position.other))[2]
    return transform(symmetry, to_bitboard(points))


def _replies(oracle: Oracle, position: Position) -> Iterator[tuple[float, Position, bool]]:
    """Yield each reply's probability, the position after it, and whether it holds the draw."""
    groups = perfect.distinct_turns(position, oracle.rules)
    odds = {
        turn: math.exp(
            -analyse(Game(oracle.rules, position.after(turn)), perfect.NODES)[1] / SHARPNESS
        )
        for turn, *_ in groups
        if oracle.keeps(position, turn, 0)
    }
    careless = 0.5 ** (1 + _turns_played(position) // 2)  # the share of replies made at random
    for turn, *_ in groups:
        share = odds[turn] / sum(odds.values()) if turn in odds else 0
        yield careless / len(groups) + (1 - careless) * share, position.after(turn), turn in odds


def _mirrored(position: Position, symmetry: int) -> Position:
    places = (transform(symmetry, to_bitboard(mask)) for mask in (position.own, position.other))
    own, other = (sum(bit for bit, at in _PLACES.items() if mask & at) for mask in places)
    return Position(position.turn, own, other, position.own_hand, position.other_hand)


class Trials:
    """Level 8's own answers in drawn positions. They may differ for each mirror image and seed."""

    def __init__(self, oracle: Oracle) -> None:
        self._oracle, self._dice = oracle, random.Random(0)
        self._answers = defaultdict[Key, list[Position]](list)  # the positions that they lead to
        self._first: dict[Key, Position] = {}  # Each try is at the next mirror image of this one.

    def fails(self, position: Position, tries: int) -> bool:
        """Whether it gives the draw away. Earlier tries count towards `tries`."""
        key = _key(position)
        answers, first = self._answers[key], self._first.setdefault(key, position)
        for symmetry in random.Random(hash(key)).sample(range(16), 16)[len(answers) : tries]:
            image = _mirrored(first, symmetry)
            turn = think(Game(self._oracle.rules, image), perfect.LEVEL, self._dice.getrandbits(30))
            if not self._oracle.keeps(image, turn, 0):
                return True
            answers.append(image.after(turn))
        return False

    def steady_answer(self, position: Position) -> Position | None:
        """The position that it leads to, if it gives the same sound answer in every try."""
        answers = self._answers[_key(position)]
        while len(set(map(_key, answers))) < 2:
            if len(answers) >= STEADY_TRIES:
                return answers[0]
            if self.fails(position, len(answers) + 1):
                break
        return None


def grow(oracle: Oracle, start: Position, size: int) -> dict[Key, int]:
    """Choose turns for about `size` classes of positions, and return each one's mask."""
    chances, waiting, grown = defaultdict[Key, float](float), [], set[Key]()
    book, leads_to = dict[Key, int](), dict[Key, list[Position]]()
    trials, order = Trials(oracle), count()

    def add(position: Position) -> None:
        key, chosen = _key(position), choose(oracle, position)
        book[key] = _mask(position, chosen)
        leads_to[key] = [position.after(turn) for turn, *_ in chosen]

    def offer(chance: float, position: Position) -> None:
        chances[key := _key(position)] += chance
        heapq.heappush(waiting, (-chances[key], next(order), position))

    def offer_replies(chance: float, position: Position) -> None:
        if position.own_hand + position.other_hand < 2:
            return
        for share, reached, is_drawn in _replies(oracle, position):
            tries = 3 + int(40 * math.sqrt(chance))
            if is_drawn and _key(reached) not in book and trials.fails(reached, tries):
                add(reached)
                grown.discard(_key(reached))  # It may have been followed with another turn.
                share = max(share, TRAP_SHARE)
            offer(chance * share, reached)

    offer(1, start)
    offer_replies(1, start)
    with tqdm(total=size, disable=None) as progress:
        while waiting and len(book) < size:
            position = heapq.heappop(waiting)[-1]
            if (key := _key(position)) in grown:
                continue
            grown.add(key)
            if key not in book:
                is_late = _turns_played(position) >= STORED_TURNS and not oracle.outcome(position)
                if steady := is_late and trials.steady_answer(position):
                    leads_to[key] = [steady]
                else:
                    add(position)
            for reached in leads_to[key]:
                offer_replies(chances[key] / len(leads_to[key]), reached)
            progress.update(len(book) - progress.n)
    return book


def entries(rules: Rules, book: dict[Key, int]) -> dict[int, bytes]:
    """The entries of book.bin, by key."""
    records = defaultdict(bytes)
    for (own, other, hands), points in sorted(book.items()):
        masks = (mask.to_bytes(3, "big") for mask in (own, other, points))
        records[book_key(rules, own, other, hands)] += b"".join(masks)
    return {key: deflated(entry) for key, entry in records.items()}
