"""The scale of the scores, the search's buffers, and what each word of the buffers means.

A `const` costs no memory and no look-up only in the module that declares it. So each module repeats
the ones that it needs from here, and a test checks that the copies agree.
"""

from ..board import count
from ..position import Position
from ..rules import Rules
from ..viper import const, ptr32, words
from .bitboard import to_bitboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Buffers = tuple[Any, Any, Any]

# A score in a frame is never negative, so that 0 can mean "no score yet". _EVEN is an even game,
# and the other player's view of a score is _TOP minus the score.
_EVEN = const(4096)
_TOP = const(8192)
_LOST = const(96)  # a loss scores this, plus the turns that it takes
_DECIDED = const(196)  # a score below this is a forced loss

# Outside the frames a score is signed, and an even game is 0.
STONE = 100
WIN = _EVEN - _LOST  # a win scores this, less the turns that it takes
WON = _EVEN - _DECIDED  # a score above this is a forced win, and one below -WON a forced loss

# A frame is one position of the line that is being searched, from the side of the player to move.
_OWN = const(0)
_OTHER = const(1)
_COUNTS = const(2)  # four bits each: the mover's hand, all their stones, and the same for the other
_QUIET = const(3)  # turns since a placement or capture
_PLY = const(4)  # turns since the root

# These words are set for the whole search.
_RULES = const(5)  # the flags below
_QUIET_LIMIT = const(6)  # the value of _QUIET at which the game is drawn
_DRAW = const(7)  # the score of a draw for the mover

# These words are filled by `find_shapes` and the evaluation. A player's shape is three masks: the
# points next to their stones, the points that complete a line of theirs, and those of the latter
# to which a stone could slide.
_OWN_SHAPE = const(8)  # copied from the parent frame; after a capture its first word is 0 instead
_OTHER_SHAPE = const(11)
_STATIC = const(14)  # the evaluation's score
_TARGETS = const(15)  # the points to which the mover can go
_CLOSES = const(16)  # the points on which the mover can close a mill
_OTHER_TARGETS = const(17)  # the points to which the other player can go
_THREATS = const(18)  # the points on which the other player can close a mill

# These words are the state of alpha-beta.
_DEPTH = const(19)
_ALPHA = const(20)
_BETA = const(21)
_BEST = const(22)  # the best score so far
_WANTED = const(23)  # the targets that are worth trying for a move that closes no mill
_FIRST = const(24)  # the frame's turns are turns[_FIRST:_END]
_NEXT = const(25)  # the turns before this index have been tried
_END = const(26)
_SEARCH_KIND = const(27)  # how the last turn was searched: 0 in full, _SCOUT or _AGAIN
_BEST_TURN = const(28)  # at first the transposition table's turn, later the one that raised alpha
_ENTRY = const(29)  # the position's index in the transposition table
_KILLER = const(30)  # a quiet move that was best in an earlier position of this ply
_LAST_IN_FULL = const(31)  # the turns that are tried after this one may be searched less deeply
_FRAME_SIZE = const(32)
_PLIES = const(26)  # the number of frames

# The flags of _RULES.
_FLYING = const(1)
_LAST_RESORT = const(2)
_TAKES_TWO = const(4)
_BLOCKED_LOSES = const(8)
_SELECTIVE = const(16)  # unpromising turns may be pruned, or searched less deeply
_NETWORK = const(32)  # a network evaluates, and not the simple weights

# The values of _SEARCH_KIND.
_SCOUT = const(1)  # with a narrow window, or less deeply
_AGAIN = const(2)  # in full, because the scout search raised alpha

# The buffer `state` lasts between calls of `alphabeta.run`.
_RESUME = const(0)  # the ply at which to go on
_SCORE = const(1)  # the score that is being returned to that ply
_LAST_FIRST = const(2)  # the largest _FIRST that leaves room for a position's turns

# The buffer `turns` starts with three words for each place (see `bitboard`). Then come these parts.
_PLACES_AT = const(72)  # the place of each single bit, by the top five bits of bit * _DE_BRUIJN
_CAPTURES_AT = const(104)  # scratch space
_HISTORY_AT = const(113)  # by side and the low 7 bits of a move: how often the move has been best
_LINE_AT = const(369)  # the two players' stones at each ply
_DRAWN_AT = const(421)  # the same, with the side in bit 24, for positions seen twice; then a 0
_TURNS_AT = const(522)  # the turns of each frame
_MOST_TURNS = const(200)  # of one position
_TURNS_SIZE = const(_TURNS_AT + 480 + _MOST_TURNS)  # 480 words are for the earlier frames
_DE_BRUIJN = const(0x077CB531)

# The entries of the transposition table: a power of two, from 128 up. The opponent has the table
# that fits in a Pico, so that it plays alike everywhere. Analysis on a computer has a larger one.
_PLAY_ENTRIES = const(256)
ANALYSIS_ENTRIES = 1024
_WEIGHTS_SIZE = const(527)  # of the buffer that an evaluation fills: enough for four networks


def make_buffers(entries: int = _PLAY_ENTRIES, turns_size: int = _TURNS_SIZE) -> "Buffers":
    """The large buffers: the transposition `table`, `turns` and `weights`."""
    turns = words(turns_size)  # first, as it needs the largest gap
    return words(3 * entries + 1), turns, words(_WEIGHTS_SIZE)


def fill_frame(frame: ptr32, position: Position, rules: Rules) -> None:
    """Write a position into a frame, with all that `find_shapes` reads."""
    own = position.own_hand | (position.own_hand + count(position.own)) << 4
    other = position.other_hand | (position.other_hand + count(position.other)) << 4
    frame[_OWN], frame[_OTHER] = to_bitboard(position.own), to_bitboard(position.other)
    frame[_COUNTS] = own | other << 8
    frame[_OWN_SHAPE] = frame[_OWN_SHAPE + 1] = frame[_OWN_SHAPE + 2] = 0
    frame[_RULES] = (
        _FLYING * rules.flying
        | _LAST_RESORT * (rules.mills == "last-resort")
        | _TAKES_TWO * (rules.double_mill == 2)
        | _BLOCKED_LOSES * (rules.blocked == "lose")
    )
