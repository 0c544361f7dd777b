"""Finds a position's exact score while stones are being placed, by search down to the endings.

A score is for the player to move. It is 0 for a draw. For a win it is WON less the number of the
game's last turn, counted as if from an empty board, and for a loss it is the negative of that.
"""

import numpy as np

from ninemen.rules import FEWEST, STONES

from .bits import ALL, compiled, count, gaps, inlined, near, takeable, transform
from .endings import Tables, value_of
from .files import Flags
from .index import Numbers

WON = 300
PLACED = WON - 2 * STONES  # the score of a win by the last placement
_MOST_TURNS = 128
_LEVELS = 2 * STONES + 1
_HISTORY = _LEVELS * _MOST_TURNS  # in `memory`, after the turns of each level
_TABLE = _HISTORY + _LEVELS * 32  # then the table: a key, and its bounds and best turn


def new_memory(entries: int) -> Numbers:
    """The search's working memory, with a table of `entries`, which is a power of two."""
    return np.zeros(_TABLE + 2 * entries + 2, np.int64)


@inlined
def _ending_score(tables: Tables, own: int, other: int) -> int:
    value = value_of(tables, own, other)
    return 0 if not value else value - 1 - PLACED if value & 1 else PLACED + 1 - value


@inlined
def _last_placement(tables: Tables, own: int, other: int, beta: int, flags: Flags) -> int:
    """The score with one stone left to place. Most nodes are these, so little is sorted."""
    empty, best, victims = ALL ^ own ^ other, -WON, takeable(other, flags)
    closes = gaps(own) & empty if victims else 0
    if closes and count(other) == FEWEST:
        return PLACED
    blocks = gaps(other) & empty & ~closes
    for targets in (closes, blocks, empty & ~closes & ~blocks):
        while targets and best < beta:
            target, targets = targets & -targets, targets & targets - 1
            untried = victims if closes & target else 0
            while True:
                best = max(best, -_ending_score(tables, other ^ untried & -untried, own | target))
                untried &= untried - 1
                if not untried or best >= beta:
                    break
    return best


@inlined
def _list_turns(
    memory: Numbers, own: int, other: int, hands: int, table_turn: int, flags: Flags
) -> int:
    """List the turns in `memory`, and return the end of the list.

    A turn is its target, from bit 5 its capture plus 1, and from bit 10 its rank.
    """
    end, empty, closes, threats = hands * _MOST_TURNS, ALL ^ own ^ other, gaps(own), gaps(other)
    for place in range(24):
        bit = 1 << place
        if not empty & bit:
            continue
        made = count(gaps(own | bit) & empty & ~closes)
        blocked = count(gaps(other | bit) & empty & ~threats)
        rank = 24 * count(near(bit) & empty) + 8 * count(near(bit) & other)
        rank += 16 * made * made + 8 * blocked * blocked + memory[_HISTORY + 32 * hands + place]
        rank += 1000 if threats & bit else 0
        victims = takeable(other, flags) if closes & bit else 0
        while True:
            victim, turn, gain = victims & -victims, place, 0
            if victim:
                turn |= count(victim - 1) + 1 << 5
                gain = 2000 + 500 * count(threats & empty & ~gaps(other ^ victim) & ~bit)
                gain += 24 * count(near(victim) & empty) + (300 if closes & victim else 0)
            memory[end] = rank + gain + (9000 if turn == table_turn else 0) << 10 | turn
            end, victims = end + 1, victims ^ victim
            if not victims:
                break
    return end


@inlined
def _slot(memory: Numbers, own: int, other: int, hands: int) -> tuple[int, int]:
    """A position's key, and its index in the table.

    Symmetric positions share a key only early on, where the saving pays for finding the key.
    """
    key = own << 24 | other
    for symmetry in range(16 if hands > 5 else 0):
        key = min(key, transform(symmetry, own) << 24 | transform(symmetry, other))
    key |= hands << 48
    at = _TABLE + 2 * (
        (key ^ key >> 27) * 0x2545F4914F6CDD1D >> 32 & (len(memory) - _TABLE >> 1) - 2
    )
    # Of two neighbouring slots, take the one with this key, or else the one that cost less work.
    if memory[at] != key and (memory[at + 2] == key or memory[at + 2] < memory[at]):
        at += 2
    return key, at


@compiled
def exact_score(
    tables: Tables,
    memory: Numbers,
    own: int,
    other: int,
    hands: int,
    alpha: int,
    beta: int,
    flags: Flags,
) -> int:
    """The score with `hands` stones in both hands. Outside alpha and beta it is only a bound."""
    if count(own) + (hands + 1 >> 1) < FEWEST:
        return -PLACED - hands
    if not hands:
        return _ending_score(tables, own, other)
    if hands == 1:
        return _last_placement(tables, own, other, beta, flags)
    key, at = _slot(memory, own, other, hands)
    lower, upper, choice = -WON, WON, -1
    if memory[at] == key:
        found = memory[at + 1]
        lower, upper, choice = (found & 1023) - WON, (found >> 10 & 1023) - WON, found >> 20
        if lower >= beta or lower == upper:
            return lower
        if upper <= alpha:
            return upper
    best, first, end = (
        -WON - 1,
        hands * _MOST_TURNS,
        _list_turns(memory, own, other, hands, choice, flags),
    )
    for index in range(first, end if hands > 3 else first):  # the table may give a cut-off
        turn = memory[index] & 1023
        reply, reply_at = _slot(
            memory, other ^ 1 << (turn >> 5) >> 1, own | 1 << (turn & 31), hands - 1
        )
        if memory[reply_at] == reply and WON - (memory[reply_at + 1] >> 10 & 1023) >= beta:
            return WON - (memory[reply_at + 1] >> 10 & 1023)
    for index in range(first, end):
        top = index
        for later in range(index + 1, end):
            top = later if memory[later] > memory[top] else top
        turn, memory[top] = memory[top] & 1023, memory[index]
        placed, rest = own | 1 << (turn & 31), other ^ 1 << (turn >> 5) >> 1
        if hands == 2 and count(rest) >= FEWEST:
            score = -_last_placement(tables, rest, placed, -max(alpha, best), flags)
        else:
            score = -exact_score(
                tables, memory, rest, placed, hands - 1, -beta, -max(alpha, best), flags
            )
        if score > best:
            best, choice = score, turn
        history = _HISTORY + 32 * hands + (turn & 31)
        if best >= beta:
            memory[history] += 64 - memory[history] >> 3
            break
        memory[history] -= memory[history] >> 3 if index == first else 0
    lower, upper = best if best > alpha else lower, best if best < beta else upper
    memory[at], memory[at + 1] = key, choice << 20 | upper + WON << 10 | lower + WON
    return best
