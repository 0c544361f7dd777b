"""Alpha-beta that can stop after any node and go on later.

The Pico's call stack is too short for recursion, so the line being searched is a list of frames.
A call between viper functions costs as much as 50 operations, and so does each global name.
Hence the few large functions, which take buffers and little else.
"""

from ..viper import const, micropython, ptr32
from .makemove import play_next
from .movegen import list_turns
from .shapes import find_shapes
from .transposition import recall, remember

# From `layout`.
_EVEN = const(4096)
_TOP = const(8192)
_LOST = const(96)
_DECIDED = const(196)
_COUNTS = const(2)
_QUIET = const(3)
_PLY = const(4)
_RULES = const(5)
_QUIET_LIMIT = const(6)
_DRAW = const(7)
_STATIC = const(14)
_TARGETS = const(15)
_CLOSES = const(16)
_EXITS = const(17)
_THREATS = const(18)
_DEPTH = const(19)
_ALPHA = const(20)
_BETA = const(21)
_BEST = const(22)
_WANTED = const(23)
_FIRST = const(24)
_NEXT = const(25)
_END = const(26)
_TRIAL = const(27)
_CHOICE = const(28)
_KILLER = const(30)
_TAKES_TWO = const(4)
_BLOCKED_LOSES = const(8)
_SELECTIVE = const(16)
_NETWORK = const(32)
_CHEAP = const(1)
_AGAIN = const(2)
_MERITS_AT = const(113)

_MARGIN = const(60)  # what one quiet turn is taken to change at most
_NETWORK_MARGIN = const(35)  # the same, for a network
_CLEAR = const(80)  # by a network's score, a position so far from the window gets a turn less

# Between calls of `run`: the ply at which to go on, and the score that is on its way up to it.
RESUME = const(0)
SCORE = const(1)
# How far the buffers reach: the last ply that is searched, and where its turns may start at most.
LAST_PLY = const(2)
LAST_FIRST = const(3)


def begin(root: ptr32, state: ptr32, depth: int, alpha: int, beta: int) -> None:
    """Get ready to score the root's first turn, and no other. Alpha and beta are signed."""
    root[_NEXT] = root[_FIRST]
    root[_END] = root[_FIRST] + 1
    root[_DEPTH] = depth
    root[_ALPHA] = alpha + _EVEN
    root[_BETA] = beta + _EVEN
    root[_BEST] = 0
    state[RESUME] = 0
    state[SCORE] = 0


@micropython.viper
def run(state: ptr32, nodes: int, memory: object) -> int:
    """Visit up to `nodes` positions. Returns how many are left over, or -1 if not yet done."""
    frames, turns, terms, table, evaluate, add_second_captures = memory  # pyright: ignore[reportGeneralTypeIssues]
    step_down, look, judge, list_all = play_next, find_shapes, _judge, list_turns
    codes = ptr32(turns)
    ply = state[RESUME]
    score = state[SCORE]
    here = frames[ply]
    below = frames[ply + 1]
    frame = ptr32(here)
    child = ptr32(below)
    while nodes:
        # `score` is that of the turn just tried, from the other side, or 0 in a new frame.
        if score and _TOP - score > frame[_BEST]:
            score = _TOP - score
            if score <= frame[_ALPHA]:
                frame[_BEST] = score
            elif frame[_TRIAL] == _CHEAP:
                frame[_TRIAL] = _AGAIN
                frame[_NEXT] = frame[_NEXT] - 1
            else:
                frame[_BEST] = score
                frame[_ALPHA] = score
                frame[_CHOICE] = codes[frame[_NEXT] - 1] & 0x7FFF
                if score >= frame[_BETA]:
                    frame[_NEXT] = frame[_END]
        if frame[_END] - frame[_NEXT]:  # try the next turn, and go down a ply if it needs it
            nodes -= 1
            score = int(step_down(here, below, turns))
            if score:
                continue
            look(below)
            evaluate(below, terms)
            score = child[_STATIC]
            # Half of all nodes are at the horizon with nothing afoot, and need no judging.
            if (
                not child[_DEPTH] | child[_CLOSES]
                and child[_EXITS] - 1 & child[_EXITS]
                and child[_TARGETS]
                and child[_QUIET] - child[_QUIET_LIMIT]
                and (child[_COUNTS] & 0xF0 ^ 0x30 or not child[_THREATS])
            ):
                continue
            score = int(judge(below))
            if score:
                continue
            if ply == state[LAST_PLY] or child[_FIRST] > state[LAST_FIRST]:
                score = child[_STATIC]
            elif child[_DEPTH] > 1:
                score = int(recall(below, table))
            if not score:
                list_all(below, turns)
                if child[_RULES] & _TAKES_TWO and child[_CLOSES]:
                    add_second_captures(below, turns)
                ply += 1
                here = below
                below = frames[ply + 1]
                frame = child
                child = ptr32(below)
        elif ply:  # all tried: go up a ply
            score = frame[_BEST]
            if frame[_DEPTH] > 1:
                remember(here, table)
            move = frame[_CHOICE]
            if move and move < 1024:  # a quiet move was best, so try it sooner elsewhere
                frame[_KILLER] = move
                at = ((ply & 1) << 7 | move & 127) + _MERITS_AT
                merit = codes[at + 0]
                codes[at + 0] = ((255 - (merit >> 20)) * frame[_DEPTH] >> 5 << 20) + merit
            ply -= 1
            below = here
            child = frame
            here = frames[ply]
            frame = ptr32(here)
        else:
            return nodes
    state[RESUME] = ply
    state[SCORE] = score
    return -1


