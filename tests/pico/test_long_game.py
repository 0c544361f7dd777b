"""The longest game that the manual promises fits in a real heap, as does what comes after it."""

from dokuztas.emulator.saved import saved
from dokuztas.virtual.stones import stones_of
from ninemen import Position
from tests.millboard.table.test_long_games import START, longest

from .desk import Desk

AS_ON_1_29 = b"taken = bytearray(11 * 1024)\n"


def test_it_is_loaded_hinted_at_and_played_on(firmware):
    main = {"main.py": AS_ON_1_29 + firmware["main.py"]}
    desk = Desk(firmware | saved({"sensors": "switch"}) | main, "switch").start()
    assert desk.ask(longest(), within_ms=20_000) == {"saved": True}
    for point, colour in stones_of(Position.parse(START)).items():
        desk.put(point, colour, ms=0)
    desk.pico.run(400)
    desk.press("hint")
    assert "to" in desk.advice()
    assert "frame" in desk.ask("view")
    desk.play("red", "a7-a4")
    assert desk.ask("games")["games"] == [1]
    (note,) = desk.ask("status")["notes"]
    assert "first 1800 turns" in note
    assert "dokuztas/crash.txt" not in desk.pico.files()
