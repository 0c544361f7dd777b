import random

import pytest

from dokuztas.sim.chips import Chips
from dokuztas.sim.parts import LedChain, SimulatedPico
from millboard.input.sensors import Calibration, open_sensors
from ninemen import POINTS, names_in

SHUFFLED = tuple(random.Random(5).sample(POINTS, 24))


def wired(kind, order=POINTS, calibration=None):
    chips = Chips(kind, order)
    pico = SimulatedPico(chips, LedChain())
    sensors = open_sensors(pico, kind, order, calibration or Calibration())
    return chips, lambda: tuple(map(names_in, sensors.read()))


@pytest.mark.parametrize("kind", ["colour", "switch"])
def test_each_sensor_reports_its_own_point(kind):
    chips, read = wired(kind, SHUFFLED)
    for point in POINTS:
        chips.set_field(point, -12)
        assert read() == ([] if kind == "colour" else [point], [point])
        chips.set_field(point, 0)


def test_a_stone_is_found_at_4_mt_and_lost_at_2_5():
    chips, read = wired("colour")
    seen = []
    for field in (3.9, 4.1, 2.6, 2.4, -3.9, -4.1, 3):
        chips.set_field("d2", field)
        seen.append("".join(letter for letter, found in zip("rb", read(), strict=True) if found))
    assert seen == ["", "r", "r", "", "", "b", ""]


def test_calibration_gives_each_sensor_its_zero_and_its_pole():
    chips, read = wired("colour", calibration=Calibration([2400] + [2048] * 23, [1, -1] + [1] * 22))
    chips.levels[0] = 2400
    chips.set_field("d7", 12)
    assert read() == ([], ["d7"])


@pytest.mark.parametrize("level", [0, 4095])
def test_a_broken_wire_is_not_a_stone(level):
    chips, read = wired("colour")
    chips.levels[3] = level
    assert read() == ([], [])
