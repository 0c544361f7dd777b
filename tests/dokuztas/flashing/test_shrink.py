"""What is compiled does what the source does, on the same lines."""

from dokuztas.flashing import bundle
from dokuztas.flashing.shrink import shrunk

NUMBERS = b"A, B = 1, -2\nC = A << 4  # \xc5\x9f\nSHOWN = 3\nPUBLIC = 4\n__all__ = ['PUBLIC']\n"
USER = b"""from . import numbers
from .numbers import (
    B,
    SHOWN,
)
TYPE_CHECKING = False
if TYPE_CHECKING:
    import typing
CHANGES = 1
CHANGES += 1
result = "\xc5\x9f", B**2, numbers.C, f"{SHOWN}", CHANGES
"""


def run(source, **given):
    exec(source, given)
    return given


def test_numbers_are_written_in_and_only_needed_names_stay():
    program = shrunk({"p/numbers.py": NUMBERS, "p/user.py": USER})
    numbers = run(program["p/numbers.py"])
    assert [name for name in numbers if name.isupper()] == ["SHOWN", "PUBLIC"]
    lines = program["p/user.py"].splitlines()
    assert lines[1] == b"from .numbers import SHOWN"
    user = run(b"\n".join(lines[2:]), SHOWN=3)
    assert user["result"] == ("ş", 4, 16, "3", 2)
    assert not {"typing", "TYPE_CHECKING"} & user.keys()


def test_a_mistake_is_left_for_the_compiler():
    assert shrunk({"a.py": b"def ("}) == {"a.py": b"def ("}


def test_every_line_of_the_firmware_keeps_its_number():
    sources = {path.removeprefix("lib/"): file.read_bytes() for path, file in bundle.sources()}
    for path, source in shrunk(sources).items():
        pairs = zip(source.splitlines(), sources[path].splitlines(), strict=True)
        assert all(new[:8] == old[:8] for new, old in pairs if old.startswith(b"class "))
