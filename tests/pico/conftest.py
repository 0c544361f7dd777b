"""Tests on real MicroPython, on an emulated RP2040. `python3 tools/dev.py pico` runs them."""

import pytest

from dokuztas.emulator.image import micropython_image
from dokuztas.errors import Problem
from dokuztas.flashing import bundle
from dokuztas.flashing.pack import packed
from tests.platforms import lacking


@pytest.fixture(scope="session", autouse=True)
def image():
    try:
        return micropython_image()
    except Problem as problem:
        lacking(str(problem))


@pytest.fixture(scope="session")
def loose():
    return bundle.modules()


@pytest.fixture(scope="session")
def modules(loose):
    """The compiled engine and firmware, by path: a disk on which nothing starts by itself."""
    return packed(loose)


@pytest.fixture(scope="session")
def firmware(modules):
    """A disk as `dokuztas flash` leaves it."""
    return modules | {"main.py": bundle.uncompiled()["main.py"]}
