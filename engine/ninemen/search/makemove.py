"""Goes one ply down: picks the next turn, plays it, and decides how deep to search it."""

from ..viper import const, micropython, ptr32

# From `layout`.
_TOP = const(8192)
_LOST = const(96)
_DECIDED = const(196)
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)
_QUIET = const(3)
_PLY = const(4)
_RULES = const(5)
_DRAW = const(7)
_OWN_SHAPE = const(8)
_OTHER_SHAPE = const(11)
_DEPTH = const(19)
_ALPHA = const(20)
_BETA = const(21)
_BEST = const(22)
_FIRST = const(24)
_NEXT = const(25)
_END = const(26)
_SEARCH_KIND = const(27)
_LAST_IN_FULL = const(31)
_SELECTIVE = const(16)
_NETWORK = const(32)
_SCOUT = const(1)
_AGAIN = const(2)
_LINE_AT = const(369)
_DRAWN_AT = const(421)

_BLOCK_RANK = const(256 << 20)  # the rank of a block; mills, killers and the table's turn are above


@micropython.viper
def play_next(frame: ptr32, child: ptr32, turns: ptr32) -> int:
    """Set up `child` for the most promising turn left. Returns its score if the game ends there."""
    index = frame[_NEXT]
    frame[_NEXT] = index + 1
    tried = index - frame[_FIRST]
    code = turns[index + 0]
    if tried < 4:  # later, a cut-off is too unlikely to pay for sorting
        best = index
        at = frame[_END] - 1
        while at - index:
            if turns[at + 0] > code:
                best = at
                code = turns[at + 0]
            at -= 1
        turns[best + 0] = turns[index + 0]
        turns[index + 0] = code

    counts = frame[_COUNTS]
    own = frame[_OTHER]
    other = (1 << (code & 31) ^ 1 << (code >> 5 & 31)) >> 1 ^ frame[_OWN]
    quiet = frame[_QUIET] + 1
    if counts & 15:
        counts -= 1
        quiet = 0
    if code >> 10 & 31:
        own ^= (1 << (code >> 10 & 31) | 1 << (code >> 15 & 31)) >> 1
        counts -= 0x2000 if code >> 15 & 31 else 0x1000
        quiet = 0
        child[_OWN_SHAPE] = 0
    else:
        child[_OWN_SHAPE] = frame[_OTHER_SHAPE]
        child[_OWN_SHAPE + 1] = frame[_OTHER_SHAPE + 1]
        child[_OWN_SHAPE + 2] = frame[_OTHER_SHAPE + 2]
    child[_OWN] = own
    child[_OTHER] = other
    child[_COUNTS] = (counts & 255) << 8 | counts >> 8
    child[_QUIET] = quiet
    child[_RULES] = frame[_RULES]
    child[_FIRST] = frame[_END]

    depth = frame[_DEPTH]
    beta = frame[_BETA]
    kind = 0
    if depth:
        depth -= 1
        if depth and tried and frame[_SEARCH_KIND] != _AGAIN:
            if frame[_ALPHA] + 1 < beta:
                beta = frame[_ALPHA] + 1
                kind = _SCOUT
            late = frame[_RULES] & _SELECTIVE if tried > frame[_LAST_IN_FULL] else 0
            if late and code < _BLOCK_RANK and (depth > 1 or frame[_RULES] & _NETWORK):
                depth -= 2 if tried > 7 and depth > 2 else 1
                kind = _SCOUT
    elif tried == 2 and frame[_RULES] & _SELECTIVE and frame[_BEST] > _DECIDED:
        frame[_END] = index + 1  # past the horizon three tries are enough, unless all lose
    frame[_SEARCH_KIND] = kind
    child[_DEPTH] = depth
    child[_ALPHA] = _TOP - beta
    child[_BETA] = _TOP - frame[_ALPHA]

    score = 0
    ply = child[_PLY]
    if not tried:
        turns[2 * ply + (_LINE_AT - 2)] = frame[_OWN]
        turns[2 * ply + (_LINE_AT - 1)] = frame[_OTHER]
    if counts >> 12 < 3:
        score = _LOST + ply
    elif quiet > 3:
        # A position that is repeated within the line is a draw, as either player can insist.
        first = 2 * (ply - quiet) + _LINE_AT if quiet < ply else _LINE_AT
        at = 2 * (ply - 4) + _LINE_AT
        while at >= first:
            if turns[at + 0] == own and turns[at + 1] == other:
                score = child[_DRAW]
            at -= 4
        at = _DRAWN_AT
        while turns[at + 0]:
            if turns[at + 0] == (ply & 1) << 24 | own and turns[at + 1] == other and quiet >= ply:
                score = child[_DRAW]
            at += 2
    return score
