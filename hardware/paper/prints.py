"""What is printed and glued on each side of the first board's sheet, and its wiring pictures."""

import math
from collections.abc import Callable
from itertools import product

from shapely import LineString, MultiPoint, Point
from shapely.geometry.base import BaseGeometry

from hardware import field, layers, sight
from hardware.dimensions import XY
from hardware.draw.canvas import FAINT, INK, WIRES, Canvas, path_data
from hardware.draw.template import Template
from hardware.engraving import outlines, stroke
from hardware.face import face
from hardware.paper import design, wires
from hardware.paper.design import LED_PITCH, SIZES, SPOT, STRIP_WIDTH
from hardware.shapes import Circle, Shape, Sheet, polygon, rectangle

PICTURES: dict[str, Callable[[wires.Link], bool]] = {
    "trial": wires.is_for_trial,
    "lights": lambda link: link.stage in ("lights", "buttons and sound"),
    "rows": lambda link: link.stage == "rows",
    "columns": lambda link: link.stage == "columns",
}
SHADES = ("#2a6fdb", "#d62718", "#1e9e4a", "#f07f13", "#8e44ad", "#222222")  # of a matrix's lines


def spots() -> dict[str, BaseGeometry]:
    return {point: sight.opening([Circle(design.spot(point), SPOT)]) for point in SIZES.points}


def top() -> Sheet:
    """Each seat is tied to its spot of light, which is left white."""
    marks = []
    for point, at in SIZES.points.items():
        seat, spot = (Point(middle) for middle in (at, design.spot(point)))
        tie = spot.buffer(SPOT / 2 + 0.8, quad_segs=6) | stroke([at, design.spot(point)], 1.2)
        marks.append((seat.buffer(SIZES.seat / 2, quad_segs=8) | tie) - spot.buffer(SPOT / 2, 6))
    holes: list[Shape] = [*_holes_from_above()]
    return Sheet([layers.edge(SIZES)], holes, face(SIZES, more=marks))


def _over(at: XY) -> XY:
    """Where it is once the sheet has been turned over sideways."""
    return -at[0], at[1]


def _parts() -> tuple[list[Shape], list[tuple[str, XY]]]:
    """Their outlines and names, from below."""
    drawn: list[Shape] = [rectangle(_over(design.PICO_AT), 51, 21)]
    drawn += [rectangle(_over((design.PICO_AT[0] - 24, design.PICO_AT[1])), 6, 8)]
    drawn += [rectangle((0, 0), *[SIZES.size - 2 * SIZES.wall] * 2), Circle((0, 20), 20)]
    names = {"Pico, chips up": _over(design.PICO_AT), "cork": (0, 19)}
    for strip in design.strips():
        (start, y), (end, _) = _over(strip.leds[0]), _over(strip.leds[-1])
        drawn.append(rectangle(((start + end) / 2, y), abs(end - start) + LED_PITCH, STRIP_WIDTH))
        way = 1 if end > start else -1
        x = start + 8 * way
        drawn.append(polygon([(x, y - 3), (x + 6 * way, y), (x, y + 3)]))
        names[f"strip {strip.row}: {len(strip.leds)} LEDs"] = start + 30 * way, y - 1
    for point in SIZES.points:
        x, y = _over(design.reed(point))
        (bx, by), away = _over(wires.diode_leg(point, True).at), design.spot(point)[1] < y
        away = 1 if away else -1
        drawn += [
            rectangle((x, y), field.REED_LENGTH, 2.2, 1),
            rectangle((bx, by - 7 * away), 2, 4),
        ]
        drawn += [rectangle((bx, by - 5.4 * away), 3, 0.5)]
        names[point] = x, y + 5 * away - 1
    for name, at in SIZES.buttons.items():
        names[name] = _over((at[0] - 14, at[1] - 1))
    for name, ((one, y), (other, _)) in wires.SMALL.items():
        drawn.append(rectangle(_over(((one + other) / 2, y)), abs(other - one) / 2, 3))
        names[name] = _over(((one + other) / 2 - 3 * (name == "large diode"), y + 2.5))
    x, y = wires.SMALL["large diode"][1]
    drawn.append(rectangle(_over((x + 5, y)), 0.5, 4.5))  # its band
    for number in (1, 20, 21, 40):
        x, y = _over(wires.pico("", number).at)
        names[str(number)] = x, y - 1 - math.copysign(1.5, y - design.PICO_AT[1])
    names["piezo"] = _over((wires.PIEZO_AT[0], wires.PIEZO_AT[1] - 8))
    names["notch"] = _over((design.PICO_AT[0] - 60, wires.PIEZO_AT[1]))
    names["USB"] = _over((design.PICO_AT[0] - 33, design.PICO_AT[1] - 1))
    return drawn, [*names.items(), *_pins()]


