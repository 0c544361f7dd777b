import itertools

import pytest

from dokuztas.gamefiles.board_record import turn_times
from millboard.contest.game_clock import GameClock
from tests.pupil import Pupil
from tests.table import Table

from .scenes import SLIDING


def left(table):
    """Red's and black's seconds."""
    clock = table.status()["clock"]
    return round(clock["red"] / 1000), round(clock["black"] / 1000)


def think(table, seconds, turns=""):
    """A placement's own half second is part of it."""
    table.wait(1000 * seconds - (500 if turns else 0))
    table.play(turns)


def test_it_starts_with_the_first_stone_and_changes_sides_with_the_capture(sensors):
    table = Table(sensors=sensors, clock="2+3")
    think(table, 20, "a7")
    for seconds, turn in ((4, "b6"), (5, "d7"), (6, "d6"), (7, "g7")):
        think(table, seconds, turn)
    table.wait(1500)
    assert table.status()["clock"]["running"] == "red"
    table.lift("b6")
    assert left(table) == (120 + 9 - 14, 120 + 6 - 10)
    assert turn_times(table.record()["clock"]) == [0, 40, 50, 60, 90]


def test_black_may_start():
    table = Table(clock="1+5")
    table.place("d2", "black")
    think(table, 7)
    assert left(table) == (53, 65)


def test_running_out_loses_after_two_warnings(sensors):
    table = Table(sensors=sensors, clock="1+0")
    table.play("d2")
    think(table, 59)
    assert (table.result, table.tones.count(3951)) == (None, 4)
    think(table, 1)
    table.place("d6")
    table.restart()
    assert (table.result, table.status()["ending"], table.moves) == ("red", "time", "d2")
    assert left(table) == (60, 0)


def test_undo_gives_that_turn_back_outside_a_match():
    table = Table(clock="1+0")
    table.play("d2")
    think(table, 61)
    table.push("undo")
    think(table, 5, "d6")
    assert (table.moves, table.result, left(table)) == ("d2 d6", None, (60, 55))


def test_a_change_of_mind_wins_no_time_and_a_cancelled_undo_loses_none():
    table = Table(clock="1+9")
    table.play("d2")
    think(table, 10, "d6")
    table.slide("d6", "d7")
    assert left(table) == (68, 59)  # Red's clock has run for the half second since d7 landed.
    table.push("undo undo")
    think(table, 70)
    table.restart()
    assert left(table) == (69, 59)
    table.push("hint")
    assert (table.moves, left(table)) == ("d2 d7", (69, 59))


@pytest.mark.parametrize("knocked", ["a7 b6", "a7 b6 d7", "a7 b6 d7 d6"])
def test_it_stops_until_the_last_stone_of_a_spill_is_back(sensors, knocked):
    table = Table(sensors=sensors, clock="1+0", match="on")
    table.play("a7 b6 d7 d6")
    table.lift(knocked)
    before = left(table)
    while not table.calm:
        think(table, 25)
        assert left(table) == before
        table.mend_one()
    think(table, 10)
    assert left(table)[0] in (before[0] - 10, before[0] - 11)


def test_but_not_for_a_stone_in_the_air_or_a_wrong_move():
    table = Table(clock="1+0", match="on").arrange(SLIDING)
    table.play("a7-d7")
    table.lift("e5", 10_000)
    table.place("c3", "black", 10_000)
    assert (table.cue("remove"), left(table)) == ({"c3"}, (60, 40))


def test_a_power_cut_gives_back_only_the_unfinished_turn(sensors):
    table = Table(sensors=sensors, clock="1+0")
    table.play("d2")
    think(table, 30, "d6")
    think(table, 20, "f4")
    think(table, 15)
    table.power(False)
    table.wait(500_000)
    table.power(True)
    think(table, 1)
    assert left(table) == (40, 29)


@pytest.mark.parametrize("power_cut", [False, True])
@pytest.mark.parametrize("turns", ["d2", "d2 d6 f4"])
def test_both_clocks_wait_while_the_stone_just_placed_is_off(sensors, turns, power_cut):
    table = Table(sensors=sensors, clock="1+0")
    table.play(turns)
    think(table, 0 if power_cut else 30)
    before = left(table)
    table.lift(turns[-2:], 100_000)
    if power_cut:
        table.restart()
    table.place(turns[-2:], "red")
    assert (table.moves, table.status()["clock"]["running"]) == (turns, "black")
    assert left(table) == pytest.approx(before, abs=1)


