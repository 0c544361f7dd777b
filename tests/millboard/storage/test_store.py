import json
from pathlib import Path

import pytest

from dokuztas.sim.chips import Chips
from dokuztas.sim.parts import MemoryDisk
from millboard.storage import atomic
from millboard.storage.atomic import Disk
from millboard.storage.store import KEPT_GAMES
from tests.table import Table

# Format 1, exactly as it was released. Every later release must open these.
FORMAT_1 = json.loads((Path(__file__).parent / "format-1.json").read_text("utf-8"))


def disk_with(contents):
    disk = MemoryDisk()
    disk.files.update({name: text.encode() for name, text in contents.items()})
    return disk


def test_files_of_format_1_open_whole():
    chips = Chips()
    for point, field in {"a7": 12, "d7": 12, "g7": 12, "d6": -12}.items():
        chips.set_field(point, field)
    table = Table(disk_with(FORMAT_1), chips)
    assert table.board.settings.chosen() == {"rules": "standard", "level": "5", "flying": "off"}
    assert table.board.calibration.empty[:2] == [2000, 2001]
    assert table.moves == "a7 b6 d7 d6"
    assert table.game.rules.changes == {"flying": False}
    assert table.ask("game 1")["game"]["turns"] == ".t...e.."
    assert table.status()["notes"] == []
    table.push("hint")
    assert table.moves == "a7 b6 d7 d6 g7xb6"


@pytest.mark.parametrize("name", ["settings", "calibration", "game"])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[: len(text) // 2],
        lambda text: text[:-3] + "x" + text[-2:],
        lambda text: "dokuztas \x00\n",
        lambda text: atomic.encode([1, 2]).decode(),
        lambda text: atomic.encode({"turns": 7, "empty": None, "sign": 3}).decode(),
    ],
)
def test_a_damaged_file_is_set_aside_and_the_board_starts(name, spoil):
    damaged = spoil(FORMAT_1[name])
    disk = disk_with({name: damaged, f"damaged/{name}.1": "older"})
    table = Table(disk)
    table.play("d2")
    assert table.moves == "d2"
    assert disk.files[f"damaged/{name}.2"] == damaged.encode()
    assert disk.files[f"damaged/{name}.1"] == b"older"
    assert "damaged" in table.status()["notes"][0]


def test_files_from_a_newer_release_are_left_alone_and_play_is_still_saved():
    newer = dict.fromkeys(("settings", "game", "games/1"), "dokuztas 2 anything\n???")
    disk = disk_with(newer)
    table = Table(disk, level=6)
    table.push("undo")
    table.play("d2 d6")
    table.restart()
    assert (table.moves, table.board.settings["level"]) == ("d2 d6", 6)
    table.lift("d2 d6", pause=3000)
    assert table.ask("games")["games"] == [1, 2]
    assert {name: disk.files[name].decode() for name in newer} == newer


def test_the_last_hundred_games_are_kept():
    table = Table(disk_with({f"games/{n}": FORMAT_1["games/1"] for n in range(1, KEPT_GAMES + 1)}))
    table.play("a1 a4")
    table.lift("a1 a4", pause=3000)
    table.restart()
    assert table.ask("games")["games"] == list(range(2, KEPT_GAMES + 2))


def test_a_game_cleared_on_a_full_disk_can_still_be_brought_back():
    class Full(MemoryDisk):
        def write(self, name, data):
            raise OSError(28, "full")

    table = Table(Full())
    table.play("d2 d6 f4")
    table.lift("d2 d6 f4", pause=3000)
    table.push("undo")
    assert table.moves == "d2 d6 f4"


def test_a_real_folder_serves_as_the_disk(tmp_path):
    table = Table(Disk(str(tmp_path / "taş ı")))
    table.play("d2 d6")
    table.restart()
    table.lift("d2 d6", pause=3000)
    table.push("undo")
    assert table.moves == "d2 d6"


def test_nothing_is_written_while_nothing_changes():
    table = Table()
    table.play("d2 d6 f4")
    writes = table.disk.writes
    table.lift("d2")
    table.place("d2", "red")
    table.restart()
    assert table.disk.writes == writes
