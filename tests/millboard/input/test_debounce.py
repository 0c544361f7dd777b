import pytest

from millboard.input.debounce import FORGIVE_MS
from tests.table import Table


@pytest.fixture(params=["colour", "switch"])
def table(request):
    table = Table(sensors=request.param)
    table.play("d2 d6 f4")
    table.tones.clear()
    return table


def flicker(table, point, ms, times, stones=("black", "empty")):
    for _ in range(times):
        for stone in stones:
            table.put(point, stone)
            table.wait(ms)


@pytest.mark.parametrize("offset", range(0, 10, 3))
def test_a_change_under_150_ms_is_never_a_move_or_a_mistake(table, offset):
    table.wait(offset)
    for point, stones in (("a1", ("black", "empty")), ("d2", ("empty", "red"))):
        table.put(point, stones[0])
        for ms in range(700):
            if ms == 149:
                table.put(point, stones[1])
            table.wait(1)
            assert (table.game.length, table.calm) == (3, True)
    assert table.tones == []


def test_a_state_held_for_500_ms_is_saved(table):
    table.place("a1", pause=500)
    table.power(False)
    table.lift("d2 d6")  # so that the stones alone cannot tell the board about a1
    table.restart()
    assert table.moves == "d2 d6 f4 a1"


def test_the_ring_answers_a_landing_within_60_ms(table):
    before = table.lit()["a1"]
    table.place("a1", pause=60)
    red, _, blue = table.lit()["a1"]
    assert before[2] > before[0]
    assert red > blue


@pytest.mark.parametrize("ms", [30, 200, 400, 900, 4000])
def test_a_flickering_sensor_is_distrusted_and_floods_nothing(table, ms):
    writes = table.disk.writes
    flicker(table, "a1", ms, max(20, 30_000 // ms))
    assert table.cue("distrusted") == {"a1"}
    assert table.ask("health")["distrusted"] == ["a1"]
    assert table.moves == "d2 d6 f4"
    assert table.disk.writes - writes <= 32


def test_play_goes_on_round_a_flickering_sensor(table):
    flicker(table, "d2", 400, 8, ("empty", "red"))
    for point in ("b4", "g7"):
        table.put(point, table.turn)
        flicker(table, "d2", 400, 2, ("empty", "red"))
    assert (table.moves, table.calm) == ("d2 d6 f4 b4 g7", True)


def test_a_sensor_that_calms_down_is_trusted_again(table):
    flicker(table, "a1", 400, 8)
    table.wait(FORGIVE_MS + 4000)
    table.place("a1")
    assert (table.moves, table.cue("distrusted")) == ("d2 d6 f4 a1", set())


@pytest.mark.parametrize("times", [5, 13, 14])
def test_a_stone_that_is_fidgeted_with_keeps_its_place_in_the_record(table, times):
    flicker(table, "f4", 500, times, ("empty", "red"))
    table.place("b4", "black")
    assert (table.moves, table.calm) == ("d2 d6 f4 b4", True)


@pytest.mark.parametrize("glitches", [1, 3])
def test_glitches_in_bursts_are_distrusted_and_do_not_strobe(table, glitches):
    flashes = 0
    for _ in range(20):
        for _ in range(glitches):
            table.place("g1", "red", pause=40)
            flashes += bool(table.app.stage.cues["touch"])
            table.lift("g1", pause=30)
        table.wait(340)
    assert table.cue("distrusted") == {"g1"}
    assert flashes <= 6
