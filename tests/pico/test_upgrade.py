"""A board that holds the first release, and is in the middle of a turn, is upgraded both ways."""

import ast
import re

import pytest

from dokuztas.flashing import bundle
from tests.platforms import ROOT

from .desk import Desk, said

MANUAL = (ROOT / "docs/build/flashing.md").read_text("utf-8").partition("## With mpremote alone")[2]
REMOVE = re.findall(r"^mpremote (rm .*)$", MANUAL, re.MULTILINE)[0].split()

STONES = {"a7": "red", "b6": "black", "d7": "red", "d6": "black", "g7": "red"}
CALIBRATION = {"empty": list(range(2030, 2054)), "sign": [1] * 24}
AS_IT_WAS_LEFT = f"""
import json
from dokuztas.flashing import bundle
from dokuztas.sim import Simulation

board = Simulation({{"level": "6", "rules": "standard"}})
board.ask("calibration " + json.dumps({CALIBRATION}))
for stones in (["d2", "f4", "b4", "a1"], ["g1", "c3"], list({STONES})):
    for point in board.chips.fields:
        board.put(point, "empty")
    board.wait(3000)
    for number, point in enumerate(stones):
        board.put(point, ("red", "black")[number % 2])
        board.wait(600)
stored = {{"dokuztas/" + name: data for name, data in board.disk.files.items()}}
print((bundle.firmware(), bundle.uncompiled(), stored))
"""


@pytest.fixture(scope="module")
def released(first_release):
    return ast.literal_eval(first_release(AS_IT_WAS_LEFT))


def in_mid_turn(files):
    desk = Desk(files)
    for point, colour in STONES.items():
        desk.put(point, colour, ms=0)
    return desk


def plays_on_with_nothing_lost(desk):
    desk.start()
    status = desk.ask("status")
    assert (status["cues"]["capture"], status["notes"]) == (["b6", "d6"], [])
    desk.put("b6", "empty")
    assert desk.status()["moves"] == ["a7", "b6", "d7", "d6", "g7xb6"]
    assert desk.kept() == ["d2 f4 b4 a1", "g1 c3"]
    assert desk.ask("settings")["settings"] == {"level": "6", "rules": "standard"}
    assert desk.ask("calibration").items() >= CALIBRATION.items()


def test_flash_removes_the_old_modules(released, firmware):
    compiled, _, stored = released
    desk = in_mid_turn(compiled | stored).start()
    said(desk.dokuztas("flash"))
    assert desk.pico.files() == firmware | stored
    desk.pico.cut_power()
    plays_on_with_nothing_lost(desk)


def test_what_mip_leaves_shadows_nothing_and_can_be_removed(released):
    compiled, source, stored = released
    # Both ways of installing it, and then ours: test_plain_mpremote.py shows what mip copies.
    desk = in_mid_turn(source | compiled | stored | bundle.uncompiled())
    plays_on_with_nothing_lost(desk)
    assert "lib/millboard/referee.py" in desk.pico.files()
    said(desk.mpremote(*REMOVE))
    assert desk.pico.files().keys() == {"main.py", *stored}
