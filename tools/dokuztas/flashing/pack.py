"""Joins the compiled modules into the one file that millboard/pico/pack.py reads."""

from collections.abc import Mapping
from itertools import accumulate
from pathlib import PurePosixPath

PACK = "lib/millboard/modules.pack"
LISTS = 29
ENTRANCES = ("ninemen/__init__.py", "millboard/__init__.py")  # they stay files of their own
READER = "millboard/pico/pack.py"


def led_to_the_pack(program: Mapping[str, bytes]) -> dict[str, bytes]:
    """The source, with both packages looking in the pack. Every line keeps its number."""
    engine, firmware = ENTRANCES
    led = {path: source for path, source in program.items() if path != READER}
    led[engine] = b"__import__('millboard'); __path__ = '/mpy/ninemen'; " + program[engine]
    led[firmware] = b"__path__ = '/mpy/millboard'; " + program[firmware] + reader(program)
    return led


def reader(program: Mapping[str, bytes]) -> bytes:
    folders = {f"/{PurePosixPath(path).parent}".replace("/millboard", "") for path in program}
    listed = " ".join(["", *sorted(folders - {"", "/ninemen"}), ""])
    return program[READER].replace(b'FOLDERS = ""', f"FOLDERS = {listed!r}".encode())


def packed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The same disk, with the modules in the pack."""
    entrances = [f"lib/{path.removesuffix('.py')}.mpy" for path in ENTRANCES]
    modules = [path for path in files if path.endswith(".mpy") and path not in entrances]
    names = {path: f" {path.removeprefix('lib')} ".encode() for path in modules}
    first = 6 * (LISTS + 1)
    places = accumulate(
        (len(files[path]) for path in modules),
        initial=first + sum(len(name) + 6 for name in names.values()),
    )
    starts, lists = dict(zip(modules, places, strict=False)), [b""] * LISTS
    for path, name in names.items():
        lists[sum(name) % LISTS] += name + b"%06d" % starts[path]
    index = [b"%06d" % start for start in accumulate(map(len, lists), initial=first)] + lists
    pack = b"".join(index + [files[path] for path in modules])
    return {PACK: pack} | {path: files[path] for path in files if path not in modules}
