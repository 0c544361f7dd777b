"""The first board, built from its committed files."""

import itertools
import math
import re

import numpy as np
import pytest
from pypdf import PdfReader
from shapely import LineString, Point, box

from dokuztas.sim import Simulation
from dokuztas.status import summary
from hardware import field, margins, parts, sight, supply
from hardware.circuit import nets
from hardware.labels import labels
from hardware.paper import design, prints, shopping
from hardware.paper.design import SIZES
from millboard.output import power
from millboard.settings import Settings
from tests.hardware.generated import GENERATED, cuts, rows
from tests.hardware.test_slide import OPENING

BOARD_TXT = (GENERATED / "paper/board.txt").read_bytes()
TOLD = Settings({}, BOARD_TXT)


def soldered(steps):
    """For each end that the list names, all the ends that it is joined to."""
    joined = {}
    for step in steps:
        ends = [re.sub(r"Pico A?GND.*", "Pico GND", step[end]) for end in ("from", "to")]
        ends = [re.sub(r"(start|end) (5V|GND)", r"\2", end) for end in ends]  # a strip joins these
        group = frozenset().union(*(joined.get(end, {end}) for end in ends))
        joined |= dict.fromkeys(group, group)
    return joined


def end_name(component, number):
    pin = next(pin for pin in component.part.pins if pin.number == number)
    if component.part is parts.PICO:
        return "Pico GND" if pin.name.endswith("GND") else f"Pico {pin.name} (pin {number})"
    if component.part is parts.STRIP:
        return f"{component.purpose} {({'DI': 'start ', 'DO': 'end '}).get(pin.name, '')}{pin.name}"
    if component.part is parts.REED:
        return f"reed {component.point} {('outer', 'inner')[number - 1]} leg"
    if pin.name in "KA":
        name = f"diode {component.point}" if component.point else component.purpose
        return f"{name} {'band' if pin.name == 'K' else 'plain end'}"
    names = {"R3": "piezo resistor", "BZ1": "piezo"}
    name = names.get(component.ref, component.purpose)
    return f"{name}{' button' * (component.part is parts.BUTTON)} leg {number}"


def test_following_the_list_gives_the_netlist():
    by_ref = {component.ref: component for component in design.circuit()}
    wanted = {
        frozenset(end_name(by_ref[ref], number) for ref, number in pins)
        for pins in nets(design.circuit()).values()
    }
    assert set(soldered(rows("paper/wires.csv")).values()) == wanted


