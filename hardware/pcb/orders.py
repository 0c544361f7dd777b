"""What a board house is sent: a zip of plots, and for each build the parts and their places."""

import csv
import io
import re
import zipfile
from pathlib import Path

from hardware.pcb.layout import Board, Placed
from hardware.pcb.stock import Stock

_DATED = re.compile(rb"^.*(CreationDate|\) date |\} date ).*\n", re.M)


def zipped(plots: Path) -> bytes:
    """The same bytes for the same plots, whenever they were made."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for plot in sorted(plots.iterdir()):
            entry = zipfile.ZipInfo(plot.name)
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            members.writestr(entry, _DATED.sub(b"", plot.read_bytes()), zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def parts_list(board: Board, build: str) -> bytes:
    refs: dict[Stock, list[str]] = {}
    for ref, placed, _ in _pieces(board, build):
        refs.setdefault(placed.item.fitted[build], []).append(ref)
    rows = [
        (part.value, ",".join(of), part.package.name, len(of), part.maker, part.number, part.lcsc)
        for part, of in refs.items()
    ]
    head = ("Comment", "Designator", "Footprint", "Quantity", "Manufacturer", "MPN", "LCSC Part #")
    return _table(head, rows)


def placements(board: Board, build: str) -> bytes:
    """Seen from above, from the gerbers' origin, in JLCPCB's convention for angles."""
    left, bottom, _, _ = board.outline.bounds
    rows = []
    for ref, placed, (x, y) in _pieces(board, build):
        side = ("Top", "Bottom")[placed.frame.side]
        angle = 180 - placed.frame.angle if side == "Bottom" else placed.frame.angle
        angle = (angle + placed.item.stock.package.turn) % 360
        rows.append((ref, f"{x - left:.3f}mm", f"{y - bottom:.3f}mm", side, f"{angle:g}"))
    return _table(("Designator", "Mid X", "Mid Y", "Layer", "Rotation"), rows)


def _pieces(board: Board, build: str) -> list[tuple[str, Placed, tuple[float, float]]]:
    """Each piece that is fitted in the build. The Pico's two sockets are U1A and U1B."""
    found = []
    for ref in sorted(board.placed, key=lambda ref: (ref.rstrip("0123456789"), len(ref), ref)):
        placed = board.placed[ref]
        middles = placed.item.stock.package.pieces if build in placed.item.fitted else ()
        for letter, middle in zip("AB", middles, strict=False):
            found.append((ref + letter * (len(middles) > 1), placed, placed.frame.at(*middle)))
    return found


def _table(head: tuple[str, ...], rows: list) -> bytes:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([head, *rows])
    return text.getvalue().encode("utf-8")
