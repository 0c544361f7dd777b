"""The transposition table: what was learnt about positions that may be reached again.

An entry is three words: the mover's stones and hand; the other's stones and the depth searched;
and a finding. The other's hand and the side are added to the entry's number, so two positions
that differ in nothing else never share one, and a match is never false. The
table's first word is the number of entries, which is a power of two from 128 up.
"""

from ..viper import const, micropython, ptr32

# From `layout`.
_TOP = const(8192)
_DECIDED = const(196)
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)
_PLY = const(4)
_DEPTH = const(19)
_ALPHA = const(20)
_BETA = const(21)
_BEST = const(22)
_CHOICE = const(28)
_ENTRY = const(29)

# A finding is a turn in 15 bits, a score in 13, and these.
_AT_LEAST = const(1 << 28)
_AT_MOST = const(1 << 29)


@micropython.viper
def clear(table: ptr32, entries: int) -> object:
    table[0] = entries
    for entry in range(entries):
        table[3 * entry + 1] = 0
        table[3 * entry + 2] = 0


@micropython.viper
def recall(frame: ptr32, table: ptr32) -> int:
    """The position's score if the table settles it, else 0. Sets ENTRY, and CHOICE if known."""
    own = frame[_OWN]
    other = frame[_OTHER]
    hands = frame[_COUNTS] & 0x0F0F
    mix = own * 45 ^ other * 19 ^ other >> 7
    mix = ((mix >> 15 ^ mix) & 0x7FFF) * 0x6B65 >> 9
    mix += (hands >> 8) * 37 + (hands & 15) * 101 + (frame[_PLY] * table[0] >> 1)
    at = 3 * (mix & table[0] - 1) + 1
    frame[_ENTRY] = at
    if table[at + 0] != (hands & 15) << 24 | own or table[at + 1] & 0xFFFFFF != other:
        return 0
    found = table[at + 2]
    frame[_CHOICE] = found & 0x7FFF
    if table[at + 1] >> 24 < frame[_DEPTH]:
        return 0
    score = found >> 15 & _TOP - 1
    if score < _DECIDED:
        score += frame[_PLY]
    elif score > _TOP - _DECIDED:
        score -= frame[_PLY]
    if found & _AT_LEAST and score >= frame[_BETA]:
        return score
    return score if found & _AT_MOST and score <= frame[_ALPHA] else 0


@micropython.viper
def remember(frame: ptr32, table: ptr32) -> object:
    """Keep what a finished frame found."""
    at = frame[_ENTRY]
    held = table[at + 1]
    if held >> 24 > frame[_DEPTH] + 1:
        # A deep entry outlasts a few shallow rivals. It loses depth each time, so none is for ever.
        table[at + 1] = held - (1 << 24)
        return None
    score = frame[_BEST]
    found = frame[_CHOICE]
    if found:
        found |= _AT_LEAST
    if score < frame[_BETA]:
        found |= _AT_MOST
    # The turns to a win are counted from the position, not from the root.
    if score < _DECIDED:
        score -= frame[_PLY]
    elif score > _TOP - _DECIDED:
        score += frame[_PLY]
    table[at + 0] = (frame[_COUNTS] & 15) << 24 | frame[_OWN]
    table[at + 1] = frame[_DEPTH] << 24 | frame[_OTHER]
    table[at + 2] = score << 15 | found
