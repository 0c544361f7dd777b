"""The longest game that the manual promises, and what comes after it."""

import json

from dokuztas.commands.load import MOST_TURNS
from millboard.storage.codec import to_record
from ninemen import Game, Rules
from tests.table import Table

START, ROUND = "r.r/.r./bb./.r..b./.../.b./b.. r 0 0", ["a7-a4", "f4-g4", "a4-a7", "g4-f4"]


def longest():
    game = Game(Rules(draw_repetition=False, draw_quiet=False), START)
    for turn in ROUND * (MOST_TURNS // len(ROUND)):
        game.play(turn)
    return "load " + json.dumps(to_record(game))


def test_past_the_limit_play_goes_on_and_the_board_says_where_the_first_turns_are():
    table = Table()
    table.ask(longest())
    table.follow_the_lights()
    assert (table.game.length, table.status()["notes"]) == (MOST_TURNS, [])
    table.play("a7-a4 f4-g4")
    table.restart()
    table.play("a4-a7")
    assert table.moves.split()[-4:] == ["g4-f4", "a7-a4", "f4-g4", "a4-a7"]
    assert f"first {MOST_TURNS + 3 - table.game.length} turns" in table.status()["notes"][0]
    assert len(table.kept()[0].split()) > MOST_TURNS


def test_it_fits_with_a_hint_in_as_much_heap_as_a_pico_has(micropython):
    # What a Pico has free once the search's code is loaded. On a 64-bit computer most objects
    # are twice as large, so this is the harder case.
    code = f"""
import gc
from dokuztas.sim import Simulation
from ninemen import Position, names_in
from ninemen.search import Search
board = Simulation()
line = {longest()!r}
gc.collect()
room, ballast = bytearray(104 * 1024), None
for size in (65536, 4096, 256, 0):
    try:
        while True:
            ballast = (ballast, bytearray(size))
    except MemoryError:
        pass
room = None
assert board.ask(line) == {{"saved": True}}
for colour in ("red", "black"):
    for point in names_in(Position.parse({START!r}).stones(colour)):
        board.put(point, colour)
board.wait(2000)
for source, target, colour in (("a7", "a4", "red"), ("f4", "g4", "black")):
    board.press("hint")
    board.wait(3000)
    print("to" in board.ask("status")["cues"])
    board.put(source, "empty")
    board.put(target, colour)
    board.wait(1000)
print(board.status()["turn"], len(board.ask("games")["games"]), len(board.status()["notes"]))
"""
    assert micropython(code, heap="1M").split() == ["True", "True", "red", "1", "1"]
