"""What the player to move may do in a position, and when a game is lost.

Draws need a history, so they are in `game`. The search has a move generator of its own, for speed.
"""

from .board import MILLS, NEIGHBOURS, bits_in, count, in_mills, mills_through, points_in
from .position import Position
from .rules import BLACK, FEWEST, RED, STONES, Rules, opponent_of
from .turn import PASS, Turn

_STEPS = tuple((point, 1 << point, NEIGHBOURS[point]) for point in range(24))
_ROW_STARTS = 0o11111111  # every third point begins a row
_COLUMNS = MILLS[8:]


def openings(rules: Rules) -> "list[Position]":
    """The empty board for each player who may start, the usual one first."""
    return [Position(colour) for colour in (RED, BLACK) if rules.first in ("either", colour)]


def is_opening(position: Position) -> bool:
    """Whether no stone has been placed yet."""
    return position.own_hand + position.other_hand == 2 * STONES


def places(position: Position) -> bool:
    """Whether the next stone comes from the hand, and none on the board may move."""
    return position.own_hand > 0


def flies(position: Position, rules: Rules) -> bool:
    return rules.flying and not position.own_hand and count(position.own) == FEWEST


def targets(position: Position, rules: Rules, source: "int | None") -> int:
    """Where the stone on `source`, or with None one from the hand, may go."""
    if source is None:
        return position.empty if position.own_hand else 0
    if position.own_hand or not position.own >> source & 1:
        return 0
    return position.empty if flies(position, rules) else position.empty & NEIGHBOURS[source]


def reaches(position: Position, rules: Rules) -> "list[tuple[int | None, int]]":
    """Each stone that can go somewhere, as a source and its targets."""
    empty = position.empty
    if position.own_hand:
        return [(None, empty)]
    own = position.own
    if flies(position, rules):
        return [(source, empty) for source in points_in(own)]
    return [(source, near & empty) for source, bit, near in _STEPS if own & bit and near & empty]


def is_blocked(position: Position, rules: Rules) -> bool:
    if position.own_hand or flies(position, rules):
        return False
    empty, own = position.empty, position.own
    for _, bit, near in _STEPS:  # noqa: SIM110 (a generator is slower)
        if own & bit and near & empty:
            return False
    return True


def must_pass(position: Position, rules: Rules) -> bool:
    return is_blocked(position, rules) and not winner(position, rules)


def one_from_losing(position: Position, colour: str) -> bool:
    """Whether a single capture from this player ends the game."""
    return count(position.stones(colour)) + position.hand(colour) <= FEWEST


def gaps(stones: int) -> int:
    """The points that would each make a third in line with two of `stones`."""
    left, middle, right = stones & _ROW_STARTS, stones >> 1 & _ROW_STARTS, stones >> 2 & _ROW_STARTS
    found = middle & right | (left & right) << 1 | (left & middle) << 2  # all eight rows at once
    free = ~stones
    for column in _COLUMNS:
        gap = column & free
        if not gap & gap - 1:
            found |= gap
    return found & free


def closing(own: int, source: "int | None", reach: int) -> int:
    """The points of `reach` on which the stone from `source` closes a mill."""
    return reach & gaps(own if source is None else own ^ 1 << source) if reach else 0


def mill_closed(position: Position, source: "int | None", target: int) -> int:
    """The points of the mill or two that a move closes."""
    return mills_through(target, position.own if source is None else position.own ^ 1 << source)


def takeable(stones: int, rules: Rules) -> int:
    """Those of a player's stones that a mill may take."""
    free = stones & ~in_mills(stones)
    return stones if not free and rules.mills == "last-resort" else free


def capture_choices(position: Position, rules: Rules, mill: int) -> "list[int]":
    """Each mask of stones that a move which closes `mill` may take: [0] if it takes nothing."""
    if not mill:
        return [0]
    other = position.other
    singles = bits_in(takeable(other, rules))
    if not singles:
        return [0]
    if rules.double_mill == 1 or count(mill) == 3:
        return singles
    if one_from_losing(position, opponent_of(position.turn)):
        return singles
    choices = set()
    for first in singles:
        seconds = bits_in(takeable(other ^ first, rules))
        choices.update([first | second for second in seconds or [0]])
    return sorted(choices)


def winner(position: Position, rules: Rules) -> "str | None":
    if count(position.own) + position.own_hand < FEWEST:
        return opponent_of(position.turn)
    if count(position.other) + position.other_hand < FEWEST:
        return position.turn
    if rules.blocked == "lose" and is_blocked(position, rules):
        return opponent_of(position.turn)
    return None


def how_lost(position: Position) -> str:
    """Why a game that has a `winner` is over: too few `stones`, or a player is `blocked`."""
    own, other = (
        count(position.own) + position.own_hand,
        count(position.other) + position.other_hand,
    )
    return "stones" if min(own, other) < FEWEST else "blocked"


def legal_turns(position: Position, rules: Rules) -> "list[Turn]":
    """Every turn open to the player: only a pass if blocked, and none once someone has won."""
    if winner(position, rules):
        return []
    turns = []
    near = gaps(position.own)
    for source, reach in reaches(position, rules):
        for target in points_in(reach):
            if near >> target & 1:
                choices = capture_choices(position, rules, mill_closed(position, source, target))
                turns += [Turn(source, target, captures) for captures in choices]
            else:
                turns.append(Turn(source, target))
    return turns or [PASS]
