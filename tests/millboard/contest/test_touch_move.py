import pytest

from tests.pupil import Pupil
from tests.table import Table

from .scenes import SLIDING


@pytest.fixture(params=["off", "on"], ids=["family", "match"])
def table(sensors, request):
    return Table(sensors=sensors, touch_move="on", match=request.param).arrange(SLIDING)


def lift_and_replace(table, points, ms):
    stones = table.stones()
    table.lift(points, ms)
    for point in points.split():
        table.put(point, stones[point])
    table.wait(500)


def may_still_move_another(table):
    table.slide("g4", "g7")
    return table.moves.endswith("g4-g7")


@pytest.mark.parametrize(("ms", "free"), [(40, True), (600, True), (1150, True), (1250, False)])
def test_the_line_is_at_a_second_and_a_fifth(table, ms, free):
    lift_and_replace(table, "a7", ms)
    assert may_still_move_another(table) == free


def test_the_other_stone_is_led_back_and_the_touched_one_moves_even_after_a_power_cut(table):
    lift_and_replace(table, "a7", 1500)
    table.restart()
    lift_and_replace(table, "d6", 1500)
    table.lift("g4")
    assert table.cue("restore") == {"g4"}
    table.place("g7", "red")
    table.follow_the_lights()
    table.play("a7-d7 e5-d5 g4-g7")
    assert table.moves == "a7-d7 e5-d5 g4-g7"


def test_short_lifts_do_not_add_up(table):
    for _ in range(3):
        lift_and_replace(table, "a7", 800)
    assert may_still_move_another(table)


def test_a_sleeve_binds_no_stone_however_slowly_the_last_is_put_back(table):
    table.lift("a7", 300)
    table.lift("d6", 2000)
    table.place("d6", "red", 5000)
    table.place("a7", "red")
    assert may_still_move_another(table)


def test_nor_does_the_other_players_stone(table):
    lift_and_replace(table, "e5", 2000)
    assert may_still_move_another(table)
    table.play("d2-d3")
    assert table.moves == "g4-g7 d2-d3"


def test_nor_one_that_cannot_move(table):
    table.play("a1-d1 a4-a1")
    lift_and_replace(table, "d1", 2000)
    assert may_still_move_another(table)


def test_a_move_that_is_taken_back_has_touched_its_stone_until_undo():
    table = Table(touch_move="on").arrange(SLIDING)
    table.play("d6-b6 e5-d5 a7-d7")
    table.slide("d7", "a7")
    assert not may_still_move_another(table)
    table.push("undo")
    table.follow_the_lights()
    table.play("e5-d5")
    assert may_still_move_another(table)


def test_the_lights_and_a_hint_keep_to_the_touched_stone():
    board = Pupil(touch_move="on").arrange(SLIDING)
    board.push("hint")
    board.wait(3000)
    other = min({"a7", "g4"} - board.cue("from"))
    lift_and_replace(board, other, 1500)
    assert (board.rings("cursor"), board.cue("movable")) == ([other], {other})
    assert not board.cue("to")
    board.push("hint")
    board.wait(3000)
    assert board.cue("from") == {other}
