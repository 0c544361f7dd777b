"""The finished boards, screwed to the wooden layers as those are cut."""

import math
from dataclasses import replace
from itertools import combinations

import pytest
import shapely
from shapely import Point, Polygon, box

from hardware import margins, panels
from hardware.dimensions import DesignError
from hardware.pcb import fit as sizes
from hardware.pcb import netlist
from hardware.pcb.layout import BOTTOM, TOP
from hardware.shapes import Circle
from tests.pcb import boards

four_positions = pytest.mark.parametrize("quarters", range(4))
STEEL_AWAY = 20  # mm, as the guide promises


def cut_out(hole):
    if isinstance(hole, Circle):
        return Point(hole.at).buffer(hole.diameter / 2, 64)
    return Polygon([(x, y) for x, y, _ in hole.corners])


def screw_holes_of(sheet, wood):
    return [h.at for h in sheet.holes if isinstance(h, Circle) and h.diameter == wood.screw_hole]


@pytest.fixture(scope="module")
def stock(fit):
    return {"panel": netlist.panel(fit.wood.ring.leds), "carrier": netlist.carrier()}


@four_positions
def test_each_sensor_and_ring_lies_under_the_point_that_is_printed_beside_it(panel, fit, quarters):
    move, ring = boards.mounted(panel, fit.panel_holes, quarters), fit.wood.ring
    leds = [move(Point(led.frame.origin)) for led in boards.of_package(panel, "LED-5050")]
    for sensor in boards.of_package(panel, "SOT-23"):
        (name,) = {
            boards.upright_name(panel, sensor.frame.origin, quarters, s) for s in (TOP, BOTTOM)
        }
        point = Point(fit.wood.points[name])
        assert move(sensor.body.centroid).distance(point) < 0.01
        assert sensor.frame.side == TOP
        around = [led for led in leds if abs(led.distance(point) - ring.led_circle / 2) < 0.01]
        angles = [
            math.degrees(math.atan2(led.y - point.y, led.x - point.x)) % 360 for led in around
        ]
        assert sorted(angles) == pytest.approx(fit.wood.led_angles, abs=0.1)


def test_four_panels_cover_every_point_once(panel, fit):
    sensors = [sensor.frame.origin for sensor in boards.of_package(panel, "SOT-23")]
    names = [boards.upright_name(panel, at, quarters) for at in sensors for quarters in range(4)]
    assert sorted(names) == sorted(fit.wood.points)


@four_positions
def test_a_panels_screws_meet_holes_in_the_wells(panel, fit, quarters):
    move = boards.mounted(panel, fit.panel_holes, quarters)
    in_wood = shapely.MultiPoint(screw_holes_of(panels.wells(fit.wood), fit.wood))
    misses = [move(Point(at)).distance(in_wood) for at in boards.screw_holes(panel)]
    assert misses == pytest.approx([0] * 4, abs=0.01)


def test_the_carriers_screws_meet_the_holes_in_the_base(carrier, fit):
    in_wood = screw_holes_of(panels.base(fit.wood), fit.wood)
    move = boards.mounted(carrier, in_wood)
    placed = [move(Point(at)).coords[0] for at in boards.screw_holes(carrier)]
    assert sorted((round(x, 2), round(y, 2)) for x, y in placed) == sorted(in_wood)


@four_positions
def test_whatever_stands_on_a_panel_has_a_hole_in_the_wood_over_it(panel, fit, stock, quarters):
    move = boards.mounted(panel, fit.panel_holes, quarters)
    free = shapely.union_all([cut_out(hole) for hole in panels.wells(fit.wood).holes]).buffer(-0.4)
    for ref, part in panel.parts.items():
        package = stock["panel"][ref].stock.package
        if package.pieces:
            standing = [land.shape for land in part.lands]
            if part.frame.side == TOP:
                standing.append(part.body)
                assert package.height < fit.wood.wood - fit.wood.wood_tolerance - fit.wood.film
            assert free.contains(move(shapely.union_all(standing))), ref


