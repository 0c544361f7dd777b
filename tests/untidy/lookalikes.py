"""The scenes that are left out, because sensors cannot tell them from something legal.

Each kind is a condition on a scene that has been drawn. Nothing else may keep the hands from
a scene that applies, and test_lookalikes.py shows for each kind that Undo mends it.
"""

from ninemen import POINTS, Turn, names_in
from ninemen.board import mask_of
from ninemen.moves import legal_turns, targets
from ninemen.turn import PASS

from .hands import after
from .play import stones_of

KINDS = []


def kind(condition):
    KINDS.append(condition.__name__)
    return condition


def _same(play, stones, others):
    return stones == others if play.sees_colour else stones.keys() == others.keys()


def _last(play):
    """The last turn that moved a stone, and the position before it."""
    position = play.game.position
    for turn in reversed(play.game.turns):
        position = position.before(turn)
        if turn != PASS:
            return turn, position
    return PASS, position


def _reaches(play, position, source, target):
    return targets(position, play.rules, POINTS.index(source)) >> POINTS.index(target) & 1


@kind
def newest_stone_lifted(play, steps):
    """Switch board: the stone just placed is lifted, and the next to land is the mover's."""
    last, before = _last(play)
    if play.sees_colour or not play.takebacks or before.turn == play.computer:
        return False
    placed = last != PASS and last.source is None and not last.captures
    return placed and steps[0] == (POINTS[last.target], None) and steps[1][1]


@kind
def stray_stone_with_takebacks_off(play, steps):
    """For a moment a slip leaves the stones as a legal move would, and that move must stand."""
    if play.takebacks:
        return False
    position = play.game.position
    turns = [play.choose()] if play.computers_turn() else play.game.legal_turns()
    seen = [after(play.hands.stones, steps[: n + 1]) for n in range(len(steps))]
    for turn in turns:
        then = position.after(turn)
        stones = stones_of(then)
        legal = [stones, stones_of(position.after(Turn(turn.source, turn.target)))]
        if not then.own_hand:  # the next player may have a stone up already
            legal += [after(stones, [(point, None)]) for point in names_in(then.own)]
        if any(_same(play, one, other) for one in seen for other in legal):
            return True
    return False


@kind
def capture_and_reply_swapped(play, turn, lifted, taken, target):
    """Of two stones in the air either may be taken, and the second could make the reply."""
    if lifted not in play.takeable(turn):
        return False
    swapped = turn.captures ^ mask_of([lifted, taken])
    position = play.game.position.after(Turn(turn.source, turn.target, swapped))
    return target == taken or _reaches(play, position, taken, target)


@kind
def taken_stone_put_back(play, back_first):
    """The stone first taken goes back before another is taken, while its owner is placing."""
    return back_first and play.game.position.other_hand


@kind
def captured_point_refilled(play, lifted, target):
    """In placing, a stone that could have been taken is up while the captured point is filled."""
    last, before = _last(play)
    if not play.game.position.own_hand or target not in names_in(last.captures):
        return False
    instead = Turn(last.source, last.target, last.captures ^ mask_of([lifted, target]))
    return before.turn != play.computer and instead in legal_turns(before, play.rules)


@kind
def moved_back_after_a_pass(play, move):
    """A stone goes back after its move has made the opponent pass."""
    play.game.play(move)
    passed = play.game.legal_turns() == [PASS]
    play.game.undo()
    return passed


@kind
def first_stone_on_an_old_point(play, old, point, colour):
    """A game is cleared in mid-play, and at once a stone lands where that game had one."""
    return old.get(point) == colour if play.sees_colour else point in old
