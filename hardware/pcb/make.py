"""From the dimensions to every file of both boards."""

from pathlib import Path
from tempfile import TemporaryDirectory

from hardware.dimensions import DesignError
from hardware.pcb import carrier, kicad, orders, panel, picture, preview
from hardware.pcb.files import project, sheets
from hardware.pcb.files.sheet import Sheet
from hardware.pcb.fit import Fit
from hardware.pcb.layout import Board
from hardware.pcb.netlist import BUILDS

GENERATED = Path(__file__).with_name("generated")


def boards(fit: Fit, folder: Path) -> None:
    board = panel.lay_out(fit)
    files(board, sheets.panel(board.items, fit), folder / board.name)
    board = carrier.lay_out()
    files(board, sheets.carrier(board.items), folder / board.name)


def files(board: Board, sheet: Sheet, folder: Path) -> None:
    """The KiCad project goes in kicad/, and what a maker uploads or looks at beside it."""
    name = board.name
    project.write(board, sheet, folder / "kicad")
    layout, schematic = (folder / "kicad" / f"{name}.kicad_{kind}" for kind in ("pcb", "sch"))
    archive = folder / f"{name}-gerbers.zip"
    with TemporaryDirectory() as plots:
        kicad.finish(layout, Path(plots))
        archive.write_bytes(orders.zipped(Path(plots)))
    faults = kicad.design_faults(layout)
    if kicad.has_cli():
        faults += kicad.electrical_faults(schematic)
        (folder / f"{name}-schematic.pdf").write_bytes(kicad.print_schematic(schematic))
    if faults:
        raise DesignError(f"The {name} breaks {len(faults)} of KiCad's rules; mend {faults[0]}")
    for settings in folder.glob("kicad/*.kicad_prl"):
        settings.unlink()
    for build in BUILDS:
        (folder / f"{name}-{build}-parts.csv").write_bytes(orders.parts_list(board, build))
        (folder / f"{name}-{build}-placement.csv").write_bytes(orders.placements(board, build))
        (folder / f"{name}-{build}-preview.png").write_bytes(preview.picture(board, build))
    (folder / f"{name}.png").write_bytes(picture.both_sides(archive))
