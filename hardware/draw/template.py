"""Full-size drilling templates for hand tools, tiled on ordinary paper, by ReportLab."""

import io
import math
from dataclasses import dataclass

from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from hardware import case, layers
from hardware.dimensions import XY, Dimensions, turned
from hardware.shapes import Circle, Loop, Shape, rectangle, tidy

PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
MARGIN, OVERLAP, FOOT = 10.0, 10.0, 26.0
WIRE_HOLE = 8.0


@dataclass(frozen=True)
class Template:
    name: str
    advice: str
    holes: list[Circle]
    drawn: list[Shape]
    names: list[tuple[str, XY]]
    ink: float | None = None  # the grey that fills what is `drawn`, which else is outlined
    joining: str = "Trim the left and top at the dashes, and lay them on the dashes of the next."
    note: str = "back edge, seen from above"


def templates(d: Dimensions, engraved: list[Shape]) -> list[Template]:
    places = list(d.points.values())
    screws = [Circle(at, d.screw_hole) for at in d.screws]
    lights = [hole for at in places for hole in layers.drilled_windows(d, at)]
    buttons = [Circle(at, d.button_hole) for at in d.buttons.values()]
    dishes = [Circle(at, d.seat) for at in places]
    rooms = [Circle(at, d.button_room) for at in d.buttons.values()]
    wells = [Circle(at, d.well) for at in places]
    apart = (layers.LEG_SLOT - layers.LEG_HOLE) / 2
    legs = [
        Circle((x + side, y - layers.LEG_OFFSET), layers.LEG_HOLE)
        for x, y in places
        for side in (-apart, apart)
    ]
    outlines: list[Shape] = [Circle(at, size) for at in places for size in (d.puck, d.ring.outer)]
    placed = case.fittings(d)
    (x, y), (width, _) = placed["socket"].at, placed["socket"].size
    floor = [Circle((x + side * (width / 2 + 2), y), 4) for side in (-1, 1)]
    floor += [Circle(at, d.pilot_hole) for at in d.screws]
    inside = d.size - 2 * d.wall
    boxes: list[Shape] = [rectangle(fitting.at, *fitting.size) for fitting in placed.values()]
    boxes += [rectangle((0, 0), inside, inside)]
    labels = {name: (f.at[0], f.at[1] - f.size[1] / 2 - 4) for name, f in placed.items()}
    for port in case.ports(d):
        boxes.append(
            rectangle((port.x, (inside + d.wall) / 2), port.width, d.wall).turned(port.side)
        )
        at = turned((port.x, inside / 2 - 20), port.side)
        labels[f"{port.name}: {port.low:g} to {port.high:g} mm up"] = at[0], at[1] - 4
    names = {name: (x, y + 3) for name, (x, y) in d.points.items()}
    return [
        Template("top", f"Sink the {d.seat:g} mm ones only {d.dish:g} mm. Ink what is grey.",
                 lights + dishes + buttons + screws, engraved, [], ink=0.7),
        Template("wells and spacer", "Drill both sheets together.", wells + rooms + screws, [], []),
        Template("deck", f"Also drill {WIRE_HOLE:g} mm under each pad of your rings.",
                 legs + rooms + screws, outlines, list(names.items())),
        Template("base", "Notch the walls at their marks.", floor, boxes, list(labels.items())),
    ]  # fmt: skip


def tiles(d: Dimensions, paper: str) -> tuple[XY, list[list[XY]]]:
    """How much a page shows, and the board's place at each page's lower left, in rows."""
    width, height = (side / mm for side in PAPERS[paper])
    shown = width - 2 * MARGIN, height - 2 * MARGIN - FOOT
    step_x, step_y, reach = shown[0] - OVERLAP, shown[1] - OVERLAP, d.size / 2 + OVERLAP
    xs = [n * step_x - reach for n in range(math.ceil((d.size + OVERLAP) / step_x))]
    ys = [reach - shown[1] - n * step_y for n in range(math.ceil((d.size + OVERLAP) / step_y))]
    return shown, [[(x, y) for x in xs] for y in ys]


