import re

import pytest

from dokuztas.errors import Problem
from dokuztas.flashing import bundle, package


def test_the_lists_for_mip_are_current():
    for name, listing in package.listings().items():
        written = (package.ROOT / name).read_text("utf-8")
        assert written == listing, "run `python -m dokuztas.flashing.package`"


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
