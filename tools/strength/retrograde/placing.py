"""Proves what a position is worth while stones are being placed, by search down to the endings.

A worth is for the player to move: 0 for a draw, and otherwise WON less the turns from the last
placement to the end, or the negative of that.
"""

import numpy as np

from ninemen.rules import FEWEST, STONES

from . import Tables, value_of
from .bits import ALL, Flags, compiled, count, gaps, image, inlined, near, takeable
from .index import Numbers

WON = 300
_MOST_TURNS = 128
_LEVELS = 2 * STONES + 1
_MERITS = _LEVELS * _MOST_TURNS  # in `memory`, after the turns of each level
_FOUND = _MERITS + _LEVELS * 32  # then the table: a key, and its bounds and best turn


def new_memory(entries: int) -> Numbers:
    """`entries` is a power of two."""
    return np.zeros(_FOUND + 2 * entries + 2, np.int64)


@inlined
def _ending(tables: Tables, own: int, other: int) -> int:
    value = value_of(tables, own, other)
    return 0 if not value else value - 1 - WON if value & 1 else WON + 1 - value


@inlined
def _last(tables: Tables, own: int, other: int, beta: int, flags: Flags) -> int:
    """The worth with one stone to place. Most positions are these, so they are hardly sorted."""
    empty, best, victims = ALL ^ own ^ other, -WON, takeable(other, flags)
    closes = gaps(own) & empty if victims else 0
    if closes and count(other) == FEWEST:
        return WON
    blocks = gaps(other) & empty & ~closes
    for targets in (closes, blocks, empty & ~closes & ~blocks):
        while targets and best < beta:
            target, targets = targets & -targets, targets & targets - 1
            left = victims if closes & target else 0
            while True:
                best = max(best, -_ending(tables, other ^ left & -left, own | target))
                left &= left - 1
                if not left or best >= beta:
                    break
    return best


@inlined
def _list(memory: Numbers, own: int, other: int, left: int, favourite: int, flags: Flags) -> int:
    """A turn is its target, and from bit 5 its victim and 1. The likeliest is the largest."""
    end, empty, closes, threats = left * _MOST_TURNS, ALL ^ own ^ other, gaps(own), gaps(other)
    for place in range(24):
        bit = 1 << place
        if not empty & bit:
            continue
        made = count(gaps(own | bit) & empty & ~closes)
        spoilt = count(gaps(other | bit) & empty & ~threats)
        rank = 24 * count(near(bit) & empty) + 8 * count(near(bit) & other)
        rank += 16 * made * made + 8 * spoilt * spoilt + memory[_MERITS + 32 * left + place]
        rank += 1000 if threats & bit else 0
        victims = takeable(other, flags) if closes & bit else 0
        while True:
            victim, turn, gain = victims & -victims, place, 0
            if victim:
                turn |= count(victim - 1) + 1 << 5
                gain = 2000 + 500 * count(threats & empty & ~gaps(other ^ victim) & ~bit)
                gain += 24 * count(near(victim) & empty) + (300 if closes & victim else 0)
            memory[end] = rank + gain + (9000 if turn == favourite else 0) << 10 | turn
            end, victims = end + 1, victims ^ victim
            if not victims:
                break
    return end


@inlined
def _slot(memory: Numbers, own: int, other: int, left: int) -> tuple[int, int]:
    """Mirror images share their key, where the work that this may save is worth finding it."""
    key = own << 24 | other
    for symmetry in range(16 if left > 5 else 0):
        key = min(key, image(symmetry, own) << 24 | image(symmetry, other))
    key |= left << 48
    at = _FOUND + 2 * (
        (key ^ key >> 27) * 0x2545F4914F6CDD1D >> 32 & (len(memory) - _FOUND >> 1) - 2
    )
    # Of two neighbours, it has the one that holds it, or the one that was cheaper to find.
    if memory[at] != key and (memory[at + 2] == key or memory[at + 2] < memory[at]):
        at += 2
    return key, at


@compiled
def worth(
    tables: Tables,
    memory: Numbers,
    own: int,
    other: int,
    left: int,
    alpha: int,
    beta: int,
    flags: Flags,
) -> int:
    """With `left` stones in the two hands together. Outside alpha and beta it is only a bound."""
    if count(own) + (left + 1 >> 1) < FEWEST:
        return -WON
    if not left:
        return _ending(tables, own, other)
    if left == 1:
        return _last(tables, own, other, beta, flags)
    key, at = _slot(memory, own, other, left)
    least, most, choice = -WON, WON, -1
    if memory[at] == key:
        found = memory[at + 1]
        least, most, choice = (found & 1023) - WON, (found >> 10 & 1023) - WON, found >> 20
        if least >= beta or least == most:
            return least
        if most <= alpha:
            return most
    best, first, end = -WON - 1, left * _MOST_TURNS, _list(memory, own, other, left, choice, flags)
    for index in range(first, end if left > 3 else first):  # one may be known to be good enough
        turn = memory[index] & 1023
        reply, there = _slot(
            memory, other ^ 1 << (turn >> 5) >> 1, own | 1 << (turn & 31), left - 1
        )
        if memory[there] == reply and WON - (memory[there + 1] >> 10 & 1023) >= beta:
            return WON - (memory[there + 1] >> 10 & 1023)
    for index in range(first, end):
        likeliest = index
        for rival in range(index + 1, end):
            likeliest = rival if memory[rival] > memory[likeliest] else likeliest
        turn, memory[likeliest] = memory[likeliest] & 1023, memory[index]
        placed, rest = own | 1 << (turn & 31), other ^ 1 << (turn >> 5) >> 1
        if left == 2 and count(rest) >= FEWEST:
            score = -_last(tables, rest, placed, -max(alpha, best), flags)
        else:
            score = -worth(tables, memory, rest, placed, left - 1, -beta, -max(alpha, best), flags)
        if score > best:
            best, choice = score, turn
        merit = _MERITS + 32 * left + (turn & 31)
        if best >= beta:
            memory[merit] += 64 - memory[merit] >> 3
            break
        memory[merit] -= memory[merit] >> 3 if index == first else 0
    least, most = best if best > alpha else least, best if best < beta else most
    memory[at], memory[at + 1] = key, choice << 20 | most + WON << 10 | least + WON
    return best
