"""Ways from one game to the next. Each ends with the next game begun, or the board empty."""

from dokuztas.sim.simulation import TICK_MS
from ninemen import POINTS, Game, Turn, best_turn

from . import lookalikes as alike
from .clearing import BY_HAND, EMPTY_MS, empty_the_board, look_at_a_fresh_board, put_away
from .looks import ANY_SCRAP, SCRAP
from .play import moves_of, stones_of


def _starters(play):
    """The colours that a person may start with, without waiting for the computer."""
    fixed = "black" if play.rules.first == "black" else "red"
    colours = ["red", "black"] if play.either_starts() else [fixed]
    return [colour for colour in colours if colour != play.computer]


def _begin(play, point, colour):
    put_away(play)
    play.new_game(colour)
    play.record(Turn.parse(point))
    play.hands.stones[point] = colour  # a switch board's stone is swapped unseen if need be


def _look_after_the_reply(play):
    """The second stone may follow at once, if it is a person's."""
    if not play.computers_turn() and play.rng.random() < 0.7:
        play.hands.pause(200, 2500)
        play.hands.do(*play.record(play.choose()))
    play.hands.pause(EMPTY_MS)
    play.look(kept=list(play.kept))


def after_a_pause(play):
    empty_the_board(play)


def a_look_back(play):
    """On the fresh board Undo shows the last real game, and Hint sends it away again."""
    real = [moves for moves in [*play.kept, moves_of(play.game)] if len(moves or ()) > SCRAP]
    if not real and (ANY_SCRAP in play.kept or play.game.length < 2):
        return False  # nobody knows what there is to bring back
    empty_the_board(play)
    shown = (real or play.kept)[-1]
    play.hands.press("undo")
    play.expect()
    play.looks[-1].moves = shown
    del play.looks[-1].cues["restore"]
    play.hands.press("hint")
    play.kept.append(play.kept.pop(max(n for n, m in enumerate(play.kept) if m == shown)))
    look_at_a_fresh_board(play)


def next_morning(play):
    """Switched off and packed away. A stone is down as soon as the power is back, or sooner."""
    if not _starters(play):
        return False
    hands = play.hands
    point, colour = play.rng.choice(POINTS), play.rng.choice(_starters(play))
    wait = play.rng.choice([None, 0, play.rng.randint(0, 400), play.rng.randint(400, 2000)])
    unseen = not wait or wait <= TICK_MS  # the board never finds itself empty
    if unseen and play.leaves_out(alike.first_stone_on_an_old_point, point, colour):
        return False
    hands.power_off()
    hands.gather(hands.any_order(), (0, 50))
    hands.pause(1000, 5000)
    if wait is None:
        hands.land(point, colour)
    hands.say("power", "on")
    if wait is not None:
        hands.pause(wait)
        hands.land(point, colour)
    _begin(play, point, colour)
    _look_after_the_reply(play)


def straight_on(play):
    """The next game's first stone lands about a second after the last is lifted."""
    if not _starters(play):
        return False
    point, colour = play.rng.choice(POINTS), play.rng.choice(_starters(play))
    wait = play.rng.randint(500, EMPTY_MS + 300)
    soon = wait < EMPTY_MS + 5 * TICK_MS
    if soon and (
        play.leaves_out(alike.first_stone_on_an_old_point, point, colour)
        or play.leaves_out(alike.only_stone_moved_with_takebacks_off)
    ):
        return False
    play.use_one(BY_HAND, play.hands.any_order())
    play.hands.pause(wait)
    play.hands.land(point, colour)
    _begin(play, point, colour)
    _look_after_the_reply(play)


def _clear_all_but_one(play, may_start):
    """After a result. Returns the stone's point and the colour that it counts as, or None."""
    stones, starters = stones_of(play.game.position), _starters(play)
    if not play.sees_colour:
        stones = dict.fromkeys(stones, "black" if play.rules.first == "black" else "red")
    points = [point for point, colour in stones.items() if (colour in starters) == may_start]
    if play.computer and not may_start:  # the computer's own first move may stay
        first = best_turn(Game(play.rules), play.settings["level"], play.settings["seed"])
        points = [point for point in points if point != POINTS[first.target]]
    if not play.game.result or not points:
        return None
    point = play.rng.choice(points)
    play.use_one(BY_HAND, [other for other in play.hands.any_order() if other != point])
    return point, stones[point]


def one_stone_stays(play):
    if not (stone := _clear_all_but_one(play, may_start=True)):
        return False
    _begin(play, *stone)
    play.hands.pause(300, 5000)
    _look_after_the_reply(play)


def last_stone_lifted_late(play):
    """The last stone stands long enough to be a first move, and then goes as well."""
    if not (stone := _clear_all_but_one(play, may_start=True)):
        return False
    play.hands.pause(EMPTY_MS, 8000)
    play.hands.lift(stone[0])
    play.hands.pause(EMPTY_MS + 500, 5000)
    put_away(play)
    look_at_a_fresh_board(play)


def last_stone_may_not_start(play):
    """The stone that stays cannot be the first move, so the lights ask for it to go."""
    if not (stone := _clear_all_but_one(play, may_start=False)):
        return False
    put_away(play)
    play.hands.pause(EMPTY_MS + 1000, 5000)
    play.expect({"remove": [stone[0]]})
    play.hands.lift(stone[0])
    play.hands.pause(EMPTY_MS + 500, 5000)
    look_at_a_fresh_board(play)


CHANGEOVERS = (
    after_a_pause,
    a_look_back,
    next_morning,
    straight_on,
    one_stone_stays,
    last_stone_lifted_late,
    last_stone_may_not_start,
)