def _draw(page: Canvas, shapes: list[Shape], fill: bool) -> None:
    path = page.beginPath()
    for shape in shapes:
        if isinstance(shape, Loop):
            path.moveTo(*map(tidy, shape.corners[0][:2]))
            for _, end, _ in shape.edges():
                path.lineTo(*map(tidy, end))
            path.close()
        else:
            path.circle(tidy(shape.at[0]), tidy(shape.at[1]), tidy(shape.diameter / 2))
    if shapes:
        page.drawPath(path, stroke=not fill, fill=fill)


def _whole(page: Canvas, d: Dimensions, template: Template) -> None:
    page.setLineWidth(0.15)
    page.setFillGray(template.ink or 0)
    page.setStrokeGray(0.6)
    _draw(page, template.drawn, fill=template.ink is not None)
    page.setFillGray(0)
    page.setStrokeGray(0)
    page.roundRect(-d.size / 2, -d.size / 2, d.size, d.size, d.corner)
    _draw(page, list(template.holes), fill=False)
    page.setFont("Helvetica", 3)
    for hole in template.holes:
        x, y = map(tidy, hole.at)
        page.lines([(x - 1.2, y, x + 1.2, y), (x, y - 1.2, x, y + 1.2)])
    for name, at in template.names:
        page.drawCentredString(tidy(at[0]), tidy(at[1]), name)
    page.drawCentredString(-1.9 * d.pitch, d.size / 2 - 6, template.note)


def _foot(page: Canvas, template: Template, where: str) -> None:
    sizes = sorted({tidy(hole.diameter) for hole in template.holes})
    page.setFont("Helvetica-Bold", 4)
    page.drawString(0, 19, f"{template.name}: {where}")
    page.setFont("Helvetica", 3)
    holes = f"Holes of {', '.join(f'{size:g}' for size in sizes)} mm. " if sizes else ""
    page.drawString(0, 14, holes + template.advice)
    page.drawString(0, 9.5, template.joining)
    page.setLineWidth(0.15)
    for n in range(10):
        page.rect(10 * n, 2, 10, 2.5, fill=n % 2 == 0)
    page.drawString(103, 2.2, "Print at 100 %: this bar must measure 100 mm.")


def pdf(d: Dimensions, shown: list[Template], paper: str) -> bytes:
    file = io.BytesIO()
    # Uncompressed, since builds of zlib differ. Each layer is stored once and shown on each page.
    page = Canvas(file, pagesize=PAPERS[paper], invariant=True, pageCompression=0)
    page.setTitle("Dokuz Taş: drilling templates")
    page.setViewerPreference("PrintScaling", "None")
    (width, height), rows = tiles(d, paper)
    reach = math.ceil(d.size)
    for number, template in enumerate(shown):
        page.beginForm(f"layer{number}", -reach, -reach, reach, reach)
        _whole(page, d, template)
        page.endForm()
        for down, row in enumerate(rows):
            for across, (x, y) in enumerate(row):
                page.scale(mm, mm)
                page.translate(MARGIN, MARGIN)
                _foot(
                    page,
                    template,
                    f"row {down + 1} of {len(rows)}, column {across + 1} of {len(row)}",
                )
                page.translate(0, FOOT)
                frame = page.beginPath()
                frame.rect(0, 0, width, height)
                page.clipPath(frame, stroke=0)
                page.saveState()
                page.translate(-x, -y)
                page.doForm(f"layer{number}")
                page.restoreState()
                page.setLineWidth(0.15)
                page.setDash(2, 2)
                half = OVERLAP / 2
                page.grid(
                    [-1, half, width - half, width + 1], [-1, half, height - half, height + 1]
                )
                page.showPage()
    page.save()
    return file.getvalue()
