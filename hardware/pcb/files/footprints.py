"""A package as a KiCad footprint, alone in the library or placed on a board."""

from collections.abc import Iterator
from itertools import pairwise

import shapely
from shapely import LineString, Polygon, box

from hardware.pcb.files.words import LIBRARY, identity, mm, net_name, pin_name, quoted
from hardware.pcb.layout import BOTTOM, Frame, Placed
from hardware.pcb.netlist import Item
from hardware.pcb.packages import Line, Package, Pad

SILK, DOT = 0.15, 0.6


def in_library(package: Package) -> str:
    drawn = _drawn(package, Frame((0, 0)), "REF**", package.name, {})
    return f'(footprint "{package.name}" (version 20211014) (generator {LIBRARY})\n{drawn})\n'


def on_board(placed: Placed, at: str, codes: dict[str, int]) -> str:
    item, package = placed.item, placed.item.stock.package
    nets = {pad: f"(net {codes[net]} {quoted(net)})" for pad, net in pad_nets(item).items()}
    return (
        f'(footprint "{LIBRARY}:{package.name}" (tstamp {identity("footprint", item.ref)})'
        f' (at {at} {mm(placed.frame.angle)}) (path "/{identity(item.ref)}")\n'
        f"{_drawn(package, placed.frame, item.ref, item.value, nets)})"
    )


def pad_nets(item: Item) -> dict[str, str]:
    """By pad number. KiCad gives a pin that is left free a net of its own."""
    return {
        str(pin.number): net_name(item.nets[pin.name])
        if pin.name in item.nets
        else f"unconnected-({item.ref}-{pin_name(pin.name)}-Pad{pin.number})"
        for pin in item.stock.pins
    }


def _drawn(package: Package, frame: Frame, ref: str, value: str, nets: dict[str, str]) -> str:
    # KiCad's y runs down, and it stores a footprint on the bottom already mirrored.
    side, y_sign, mirror = ("B", 1, "(justify mirror)") if frame.side == BOTTOM else ("F", -1, "")
    kind = "through_hole" if any(pad.drill for pad in package.pads) else "smd"
    bare = "" if package.pieces else " exclude_from_pos_files exclude_from_bom"
    font = f"(effects (font (size 0.6 0.6) (thickness 0.1)) {mirror})"
    where = f'(at 0 0 {mm(frame.angle)}) (layer "{side}.Fab")'
    rows = [f"(fp_text reference {quoted(ref)} {where} {font}"]
    rows.append(f"(fp_text value {quoted(value)} {where} hide {font}")
    for layer, width, line in _lines(package):
        for (x, y), (to_x, to_y) in pairwise(line):
            ends = f"(start {mm(x, y * y_sign)}) (end {mm(to_x, to_y * y_sign)})"
            rows.append(f'(fp_line {ends} (layer "{side}.{layer}") (width {width})')
    for pad in package.pads:
        at = mm(pad.at[0], pad.at[1] * y_sign, frame.angle)
        rows.append(f"{_pad(pad, at, side)} {nets.get(pad.number, '')}")
    stamped = [f"  {row} (tstamp {identity(ref, value, n)}))\n" for n, row in enumerate(rows)]
    return f'  (layer "{side}.Cu") (tedit 0) (attr {kind}{bare})\n' + "".join(stamped)


def _pad(pad: Pad, at: str, side: str) -> str:
    shape = f"{'circle' if pad.round else 'rect'} (at {at}) (size {mm(*pad.size)})"
    if not pad.drill:
        return f'(pad "{pad.number}" smd {shape} (layers {side}.Cu {side}.Paste {side}.Mask)'
    kind = "thru_hole" if pad.plated else "np_thru_hole"
    bare = "" if pad.plated else " (clearance 1.6)"  # no copper under a nut
    return f'(pad "{pad.number}" {kind} {shape} (drill {mm(pad.drill)}) (layers *.Cu *.Mask){bare}'


def _lines(package: Package) -> Iterator[tuple[str, float, Line]]:
    body = box(*package.body)
    pads = shapely.union_all([_pad_box(pad) for pad in package.pads])
    yield "Fab", 0.1, _points(body.exterior)
    yield "CrtYd", 0.05, _points(box(*(body | pads).buffer(0.2).bounds).exterior)
    if package.first:
        x, y = package.first
        yield "SilkS", DOT, ((x - 0.01, y), (x + 0.01, y))
    drawn = [LineString(mark) for mark in package.marks]
    if package.outlined:
        drawn.append(LineString(body.exterior))
    for line in drawn:
        for piece in shapely.get_parts(line - pads.buffer(0.25)):
            if piece.length > 0.4:
                yield "SilkS", SILK, _points(piece)


def _pad_box(pad: Pad) -> Polygon:
    (x, y), (width, height) = pad.at, pad.size
    return box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _points(line: LineString) -> Line:
    return tuple((x, y) for x, y in line.coords)
