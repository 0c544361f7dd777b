"""Lists turns as codes, without allocating. Tests hold it to the answers of `ninemen.moves`.

The low 20 bits of a code are the turn (see `bitboard.to_turn`). The bits above rank it, so that the
most promising turn has the largest code.
"""

from ..viper import const, micropython, ptr32

# From `layout`.
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)
_PLY = const(4)
_RULES = const(5)
_OWN_SHAPE = const(8)
_OTHER_SHAPE = const(11)
_TARGETS = const(15)
_CLOSES = const(16)
_THREATS = const(18)
_WANTED = const(23)
_FIRST = const(24)
_NEXT = const(25)
_END = const(26)
_CHOICE = const(28)
_KILLER = const(30)
_FLYING = const(1)
_LAST_RESORT = const(2)
_PLACES_AT = const(72)
_CAPTURES_AT = const(104)
_MERITS_AT = const(113)
_LINE_AT = const(369)

_FAVOURITE_RANK = const(1023 << 20)
_CAPTURE_RANK = const(784 << 20)
_KILLER_RANK = const(512 << 20)
_BLOCK_RANK = const(256 << 20)

# A lone bit times this has five top bits that tell which bit it was: a de Bruijn sequence.
_SPREAD = const(0x077CB531)


def fill_places(turns: ptr32) -> None:
    for place in range(24):
        turns[((_SPREAD << place) >> 27 & 31) + _PLACES_AT] = place


@micropython.viper
def list_turns(frame: ptr32, turns: ptr32) -> object:
    """List from FIRST the turns that close a mill, and the other moves to WANTED.

    Each takes one stone at most: see `double_mills`.
    """
    own = frame[_OWN]
    closes = frame[_CLOSES]
    wanted = frame[_WANTED]
    end = frame[_FIRST]
    frame[_NEXT] = end

    # The captures, ranked, are the same for every mill.
    last = _CAPTURES_AT
    if closes:
        other = frame[_OTHER]
        victims = frame[_OTHER_SHAPE + 1] & other ^ other
        if not victims and frame[_RULES] & _LAST_RESORT:
            victims = other
        if not victims:
            turns[last + 0] = 0
            last += 1
        gaps = (own ^ other ^ 0xFFFFFF) & frame[_OTHER_SHAPE + 1]
        while victims:
            bit = (victims - 1 & victims) ^ victims
            victims ^= bit
            place = turns[(bit * _SPREAD >> 27 & 31) + _PLACES_AT]
            code = (place + 1 << 10) + _CAPTURE_RANK
            # Best take a stone that is half of a mill to come, or that stands in the way of one.
            if (turns[3 * place] | turns[3 * place + 1]) & gaps:
                code += 4 << 20
            if frame[_OWN_SHAPE + 1] & bit:
                code += 2 << 20
            turns[last + 0] = code
            last += 1

    # For the length of this call, the killer and the favourite have the greatest merit.
    merits = (frame[_PLY] & 1) * 128 + _MERITS_AT
    killer = (frame[_KILLER] & 127) + merits
    favourite = (frame[_CHOICE] & 127) + merits
    killers_merit = turns[killer + 0]
    favourites_merit = turns[favourite + 0]
    turns[killer + 0] = _KILLER_RANK
    turns[favourite + 0] = _FAVOURITE_RANK

    sources = 0  # as five-bit fields; the hand is 0
    steps = 0
    targets = closes | wanted
    if frame[_COUNTS] & 15:
        targets = closes
        wanted &= closes ^ wanted
        while wanted:
            bit = (wanted - 1 & wanted) ^ wanted
            wanted ^= bit
            code = turns[(bit * _SPREAD >> 27 & 31) + _PLACES_AT] + 1
            code = turns[merits + code] | code
            turns[end + 0] = code | _BLOCK_RANK if frame[_THREATS] & bit else code
            end += 1
    elif frame[_COUNTS] & 255 == 0x30 and frame[_RULES] & _FLYING:
        stay = own
        while stay:
            bit = (stay - 1 & stay) ^ stay
            stay ^= bit
            sources = turns[(bit * _SPREAD >> 27 & 31) + _PLACES_AT] + 1 | sources << 5
        targets = closes
        stay = wanted & closes ^ wanted
        while stay:
            bit = (stay - 1 & stay) ^ stay
            stay ^= bit
            target = turns[(bit * _SPREAD >> 27 & 31) + _PLACES_AT] + 1
            if frame[_THREATS] & bit:
                target |= _BLOCK_RANK
            left = sources << 5
            while left > 31:
                code = left & 0x3E0 | target
                turns[end + 0] = turns[(code & 127) + merits] | code
                end += 1
                left >>= 5
    else:
        steps = 1

    while targets:
        bit = (targets - 1 & targets) ^ targets
        targets ^= bit
        place = turns[(bit * _SPREAD >> 27 & 31) + _PLACES_AT]
        left = turns[3 * place + 2] if steps else sources
        target = place + 1 | _BLOCK_RANK if frame[_THREATS] & bit else place + 1
        while True:
            if (own << 1 | 1) >> (left & 31) & 1:
                code = (left & 31) << 5 | target
                mill = 0
                if closes & bit:
                    stay = 1 << (left & 31) >> 1 ^ own
                    if not turns[3 * place] & stay ^ turns[3 * place]:
                        mill = 1
                    if not turns[3 * place + 1] & stay ^ turns[3 * place + 1]:
                        mill = 1
                if mill:
                    at = _CAPTURES_AT
                    while last - at:
                        taking = turns[at + 0] | code
                        if taking & 0x7FFF == frame[_CHOICE]:
                            taking |= _FAVOURITE_RANK
                        turns[end + 0] = taking
                        end += 1
                        at += 1
                elif wanted & bit:
                    turns[end + 0] = turns[(code & 127) + merits] | code
                    end += 1
            left >>= 5
            if not left:
                break

    if not frame[_TARGETS]:
        turns[end + 0] = 0  # a pass
        end += 1
    turns[killer + 0] = killers_merit
    turns[favourite + 0] = favourites_merit
    frame[_END] = end
    frame[_CHOICE] = 0


def forget_merits(turns: ptr32) -> None:
    for at in range(_MERITS_AT, _LINE_AT):
        turns[at] = 0
