"""How each part must lie, as a PNG to hold beside an assembler's preview."""

import io

from PIL import Image, ImageDraw, ImageFont
from shapely import Polygon

from hardware.dimensions import XY
from hardware.pcb import packages
from hardware.pcb.layout import BOTTOM, Board, Placed

WIDTH, FINER, MARGIN, HEAD = 1800, 2, 3.0, 110  # pixels, but for the margin's mm
MASK, METAL, BODY, LED, FIRST = "#1d5c36", "#d9b45c", "#2b2b2e", "#f4f4f0", "#ff2020"
KEY = (
    "Seen from the top. Red: pin 1, beside the dot on the silkscreen. Outline: on the bottom.\n"
    "An LED's cut corner is pin 3, opposite the dot. A part with no red goes either way round."
)


def picture(board: Board, build: str) -> bytes:
    left, bottom, right, top = board.outline.buffer(MARGIN).bounds
    scale = FINER * WIDTH / (right - left)
    image = Image.new("RGB", (FINER * WIDTH, round(scale * (top - bottom)) + FINER * HEAD), "white")
    pen = ImageDraw.Draw(image)

    def pixel(at: XY) -> tuple[int, int]:
        return round((at[0] - left) * scale), round((top - at[1]) * scale) + FINER * HEAD

    def corners(shape: Polygon) -> list[tuple[int, int]]:
        return [pixel((x, y)) for x, y in shape.exterior.coords]

    pen.multiline_text((40, 30), KEY, "black", ImageFont.load_default(30 * FINER), spacing=20)
    pen.polygon(corners(board.outline), MASK)
    for ref, placed in board.placed.items():
        package = placed.item.stock.package
        if not package.pieces or build not in placed.item.fitted:
            continue
        is_led, hidden = package is packages.LED_5050, placed.frame.side == BOTTOM
        body, colour = _body(placed), None if hidden else LED if is_led else BODY
        for through in (False, True):  # flat pads lie under the body, and legs show through it
            for pad in (pad for pad in placed.pads if bool(pad.drill) == through):
                first = package.first and pad.number == "1"
                pen.polygon(corners(placed.shape(pad)), FIRST if first else METAL)
            if not through:
                pen.polygon(corners(body), colour, LED, 2 * FINER * hidden)
        for mark in () if is_led else package.marks:
            pen.line([pixel(placed.frame.at(*at)) for at in mark], LED, 2 * FINER)
        if package is packages.SMA:  # its band
            pen.polygon(corners(placed.frame.box(-1.9, -1.3, -1.3, 1.3)), LED)
        if package.first:
            pen.circle(pixel(placed.frame.at(*package.first)), 0.3 * scale, LED)
            font = ImageFont.load_default(round(1.3 * scale))
            ink = "black" if is_led else "white"
            pen.text(pixel((body.centroid.x, body.centroid.y)), ref, ink, font, "mm")
    png = io.BytesIO()
    image.reduce(FINER).save(png, "PNG")
    return png.getvalue()


def _body(placed: Placed) -> Polygon:
    package = placed.item.stock.package
    left, bottom, right, top = package.body
    corner = [(right, bottom)]
    if package is packages.LED_5050:
        corner = [(right - 1.8, bottom), (right, bottom + 1.8)]
    places = [(left, top), (left, bottom), *corner, (right, top)]
    return Polygon([placed.frame.at(x, y) for x, y in places])
