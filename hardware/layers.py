"""Every sheet of the hand-wired board, drawn from above with the back edge at the top."""

from collections.abc import Sequence

from hardware import case
from hardware.dimensions import XY, Dimensions
from hardware.engraving import lettering, outlines
from hardware.face import face
from hardware.shapes import Circle, Loop, Shape, Sheet, arcs, polar, rectangle
from ninemen.rules import STONES

LEG_HOLE, LEG_OFFSET = 4.0, 4.2  # the sensor's legs go down this far in front of its middle
LEG_SLOT = 7.6  # wide enough for three sleeved joints side by side
POCKET = 5.4  # across the corners of a TO-92 body


def edge(d: Dimensions) -> Loop:
    return rectangle((0, 0), d.size, d.size, d.corner)


def screw_holes(d: Dimensions) -> list[Shape]:
    return [Circle(at, d.screw_hole) for at in d.screws]


def common_holes(d: Dimensions) -> list[Shape]:
    """Those of each layer between the top and the walls."""
    return screw_holes(d) + [Circle(at, d.button_room) for at in d.buttons.values()]


def windows(d: Dimensions, at: XY) -> list[Shape]:
    """The lines of the game cross the ring of light on the bridges."""
    return arcs(at, *d.window_radii, d.bridge)


def drilled_windows(d: Dimensions, at: XY) -> list[Circle]:
    """In place of the arcs, with hand tools: a hole over each LED."""
    return [Circle(polar(sum(d.window_radii) / 2, angle, at), d.window) for angle in d.led_angles]


def leg_hole(at: XY) -> Loop:
    x, r = (LEG_SLOT - LEG_HOLE) / 2, LEG_HOLE / 2
    return Loop(((x, -r, 1), (x, r, 0), (-x, r, 1), (-x, -r, 0))).moved(at[0], at[1] - LEG_OFFSET)


def sensor_pocket(at: XY) -> Loop:
    radius, low = POCKET / 2, POCKET / 2 - LEG_OFFSET - LEG_HOLE / 2
    corners = (radius, 0, 1), (-radius, 0, 0), (-radius, low, 1), (radius, low, 0)
    return Loop(corners).moved(*at)


def wire_slots(d: Dimensions, at: XY) -> list[Shape]:
    """Wherever a ring's pads are, its wires get through. The bridges lie under LEDs."""
    first = min(d.led_angles, key=lambda angle: round(abs(angle - 40), 6))
    return arcs(at, d.ring.inner / 2 + 0.3, d.well / 2 - 0.3, d.bridge, first)


def point_holes(d: Dimensions, layer: str, at: XY) -> list[Shape]:
    """One point's cuts, inside out. What falls from a well has the puck in it."""
    if layer == "top":
        return windows(d, at)
    if layer == "deck":
        return [leg_hole(at), *wire_slots(d, at)]
    middle = sensor_pocket(at) if layer == "wells" else leg_hole(at)
    return [middle, Circle(at, d.puck), Circle(at, d.well)]


def _points(d: Dimensions, layer: str) -> list[Shape]:
    return [hole for at in d.points.values() for hole in point_holes(d, layer, at)]


def dishes(d: Dimensions) -> list[Shape]:
    return [Circle(at, d.seat) for at in d.points.values()]


def top(d: Dimensions, more_screws: Sequence[XY] = ()) -> Sheet:
    holes = [*_points(d, "top"), *screw_holes(d)]
    holes += [Circle(at, d.button_hole) for at in d.buttons.values()]
    holes += [Circle(at, d.screw_hole) for at in more_screws]
    return Sheet([edge(d)], holes, face(d, more_screws), dishes(d))


def wells(d: Dimensions) -> Sheet:
    return Sheet([edge(d)], _points(d, "wells") + common_holes(d))


def spacer(d: Dimensions) -> Sheet:
    return Sheet([edge(d)], _points(d, "spacer") + common_holes(d))


def deck(d: Dimensions) -> Sheet:
    return Sheet([edge(d)], _points(d, "deck") + common_holes(d))


def deck_from_below(d: Dimensions) -> Sheet:
    """The deck is cut upside down, so that each point's name is on the side that is wired."""
    sheet, away = deck(d), d.well / 2
    names = [lettering(name, (x - away, away - y), 4) for name, (x, y) in d.points.items()]
    return Sheet(sheet.edges, [hole.flipped() for hole in sheet.holes], outlines(names))


def base(d: Dimensions) -> Sheet:
    placed, pilots = case.fittings(d), [Circle(at, d.pilot_hole) for at in d.screws]
    return Sheet([edge(d)], [*pilots, *case.ties(placed["socket"])], case.marks(placed.values()))


def diffusers(d: Dimensions) -> Sheet:
    """Twelve discs of film, which fit a sheet of A4 or Letter. Cut it twice."""
    step = d.well + 2
    return Sheet([Circle((n % 3 * step, n // 3 * step), d.well - 0.6) for n in range(12)])


def inlays(d: Dimensions) -> Sheet:
    """Arcs of opal acrylic, which fill the windows. Cutting takes 0.1 mm from each side."""
    inner, outer = d.window_radii
    step = 2 * outer + 2
    places = [(n % 5 * step, n // 5 * step) for n in range(25)]
    return Sheet(
        [arc for at in places for arc in arcs(at, inner - 0.1, outer + 0.1, d.bridge - 0.2)]
    )


def racks(d: Dimensions) -> Sheet:
    """For each player, a strip with a hole for each stone, and a plain one to glue under it."""
    step, sheet = d.stone.diameter + 4, Sheet([])
    for n in range(4):
        y = n * (step + 8)
        sheet.edges.append(rectangle((0, y), STONES * step + 8, step + 6, 6))
        holes = [Circle(((k - STONES // 2) * step, y), d.stone.diameter) for k in range(STONES)]
        sheet.holes += holes * (n % 2)
    return sheet


def sample(d: Dimensions) -> Sheet:
    """One point of each of the four upper layers, to try before cutting the rest."""
    side, sheet = d.well + 16, Sheet([])
    for n, layer in enumerate(("top", "wells", "spacer", "deck")):
        at = (n * (side + 2), 0)
        sheet.edges.append(rectangle(at, side, side, 4))
        sheet.holes += point_holes(d, layer, at)
        sheet.dishes += [Circle(at, d.seat)] * (layer == "top")
        sheet.engraved += outlines([lettering(layer, (at[0], 4.5 - side / 2), 3)])
    return sheet


def sheets(d: Dimensions) -> dict[str, Sheet]:
    return {
        "top": top(d),
        "wells": wells(d),
        "spacer": spacer(d),
        "deck": deck_from_below(d),
        "walls": case.walls(d, case.ports(d)),
        "base": base(d),
        "diffusers": diffusers(d),
        "inlays": inlays(d),
        "racks": racks(d),
        "sample": sample(d),
    }
