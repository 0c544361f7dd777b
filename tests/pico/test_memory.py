"""The worst cases fit in the heap of MicroPython 1.29, and a smaller heap is refused."""

import json

from dokuztas.emulator.saved import saved
from dokuztas.emulator.stand_ins import take_heap
from millboard.storage.atomic import decode
from millboard.storage.codec import from_record, to_record
from millboard.table.table import MOST_TURNS
from tests.millboard.table.test_long_games import shuffled

from .desk import Desk
from .rounds import go_round

# A heap that has no gap for an open file while the search is loaded.
NO_GAP_MAIN = b"""
import sys
from millboard.pico import run
from millboard.storage.atomic import Disk
write = Disk.write
def write_if_there_is_room(*arguments):
    if "ninemen.search.root" in sys.modules:
        print("no gap")
        raise MemoryError
    write(*arguments)
Disk.write = write_if_there_is_room
run()
"""


def test_a_hint_a_lesson_a_puzzle_the_menu_a_match_and_level_8_follow_one_another(firmware):
    assert go_round(firmware, rounds=1)


def test_the_longest_game_is_loaded_hinted_at_and_played_on(firmware):
    desk = Desk(firmware | saved({"sensors": "switch"}), "switch")
    take_heap(desk.pico, ["1.29"])
    desk.start().press("hint")
    assert "to" in desk.advice()
    game = json.dumps(to_record(shuffled(MOST_TURNS)))
    assert desk.ask("load " + game, within_ms=20_000) == {"saved": True}
    desk.obey()
    assert "frame" in desk.ask("view")
    desk.play("red", "a7-a4")
    assert desk.ask("games")["games"] == [1]
    assert [note["code"] for note in desk.ask("status")["note_codes"]] == ["long-game"]
    assert "dokuztas/crash.txt" not in desk.pico.files()


def test_a_save_that_finds_no_gap_drops_the_search_which_then_loads_again(firmware):
    settings = {"sensors": "switch", "opponent": "black", "level": "3"}
    desk = Desk(firmware | saved(settings) | {"main.py": NO_GAP_MAIN}, "switch")
    desk.start().put("d2", "red")
    (target,) = desk.advice()["to"]
    desk.put(target, "black", 1000)
    assert b"no gap" in desk.pico.usb.from_pico
    desk.press("hint")
    assert "to" in desk.advice()
    files = desk.pico.files()
    assert from_record(decode(files["dokuztas/game"])).length == 2
    assert "dokuztas/crash.txt" not in files


def test_a_pico_ws_own_micropython_is_told_what_to_install_and_no_file_is_touched(firmware):
    files = firmware | saved({"sensors": "switch"}, shuffled(8))
    desk = Desk(files, "switch")
    take_heap(desk.pico, ["pico-w"])
    desk.start().put("a1", "red")
    refusal = desk.ask("set level=4")
    assert refusal["code"] == "small-heap"
    assert "RPI_PICO" in refusal["error"]
    assert len(desk.lit()) == 24
    assert desk.pico.files() == files