@micropython.viper
def _judge(frame: ptr32) -> int:
    """Score an evaluated position at once, or return 0 and say which of its moves are WANTED."""
    wanted = frame[_TARGETS]
    lost = frame[_PLY] + _LOST
    if not wanted and frame[_RULES] & _BLOCKED_LOSES:
        return lost
    if frame[_QUIET] == frame[_QUIET_LIMIT]:
        return frame[_DRAW]
    if frame[_ALPHA] + lost >= _TOP - 1:  # a quicker win is already in hand
        return _TOP - 1 - lost

    score = frame[_STATIC]
    best = 1
    doomed = frame[_THREATS] if frame[_COUNTS] & 0xF0 == 0x30 else 0
    if doomed and wanted and frame[_QUIET] + 1 != frame[_QUIET_LIMIT]:
        # One more mill ends the game, so whatever neither blocks it nor closes one loses.
        wanted &= doomed
        best = lost + 2
    elif not frame[_DEPTH]:
        # Past the horizon only mills are followed up, and moves that may leave the other no move.
        if score >= frame[_BETA]:
            return score
        exits = frame[_EXITS]
        if exits - 1 & exits or not frame[_RULES] & _BLOCKED_LOSES:
            wanted = 0
        elif exits:
            wanted &= exits
        if not wanted | frame[_CLOSES]:
            return score
        best = score
    elif frame[_RULES] & _SELECTIVE and frame[_BETA] > _DECIDED:
        depth = frame[_DEPTH]
        network = frame[_RULES] & _NETWORK
        ahead = score - frame[_BETA]
        if (
            depth < (5 if network else 3)
            and not frame[_THREATS]
            and ahead >= (_NETWORK_MARGIN if network else _MARGIN) * depth
        ):
            return score  # so far ahead, with nothing to fear, that a few turns will not change it
        if network and frame[_ALPHA] < _TOP - _DECIDED:
            behind = frame[_ALPHA] - score
            if depth > 2 and (ahead >= _CLEAR or behind >= _CLEAR):
                frame[_DEPTH] = depth - 1
            elif depth == 1 and behind >= _NETWORK_MARGIN and frame[_EXITS] - 1 & frame[_EXITS]:
                wanted &= frame[_THREATS]  # only a mill or a block could make that up
                if not wanted | frame[_CLOSES]:
                    return score
                best = score
    if best >= frame[_BETA]:
        return best
    if best > frame[_ALPHA]:
        frame[_ALPHA] = best
    frame[_BEST] = best
    frame[_WANTED] = wanted
    frame[_CHOICE] = 0
    return 0
