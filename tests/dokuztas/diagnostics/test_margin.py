"""Thresholds come from the maker's own stones."""

import random
import re
from pathlib import Path

import pytest

from millboard.input.calibration import Calibration

from .maker import SENSORS, built, plays_a_game


def board_with(sensitivity, noise=0):
    board = built(rings=SENSORS)
    board.chips.offsets = random.Random(4).sample(range(-150, 150), 24)
    for sensor in range(24):
        board.chips.scale(sensor, sensitivity)
        if noise:
            board.chips.add_noise(sensor, noise)
    return board


def test_a_fifth_of_the_sensitivity_goes_through_setup_doctor_and_a_game(plug_in):
    board = board_with(0.2, noise=14)
    maker = plug_in(board)
    maker.stone = 12
    done = maker.run("setup")
    assert (done.status, done.faults) == (0, [])
    assert done.text.count("Only ") == 1
    assert board.app.kit.sensors.calibration.on == pytest.approx(89 / 3, abs=2)
    assert maker.run("doctor", "--walk").status == 0
    assert maker.run("setup", "--calibrate").status == 0
    board.wait(1000)
    board.follow_the_lights()  # An uncalibrated sensor may have read as a stone.
    assert plays_a_game(board)
    done = maker.run("doctor")
    assert done.status == 0
    assert "Counts from empty" in done.text
    assert "Stones are seen on a7, b6, d6, d7 and g7." in done.text


@pytest.mark.parametrize(
    ("sensitivity", "noise", "cure"),
    [(0.05, 0, "closer to the stones"), (0.2, 30, "100 nF"), (0.01, 0, "closer to the stones")],
)
def test_too_little_margin_is_said_with_its_cure(plug_in, sensitivity, noise, cure):
    board = board_with(sensitivity, noise)
    maker = plug_in(board)
    maker.stone, maker.PATIENCE = 13, 2
    (found,) = maker.run("setup").faults
    assert "margin is too small" in found
    assert cure in found
    assert "calibration" not in board.disk.files


def test_one_sensor_too_noisy_for_a_low_threshold_is_named(plug_in):
    board = board_with(0.2)
    board.chips.add_noise(9, 22)
    (found,) = plug_in(board).run("setup").faults
    assert found.startswith(f"{SENSORS[9]} (sensor 9): noisy")


def test_an_old_low_threshold_does_not_hinder_better_sensors(plug_in):
    board = board_with(1, noise=20)
    board.app.kit.calibrate(board.now, Calibration(on=20))
    assert plug_in(board).run("setup").status == 0
    assert board.app.kit.sensors.calibration.on == 100


def test_calibrating_alone_lets_a_stone_be_found_further_off_centre(plug_in):
    board = built()
    assert plug_in(board).run("setup", "--calibrate").status == 0
    board.wait(6000)
    board.chips.set_field("d2", 3.3)
    board.wait(1000)
    assert (board.app.kit.sensors.calibration.on, board.status()["turn"]) == (100, "black")


def test_a_faint_stone_left_on_is_noticed_before_calibrating(plug_in):
    board = built()
    board.app.kit.calibrate(board.now, Calibration(on=29))
    board.chips.set_field("d2", 2.4)
    maker = plug_in(board)
    maker.instead = {"Take every stone": lambda: [""], "really empty": lambda: ["n"]}
    assert maker.run("setup", "--calibrate").status == 0
    assert board.app.kit.sensors.calibration.empty == [2048] * 24


MORE = r"(?:stronger|bigger|larger|thicker|more powerful|neodymium)"
ADVICE = re.compile(
    rf"\b(?:use|try|fit|buy|get|needs?|choose|with|or|add|want|to)\s+(?:an?\s+)?{MORE}\s+"
    r"(?:\w+\s+){0,2}?(?:magnets?|stones?)\b"
    rf"|\bmagnets?\s+(?:(?:that|which) (?:is|are)|should be|must be)\s+{MORE}"
    r"|\b(?:stack|double)\s+(?:\w+\s+){0,2}?magnets?\b",
    re.IGNORECASE,
)


def test_no_advice_suggests_a_stronger_magnet():
    """Strong magnets, swallowed, can kill a child."""
    for advice in ("Try a stronger magnet", "or bigger ferrite\nmagnets", "Stack two magnets"):
        assert ADVICE.search(advice)
    root = Path(__file__).parents[3]
    folders = ("docs", "engine", "firmware", "hardware", "tools")
    paths = [root / "README.md", *(path for name in folders for path in (root / name).rglob("*"))]
    for path in paths:
        if path.suffix in (".py", ".md", ".txt", ".csv", ".html", ".js"):
            # A sentence in the source may be cut into several strings.
            text = re.sub(r'"\s*\n\s*(?:\w+ \+= )?f?"', "", path.read_text("utf-8", "replace"))
            assert "magnet" not in text.lower() or not ADVICE.findall(text), path
