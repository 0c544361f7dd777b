"""Looks positions up in the opening book and in the tables of the smallest endings.

book.bin has placements that are proved to give nothing away. An entry is a run of records. A record
is three masks of three bytes each: the mover's stones and the other's in canonical form, and the
points that a turn may fill or empty. The same stones with other hands are in another entry.

endings.bin has only lost positions, since a won position is one turn away from a lost one. An entry
is for one canonical form of the mover's stones. It has a byte for each way to lay the other's three
stones: 0 if the position is not lost, or else 1 more than half the turns to the end. The entry for
no stones says that the file has the ending.
"""

from ..board import POINT_OF_BIT, count
from ..rules import FEWEST, Rules
from .bitboard import canonical, transform
from .datafile import read
from .layout import WIN
from .slices import Slices
from .tree import Tree

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ..position import Position

    Lookup = Generator[None, None, tuple[list[int], dict[int, int]]]


def look_up(
    position: "Position", rules: Rules, tree: Tree, slices: Slices, codes: "list[int]", every: bool
) -> "Lookup":
    """The turns that the book has, and the exact scores that the endings have."""
    hands = position.own_hand + position.other_hand
    try:
        if hands and position.own_hand == hands + 1 >> 1:
            yield
            return book_turns(rules, *tree.stones(), hands, codes), {}
        if not hands and count(position.own | position.other) < 8:
            yield
            return [], (yield from Endings(rules, tree, slices).scores(codes, every))
    except OSError:
        pass  # The search plays without a file that is missing or damaged.
    return [], {}


def rules_key(rules: Rules) -> int:
    """The rules' part of a key. The draw rules, and who starts, make no difference to an entry."""
    return (
        rules.flying
        | (rules.mills == "last-resort") << 1
        | (rules.blocked == "lose") << 2
        | rules.double_mill - 1 << 3
    )


def book_key(rules: Rules, own: int, other: int, hands: int) -> int:
    """The key of a position's entry. With 199 entries for each set of rules, all are small."""
    return rules_key(rules) << 8 | (3 * own + other + hands) % 199


def book_turns(rules: Rules, own: int, other: int, hands: int, codes: "list[int]") -> "list[int]":
    """Those of `codes` that the book has, where `hands` stones are still to be placed."""
    own, other, symmetry = canonical(own, other)
    data = read("book.bin", book_key(rules, own, other, hands)) or b""
    wanted = own.to_bytes(3, "big") + other.to_bytes(3, "big")
    at = data.find(wanted)
    while at > 0 and at % 9:
        at = data.find(wanted, at + 1)
    if at < 0:
        return []
    barred = ~int.from_bytes(data[at + 6 : at + 9], "big")
    return [
        code
        for code in codes
        if not transform(symmetry, (1 << (code & 31) | 1 << (code >> 10 & 31)) >> 1) & barred
    ]


def ending_key(rules: Rules, own: int, other: int, stones: int) -> int:
    """The key for `own` stones against `other` stones, where the mover's are the mask `stones`."""
    return rules_key(rules) << 26 | own - FEWEST << 25 | other - FEWEST << 24 | stones


def column_of(stones: int) -> int:
    """The index in an entry of the byte for a mask of three stones."""
    rest = stones & stones - 1
    last = rest & rest - 1
    a, b, c = POINT_OF_BIT[stones ^ rest], POINT_OF_BIT[rest ^ last], POINT_OF_BIT[last]
    return a + (b * (b - 1) >> 1) + c * (c - 1) * (c - 2) // 6


class Endings:
    """Finds exact scores for the root's turns. It keeps the entry that it read last."""

    def __init__(self, rules: Rules, tree: Tree, slices: Slices) -> None:
        self._rules, self._tree, self._slices = rules, tree, slices
        self._own, self._symmetry, self._row = 0, 0, b""

    def scores(self, codes: "list[int]", every: bool) -> "Generator[None, None, dict[int, int]]":
        """The scores by code, or nothing if the file lacks this ending.

        If some turns win, the other turns are scored only when `every` is set.
        """
        tree, root, scores = self._tree, self._tree.stones(), {}
        if read("endings.bin", ending_key(self._rules, count(root[0]), count(root[1]), 0)) is None:
            return scores
        for code in codes:
            turns = yield from self._lost_in(_after(root, code))
            if turns is not None and (not turns or tree.replies(code)):
                scores[code] = WIN - turns - 1
        for code in codes if every or not scores else ():
            if code not in scores:
                stones, score = _after(root, code), 0
                for reply in tree.replies(code):
                    turns = yield from self._lost_in(_after(stones, reply))
                    score = score if turns is None else min(score, turns + 2 - WIN)
                    if turns == 0:
                        break
                scores[code] = score
        return scores

    def _lost_in(self, stones: "tuple[int, int]") -> "Generator[None, None, int | None]":
        """The turns until the mover has lost, or None if the position is not lost."""
        own, other = stones
        if self._slices.spend(2):
            yield
        if count(own) < FEWEST:
            return 0
        if count(other) > FEWEST:  # in the endings that are stored, three never lose to four
            return None
        if own != self._own:
            yield
            mask, _, self._symmetry = canonical(own)
            self._own, self._row = own, b""
            yield
            key = ending_key(self._rules, count(own), FEWEST, mask)
            self._row = read("endings.bin", key) or b""
            yield
        column = column_of(transform(self._symmetry, other))
        found = self._row[column] if column < len(self._row) else 0
        return 2 * found - 2 if found else None


def _after(stones: "tuple[int, int]", code: int) -> "tuple[int, int]":
    """The next mover's stones and the other's, after a turn."""
    moved, taken = (1 << (code & 31) ^ 1 << (code >> 5 & 31)) >> 1, 1 << (code >> 10 & 31) >> 1
    return stones[1] ^ taken, stones[0] ^ moved