def test_the_panels_clear_each_other_the_walls_the_post_and_the_buttons(panel, fit):
    wood = fit.wood
    placed = [boards.mounted(panel, fit.panel_holes, n)(panel.outline) for n in range(4)]
    inside = wood.size / 2 - wood.wall
    others = [box(-inside, -inside, inside, inside).exterior, Point(0, 0).buffer(wood.post / 2)]
    others += [Point(at).buffer(wood.button_room / 2) for at in wood.buttons.values()]
    assert min(a.distance(b) for a, b in combinations(placed, 2)) > 0.9
    assert min(a.distance(b) for a in placed for b in others) > 0.9


def test_the_carrier_clears_all_that_hangs_from_the_panels(panel, carrier, fit, stock):
    wood = fit.wood
    room = wood.room - 2 * sizes.THICKNESS - sizes.CARRIER_SPACER
    nut = sizes.SCREW_LENGTH - 2 * wood.wood - sizes.THICKNESS
    hanging = [(part.body, nut) for part in boards.of_package(panel, "Hole-M3")]
    hanging.append((panel.parts["J1"].body.buffer(3), sizes.PLUG_HEIGHT))
    moves = [boards.mounted(panel, fit.panel_holes, quarters) for quarters in range(4)]
    for ref, part in carrier.parts.items():
        body = boards.mounted(carrier, fit.carrier_holes)(part.body)
        height = stock["carrier"][ref].stock.package.height
        if part.package == "Box-header-2x8":
            height = sizes.PLUG_HEIGHT
        over = [down for shape, down in hanging for move in moves if move(shape).intersects(body)]
        assert height + max(over, default=0) < room - 1, ref


def test_the_usb_plug_goes_in_through_its_opening_in_the_back_wall(carrier, fit):
    port, wall = panels.ports(fit.wood)[0], fit.wood.size / 2 - fit.wood.wall
    left, _, right, back = boards.mounted(carrier, fit.carrier_holes)(
        carrier.parts["U1"].body
    ).bounds
    middle, width, height = sizes.CARRIER_SPACER + sizes.THICKNESS + 13.3, 12, 8  # of a fat plug
    assert 0 < wall - back < 1.5
    assert abs((left + right) / 2 - port.x) + width / 2 < port.width / 2
    assert port.low < middle - height / 2 < middle + height / 2 < port.high


def test_steel_keeps_away_from_the_stones(panel, carrier, fit, stock):
    wood = fit.wood
    under_panel = wood.stone.floor + wood.stone.felt + 2 * wood.wood  # from a magnet
    floor = under_panel + wood.room - sizes.CARRIER_SPACER - sizes.THICKNESS
    steel = [(boards.mounted(panel, fit.panel_holes)(panel.parts["J1"].body), 0.0)]
    for ref, item in stock["carrier"].items():
        if item.stock.magnetic:
            body = boards.mounted(carrier, fit.carrier_holes)(carrier.parts[ref].body)
            steel.append((body, floor - item.stock.package.height))
    stones = shapely.MultiPoint(list(wood.points.values())).buffer(wood.stone.magnet.diameter / 2)
    assert [ref for ref, item in stock["panel"].items() if item.stock.magnetic] == ["J1"]
    assert min(math.hypot(body.distance(stones), depth) for body, depth in steel) >= STEEL_AWAY


@pytest.mark.parametrize("build", netlist.BUILDS)
def test_the_sensors_find_the_stones_from_a_panel(fit, build):
    assert [m.what for m in margins.hall(fit.wood, build, "SOT-23") if m.spare <= 0] == []


def test_a_pitch_too_small_for_panels_is_refused(fit):
    with pytest.raises(DesignError, match="make the pitch at least 43 mm"):
        sizes.Fit(replace(fit.wood, pitch=42.5))