def test_each_reed_is_soldered_where_board_txt_has_the_firmware_look():
    joined, pins = soldered(rows("paper/wires.csv")), TOLD["sensor_pins"]
    assert (TOLD.faults(), TOLD.warning(), TOLD["reader"]) == ([], None, "matrix")
    for n, point in enumerate(TOLD["sensor_order"]):
        row, column = (f"Pico GP{pin} " for pin in (pins[n // 6], pins[4 + n % 6]))
        assert any(end.startswith(row) for end in joined[f"diode {point} band"])
        assert any(end.startswith(column) for end in joined[f"reed {point} outer leg"])


def test_the_led_that_board_txt_gives_a_point_is_under_that_points_spot():
    chain = [led for strip in design.strips() for led in strip.leds]
    numbers = np.cumsum(TOLD["led_gaps"]) + np.arange(24)
    assert numbers[-1] == len(chain) - 1
    for point, number in zip(TOLD["ring_order"], numbers, strict=True):
        assert math.dist(chain[number], design.spot(point)) < 0.01
    steps = [math.dist(*two) for s in design.strips() for two in itertools.pairwise(s.leds)]
    assert steps == pytest.approx([1000 / 60] * len(steps))


def test_the_parts_under_the_sheet_clear_each_other_and_the_battens():
    half, (x, y) = SIZES.size / 2 - SIZES.wall, design.PICO_AT
    bodies = [box(x - 50, y - 10.5, x + 25.5, y + 10.5)]  # with its plug
    for strip in design.strips():
        line = LineString([strip.leds[0], strip.leds[-1]])
        bodies.append(line.buffer(design.STRIP_WIDTH / 2, cap_style="square"))
    for x, y in map(design.reed, SIZES.points):
        bodies.append(box(x - 15, y - 1.1, x + 15, y + 1.1))
    bodies += [Point(at).buffer(SIZES.button_room / 2) for at in SIZES.buttons.values()]
    assert min(a.distance(b) for a, b in itertools.combinations(bodies, 2)) > 1.5
    assert all(box(-half, -half, half, half).contains(body) for body in bodies)


def test_both_players_see_every_light_on_a_full_board_and_no_label_is_on_one():
    spots = prints.spots()
    assert sight.least(SIZES, spots, 0, "all") >= sight.LEAST_SHARE
    assert min(a.distance(b) for a in spots.values() for _, b in labels(SIZES)) > 1


def test_a_stone_on_its_seat_is_found_with_every_tolerance_against_it():
    assert SIZES.play + 1 <= field.OFF_CENTRE
    assert [m.what for m in margins.lying_reed(SIZES, design.REED_ASIDE) if m.spare <= 0] == []
    assert margins.lying_reed(SIZES, 0)[0].spare < 0


def test_the_leds_have_enough_volts_and_few_enough_to_read_the_pico():
    diode, fuse, wires = (0.68, 0.85), 0.23, 0.3  # volts when dark and at the limit; ohms
    amps, usb = TOLD["milliamps"] / 1000 - 0.03, supply.ANY_USB
    least = usb.least_volts - diode[1] - amps * (usb.ohms + fuse + wires / 2)
    assert least > supply.LED_LEAST_VOLTS
    assert supply.LED_HIGH * (usb.volts * (1 + supply.SUPPLY_TOLERANCE) - diode[0]) < 3.3
    assert power.dark_draw("switch", 1, TOLD["led_gaps"]) < TOLD["milliamps"] / 2


class Reeds:
    """Each closes and opens by the field along its glass."""

    def __init__(self, case, closes):
        self.sim, self.case, self.closes = Simulation(board_txt=BOARD_TXT), case, closes
        self.places, self.closed = np.array([design.reed(p) for p in SIZES.points]), [False] * 24
        self.sim.wait(3000)

    def feel(self, stones, ms):
        along = np.zeros(24)
        for at in stones:
            along += field.along_reed(self.case, *(np.array(at) - self.places).T)
        self.closed = along > np.where(self.closed, self.closes / 2, self.closes)
        for point, closed in zip(SIZES.points, self.closed, strict=True):
            self.sim.put(point, "red" if closed else "empty")
        self.sim.wait(ms)


@pytest.mark.parametrize(("case", "closes"), [("weakest", 1.5), ("strongest", 0.5)])
@pytest.mark.parametrize("speed", [40, 300])
def test_stones_slid_through_a_reeds_blind_spot_are_those_moves(case, closes, speed):
    reeds, standing = Reeds(field.cases(SIZES, "reed")[case], closes), {}
    for point in OPENING.split():
        standing[point] = SIZES.points[point]
        reeds.feel(standing.values(), 600)
    slides = ["g4-f4", "b4-c4", "f4-g4", "c4-b4"]
    for slide in slides:
        start, end = (SIZES.points[point] for point in slide.split("-"))
        del standing[slide[:2]]
        for at in np.linspace(start, end, 21):
            reeds.feel([*standing.values(), at], round(2500 / speed))
        standing[slide[3:]] = end
        reeds.feel(standing.values(), 600)
    assert summary(reeds.sim.status())["moves"] == OPENING.split() + slides


def test_the_trial_is_all_that_the_first_light_and_the_first_reed_need():
    trial = soldered(row for row in rows("paper/wires.csv") if row["stage"] == "one point")
    assert TOLD["sensor_order"][0] == TOLD["ring_order"][0] == "a7"
    whole = soldered(rows("paper/wires.csv"))
    needed = {end for end in whole if re.search(r" a7 |strip 7 (?!end)|fuse|large|LED res", end)}
    assert needed == {end for end in trial if not end.startswith("Pico")}
    assert len(set(trial.values())) == len({whole[end] for end in needed})


def test_the_engraved_top_has_a_hole_over_each_led_and_button():
    found = [hole.centroid.coords[0] for hole in cuts("paper/wood/top.dxf", "HOLES")]
    wanted = [*map(design.spot, SIZES.points), *SIZES.buttons.values()]
    assert np.array(found) == pytest.approx(np.array(wanted), abs=0.02)


def test_the_transfer_is_the_top_turned_over_sideways():
    top, transfer = (prints.templates(in_wood)[1].drawn for in_wood in (False, True))
    for shape, mirrored in zip(top, transfer, strict=True):
        assert [(-x, y) for x, y, _ in shape.corners] == [corner[:2] for corner in mirrored.corners]


@pytest.mark.parametrize(("folder", "all_in"), [("paper", 45), ("paper/wood", 55)])
def test_it_is_cheap_and_all_its_parts_are_on_the_list(folder, all_in):
    items = rows(f"{folder}/bom.csv")
    assert shopping.cost(in_wood="wood" in folder).all_in < all_in
    listed = [ref for row in items for ref in row["references"].split()]
    assert sorted(listed) == sorted(component.ref for component in design.circuit())


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("folder", ["paper", "paper/wood"])
def test_the_prints_name_every_strip_with_its_length(folder, paper):
    pages = PdfReader(GENERATED / f"{folder}/prints-{paper}.pdf").pages
    assert len(pages) == 12
    lengths = re.findall(r"strip \d: (\d+) LEDs", pages[0].extract_text())
    assert lengths == ["19", "13", "7", "19", "7", "13", "19"]


@pytest.mark.parametrize("name", ["trial", "lights", "rows", "columns"])
def test_no_drawn_wire_runs_over_a_joint_that_is_not_its_own(name):
    drawing = (GENERATED / "paper" / f"{name}.svg").read_text("utf-8")
    courses = [
        [tuple(map(float, re.split("[ ,]", corner))) for corner in data.split("L")]
        for data in re.findall(r'<path d="M([^"]+)"[^>]*stroke-width="0.9"', drawing)
    ]
    joints = {course[end] for course in courses for end in (0, -1)}
    assert len(joints) > 10
    for course, joint in itertools.product(courses, joints):
        if joint not in (course[0], course[-1]):
            assert LineString(course).distance(Point(joint)) > 1.4  # A joint's dot is 1.2.
    if name in ("rows", "columns"):  # Away from the Pico's close pins, there is more room.
        assert len(courses) == 24
        for course, other in itertools.permutations(courses, 2):
            if other[-1] not in (course[0], course[-1]):
                assert LineString(course).distance(Point(other[-1])) > 2.5
