import pytest

from dokuztas.outcome import unsolved
from dokuztas.review import Verdict, improves_on, judge, judge_last_turn, turning_point
from ninemen import Game, Rules, Turn
from ninemen.search import analyse


def game_of(turns, start=None):
    game = Game(Rules(), start)
    for turn in turns.split():
        game.play(turn)
    return game


def test_a_mill_left_open_is_a_fault_and_blocking_it_is_better():
    verdicts = list(judge(game_of("d2 d6 f2 a7"), nodes=1500))
    assert len(verdicts) == 5
    assert verdicts[3].fault
    assert verdicts[3].best == "b2"
    assert verdicts[4].standing > verdicts[3].standing


@pytest.mark.parametrize(
    ("start", "standing"),
    [("rr./.../.../b....r/b../.../..b r 0 0", 1), ("bb./.../.../r....b/r../.../..r b 0 0", -1)],
)
def test_a_forced_win_is_the_end_of_the_scale_and_taking_it_is_no_fault(start, standing):
    verdicts = list(judge(game_of("g4-g7xa4", start), nodes=500))
    assert [(v.standing, v.forced, v.fault) for v in verdicts] == [(standing, True, None)] * 2
    assert verdicts[-1].best is None


def test_a_player_whose_every_turn_loses_makes_no_mistake():
    game = game_of("c3-d3 g4-g7xa4", "rr./.../.../b....r/b../.../b.. b 0 0")
    assert not any(verdict.fault for verdict in judge(game, nodes=500))


def test_no_estimate_overrules_the_book():
    def first_verdict(played, best):
        def admires_a1(game, nodes):
            return Turn.parse(best), -300 if game.length and str(game.turn_at(0)) == "a1" else 0

        return judge_last_turn(game_of(played), 100, admires_a1)

    assert first_verdict("a1", best="d6").best == "d6"
    assert first_verdict("d6", best="a1").fault is None
    assert first_verdict("g7", best="a1").fault == "blunder"


def test_the_game_under_review_is_left_as_it_is():
    game = game_of("d2 d6")
    list(judge(game, nodes=100))
    assert game.pack() == game_of("d2 d6").pack()


@pytest.mark.parametrize(
    ("standings", "faults", "decisive"),
    [
        ([0, 0, 0.6, 0.6, 0.9, 0.9, 1], {1, 3}, 1),  # by the second it was lost already
        ([0, 0, 0.6, 0, 0.6, 0.9, 1], {1, 2, 3}, 3),  # the first was forgiven
        ([0, 0, 0, -0.6, -0.6, -0.9, -1], {2}, 2),
        ([0, 0, 0.6, -0.5, 0, 0.2, 1], {1, 2, 5}, 5),  # black stood better after its first fault
        ([0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1], set(), None),  # it was lost from the start
        ([0, 0, 0.6, 0, 0, 0, 0], {1, 2}, None),  # nobody lost
    ],
)
def test_the_turn_that_lost_the_game(standings, faults, decisive):
    verdicts = [
        Verdict(standing, 0, False, "a1", "blunder" if index in faults else None)
        for index, standing in enumerate(standings)
    ]
    found = turning_point(game_of("d2 d6 f4 b4 a1 g7"), verdicts, nodes=100)
    assert (found and found[0]) == decisive


def test_a_game_that_slips_away_has_a_better_turn_too():
    game = game_of(
        "b4 d2 d5 a4 g4 d6 e4 f4 c4 f6 f2 b6xf2 f2 a1 a7 d1 c3 d3xc3 c4-c5 d6-d7 e4-e5xb6 d1-g1 "
        "e5-e4 a1-d1xe4 d5-d6 a4-a1xf2 a7-a4 d2-f2xa4 c5-c4 f2-d2xc4 b4-c4 d2-f2xc4"
    )
    index, better = turning_point(game, list(judge(game)))
    before = Game(start=game.position_at(index))
    assert before.position.turn == "red"
    assert improves_on(before, Turn.parse(better), game.turn_at(index), analyse, unsolved)
    assert not improves_on(before, game.turn_at(index), Turn.parse(better), analyse, unsolved)


def test_a_win_that_is_thrown_away_by_repetition_is_a_blunder_and_the_game_a_draw():
    turns = "c3-d3 c5-d5 d3-c3 d5-c5 a1-d1 c5-d5 d1-a1 d5-c5"
    game = game_of(turns, "rr./..r/r.r/.....r/b../..b/b.. b 0 0")
    *_, last_turn, end = judge(game)
    assert (last_turn.fault, last_turn.standing) == ("blunder", 1)
    assert (end.standing, end.forced) == (0, False)
    assert judge_last_turn(game).fault == "blunder"
