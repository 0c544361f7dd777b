"""A sheet as SVG and DXF, at full size: blue holes, red edges, black engraving, green dishes."""

import io

import drawsvg
import ezdxf
from ezdxf import units
from ezdxf.filemanagement import new

from hardware.draw.canvas import path_data
from hardware.shapes import Circle, Sheet, tidy

BORDER = 2.0


def svg(sheet: Sheet) -> str:
    left, bottom, right, top = sheet.bounds()
    width, height = tidy(right - left + 2 * BORDER), tidy(top - bottom + 2 * BORDER)
    drawing = drawsvg.Drawing(width, height, origin=(tidy(left - BORDER), tidy(-top - BORDER)))
    drawing.set_render_size(f"{width:g}mm", f"{height:g}mm")
    if sheet.engraved:
        ink = path_data(sheet.engraved)
        drawing.append(drawsvg.Path(ink, id="engrave", fill="#000000", fill_rule="evenodd"))
    if sheet.dishes:
        drawing.append(drawsvg.Path(path_data(sheet.dishes), id="dishes", fill="#00a000"))
    for name, shapes, colour in (
        ("holes", sheet.holes, "#0000ff"),
        ("edges", sheet.edges, "#ff0000"),
    ):
        paths = [drawsvg.Path(path_data([shape])) for shape in shapes]
        if paths:
            drawing.append(
                drawsvg.Group(paths, id=name, fill="none", stroke=colour, stroke_width=0.2)
            )
    return f"{drawing.as_svg()}\n"


def dxf(sheet: Sheet) -> str:
    # No dates or random ids.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # pyright: ignore[reportPrivateImportUsage]
    document = new("R2000", units=units.MM)
    space = document.modelspace()
    for layer, colour, shapes in (
        ("ENGRAVE", 7, sheet.engraved),
        ("DISHES", 3, sheet.dishes),
        ("HOLES", 5, sheet.holes),
        ("EDGES", 1, sheet.edges),
    ):
        if shapes:
            document.layers.add(layer, color=colour)
        for shape in shapes:
            if isinstance(shape, Circle):
                at = [tidy(value, 3) for value in shape.at]
                space.add_circle(at, tidy(shape.diameter / 2, 3), dxfattribs={"layer": layer})
            else:
                corners = [(tidy(x, 3), tidy(y, 3), tidy(b, 5)) for x, y, b in shape.corners]
                space.add_lwpolyline(corners, "xyb", close=True, dxfattribs={"layer": layer})
    text = io.StringIO()
    document.write(text)
    return text.getvalue()
