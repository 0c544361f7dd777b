import posixpath
import re

import pytest
from littlefs import LittleFS

from dokuztas.errors import Problem
from dokuztas.flashing import bundle, package


def test_the_list_for_mip_is_current():
    written = (package.ROOT / "package.json").read_text("utf-8")
    assert written == package.listing(), "run `python -m dokuztas.flashing.package`"


def free_blocks(files):
    """On a real littlefs, with the geometry that MicroPython gives a Pico's disk."""
    disk = LittleFS(block_size=4096, block_count=352, read_size=32, prog_size=256, cache_size=1024)
    disk.makedirs("dokuztas/games")
    for path, content in files.items():
        disk.makedirs(posixpath.dirname("/" + path), exist_ok=True)
        with disk.open(path, "wb") as file:
            file.write(content)
    return disk.block_count - disk.used_block_count


@pytest.mark.parametrize("files", [bundle.firmware, bundle.uncompiled])
def test_either_route_leaves_60_blocks_for_games(files):
    assert free_blocks(files() | {"board.txt": bytes(2000)}) >= 60


def test_only_the_picos_own_package_imports_its_hardware():
    hardware = re.compile(r"^\s*(import|from) (machine|rp2)\b", re.MULTILINE)
    users = [
        path for path, source in bundle.sources() if hardware.search(source.read_text("utf-8"))
    ]
    assert users
    assert all(path.startswith("lib/millboard/pico/") for path in users)


def test_a_makers_slip_is_named_by_file_and_line():
    with pytest.raises(Problem, match=r"lib/millboard/cues.py \(line 2 SyntaxError"):
        bundle.compiled(b"x = 1\ndef (", "lib/millboard/cues.py")
