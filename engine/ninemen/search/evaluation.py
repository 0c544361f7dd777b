"""The lower levels' evaluation: the stones, and a weighted sum of features."""

from ..viper import const, micropython, ptr32
from .weights import BY_FLYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Rules

# From `layout`.
_EVEN = const(4096)
_TOP = const(8192)
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)
_OWN_SHAPE = const(8)
_OTHER_SHAPE = const(11)
_STATIC = const(14)
_TARGETS = const(15)
_CLOSES = const(16)
_EXITS = const(17)
_THREATS = const(18)
_STONE = const(100)

# There is a row of weights for each stage of the mover, then for each of the player who waits.
# The first weight of a row is what it is worth to be at that stage. Then, each for so many:
_REACH = const(1)  # empty points next to a stone
_CRAMPED = const(2)  # how far the reach falls short of three
_MOVABLE = const(3)  # stones next to an empty point
_TWOS = const(4)  # empty points in line with two stones
_PINS = const(5)  # opposing stones that cannot leave without letting a mill close
_MILL = const(6)  # a mill stands...
_SWING = const(7)  # ...and can open where no opposing stone can step in
_THREAT = const(8)  # a mill can be closed...
_FORK = const(9)  # ...on two points
_SURE = const(10)  # ...on a point that the opponent cannot reach
_FEATURES = const(11)

# `terms` holds the number of bits in each byte, the row for each byte of COUNTS, and the weights.
_ROWS_AT = const(256)
_WEIGHTS_AT = const(_ROWS_AT + 0x9A)
_WAITING = const(5 * _FEATURES)


@micropython.viper
def _fill_counts(terms: ptr32) -> object:
    terms[0] = 0
    for mask in range(1, 256):
        terms[mask + 0] = terms[mask >> 1] + (mask & 1)


def load(terms: ptr32, rules: "Rules") -> None:
    _fill_counts(terms)
    for stones in range(10):
        for hand in range(stones + 1):
            stage = 0 if hand > 3 else 1 if hand else 2 if stones > 4 else 3 if stones == 4 else 4
            terms[_ROWS_AT + (stones << 4 | hand)] = _WEIGHTS_AT + stage * _FEATURES
    for at, weight in enumerate(BY_FLYING[rules.flying], _WEIGHTS_AT):
        terms[at] = weight


@micropython.viper
def evaluate(frame: ptr32, terms: ptr32) -> object:
    """Fill in the STATIC of a frame that has its shapes."""
    own = frame[_OWN]
    other = frame[_OTHER]
    empty = own ^ other ^ 0xFFFFFF
    counts = frame[_COUNTS]
    near = frame[_OWN_SHAPE]
    gaps = frame[_OWN_SHAPE + 1]
    slides = frame[_OWN_SHAPE + 2]
    closes = frame[_CLOSES]
    free = empty >> 1 & 0x7F7F7F | (empty & 0x010101) << 7 | (empty & 0x7F7F7F) << 1
    free = empty >> 7 & 0x010101 | (empty & 0xAAAA) << 8 | empty >> 8 & 0xAAAA | free
    guarded = frame[_EXITS]
    row = terms[(counts & 255) + _ROWS_AT]
    worth = ((counts >> 4 & 15) - (counts >> 12)) * _STONE + _EVEN
    while True:  # once for the mover, and once from the other side of the table
        mask = near & empty
        count = terms[mask & 255] + terms[mask >> 8 & 255] + terms[mask >> 16]
        worth = terms[row + _REACH] * count + terms[row + 0] + worth
        if count < 3:
            worth += (3 - count) * terms[row + _CRAMPED]
        mask = own & free
        count = terms[mask & 255] + terms[mask >> 8 & 255] + terms[mask >> 16]
        worth = terms[row + _MOVABLE] * count + worth
        mask = gaps & empty
        while mask:
            mask = mask - 1 & mask
            worth += terms[row + _TWOS]
        mask = slides & other
        while mask:
            mask = mask - 1 & mask
            worth += terms[row + _PINS]
        if gaps & own:
            worth += terms[row + _MILL]
            theirs = frame[_OTHER_SHAPE] if counts else frame[_OWN_SHAPE]
            if (theirs ^ 0xFFFFFF) & gaps & own & free:
                worth += terms[row + _SWING]
        if closes:
            worth += terms[row + _THREAT]
            if closes - 1 & closes:
                worth += terms[row + _FORK]
            if closes & guarded ^ closes:
                worth += terms[row + _SURE]
        worth = _TOP - worth
        if not counts:
            break
        row = terms[(counts >> 8) + _ROWS_AT] + _WAITING
        counts = 0
        own = other
        other = frame[_OWN]
        near = frame[_OTHER_SHAPE]
        gaps = frame[_OTHER_SHAPE + 1]
        slides = frame[_OTHER_SHAPE + 2]
        closes = frame[_THREATS]
        guarded = frame[_TARGETS]
    frame[_STATIC] = worth
