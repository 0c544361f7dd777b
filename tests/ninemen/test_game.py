import doctest
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninemen import Game, Hints, IllegalTurn, Position, Rules, Turn, best_turn, perft

from ..platforms import ROOT
from .strategies import games, positions, rules

SLIDING = "r.r/.r./.../.r..b./.../.b./b.b r 0 0"
ROUND = ["a7-a4", "g1-g4", "a4-a7", "g4-g1"]


def played(turns, start=None, **changes):
    game = Game(Rules(**changes), start)
    for turn in turns:
        game.play(turn)
    return game


def wander(game, turns):
    """Slide about without a mill or a repeated position."""
    rng = random.Random(3)
    while game.length < turns:
        game.play(rng.choice([turn for turn in game.legal_turns() if not turn.captures]))
        if game.times_seen() > 1:
            game.undo()
    return game


@given(games)
def test_undo_retraces_a_game(game):
    turns = game.turns
    for length in reversed(range(len(turns))[-12:]):
        assert game.undo() == turns[length]
        again = Game(game.rules)
        for turn in turns[:length]:
            again.play(turn)
        assert (game.position, game.result, game.turns) == (
            again.position,
            again.result,
            again.turns,
        )


def test_undo_at_the_start_says_so():
    with pytest.raises(IndexError, match="no turn"):
        Game().undo()


@given(positions(), rules, st.randoms(use_true_random=False))
def test_play_takes_exactly_the_legal_turns(position, rules, rng):
    game = Game(rules, position)
    legal = game.legal_turns()
    near = [Turn(t.source, t.target, t.captures ^ 1 << rng.randrange(24)) for t in legal]
    near += [Turn(t.source, t.target) for t in legal] + [Turn(None, None)]
    near += [Turn(rng.choice([None, rng.randrange(24)]), rng.randrange(24)) for _ in range(20)]
    for turn in legal + near:
        if turn in legal:
            game.play(turn)
            game.undo()
        else:
            with pytest.raises(IllegalTurn):
                game.play(turn)
        assert game.position == position


@pytest.mark.parametrize(
    ("start", "turn", "reason"),
    [
        (None, "pass", "red can move"),
        (None, "a7-a4", "must place all nine"),
        (None, "d2xd6", "closes no mill"),
        (SLIDING, "d7", "no stone left to place"),
        (SLIDING, "a1-a4", "red has no stone on a1"),
        (SLIDING, "a7-g7", "already a stone on g7"),
        (SLIDING, "a7-c5", "one step along a line"),
        (SLIDING, "d6-d7", "must name each stone"),
        (SLIDING, "d6-d7xb4", "black has no stone on b4"),
        (SLIDING, "d6-d7xa1xg1", "only one stone"),
        ("r.r/.r./.../....b./.../.../bbb r 0 0", "d6-d7xa1", "a1 is safe in a mill"),
        ("brb/.../.../r....r/.../.../brb b 0 0", "a7-b6", "must pass"),
        ("rrr/.../.../....../.../.../b.b b 0 0", "a1-a4", "game is over"),
    ],
)
def test_an_illegal_turn_names_the_rule(start, turn, reason):
    with pytest.raises(IllegalTurn, match=reason):
        Game(start=start).play(turn)


def test_the_third_standing_of_a_position_is_a_draw_that_can_be_played_on():
    game = played((ROUND * 2)[:-1], SLIDING)
    assert game.result is None
    game.play(ROUND[-1])
    assert game.result == "draw"
    game.play("b4-c4")
    assert game.result is None
    assert played(ROUND * 2, SLIDING, draw_repetition=False).result is None


def test_a_hundred_quiet_turns_are_a_draw_that_can_be_played_on():
    game = Game(start=SLIDING)
    assert [wander(game, n).result for n in (99, 100, 101)] == [None, "draw", None]
    assert wander(Game(Rules(draw_quiet=False), SLIDING), 100).result is None


def test_a_capture_starts_the_quiet_count_again():
    assert played([*ROUND, "d6-d7xf4"], SLIDING).quiet_turns == 0


def test_stones_in_hand_count_towards_the_three():
    assert Game(start="r../.../.../....../.../.../b.. r 2 2").result is None
    assert Game(start="r../.../.../....../.../.../b.. r 2 1").result == "red"


def test_black_may_be_set_to_start():
    assert Game(Rules(first="black")).position == Position("black")


@pytest.mark.parametrize(
    "arguments", [{"preset": "chess"}, {"flying": "off"}, {"double_mill": 3}, {"diagonals": True}]
)
def test_wrong_rules_are_refused_with_what_is_allowed(arguments):
    with pytest.raises(ValueError, match="; use "):
        Rules(**arguments)


def test_the_example_in_the_manual_runs():
    page = ROOT / "docs" / "reference" / "engine.md"
    text = page.read_text("utf-8")
    example = doctest.DocTestParser().get_doctest(text.replace("```", "\n"), {}, page.name, None, 0)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.attempted >= 8
    assert not outcome.failed


@pytest.mark.parametrize("seed", range(8))
def test_what_is_worked_out_from_the_history_is_what_stood(seed):
    dice, game = random.Random(seed), Game(start="r.r/.r./.../.r..b./.../.b./b.b r 0 0")
    stood, quiet = [game.position], [0]
    for _ in range(400):
        if game.length and (dice.random() < 0.3 or not game.legal_turns()):
            game.undo()
            del stood[-1], quiet[-1]
        else:
            game.play(turn := dice.choice(game.legal_turns()[:3]))
            stood.append(game.position)
            quiet.append(0 if turn.captures else quiet[-1] + 1)
        recent = stood[-quiet[-1] - 1 :]
        assert (game.quiet_turns, game.times_seen()) == (quiet[-1], recent.count(game.position))
        assert list(game.recent_boards(quiet[-1])) == [m for p in recent for m in (p.own, p.other)]
        assert game.position_at(game.length // 2) == stood[game.length // 2]


@pytest.mark.parametrize(
    ("rules", "start", "turns", "ending"),
    [
        ("dokuztas", "r.r/.r./.../....b./.../.b./b.. r 0 0", "d6-d7xf4", "stones"),
        ("standard", "brb/.../.r./r....r/.../.../brb r 0 0", "d5-c5", "blocked"),
        (
            "dokuztas",
            "r.r/.r./.../....b./.../.b./b.. r 0 0",
            "a7-a4 f4-g4 a4-a7 g4-f4 " * 2,
            "repetition",
        ),
        ("dokuztas", "r.r/.r./.../....b./.../.b./b.. r 0 0", "a7-a4", None),
    ],
)
def test_a_game_says_why_it_ended(rules, start, turns, ending):
    game = Game(Rules(rules), start)
    for turn in turns.split():
        game.play(turn)
    assert game.ending == ending


def test_rules_positions_and_turns_may_be_given_as_text():
    game = Game("standard")
    assert game.rules == Rules("standard")
    after = game.position.after("a1")
    assert after == game.position.after(Turn.parse("a1"))
    assert Hints(after, "standard").legal == after.empty
    assert perft(str(after), "standard", 1) == 23
    with pytest.raises(ValueError, match="not a set of rules"):
        Game("standart")
    with pytest.raises(TypeError, match="takes a Game"):
        best_turn(after)
