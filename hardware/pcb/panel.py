"""The panel's layout: six rings with a sensor in each, 5 V on top and ground underneath."""

from itertools import pairwise

from shapely import MultiLineString, Polygon
from shapely.geometry.base import BaseGeometry

from hardware.dimensions import XY, DesignError, turned
from hardware.pcb import netlist
from hardware.pcb.fit import PANEL_POINTS, PANELS, Fit
from hardware.pcb.layout import BOTTOM, REVISION, TOP, Area, Board, Frame, Track, disc, rounded
from hardware.pcb.router import route

LED_ROOM = 7.4  # along the ring
LEAST_RADIUS = 13.5  # leaves the middle to the sensor and the names


def lay_out(fit: Fit) -> Board:
    ring = fit.wood.ring
    if ring.led_circle < 2 * LEAST_RADIUS or ring.led_circle * 3.1416 < ring.leds * LED_ROOM:
        raise DesignError(
            f"{ring.leds} LEDs on a circle of {ring.led_circle:g} mm do not fit on a panel; use "
            f"a circle of {max(2 * LEAST_RADIUS, ring.leds * LED_ROOM / 3.14):.1f} mm or more."
        )
    board = Board("panel", rounded(Polygon(fit.panel_outline)), netlist.panel(ring.leds))
    board.pours += [Area("5V", TOP, board.outline), Area("GND", BOTTOM, board.outline)]
    for n, hole in enumerate(fit.panel_holes, 1):
        board.place(f"MH{n}", hole)
    for n, point in enumerate(PANEL_POINTS):
        _ring(board, fit, n, fit.wood.points[point])
        _sensor(board, n, fit.wood.points[point])
        _names(board, fit, point)
    _header(board, Frame(fit.header))
    _legend(board, fit)
    chain = [f"LED{n}" for n in range(netlist.PER_PANEL + 1)]
    sensors = [f"SENSE{n}" for n in range(netlist.PER_PANEL)]
    board.kept.append(Area("GND", BOTTOM, board.outline - _lanes(fit)))
    sides = dict.fromkeys([*chain, "LED_OUT", *(f"OUT{n}" for n in range(len(sensors)))], TOP)
    route(board, sides | dict.fromkeys([*sensors, "3V3", "AGND"], BOTTOM))
    return board


def _lanes(fit: Fit) -> BaseGeometry:
    """Where the sensors' tracks run underneath: a tree, so that it cuts off no ground."""
    lanes = (
        ((2, 1), (1, 1)),
        ((2, 1), (2, 2)),
        ((2, 1.5), (3, 1.5), (3, 3)),
        ((1.8, 1), (1.8, 1.5), (0.68, 1.5), (0.68, 3), (0, 3)),
        ((0.68, 2), (0, 2)),
        ((0.68, 1.5), (0.68, 1.44), (0.5, 1.26), (0.5, 1), (0, 1)),
    )
    pitch = fit.wood.pitch
    shape = MultiLineString([[(x * pitch, y * pitch) for x, y in lane] for lane in lanes]).buffer(
        2.6
    )
    for point in PANEL_POINTS:
        shape |= disc(fit.wood.points[point], fit.wood.ring.led_circle / 2 - 7)
    return shape | Frame(fit.header).box(-16, -5, 4, 14)


