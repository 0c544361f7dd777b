"""What the first release stored opens here, and what is stored here opens there."""

import ast
import json

from dokuztas.flashing import bundle
from dokuztas.sim.parts import MemoryDisk
from millboard.storage import atomic
from millboard.table.resume import resume
from tests.table import Table
from tests.untidy import untidy_game

EVERY_SAVE = """
import sys
from dokuztas.sim import Simulation
from dokuztas.sim.parts import MemoryDisk
from dokuztas.trace import read_trace, replay

class Spy(MemoryDisk):
    def write(self, name, data):
        if b'"turns"' in data:
            print(data.partition(b"\\n")[2].decode())
        super().write(name, data)

for trace in sys.stdin.read().split("\\f"):
    list(replay(read_trace(trace), Simulation(disk=Spy())))
"""
BLOCKED = """0 set sensors=switch
3000 start brb/.../.r./r....r/.../.../brb r 0 0
{}
4000 d5 empty
4500 c5 red
5500 press undo
6000 start brb/.../r../r....r/.../.../brb b 0 0
7000 press undo
8000 look
""".format(
    "\n".join(f"3000 {p} red" for p in ["a7", "d7", "g7", "d5", "a4", "g4", "a1", "d1", "g1"])
)


def test_every_moment_that_it_saved_opens_whole(first_release):
    traces = [untidy_game(seed, longest=40)[0] for seed in range(8)] + [BLOCKED]
    records = list(map(json.loads, first_release(EVERY_SAVE, "\f".join(traces)).splitlines()))
    assert sum(bool(record["undone"]) for record in records) > 5
    for record in records:
        again = resume(record).record()
        assert all(again[key] == record[key] for key in ("start", "turns", "final", "open", "seed"))
        assert again["undone"] in (record["undone"], record["undone"].removesuffix("...."))


def test_it_opens_what_is_saved_now(first_release):
    table = Table(MemoryDisk(), level=5)
    table.play("a7 b6 d7 d6 g7")
    table.push("undo undo")
    assert "unfinished" in atomic.decode(table.disk.files["game"])
    code = f"""
from dokuztas.sim import Simulation
from dokuztas.sim.parts import MemoryDisk
disk = MemoryDisk()
disk.files = {table.disk.files!r}
board = Simulation(disk=disk)
print(board.status()["game"]["turns"], board.status()["notes"], board.ask("settings"))
"""
    assert first_release(code) == ".a...d...b.. [] {'settings': {'level': '5'}}\n"


def test_none_of_its_files_can_shadow_one_of_ours(first_release):
    """MicroPython takes a folder first, then source, then compiled code."""
    code = "from dokuztas.flashing import bundle; print([path for path, _ in bundle.sources()])"
    its_folders = {path.rpartition("/")[0] for path in ast.literal_eval(first_release(code))}
    assert "lib/millboard/workshop" in its_folders
    assert not its_folders & {path.removesuffix(".py") for path, _ in bundle.sources()}


def test_what_it_makes_of_a_timed_series_of_matches(first_release):
    table = Table(MemoryDisk(), level=5, match="on", touch_move="on", clock="5+3", series=3)
    table.ask('names {"red": "Ayşe"}')
    table.play("a7 b6 d7 d6")
    table.declare("red")
    table.clear()
    table.play("d2 f4")
    code = f"""
from dokuztas.sim import Simulation
from dokuztas.sim.parts import MemoryDisk
disk = MemoryDisk()
disk.files = {table.disk.files!r}
board = Simulation(disk=disk)
for point, colour in (("d2", "black"), ("f4", "red"), ("g1", "black")):
    board.put(point, colour)
    board.wait(2000 * (point != "d2"))
print((board.status()["notes"], board.ask("settings"), board.ask("game 1"), disk.files))
"""
    notes, settings, kept, files = ast.literal_eval(first_release(code))
    assert (notes, settings) == ([], {"settings": {"level": "5"}})
    assert (kept["game"]["turns"], "result" in kept["game"]) == (".a...d...b...e..", False)
    assert [name for name in files if files[name] != table.disk.files.get(name)] == ["game"]
    table.power(False)
    table.disk.files = files
    table.put("g1", "black")
    table.restart()
    assert (table.moves, table.status()["locked"]) == ("d2 f4 g1", True)
    assert not table.about().keys() & {"names", "clock", "match"}
    assert table.about(1)["ending"] == "resigned"


def test_a_setting_of_the_wiring_that_it_does_not_know_costs_it_all_the_settings(first_release):
    table = Table(MemoryDisk(), level=5, build="wired-colour")
    code = f"""
from dokuztas.sim import Simulation
from dokuztas.sim.parts import MemoryDisk
disk = MemoryDisk()
disk.files = {table.disk.files!r}
print(Simulation(disk=disk).ask("settings"), [name for name in disk.files if "damaged" in name])
"""
    assert first_release(code) == "{'settings': {}} ['damaged/settings.1']\n"