def test_a_stone_that_is_nudged_away_and_back_gives_the_other_player_no_time():
    for start, turn, there, back in ((None, "d2 d6", "d5", "d6"), (SLIDING, "a7-d7", "a7", "d7")):
        table = Table(clock="1+0").arrange(start)
        table.play(turn)
        think(table, 30)
        before = left(table)
        table.slide(back, there)
        table.slide(there, back)
        assert (table.moves, left(table)) == (turn, pytest.approx(before, abs=2))


def test_it_runs_on_after_a_capture_is_changed():
    table = Table(clock="1+0")
    table.play("a7 b6 d7 d2 g7xb6 b6")
    table.lift("d2")
    assert table.status()["clock"]["running"] == "black"


def test_a_power_cut_during_a_spill_neither_hides_its_time_nor_makes_it_two():
    table = Table(clock="1+0", match="on")
    table.play("a7 b6 d7 d6")
    table.lift("a7 b6", 120_000)
    table.restart()
    table.follow_the_lights()
    clock = table.record()["clock"]
    assert (clock["cuts"], clock["spills"], clock["spilt"]) == (1, 1, pytest.approx(1200, rel=0.12))


@pytest.mark.parametrize("seconds", [4, 9, 27])
def test_in_a_match_a_power_cut_gives_back_five_seconds_at_most_and_is_counted(seconds):
    table = Table(clock="1+0", match="on")
    table.play("d2 d6")
    for cuts in (1, 2):
        think(table, seconds)
        before = left(table)[0]
        table.restart()
        assert before - 2 <= left(table)[0] <= before + 5
        assert table.record()["clock"]["cuts"] == cuts


def test_a_match_saves_nothing_while_the_computer_thinks():
    table = Table(clock="1+0", match="on", opponent="black")
    table.app.kit.adviser.consult(lambda game: itertools.repeat(None))
    table.play("d2")
    think(table, 1)
    stored = table.disk.files["game"]
    think(table, 20)
    assert (table.disk.files["game"], left(table)[1] < 40) == (stored, True)


def test_a_match_records_each_spill_and_how_long_it_took(sensors):
    table = Table(sensors=sensors, clock="1+0", match="on")
    table.play("a7 b6 d7 d6")
    for spilt, seconds in (("a7 d7", 40), ("b6", 10), ("a7 b6 d7 d6", 100)):
        table.lift(spilt, 1000 * seconds)
        table.follow_the_lights()
    clock = table.record()["clock"]
    assert (clock["spills"], clock["spilt"]) == (3, pytest.approx(1520, abs=10))


def test_a_stone_that_stays_from_the_last_game_starts_no_clock():
    table = Table(clock="1+0", match="on")
    table.play("d2 d6")
    table.declare("red")
    table.lift("d6", 70_000)
    table.lift("d2")
    assert (table.result, left(table), table.kept()) == (None, (60, 60), ["d2 d6"])


def test_it_writes_nothing_of_its_own_until_time_runs_out():
    def writes(**settings):
        table = Table(**settings)
        table.play("a7")
        table.disk.writes = 0
        for turn in ("b6", "d7", "d6", "g7xb6"):
            think(table, 11, turn)
            table.lift("a7", 400)
            table.place("a7", "red")
        played = table.disk.writes
        think(table, 70)
        return played, table.disk.writes - played

    plain, timed = writes(takebacks="off"), writes(takebacks="off", clock="1+0")
    assert (plain[1], timed) == (0, (plain[0], 1))


def test_minutes_and_then_tens_of_seconds_stand_on_the_labelled_points():
    board = Pupil(clock="10+0", match="on")
    assert board.rings("gauge") == ["d7", "d6", "a4", "b4"]  # 8 and 2, for each player
    board = Pupil(clock="2+0", match="on")
    board.play("c3")
    think(board, 95)
    assert (board.rings("gauge"), board.rings("no")) == (["d7"], ["f6"])