def _ring(board: Board, fit: Fit, n: int, centre: XY) -> None:
    """The LEDs run clockwise from a gap that faces the header. Every track leaves by that gap."""
    count, radius = fit.wood.ring.leds, fit.wood.ring.led_circle / 2
    across, up = fit.header[0] - centre[0], fit.header[1] - centre[1]
    facing = 0 if across > 0 else 270 if up < 0 else 180
    angles = sorted(fit.wood.led_angles, key=lambda angle: (facing - angle) % 360)
    leds = []
    for k, angle in enumerate(angles):
        spoke, number = Frame(centre, angle), netlist.led_number(n, k)
        led = board.place(f"D{number}", spoke.at(radius, 0), angle)
        capacitor = board.place(f"C{number}", spoke.at(radius - 4.6, 0), angle - 90)
        board.ground(led.pad(3), spoke.at(radius + 4.1, -1.65))
        board.ground(capacitor.pad(2), spoke.at(radius - 5.8, -0.8))
        leds.append(led)
    for led, following in pairwise(leds):
        board.tracks.append(Track(led.item.nets["DO"], TOP, (led.pad(2), following.pad(4))))
    gap = Frame(centre, angles[0] + 180 / count)
    spread = 3.1416 * radius / count - 1.3  # as far as the two data pads
    band = disc(centre, radius + 5.2) - disc(centre, radius - 7)
    on_top = band - gap.box(0, -spread - 1.2, radius + 6, spread)
    underneath = band - gap.box(0, -2.0, radius + 6, 1.0)
    board.kept += [Area("5V", TOP, on_top), Area("GND", BOTTOM, underneath)]


def _sensor(board: Board, n: int, centre: XY) -> None:
    middle = Frame(centre)
    board.place(f"H{n + 1}", centre)
    board.place(f"C{n + 1}", middle.at(0, 2.6))
    board.place(f"R{n + 2}", middle.at(0, -2.7))
    board.place(f"TP{n + 1}", middle.at(3.6, -3.4))


def _names(board: Board, fit: Fit, point: str) -> None:
    """The point's four names, each turned so that it stands upright where it is the right one."""
    centre = Frame(fit.wood.points[point])
    for panel, quarters in PANELS.items():
        name = fit.point_over(point, panel)
        for side, out, size in ((TOP, 6.2, 1.6), (BOTTOM, 12.0, 4.0)):
            board.write(name, centre.at(*turned((0, out), -quarters)), size, 90 * quarters, side)


def _header(board: Board, window: Frame) -> None:
    board.feed(board.place("J1", window.origin, 90, BOTTOM))
    board.place("R1", window.at(13.5, 6.0), 270)
    for ref, x in (("C7", 1.0), ("C8", 5.0)):
        capacitor = board.place(ref, window.at(x, -6.5), 270)
        board.ground(capacitor.pad(2), window.at(x, -8.8))
    # The supply leaves towards the near edge, so no track may pass on that side.
    board.kept.append(Area("5V", TOP, window.box(-1, -window.origin[1], 30, -3)))
    places = {"AGND": (-10, 11), "3V3": (-2, 11), "LED0": (7, 11), "LED_OUT": (19, 2)}
    places |= {"5V": (21, -7), "GND": (27, -7)}
    for ref, item in board.items.items():
        if ref.startswith("TP") and (net := item.nets["1"]) in places:
            x, y = board.place(ref, window.at(*places[net])).frame.origin
            for side in (TOP, BOTTOM):
                board.write(net, (x, y + 2.2), 1.1, side=side)


def _legend(board: Board, fit: Fit) -> None:
    pitch = fit.wood.pitch
    lines = (
        f"dokuztas panel, rev. {REVISION}",
        "One of four, all alike.",
        "With row 7 away from you,",
        "the upright names are",
        "this panel's points.",
    )
    for side, face in ((TOP, "This side to the wood"), (BOTTOM, "This side to the floor")):
        for n, line in enumerate((*lines, face)):
            board.write(line, (1.04 * pitch, 2 * pitch + 9 - 3.6 * n), 1.8, side=side)
    x, y = fit.header
    for n, line in enumerate(
        ("Ribbon to the socket that is named", "for this panel's corner point")
    ):
        board.write(line, (x, y - 12 - 3 * n), 1.4, side=BOTTOM)
    corner = fit.wood.points["g7"]
    for side in (TOP, BOTTOM):
        board.write("corner point", (corner[0], corner[1] - fit.reach - 2), 1.8, side=side)
