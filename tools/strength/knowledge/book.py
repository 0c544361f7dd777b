"""Builds the opening book, starting with the positions that are most likely to be reached.

A deep search proposes the turns, and only those that the solved game proves sound go in. The
opponent is taken to be perfect but for some early slips. Such a player steers for level 8's
mistakes, so a position one turn off the book's lines goes in too if level 8 fails a trial there.
"""

import heapq
import math
import random
from collections import defaultdict
from collections.abc import Iterator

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
from .writing import deflated

NODES = 120_000  # to propose a turn
VARIED_TURNS = 3  # the first turns have a second choice, if one is good enough
WITHIN = 12  # a second choice scores at most this much below the first
SHARPNESS = 14  # a reply that scores this much less is e times less likely
TRAP_SHARE = 0.4  # the least probability of a reply that level 8 answers wrongly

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


def _is_trap(oracle: Oracle, position: Position, tries: int, dice: random.Random) -> bool:
    """Whether level 8 gives a drawn position away. Its answer may differ for each mirror image."""
    for symmetry in dice.sample(range(16), min(tries, 16)):
        places = (transform(symmetry, to_bitboard(mask)) for mask in (position.own, position.other))
        own, other = (sum(bit for bit, at in _PLACES.items() if mask & at) for mask in places)
        image = Position(position.turn, own, other, position.own_hand, position.other_hand)
        if perfect.wrong_answers(oracle, Game(oracle.rules, image), 1, dice):
            return True
    return False


def grow(oracle: Oracle, start: Position, size: int) -> dict[Key, int]:
    """Choose turns for about `size` classes of positions, and return each one's mask."""
    chances, waiting, grown = defaultdict[Key, float](float), [], set[Key]()
    book, dice = dict[Key, int](), random.Random(0)

    def offer_replies(chance: float, position: Position) -> None:
        if position.own_hand + position.other_hand < 2:
            return
        tries = 3 + int(60 * math.sqrt(chance))
        for share, reached, is_drawn in _replies(oracle, position):
            key = _key(reached)
            if is_drawn and key not in book and _is_trap(oracle, reached, tries, dice):
                book[key], share = _mask(reached, choose(oracle, reached)), max(share, TRAP_SHARE)
            chances[key] += chance * share
            heapq.heappush(waiting, (-chances[key], key, dice.random(), reached))

    chances[_key(start)] = 1
    waiting.append((-1, _key(start), 0, start))
    offer_replies(1, start)
    with tqdm(total=size, disable=None) as progress:
        while waiting and len(book) < size:
            _, key, _, position = heapq.heappop(waiting)
            if key not in grown:
                grown.add(key)
                book[key] = _mask(position, chosen := choose(oracle, position))
                for turn, *_ in chosen:
                    offer_replies(chances[key] / len(chosen), position.after(turn))
                progress.update(len(book) - progress.n)
    return book


def entries(rules: Rules, book: dict[Key, int]) -> dict[int, bytes]:
    """The entries of book.bin, by key."""
    records = defaultdict(bytes)
    for (own, other, hands), points in sorted(book.items()):
        masks = (mask.to_bytes(3, "big") for mask in (own, other, points))
        records[book_key(rules, own, other, hands)] += b"".join(masks)
    return {key: deflated(entry) for key, entry in records.items()}
