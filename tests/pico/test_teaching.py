"""The chooser, a lesson, a puzzle and setting up, each on the smallest heap that we know."""

import pytest

from dokuztas.emulator.stand_ins import take_heap
from dokuztas.emulator.wiring import hold
from millboard import puzzles
from millboard.input.buttons import LONG_MS
from millboard.output.squares import MIDDLE
from ninemen import Position, names_in

from .desk import Desk


@pytest.fixture
def desk(firmware):
    desk = Desk(firmware)
    take_heap(desk.pico, ("pico-w", "1.29"))
    yield desk.start()
    assert desk.pico.files().get("dokuztas/crash.txt") is None


def choose(desk, point):
    for down, ms in ((True, LONG_MS + 300), (False, 100)):
        hold(desk.pico, "menu", down, desk.buttons)
        desk.pico.run(ms)
    desk.put(point, "red", 1000)


def obey(desk):
    view = desk.ask("view brief")
    red = names_in(Position.parse(view["position"]).stones("red"))
    for point in names_in(view["masks"].get("remove", 0)):
        desk.put(point, "empty", 0)
    for point in names_in(view["masks"].get("restore", 0)):
        desk.put(point, "red" if point in red else "black", 0)
    desk.pico.run(700)
    return desk.ask("view brief").get("aside")


def test_a_lesson_is_passed_and_the_game_outlasts_a_power_cut_in_the_next(desk):
    desk.put("g4", "red")
    choose(desk, "d5")
    assert obey(desk)["step"] == "asking"
    desk.put("b6", "red")
    assert desk.ask("view brief")["aside"]["step"] == "right"
    desk.press("menu")
    assert (obey(desk)["lesson"], max(desk.lit()["f6"])) == ("mill", desk.lit()["f6"][1])
    desk.pico.cut_power()
    assert obey(desk.start()) is None
    desk.put("a1", "black")
    assert desk.status()["moves"] == ["g4", "a1"]


def test_a_puzzle_and_the_search_take_turns_in_the_heap(desk):
    desk.press("hint")
    assert "to" in desk.advice()
    choose(desk, "e5")
    assert obey(desk)["step"] == "asking"
    puzzle = puzzles.read(1)
    desk.play(puzzle.position.turn, str(puzzle.answers([])[0]))
    about = desk.ask("view brief")["aside"]
    assert (about["step"], about["solved"]) == ("right", 1)
    choose(desk, next(point for point in MIDDLE if not desk.chips.fields[point]))
    obey(desk)
    desk.put("a1", "red")
    assert "to" in desk.advice()


def test_a_position_is_set_up_and_played_on(desk):
    choose(desk, "e4")
    for colour, points in (("red", "a7 d7"), ("black", "a1 d1 b2")):
        for point in points.split():
            desk.put(point, colour, 0)
    desk.pico.run(700)
    for _ in range(2):
        desk.press("menu")
        desk.pico.run(300)
    desk.play("red", "e4-e5")
    assert desk.status()["moves"] == ["e4-e5"]
