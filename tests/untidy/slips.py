"""Slips between turns. Each ends with the stones where the true game has them."""

from ninemen import POINTS
from ninemen.moves import targets

from . import lookalikes as alike
from .hands import after
from .play import moves_of


def glitch(play):
    play.hands.glitch()


def fidget(play):
    point = play.rng.choice(sorted(play.hands.stones))
    play.hands.do([(point, None), (point, play.hands.stones[point])], gap=(200, 2500))


def spill(play):
    hands, before = play.hands, dict(play.hands.stones)
    most = min(len(before) - 1, play.rng.choice([2, 4, 12]))
    if most < 2:
        return False
    spilt = hands.any_order()[: play.rng.randint(2, most)]
    if play.leaves_out(alike.spill_after_a_result, len(before) - len(spilt)):
        return False
    hands.gather(spilt, (0, 120))
    hands.pause(500, 1500)
    hands.lead_to(before)


def illegal(play):
    """A jump, a move out of turn, an extra stone or a stone of the wrong colour."""
    hands, before, position = play.hands, dict(play.hands.stones), play.game.position
    target = play.rng.choice(hands.empty_points())
    source = play.rng.choice([None, *sorted(before)])
    colour = before[source] if source else play.rng.choice(["red", "black"])
    reach = targets(position, play.rules, source and POINTS.index(source))
    if colour == position.turn and reach >> POINTS.index(target) & 1:
        return False  # a legal move is no slip
    slip = [(source, None)] * bool(source) + [(target, colour)]
    repair = hands.way(after(before, slip), before)
    wait = play.rng.choice([(500, 1000), (3500, 4000)])
    heeded = slip + (repair if wait[0] < 3000 else [])  # later, the lights are seen to be obeyed
    if play.leaves_out(alike.stray_stone_with_takebacks_off, heeded):
        return False
    refilled = repair[0][1]  # its own point, before the stray stone is off
    if refilled and (
        play.leaves_out(alike.newest_stone_lifted, slip, refilled)
        or play.leaves_out(alike.captured_point_refilled, source, target)
    ):
        return False
    hands.do(slip)
    hands.pause(*wait)
    hands.do(repair, gap=(150, 800))


def power_cut(play):
    play.hands.power_off()
    play.hands.power_on()


def undo(play):
    if play.rng.random() < 0.6 or play.game.length < 5:
        return False
    whole = moves_of(play.game)
    for _ in range(play.rng.choice([1, 1, 1, 2, 2, 4])):
        if play.game.length > 3:
            play.hands.press("undo")
            play.take_back()
    play.stones_follow(whole)


SLIPS = (glitch, fidget, spill, illegal, power_cut, undo)
