import json
import random
from pathlib import Path
from unittest.mock import patch

import pytest

from dokuztas.bench.scenes import long_game
from dokuztas.sim.chips import Chips
from dokuztas.sim.parts import MemoryDisk
from millboard.storage import atomic
from millboard.storage.atomic import Disk, decode, encode
from millboard.storage.codec import from_record, to_record
from millboard.storage.queue import RETRIES, RETRY_MS, SELDOM_MS
from ninemen import Game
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
    assert table.app.kit.settings.chosen() == {"rules": "standard", "level": "5", "flying": "off"}
    assert table.app.kit.sensors.calibration.empty[:2] == [2000, 2001]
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
        lambda text: encode([1, 2]).decode(),
        lambda text: encode("words").decode(),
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
    assert (table.moves, table.app.kit.settings["level"]) == ("d2 d6", 6)
    table.lift("d2 d6", pause=3000)
    assert table.ask("games")["games"] == [1, 2]
    assert {name: disk.files[name].decode() for name in newer} == newer


def stored(name, **changes):
    return encode(atomic.decode(FORMAT_1[name].encode()) | changes).decode()


REAL = stored("games/1", turns=".a...d...b...e..", final=4, open="")


def test_a_board_on_a_computer_deletes_no_game():
    table = Table(disk_with({f"games/{number}": REAL for number in range(1, 1001)}))
    table.play("a1 a4 a7 b2")
    table.clear(pause=6000)
    assert table.ask("games")["games"] == list(range(1, 1002))


def test_loading_positions_files_only_what_was_played():
    table = Table()
    table.play("a1 a4 a7 b2")
    position = to_record(Game(start="rr./b../.../..r.../.../.b./b.r r 0 0"))
    for _ in range(5):
        table.ask("load " + json.dumps(position))
    assert table.kept() == ["a1 a4 a7 b2"]


class Fillable(MemoryDisk):
    full = False

    def write(self, name, *parts):
        if self.full:
            raise OSError(28, "full")
        super().write(name, *parts)


def cleared_on_a_full_disk():
    table = Table(Fillable())
    table.play("d2 d6")
    table.disk.full = True
    table.play("f4 b4")
    table.clear()
    return table


def test_a_game_cleared_on_a_full_disk_can_still_be_brought_back():
    table = cleared_on_a_full_disk()
    table.push("undo")
    assert table.moves == "d2 d6 f4 b4"
    table.disk.full = False
    table.wait(RETRY_MS + 500)
    assert (table.status()["notes"], table.kept()) == ([], [])
    table.restart()
    assert table.moves == "d2 d6 f4 b4"


