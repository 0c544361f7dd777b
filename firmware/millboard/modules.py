"""Loads and drops modules, as a Pico has room for the game and one large thing more.

That is the search, or an activity, or the code that reads settings, kept games and requests.
The search's buffers are the adviser's, and stay. Nothing here has any effect on a computer.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_ON_A_PICO = sys.implementation.name == "micropython"
_LATE_KB = 16  # of garbage between collections in a late import. At power-on, speed matters more.
_SEARCH = "ninemen.search"
# What needs the largest gaps loads first: machine code, and `tasks` before its three small imports.
_SEARCH_MODULES = (
    "movegen makemove transposition alphabeta datafile network evaluation "
    "tree slices lookup levels tasks root"
)
# Play needs none of these modules of the firmware, so they make way for the search.
_SELDOM_USED = (
    "settings.catalogue settings.parsers settings.wiring settings.own_parts settings.board_txt "
    "storage.archive storage.packs storage.metadata table.resume "
    "protocol.requests lessons puzzles"
)


def load(name: str, garbage_kb: int = 48) -> "Any":
    """Import a module, and collect garbage meanwhile, so that what stays is packed together."""
    if not _ON_A_PICO:
        __import__(name)
        return sys.modules[name]
    path = sys.path[:]
    gc.threshold(garbage_kb * 1024)  # pyright: ignore[reportAttributeAccessIssue]
    if name.partition(".")[0] in sys.modules:
        sys.path[:] = [".frozen"]  # Otherwise each `import json` searches the disk, for 4 ms.
    try:
        __import__(name)
        return sys.modules[name]
    finally:
        sys.path[:] = path
        gc.threshold(-1)  # pyright: ignore[reportAttributeAccessIssue]


def load_activity(name: str) -> "Any":
    """Import an activity's module. It and those that it loads are freed when the activity ends."""
    before = list(sys.modules)
    module = load("millboard.activities." + name, _LATE_KB)
    _unlist([each for each in sys.modules if each.startswith("millboard.") and each not in before])
    return module


def load_search() -> "Iterator[None]":
    """Import the search in steps, so that the board is never busy for long."""
    for name in _SEARCH_MODULES.split() if _ON_A_PICO else ():
        yield
        gc.collect()
        yield
        load(f"{_SEARCH}.{name}", _LATE_KB)


def make_room_for(name: str) -> None:
    """Call this before importing a seldom used module. The search goes, if need be."""
    if _ON_A_PICO and "millboard." + name not in sys.modules:
        drop_search()
        load("millboard." + name, _LATE_KB)


def drop_seldom_used() -> None:
    if _unlist(["millboard." + name for name in _SELDOM_USED.split()]):
        gc.collect()  # What loads next then fills these gaps, and splits no others.


def drop_search() -> bool:
    """Returns False if it was not loaded."""
    if modules := _unlist([name for name in sys.modules if name.startswith(_SEARCH)]):
        for module in modules:
            module.__dict__.clear()  # Or one word that looks like a pointer could keep them all.
        gc.collect()
    return bool(modules)


def search_is_gone() -> bool:
    return _ON_A_PICO and _SEARCH not in sys.modules


def _unlist(names: "list[str]") -> "list[Any]":
    """Take these modules out of sys.modules, and return them. Each is freed once it is unused."""
    modules = []
    for name in sorted(names, reverse=True):  # In this order a package comes after its modules.
        if _ON_A_PICO and name in sys.modules:
            package, _, last = name.rpartition(".")
            modules.append(sys.modules.pop(name))
            delattr(sys.modules[package], last)
    return modules
