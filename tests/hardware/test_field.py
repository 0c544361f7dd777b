import math
from dataclasses import replace

import numpy as np
import pytest

from dokuztas.diagnostics.readings import STRONG
from hardware import field, margins, report
from hardware.dimensions import BUILDS, Magnet
from millboard.input import calibration

COLOUR, SWITCH = BUILDS.values()


def test_the_field_on_the_axis_is_the_textbooks():
    case = field.Case(diameter=12, height=3, remanence=200, gap=5)
    textbook = 100 * (8 / math.hypot(8, 6) - 5 / math.hypot(5, 6))
    assert case.upward(0) == pytest.approx(textbook)


def test_the_cases_bracket_every_mix_of_tolerances():
    weakest, _, strongest = field.cases(COLOUR).values()
    shares = np.random.default_rng(9).random((50, 4))
    for share in shares:
        ends = zip(vars(weakest).values(), vars(strongest).values(), share, strict=True)
        mixed = field.Case(*(low + (high - low) * part for low, high, part in ends))
        assert mixed.upward(field.OFF_CENTRE) >= weakest.upward(field.OFF_CENTRE)
        assert field.reverse_rim(mixed) <= field.reverse_rim(strongest)


@pytest.mark.parametrize("package", ["TO-92", "SOT-23"])
def test_every_threshold_has_a_margin(build, d, package):
    assert [m.what for m in margins.hall(d, build, package) if m.spare <= 0] == []


def test_thick_wood_or_a_small_magnet_has_none(build, d):
    small = replace(d.stone, magnet=Magnet(diameter=8))
    for worse in replace(d, wood=5), replace(d, stone=small):
        assert margins.hall(worse, build)[0].spare < 0


def test_the_firmwares_counts_are_the_fields_it_means():
    assert pytest.approx(4.0, abs=0.02) == calibration.ON_COUNTS / margins.COUNTS_PER_MT
    assert pytest.approx(2.5, abs=0.02) == calibration.OFF_COUNTS / margins.COUNTS_PER_MT


def test_noise_cannot_cross_the_gap_between_on_and_off():
    assert calibration.ON_COUNTS - calibration.OFF_COUNTS >= 2 * margins.NOISE_COUNTS


def test_before_setup_an_empty_point_is_empty_and_a_usual_stone_is_found():
    limits, (_, usual, strongest) = margins.sensor("colour"), field.cases(COLOUR).values()
    crowd = field.from_neighbours(COLOUR, strongest)
    assert margins.EMPTY_TOLERANCE_MT + crowd < limits.earliest_on
    assert usual.upward(field.OFF_CENTRE) - margins.EMPTY_TOLERANCE_MT - crowd > limits.surely_on


def test_a_stone_between_two_points_is_on_neither(build, d):
    halfway = field.cases(d)["strongest"].upward(d.pitch / 2)
    assert abs(halfway) < margins.sensor(build).surely_off


def test_a_standing_reed_has_its_margins():
    assert [m.what for m in margins.standing_reed(SWITCH) if m.spare <= 0] == []


def test_a_lying_reed_misses_a_centred_stone_and_finds_one_beside_it():
    weakest, _, strongest = field.cases(SWITCH).values()
    assert field.along_reed(SWITCH, strongest, 0, 0, standing=False) < 0.01
    beside = field.along_reed(SWITCH, weakest, [4, 8, 12], 0, standing=False)
    assert beside.min() > margins.REED.surely_on


def test_the_magnet_is_under_the_flux_limit_for_toys_at_its_worst():
    assert field.flux_index(COLOUR.stone.magnet, worst=True) < report.FLUX_LIMIT == 50


@pytest.mark.parametrize("name", report.OTHER_MAGNETS)
def test_the_magnets_that_look_alike_are_over_it(name):
    assert field.flux_index(report.OTHER_MAGNETS[name]) > 50


def test_doctor_warns_of_a_usual_y25_and_not_of_a_usual_or_a_strong_y10():
    def counts(remanence):
        stone = replace(COLOUR.stone, magnet=Magnet(remanence=(remanence, remanence)))
        return margins.COUNTS_PER_MT * field.under(replace(COLOUR, stone=stone), 0)

    gain = margins.GAIN_TOLERANCE
    assert counts(235) * (1 + gain) < STRONG < counts(360) * (1 - gain)


def test_the_hanging_test_parts_the_grades_with_every_tolerance_against_it():
    ours = field.hanging_gap(COLOUR.stone.magnet, strongest=True)
    assert ours + 0.5 < report.HANGING_TEST < field.hanging_gap(report.LOOK_ALIKE, False) - 0.5


def test_far_apart_two_magnets_pull_as_dipoles_do():
    small = Magnet(3, 3, (1200, 1200), tolerance=0)
    volume, apart = math.pi * 1.5**2 * 3e-9, (field.hanging_gap(small, strongest=True) + 3) / 1000
    pull = 3 * (1.2 * volume) ** 2 / (2 * math.pi * 4e-7 * math.pi * apart**4)
    assert pull == pytest.approx(4500 * volume * 9.81, rel=0.05)


def test_neodymium_that_is_under_the_limit_is_too_weak_for_this_board():
    gap, found = field.cases(COLOUR)["usual"].gap, margins.sensor("colour").surely_on
    discs = [Magnet(across, high, (1170, 1210)) for across in range(2, 21) for high in (0.5, 1, 2)]
    usable = [
        disc
        for disc in discs
        if field.Case(disc.diameter, disc.height, 1190, gap).upward(field.OFF_CENTRE) > found
    ]
    assert usable
    assert min(field.flux_index(disc) for disc in usable) > 50
