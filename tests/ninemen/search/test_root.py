from itertools import pairwise

import pytest

import ninemen
from ninemen import Game, Turn
from ninemen.search import STONE, WIN, WON, Search, analyse, best_turn
from ninemen.search.levels import LEVELS, Level
from ninemen.turn import PASS

from .scenes import SEARCH, chosen, finished, game_of, thought

MIDDLE = "b.r/rrb/.b./rb.rrb/b.b/.r./.rb r 0 0"
WON_BY_BLACK = "rr./.../.../bbb.../.../.../... r 0 0"
AHEAD = "r.r/.r./r.r/.r..b./b../.b./b.b r 0 0"
ROUND = "a7-a4 g1-g4 a4-a7 g4-g1 "


def answer(search):
    return search.turn, search.score, search.nodes


@pytest.mark.parametrize("slice_nodes", [0, 1, 7, 100, 10**6])
def test_the_size_of_a_slice_changes_nothing(slice_nodes):
    game = game_of(start=MIDDLE)
    expected = answer(thought(game, 5))
    SEARCH.start(game, 5, 0)
    assert answer(finished(slice_nodes=slice_nodes)) == expected


def test_a_slice_visits_no_more_nodes_than_it_is_given():
    SEARCH.start(game_of(), 5, 0)
    visited = [0]
    while not SEARCH.step(50):
        visited.append(SEARCH.nodes)
    assert max(after - before for before, after in pairwise(visited)) == 50
    assert SEARCH.nodes == LEVELS[5].nodes


def test_a_search_broken_off_leaves_no_trace():
    fresh = Search()
    fresh.start(game_of(), 5, 3)
    SEARCH.start(game_of(ROUND * 2, AHEAD, "standard"), 8, 1)
    for _ in range(30):
        SEARCH.step(100)
    assert answer(thought(game_of(), 5, 3)) == answer(finished(fresh))


def test_the_game_may_change_while_it_thinks():
    game = game_of(ROUND, AHEAD)
    expected = answer(thought(game, 4))
    SEARCH.start(game, 4, 0)
    game.undo()
    game.play("g4-g1")
    game.undo()
    game.play("f4-f2")
    assert answer(finished()) == expected


def test_a_seed_repeats_and_no_seed_varies():
    assert len({ninemen.best_turn(game_of(), seed=5) for _ in range(3)}) == 1
    assert len({ninemen.best_turn(game_of()) for _ in range(20)}) > 1


@pytest.mark.parametrize("level", [0, 9, "3", None])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="use 1 to 8"):
        best_turn(game_of(), level)


def test_a_game_that_is_won_has_no_turn():
    assert analyse(game_of(start=WON_BY_BLACK)) == (PASS, -WIN)
    with pytest.raises(ValueError, match="black has won"):
        best_turn(game_of(start=WON_BY_BLACK))


def test_a_drawn_game_may_be_played_on():
    game = game_of(ROUND * 2, AHEAD)
    assert game.result == "draw"
    assert best_turn(game) in game.legal_turns()


def test_analysis_scores_for_the_player_to_move():
    assert STONE < analyse(game_of(start=AHEAD), 500)[1] < WON
    assert -WON < analyse(game_of("a7-a4", AHEAD), 500)[1] < -STONE


@pytest.mark.parametrize("level", range(1, 6))
def test_when_ahead_it_gives_up_its_choice_rather_than_repeat_a_third_time(level):
    game = game_of(start="r.r/b.b/r.r/.b..b./r.r/.../b.. r 0 0")
    liked = thought(game, level).turn
    there_and_back = [liked, "a1-d1", Turn(liked.target, liked.source), "d1-a1"]
    for turn in there_and_back * 2:
        game.play(turn)
    assert liked not in {thought(game, level, seed).turn for seed in range(8)}


def test_when_lost_it_takes_the_draw_by_repetition():
    game = game_of(ROUND + "a7-a4 g1-g4 a4-a7", AHEAD)
    assert analyse(game, 500) == (Turn.parse("g4-g1"), 0)
    assert chosen(game, 4) == "g4-g1"


def test_in_an_even_game_level_8_takes_the_draw_once_it_has_tried_and_level_7_never(monkeypatch):
    game = game_of(
        "a7-a4 e3-d3 a4-a7 d3-e3 a7-a4 e3-d3 a4-a7", "rb./rb./br./.rbrbr/r.b/brr/bb. r 0 0"
    )
    assert chosen(game, 8) != "d3-e3"
    monkeypatch.setattr("ninemen.search.tasks._TRYING_TURNS", game.quiet_turns)
    assert (chosen(game, 8), chosen(game, 7) == "d3-e3") == ("d3-e3", False)


def test_once_it_has_tried_level_8_avoids_a_repetition_only_when_two_stones_ahead(monkeypatch):
    monkeypatch.setattr("ninemen.search.tasks._TRYING_TURNS", 0)
    one_ahead = game_of("b6-d6 d7-g7 d6-b6 g7-d7", "rb./r../.bb/b..rrb/r../.../r.. r 0 0")
    two_ahead = game_of("g1-g4 c5-c4 g4-g1 c4-c5", "r../.rb/bb./...rb./.rr/..r/.br r 0 0")
    for game, repeats in ((one_ahead, True), (two_ahead, False)):
        assert thought(Game(game.rules, game.start), 8).turn == game.turn_at(0)
        assert (thought(game, 8).turn == game.turn_at(0)) == repeats


def test_a_repetition_is_no_escape_where_it_is_no_draw():
    game = game_of(ROUND + "a7-a4 g1-g4 a4-a7", AHEAD, draw_repetition=False)
    assert analyse(game, 500)[1] < -STONE


@pytest.mark.parametrize(("draw_quiet", "drawn"), [(True, True), (False, False)])
def test_it_sees_the_draw_after_100_quiet_turns(draw_quiet, drawn):
    rules = {"draw_repetition": False, "draw_quiet": draw_quiet}
    game = game_of(ROUND * 24 + "a7-a4 g1-g4 a4-a7", AHEAD, **rules)
    assert (analyse(game, 500)[1] == 0) == drawn


def test_a_win_is_still_seen_through_a_position_that_has_stood_once():
    # Red had the win in three once before, and let it go.
    start = "r.r/.../.r./....../..b/b.r/.b. r 0 0"
    game = game_of("d5-d6 e3-e4 d6-d5 e4-e3", start)
    assert answer(thought(game, Level(2000)))[:2] == (Turn.parse("d5-d6"), WIN - 3)