def test_a_dial_gives_way_to_the_game_and_the_turn_still_shows():
    board = Pupil(clock="2+0", match="on")
    board.play("d7 d6")  # each stone is on its player's dial
    assert board.rings("gauge") == ["d7", "d6"]
    assert len(board.rings("turn")) == 8
    board.play("a7 b6 g7")
    assert (board.rings("gauge"), board.rings("choose")) == ([], ["b6", "d6"])


def test_a_game_keeps_its_clock_unless_that_is_switched_off():
    table = Table(clock="1+0")
    table.play("d2")
    table.ask("set clock=9+0")
    assert left(table) == (60, 60)
    table.ask("set clock=off")
    think(table, 70)
    assert (table.result, "clock" in table.record()) == (None, False)


def test_a_loaded_game_is_timed_from_where_it_stands():
    table = Table()
    table.play("a7 b6 d7")
    table.ask("set clock=1+0")
    record = table.ask("status")["game"]
    table.ask(f"load {record}".replace("'", '"'))
    think(table, 10, "g7")
    assert (left(table), table.record()["clock"]["from"]) == ((60, 50), 3)
    table.push("undo undo")
    table.follow_the_lights()
    assert (table.moves, left(table)) == ("a7 b6", (60, 60))


def test_a_record_that_is_shortened_keeps_both_times(monkeypatch):
    monkeypatch.setattr("millboard.table.table.MOST_TURNS", 200)
    table = Table(clock="9+1", draw_repetition="off", draw_quiet="off").arrange(SLIDING)
    for _ in range(51):
        think(table, 2)
        table.play("a7-d7 e5-d5 d7-a7 d5-e5")
    before = left(table)
    table.restart()
    assert table.game.length < 200
    assert before == (540 - 50 * 2 + 1, 540)
    assert left(table) == (before[0] - 1, before[1])


def test_the_computer_pays_for_its_thinking_but_not_for_slow_hands_and_keeps_within_its_time():
    table = Table(clock="1+0", opponent="black", level=8, seed=1, double_mill=2)  # so, no book
    table.play("d2")
    think(table, 70)
    assert table.result is None
    assert 57 <= left(table)[1] < 60  # with no clock it would think for about five seconds
    clock = table.record()["clock"]
    shares = [
        GameClock(clock | {"times": "0000" * turn}).node_limit() for turn in range(1, 1000, 2)
    ]
    assert sum(shares) <= 60_000 * 8


@pytest.mark.parametrize(
    ("turns", "meddling"),
    [
        ("a7 b6 d7", {"d7": "empty"}),
        ("a7 b6 d7", {"d7": "empty", "g1": "red"}),
        ("a7 b6 d7", {"a7": "empty", "f4": "black"}),
        ("g4-g7xd2", {"d2": "black"}),
    ],
)
def test_nobody_loses_time_while_the_other_holds_the_game_up(sensors, turns, meddling):
    table = Table(sensors=sensors, clock="1+0", match="on")
    if "-" in turns:
        table.arrange("rr./.../.../b....r/.../.b./b.b r 0 0")
    table.play(turns)
    for point, stone in meddling.items():
        table.put(point, stone)
        table.wait(500)
    table.wait(61_000)
    assert (table.result, table.status()["clock"]["running"]) == (None, None)
    table.follow_the_lights()
    assert table.status()["clock"]["running"]


def test_a_timed_game_that_is_brought_back_keeps_its_times_through_a_power_cut():
    table = Table(clock="5+0", touch_move="on")
    table.play("a7 b6 d7 d6")
    table.clear()
    table.ask("set clock=off")
    table.push("undo")
    table.restart()
    assert len(turn_times(table.record()["clock"])) == 4


def test_a_timed_game_keeps_its_clock_when_it_comes_back_on_a_board_with_no_clock_set():
    table = Table(clock="5+3")
    table.play("a7 b6 d7 d6")
    times = table.record()["clock"]["times"]
    table.clear()
    table.ask("set clock=off")
    table.restart()
    assert table.app.kit.match is None
    table.push("undo")
    assert (table.moves, table.record()["clock"]["times"]) == ("a7 b6 d7 d6", times)
