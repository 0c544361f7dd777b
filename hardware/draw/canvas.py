"""A thin cover over drawsvg that rounds every number, so that files are the same everywhere."""

import math
import re
from collections.abc import Iterable

import drawsvg

from hardware.dimensions import XY
from hardware.shapes import Circle, Shape, tidy

INK, FAINT, PAPER = "#2b2118", "#8a8078", "#ffffff"
WOOD, WOOD_EDGE, BURN = "#e6c594", "#7d5733", "#4a2e17"
DISH = "#a87d4c"
RED_STONE, BLACK_STONE = "#b3261e", "#26221f"
WIRES = {
    "red": "#d62718",
    "black": "#222222",
    "orange": "#f07f13",
    "green": "#1e9e4a",
    "yellow": "#f2cf1d",
    "blue": "#2a6fdb",
}


def pair(xy: XY) -> str:
    return f"{tidy(xy[0]):g} {tidy(xy[1]):g}"


def path_data(shapes: Iterable[Shape]) -> str:
    """SVG's y runs down, so this turns the shapes over."""
    steps = []
    for shape in shapes:
        if isinstance(shape, Circle):
            (x, y), r = shape.at, shape.diameter / 2
            # Quarters, since a half circle's centre is lost in rounding.
            rim = [(x, r - y), (x - r, -y), (x, -r - y), (x + r, -y)]
            steps += [
                f"M{pair(rim[-1])}",
                *(f"A{pair((r, r))} 0 0 1 {pair(to)}" for to in rim),
                "Z",
            ]
            continue
        steps.append(f"M{pair((shape.corners[0][0], -shape.corners[0][1]))}")
        for start, (x, y), bulge in shape.edges():
            if bulge:
                r = math.dist(start, (x, y)) * (1 + bulge**2) / (4 * abs(bulge))
                r -= 0.02 * (abs(bulge) == 1)  # SVG grows too small a radius to an exact half
                steps.append(f"A{pair((r, r))} 0 0 {int(bulge < 0)} {pair((x, -y))}")
            else:
                steps.append(f"L{pair((x, -y))}")
        steps.append("Z")
    return "".join(steps)


class Canvas:
    """A picture in millimetres, with y running down."""

    def __init__(self, left: float, top: float, width: float, height: float, title: str) -> None:
        self.drawing = drawsvg.Drawing(
            tidy(width),
            tidy(height),
            origin=(tidy(left), tidy(top)),
            font_family="Verdana, DejaVu Sans, sans-serif",
        )
        self.drawing.set_render_size(1100, round(1100 * height / width))
        self.drawing.append_title(title)
        self.box((left, top), (width, height), fill=PAPER)

    def add(self, element: drawsvg.DrawingElement) -> None:
        self.drawing.append(element)

    def box(self, corner: XY, size: XY, **style: str | float) -> None:
        self.add(drawsvg.Rectangle(*map(tidy, (*corner, *size)), **style))

    def dot(self, at: XY, radius: float, **style: str | float) -> None:
        self.add(drawsvg.Circle(*map(tidy, (*at, radius)), **style))

    def path(self, data: str, **style: str | float) -> None:
        self.add(drawsvg.Path(data, **style))

    def line(
        self, corners: list[XY], colour: str = INK, width: float = 0.3, **style: str | float
    ) -> None:
        style = {"fill": "none", "stroke_linecap": "round", "stroke_linejoin": "round"} | style
        self.path("M" + "L".join(map(pair, corners)), stroke=colour, stroke_width=width, **style)

    def text(
        self,
        words: str,
        at: XY,
        size: float,
        anchor: str = "start",
        turn: int = 0,
        **style: str | float,
    ) -> None:
        """`at` is level with the middle of the first line's capitals."""
        if turn:
            style["transform"] = f"rotate({turn} {pair(at)})"
        for n, line in enumerate(words.split("\n")):
            x, y = tidy(at[0]), tidy(at[1] + size * (0.36 + 1.35 * n))
            element = drawsvg.Text(line, tidy(size), x, y, text_anchor=anchor, fill=INK)
            element.args |= {name.replace("_", "-"): value for name, value in style.items()}
            self.add(element)

    def svg(self) -> str:
        return f"{self.drawing.as_svg()}\n"


def steady(svg: str) -> str:
    """Another library's SVG, with long numbers rounded and its hashed ids counted instead."""
    svg = re.sub(
        r"-?\d+\.\d{4,}(e-\d+)?|-?\d(\.\d+)?e-\d\d\b",
        lambda found: f"{tidy(float(found[0]), 3):g}",
        svg,
    )
    for n, name in enumerate(re.findall(r'id="([a-z][0-9a-f]{10})"', svg)):
        svg = svg.replace(name, f"id{n}")
    return svg.rstrip() + "\n"
