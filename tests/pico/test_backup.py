"""`backup`, `restore` and `flash --uf2` on a Pico whose firmware does not run.

The bootloader's drive is not emulated. A folder stands in for it, and a second emulated Pico with
a blank disk for the one that has taken the image.
"""

import io
import itertools
import re
from contextlib import suppress
from types import SimpleNamespace

import pytest
from littlefs import LittleFSError

from dokuztas import ports
from dokuztas.emulator import disk
from dokuztas.emulator.pico import Pico
from dokuztas.emulator.saved import saved
from dokuztas.emulator.stand_ins import take_heap
from dokuztas.errors import Problem
from dokuztas.flashing import archive, backups, bundle, remote, uf2
from dokuztas.flashing.merge import merge
from millboard.storage import packs
from millboard.storage.atomic import decode, encode
from millboard.storage.codec import from_record
from ninemen import POINTS
from tests import released
from tests.pico.desk import Desk, said
from tests.pico.terminal import plugged_in

OLD = released.stored("ec7112a") | {"board.txt.txt": bytes(range(256)) * 17, "own_reader.py": b"#"}
FIRMWARE = {"lib/millboard/one.mpy": b"one", "main.py": b"print('ours')\n"}


def test_a_restore_that_fills_the_disk_loses_nothing(dokuztas, tmp_path):
    files = released.stored("e3b3833") | {"board.txt": b"level = 2"}
    (tmp_path / "old.zip").write_bytes(archive.pack(OLD | {"board.txt.txt": bytes(20_000)}))
    # The filler is in a package's folder, so that the backup before the restore does not read it.
    pico = Pico(files | {"lib/ninemen/filler": bytes((disk.BLOCKS - 13) * disk.BLOCK)})
    with plugged_in(pico) as port:
        done = dokuztas("restore", tmp_path / "old.zip", "--port", port)
    assert "disk is full" in done.err
    assert backups.load(tmp_path / re.search(r"saved in (.*\.zip)", done.out)[1]) == files
    for path in ("dokuztas/game", "dokuztas/games/1", "board.txt"):
        assert files[path] in pico.files().values()


@pytest.fixture
def pico_w(tmp_path, monkeypatch):
    """A running Pico W, which shows a drive when told to and is `after` once that has an image."""
    before, after = Pico(OLD | {"lib/mine.py": b"# a maker's"}), Pico()
    take_heap(before, ["pico-w"])
    drive, send = tmp_path / "RPI-RP2", remote.Remote.exec_raw_no_follow

    def show_the_drive(self, code):
        if "machine.bootloader()" not in str(code):
            return send(self, code)
        assert self.exec("import machine; print(callable(machine.bootloader))").strip() == b"True"
        drive.mkdir()
        (drive / "INFO_UF2.TXT").write_bytes(b"Board-ID: RPI-RP2")

    def boards():
        return [new_port] if any(drive.glob("*.uf2")) else [] if drive.exists() else [old_port]

    monkeypatch.setattr(remote.Remote, "exec_raw_no_follow", show_the_drive)
    monkeypatch.setattr(ports, "_drives", lambda: [drive])
    monkeypatch.setattr(ports, "boards", boards)
    monkeypatch.setattr(bundle, "firmware", lambda arch: FIRMWARE)
    with plugged_in(before) as old_port, plugged_in(after) as new_port:
        yield SimpleNamespace(after=after, drive=drive)


def test_a_pico_w_changes_its_micropython_and_keeps_its_files(pico_w, image, capsys):
    uf2.install_with_firmware(image, None)
    assert (pico_w.drive / "firmware.uf2").read_bytes() == image.read_bytes()
    files = pico_w.after.files()
    unpacked = OLD.keys() - {"dokuztas/games/1", "dokuztas/games/2"}
    assert files.keys() == unpacked | {"dokuztas/games/pack0"} | FIRMWARE.keys()
    with io.BytesIO(files["dokuztas/games/pack0"]) as pack:
        for number, _, length in packs.entries(pack):
            files[f"dokuztas/games/{number}"] = encode(packs.record_in(pack.read(length)))
    assert merge(OLD, files).steps == []
    assert "does not copy them back: lib/mine.py" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("step", "mishap"), [("_copy_image", KeyboardInterrupt), ("install", Problem)]
)
def test_an_interruption_names_the_backup(pico_w, image, capsys, monkeypatch, step, mishap):
    def break_off(*_):
        raise mishap("broken off")

    monkeypatch.setattr(uf2, step, break_off)
    with pytest.raises(mishap):
        uf2.install_with_firmware(image, None)
    named = re.search(r'dokuztas restore "(.*)"', capsys.readouterr().err)[1]
    assert backups.load(pico_w.drive / named) == OLD


def test_many_games_are_packed_by_a_restore_and_come_out_of_a_backup_whole(dokuztas, tmp_path):
    game = decode(OLD["dokuztas/games/1"])
    games = {f"dokuztas/games/{n}": encode(game | {"seed": n}) for n in range(1, 71)}
    (tmp_path / "many.zip").write_bytes(archive.pack(games))
    pico = Pico({})
    with plugged_in(pico) as port:
        assert dokuztas("restore", tmp_path / "many.zip", "--port", port).status == 0
        assert pico.files().keys() == {f"dokuztas/games/pack{n}" for n in range(3)}
        assert dokuztas("backup", tmp_path / "again.zip", "--clear", "--port", port).status == 0
    assert pico.files() == {}
    assert archive.records(backups.load(tmp_path / "again.zip")) == archive.records(games)


def test_on_a_full_disk_games_and_backup_have_the_games_that_wait_in_memory(firmware, tmp_path):
    files = firmware | saved({"sensors": "switch"})
    with suppress(LittleFSError):  # A backup passes over the packages' folders.
        for blocks in itertools.count(100):
            disk.pack(more := files | {"lib/ninemen/filler": bytes(blocks * disk.BLOCK)})
            full = more
    desk = Desk(full, "switch")
    moves = desk.start().play_five_turns()
    for point in POINTS:
        desk.put(point, "empty", 0)
    desk.pico.run(2500)
    assert desk.ask("status")["note_codes"][0]["code"] == "cannot-save"
    assert " ".join(moves[:2]) in said(desk.dokuztas("games", "--save", "-"))
    assert "disk is full" in said(desk.dokuztas("backup", tmp_path / "full.zip"))
    kept = archive.records(backups.load(tmp_path / "full.zip"))["dokuztas/games/1"]
    assert list(map(str, from_record(kept).turns)) == moves