def test_games_cleared_on_a_full_disk_are_kept_once_there_is_room_and_the_warning_stays_till_then():
    table = cleared_on_a_full_disk()
    table.play("a1 a4 a7 b2")
    table.clear()
    table.play("g1")
    for _ in range(2 * RETRY_MS // 10):
        table.wait(10)
        assert table.status()["note_codes"] == [{"code": "cannot-save", "fields": {}}]
    table.disk.full = False
    table.wait(RETRY_MS + 500)
    assert table.status()["notes"] == []
    table.restart()
    assert (table.kept(), table.moves) == (["d2 d6 f4 b4", "a1 a4 a7 b2"], "g1")


def test_games_that_wait_in_memory_are_listed_named_and_handed_over():
    table = cleared_on_a_full_disk()
    table.play("a1")
    assert not table.ask('names 1 {"red": "Ada"}')["saved"]
    assert (table.kept(), table.record(1)["names"]) == (["d2 d6 f4 b4"], {"red": "Ada"})
    assert table.ask("unsaved")["files"].keys() == {"games/1", "game"}


def test_a_save_that_runs_out_of_memory_is_not_forgotten():
    table = Table()
    with patch.object(table.disk, "write", side_effect=MemoryError):
        assert table.ask("set level=2")["code"] == "request-too-large"
    table.wait(RETRY_MS + 500)
    assert atomic.decode(table.disk.files["settings"]) == {"level": "2"}


def test_the_search_makes_way_for_a_save_that_finds_no_memory():
    table = Table()
    no_gap = patch.object(table.disk, "write", side_effect=MemoryError)
    no_gap.start()

    def drop_search():
        no_gap.stop()
        return True

    with patch("millboard.storage.queue.drop_search", drop_search):
        table.play("d2")
        table.wait(500)
    assert from_record(decode(table.disk.files["game"])).length == 1


def test_room_that_comes_much_later_is_found_too():
    table = cleared_on_a_full_disk()
    table.wait(RETRIES * RETRY_MS + 20_000)
    table.disk.full = False
    table.wait(SELDOM_MS)
    table.restart()
    assert table.kept() == ["d2 d6 f4 b4"]


def test_kept_games_that_could_not_be_listed_at_power_on_are_not_overwritten():
    class Hiccup(MemoryDisk):
        def names(self, folder):
            if folder == "games" and self.errors:
                raise self.errors.pop()
            return super().names(folder)

    disk = Hiccup()
    disk.files, disk.errors = {"games/1": REAL.encode()}, [OSError(5, "I/O")]
    table = Table(disk)
    table.play("g1 g4 g7 f2")
    table.clear()
    assert table.kept() == ["a7 b6 d7 d6", "g1 g4 g7 f2"]


def test_a_setting_from_another_release_is_carried_along_and_the_rest_count():
    theirs = {"sensors": "switch", "ring_leds": "8", "chime": "5+3", "level": "12", "tint": [1]}
    table = Table(disk_with({"settings": encode(theirs).decode()}))
    assert table.ask("settings")["settings"] == {"sensors": "switch", "ring_leds": "8"}
    assert "chime, level, tint" in table.status()["notes"][0]
    table.ask("set sound=off level=2")
    assert atomic.decode(table.disk.files["settings"]) == theirs | {"sound": "off", "level": "2"}


@pytest.mark.parametrize("name", ["settings", "calibration", "game"])
@pytest.mark.parametrize("error", [MemoryError(), OSError(5, "I/O"), KeyError("our bug")], ids=repr)
def test_only_damage_is_damage(name, error):
    class Troubled(MemoryDisk):
        def read(self, path):
            if path == name and self.troubled:
                raise error
            return super().read(path)

    disk = Troubled()
    disk.files, disk.troubled = disk_with(FORMAT_1).files, True
    table = Table(disk)
    table.wait(3000)
    assert f"{name} could not be read" in table.status()["notes"][0]
    assert disk.files[name].decode() == FORMAT_1[name]
    assert disk.names("damaged") == []


@pytest.mark.parametrize("error", [MemoryError, TypeError, ValueError, IndexError])
def test_a_game_that_a_bug_of_ours_could_not_read_comes_back_beside_the_one_played_meanwhile(
    monkeypatch, error
):
    def bug(*_):
        raise error

    disk = disk_with({"game": REAL})
    with monkeypatch.context() as context:
        context.setattr("millboard.table.resume.Referee", bug)
        table = Table(disk)
    table.play("g1 g4 g7 f2")
    table.restart()
    assert (table.moves, table.kept()) == ("a7 b6 d7 d6", ["g1 g4 g7 f2"])


@pytest.mark.parametrize(
    "changes",
    [
        {"undone": ".a.."},
        {"undone": ".c.."},
        {"undone": "", "unfinished": ".x.."},
        {"final": 9},
        {"final": 2},
        {"open": "ab.."},
        {"seed": None},
        {"changes": {"preset": 1}},
    ],
    ids=str,
)
def test_a_game_whose_checksum_is_good_but_whose_parts_do_not_fit_is_damaged(changes):
    table = Table(disk_with({"game": stored("game", **changes)}))
    table.wait(3000)
    table.play("d2")
    assert (table.moves, table.disk.names("damaged")) == ("d2", ["game.1"])


def test_no_stored_game_crashes_the_board_or_is_blamed_on_it():
    dice = random.Random(1)
    turns = ["", ".c..", ".cd.", ".cde", "....", "ab..", ".e..", ".x...w..", ".c...x..", "?"]
    values = [*turns, 0, 1, 3, 4, -1, 1.5, True, False, None, [], {}]
    keys = [*atomic.decode(FORMAT_1["game"].encode()), "unfinished", "earlier", "leftover"]
    keys += ["ended", "filed", "next", "cleared", "practice", "withdrawn"]
    for _ in range(300):
        changes = {key: dice.choice(values) for key in dice.sample(keys[4:] + keys[6:] + keys, 2)}
        table = Table(disk_with({"game": stored("game", **changes)}))
        table.push("undo undo hint hint")
        assert all("damaged" in note for note in table.status()["notes"]), changes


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


def test_a_computer_that_never_stops_asking_holds_up_neither_the_save_nor_the_reply():
    table = Table(opponent="black", level=1)
    table.put("d2", "red")
    for _ in range(200):
        table.ask("status")
    assert table.cue("to")
    assert decode(table.disk.files["game"])["turns"] == table.record()["turns"] != ""


def test_a_backlog_of_loose_games_does_not_keep_the_computer_waiting(tmp_path):
    table = Table(disk=Disk(str(tmp_path), is_flash=True), opponent="black", level=1)
    for number in range(1, 101):
        (tmp_path / "games" / str(number)).write_bytes(encode(to_record(long_game(60))))
    table.app.kit.store.archive().add(to_record(long_game(61)))
    table.place("d2", "red", pause=1500)
    assert table.cue("to")
    assert len(table.ask("games")["games"]) == 101
    assert not (tmp_path / "games" / "1").exists()


def test_tidying_that_finds_no_memory_loses_no_game_and_begins_again_with_the_next(tmp_path):
    table = Table(disk=Disk(str(tmp_path), is_flash=True))
    for number in range(1, 31):
        (tmp_path / "games" / str(number)).write_bytes(encode(to_record(long_game(60))))
    with patch("millboard.storage.archive.Archive._pack", side_effect=MemoryError) as pack:
        table.app.kit.store.archive().add(to_record(long_game(61)))
        table.wait(1500)
    assert (pack.call_count, (tmp_path / "games" / "1").exists()) == (1, True)
    table.app.kit.store.archive().add(to_record(long_game(62)))
    table.wait(1500)
    assert len(table.ask("games")["games"]) == 32
    assert not (tmp_path / "games" / "1").exists()