def _pins() -> list[tuple[str, XY]]:
    """At each reed and each diode, the Pico's pin that its wire leads to."""
    found, pin = [], ""
    for link in (link for link in wires.links_by_chain() if link.stage in ("rows", "columns")):
        pin = link.start.pico_pin or pin
        x, y = _over(link.end.at)
        found.append(
            (pin, (x - 7, y - 1) if link.stage == "rows" else (x + 3, y + 2 - 6 * (y > 0)))
        )
    return found


def _holes_from_above() -> list[Circle]:
    """The holes for the lights and the buttons."""
    lights = [Circle(design.spot(point), SPOT) for point in SIZES.points]
    return lights + [Circle(at, SIZES.button_hole) for at in SIZES.buttons.values()]


def _holes() -> list[Circle]:
    return [Circle(_over(hole.at), hole.diameter) for hole in _holes_from_above()]


def templates(in_wood: bool) -> list[Template]:
    """The underside and the top. The top for wood is a mirror image, as it is laid face down."""
    drawn, names = _parts()
    ink = top().engraved + outlines([Point(at).buffer(1, 3) for at in SIZES.buttons.values()])
    name, advice = "top", "Glue it on with each white spot over a hole."
    if in_wood:
        ink = [shape.flipped().turned(2) for shape in ink]
        name, advice = "transfer", "A mirror image. Print it on a laser printer."
    return [
        Template("underside", "Glue it on, and drill through it.", _holes(), drawn, names,
                 note="back edge, seen from below"),
        Template(name, advice, [], ink, [], ink=0 if in_wood else 0.25, note="",
                 joining="Trim all four sides at the dashes, and lay the pages edge to edge."),
    ]  # fmt: skip


def _legs() -> list[tuple[XY, XY]]:
    """Each small part from leg to leg, and the legs that are soldered to each other."""
    found = [*wires.SMALL.values()]
    for leg, point in product((wires.reed_leg, wires.diode_leg), SIZES.points):
        found.append((leg(point, False).at, leg(point, True).at))
    return found + [(link.start.at, link.end.at) for link in wires.links() if not link.colour]


def _bowed(start: XY, end: XY, joints: set[XY], room: float) -> list[XY]:
    """The flattest half ellipse that gives the other `joints` room, so that none looks soldered."""
    one, other, ends = complex(*start), complex(*end), MultiPoint([start, end])
    others = [Point(at) for at in joints - {start, end}]
    # A neighbour of one of the ends, such as the Pico's next pin, cannot be given as much room.
    rooms = [min(room, 0.6 * ends.distance(joint)) for joint in others]
    across, angles = (other - one) / abs(other - one) * 1j, [n * math.pi / 20 for n in range(21)]
    for bow in sorted(range(-40, 41, 2), key=abs):
        arc = (
            one + (other - one) * (1 - math.cos(angle)) / 2 + across * bow * math.sin(angle)
            for angle in angles
        )
        corners = [(at.real, at.imag) for at in arc] if bow else [start, end]
        if all(LineString(corners).distance(others) > rooms):
            return corners
    raise ValueError(f"No arc from {start} to {end} clears the other joints.")


def picture(name: str) -> str:
    """Some of the wires, from below."""
    half, title = SIZES.size / 2, f"The {name}, seen from below"
    left, height = (10, 95) if name == "trial" else (-half, SIZES.size)  # The trial is in a corner.
    canvas = Canvas(left - 6, -half - 20, half - left + 12, height + 26, title)
    canvas.text(title, (left, -half - 10), 7, font_weight="bold")
    (drawn, names), shades, shade = _parts(), iter(SHADES), INK
    canvas.path(path_data([layers.edge(SIZES)]), fill="#f3f0e8")
    canvas.path(path_data([*drawn, *_holes()]), fill="none", stroke=FAINT, stroke_width=0.4)
    for one, other in _legs():
        canvas.line([(-x, -y) for x, y in (one, other)], FAINT, 0.4)
    in_chains = name in ("rows", "columns")  # Each of their chains has a shade of its own.
    links = [link for link in wires.links_by_chain() if link.colour and PICTURES[name](link)]
    spans = [[(-end.at[0], -end.at[1]) for end in (link.start, link.end)] for link in links]
    avoided, joints = {end for ends in spans for end in ends}, dict[XY, str]()
    for link, ends in zip(links, spans, strict=True):
        course = _bowed(ends[0], ends[1], avoided, 2.5 if name == "lights" else 8)
        if not in_chains or link.start.pico_pin:
            shade = next(shades) if in_chains else WIRES[link.colour]
        canvas.line(course, "#fff", 1.6)
        canvas.line(course, shade, 0.9)
        joints |= dict.fromkeys(ends, shade)
    for at, shade in joints.items():
        canvas.dot(at, 1.2, fill=shade, stroke=INK, stroke_width=0.2)
    note = "Red is 5V and black GND: go by the names on your strip."
    if in_chains:
        note = "The colours only tell the chains apart. Lead each wire round the cork."
    canvas.text(note, (half, -half - 3), 4, "end")
    for words, (x, y) in names:
        canvas.text(words, (x, -y - 1), 3.4, "middle")
    return canvas.svg()
