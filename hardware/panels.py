"""The sheets of a board that has circuit boards in place of the spacer, the deck and the wires."""

from hardware import case, layers
from hardware.dimensions import XY, Dimensions, turned
from hardware.pcb import fit
from hardware.shapes import Circle, Shape, Sheet, rectangle

SOCKET_X = -0.2  # in pitches: beside the carrier


def ports(d: Dimensions) -> list[case.Port]:
    return case.ports(d, usb=fit.Fit(d).carrier_centre[0] + fit.PICO_X, inlet=SOCKET_X * d.pitch)


def panel_screws(d: Dimensions) -> list[XY]:
    return [turned(at, quarters) for quarters in range(4) for at in fit.Fit(d).panel_holes]


def top(d: Dimensions) -> Sheet:
    """The panels' screws pass through it, so that a screwdriver can always reach their heads."""
    return layers.top(d, panel_screws(d))


def wells(d: Dimensions) -> Sheet:
    window = rectangle(fit.Fit(d).header, *fit.WINDOW, 2)
    holes: list[Shape] = [window.turned(quarters) for quarters in range(4)]
    holes += [Circle(at, d.screw_hole) for at in panel_screws(d)]
    holes += [Circle(at, d.well) for at in d.points.values()]
    return Sheet([layers.edge(d)], holes + layers.common_holes(d))


def base(d: Dimensions) -> Sheet:
    socket = case.socket(SOCKET_X * d.pitch, d)
    holes: list[Shape] = [Circle(at, d.pilot_hole) for at in d.screws]
    holes += [Circle(at, d.screw_hole) for at in fit.Fit(d).carrier_holes]
    return Sheet([layers.edge(d)], holes + case.ties(socket), case.marks([socket]))


def walls(d: Dimensions) -> Sheet:
    """With the discs that are stacked to make the post."""
    sheet = case.walls(d, ports(d))
    x = d.size / 2 - d.wall + d.post / 2 + 1
    sheet.edges += [Circle((x, 10 + n * (d.post + 2)), d.post) for n in range(d.courses)]
    return sheet


def sheets(d: Dimensions) -> dict[str, Sheet]:
    """The diffusers, the inlays and the racks are the colour build's."""
    return {"top": top(d), "wells": wells(d), "walls": walls(d), "base": base(d)}
