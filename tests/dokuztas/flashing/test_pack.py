import sys
from io import BytesIO
from stat import S_ISDIR, S_ISREG
from types import SimpleNamespace

import pytest
from littlefs import LittleFS

from dokuztas.flashing import bundle, install, pack
from dokuztas.flashing.install import PICO_W_BLOCKS
from dokuztas.flashing.plan import plan
from dokuztas.flashing.survey import Disk


def test_the_reader_finds_every_module_and_nothing_else(monkeypatch):
    loose = {f"lib/millboard/part{n % 7}/m{n}.mpy": b"module %d;" % n for n in range(300)}
    [(path, packed)] = pack.packed(loose).items()
    mounts = {}
    monkeypatch.setitem(
        sys.modules, "vfs", SimpleNamespace(mount=lambda fs, at: mounts.update({at: fs}))
    )
    exec(
        pack.reader(
            {name[4:]: b"" for name in loose} | {pack.READER: bundle.PACK_READER.read_bytes()}
        ),
        {"open": lambda name, _: BytesIO({f"/{path}": packed}[name])},
    )
    reader = mounts["/mpy"]
    for name, content in loose.items():
        assert reader.open(name[3:], "rb").read(len(content)) == content
    assert S_ISDIR(reader.stat("/millboard/part3")[0])
    assert S_ISREG(reader.stat("/millboard/part3/m3.mpy")[0])
    for missing in ("/millboard/part3/m3", "/millboard/part3/m3.py"):
        with pytest.raises(KeyError):
            reader.stat(missing)
    with pytest.raises(ImportError):
        reader.open("/millboard/part3/m4.mpy", "rb")


def test_a_pico_w_holds_it_all_beside_100_games_of_a_block_each():
    disk = LittleFS(
        block_size=4096, block_count=PICO_W_BLOCKS, read_size=32, prog_size=256, cache_size=1024
    )
    stored = ["settings", "calibration", "game", "new", *(f"games/{n}" for n in range(101))]
    files = bundle.firmware() | {f"dokuztas/{name}": bytes(1000) for name in stored[2:]}
    for path, content in (files | {f"dokuztas/{name}": bytes(400) for name in stored[:2]}).items():
        disk.makedirs(path.rpartition("/")[0] or "/", exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(content)
    assert disk.used_block_count < PICO_W_BLOCKS


@pytest.mark.parametrize(("free_blocks", "left_out"), [(350, False), (230, True)])
def test_the_knowledge_is_left_off_a_disk_that_has_no_room_for_it(capsys, free_blocks, left_out):
    source = bundle.uncompiled()
    wanted = install.fitted(source, Disk({}, set(), [], free_blocks, 4096, 352))
    assert source.keys() - wanted.keys() == (bundle.KNOWLEDGE.keys() if left_out else set())
    assert ("less well" in capsys.readouterr().out) == left_out


def test_the_source_fits_a_pico_w_without_the_search_that_it_could_not_load():
    disk = Disk({}, set(), [], PICO_W_BLOCKS - 2, 4096, PICO_W_BLOCKS)
    copied = plan(install.fitted(bundle.uncompiled(), disk), disk).copy
    assert "lib/ninemen/game.py" in copied
    assert not [path for path in copied if "search" in path]
