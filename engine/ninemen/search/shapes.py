"""What each player's stones touch and threaten. The moves and both evaluations start from this."""

from ..viper import const, micropython, ptr32

# From `layout`.
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)
_RULES = const(5)
_OWN_SHAPE = const(8)
_OTHER_SHAPE = const(11)
_TARGETS = const(15)
_CLOSES = const(16)
_EXITS = const(17)
_THREATS = const(18)
_FLYING = const(1)


@micropython.viper
def find_shapes(frame: ptr32) -> object:
    """Fill in the frame's shapes, and where each player can go and close a mill."""
    own = frame[_OWN]
    other = frame[_OTHER]
    stones = other if frame[_OWN_SHAPE] else own
    while True:
        # The points that have one of these stones after them, before them, or on the next square.
        after = stones >> 1 & 0x7F7F7F | (stones & 0x010101) << 7
        before = (stones & 0x7F7F7F) << 1 | stones >> 7 & 0x010101
        middles = stones & 0xAAAAAA
        across = (middles & 0xFFFF) << 8 | middles >> 8
        near = after | before | across
        # The points that complete a line: at its start, end or middle, or between the squares.
        start = (middles & after) >> 1
        end = middles & before
        end = (end & 0x2A2A2A) << 1 | end >> 7 & 0x010101
        middle = after & before & 0xAAAAAA
        spoke = ((middles & 255) << 16 | middles >> 8) & ((middles & 0xFFFF) << 8 | middles >> 16)
        gaps = start | end | middle | spoke
        slides = start & before | end & after | middle & across | (after | before) & spoke
        if stones == other:
            break
        frame[_OWN_SHAPE] = near
        frame[_OWN_SHAPE + 1] = gaps
        frame[_OWN_SHAPE + 2] = slides
        stones = other
    frame[_OTHER_SHAPE] = near
    frame[_OTHER_SHAPE + 1] = gaps
    frame[_OTHER_SHAPE + 2] = slides

    empty = own ^ other ^ 0xFFFFFF
    counts = frame[_COUNTS]
    flies = 0x30 if frame[_RULES] & _FLYING else 0
    if counts >> 8 & 15 or counts >> 8 == flies:
        frame[_EXITS] = empty
        frame[_THREATS] = gaps & empty
    else:
        frame[_EXITS] = near & empty
        frame[_THREATS] = slides & empty
    if counts & 15 or counts & 255 == flies:
        frame[_TARGETS] = empty
        frame[_CLOSES] = frame[_OWN_SHAPE + 1] & empty
    else:
        frame[_TARGETS] = frame[_OWN_SHAPE] & empty
        frame[_CLOSES] = frame[_OWN_SHAPE + 2] & empty
