"""What one game costs in circuit boards, in US dollars without shipping or tax.

Every figure is an estimate of a cheap board house's prices, not a quotation.
"""

from hardware import bom, parts
from hardware.circuit import circuit
from hardware.cost import Cost
from hardware.dimensions import BUILDS
from hardware.pcb.netlist import IN_THE_CASE, Item, carrier, panel

# Five of each are made. All five panels are assembled, and two carriers: the smallest order.
ASSEMBLED = {"panel": 5, "carrier": 2}
BARE = {"panel": 22.0, "carrier": 4.0}
SET_UP = {"panel": 35.0, "carrier": 13.0}  # with a stencil; the LEDs need the dearer process
LOADING = 3.0  # each kind of part that is not always on the machines
JOINT, LEG = 0.002, 0.02
CABLES_AND_SCREWS = 12.0
SHEETS = 4  # top, wells, walls, base
JOINTS = 13  # the buttons, the piezo, the socket, the fuse and the switch


def estimate(boards: dict[str, dict[str, Item]], build: str) -> dict[str, float]:
    components = assembly = 0.0
    for name, items in boards.items():
        fitted = [item.fitted[build] for item in items.values() if build in item.fitted]
        fitted = [part for part in fitted if part.package.pieces]
        joints = sum(LEG if pad.drill else JOINT for part in fitted for pad in part.package.pads)
        components += ASSEMBLED[name] * sum(p.dollars * len(p.package.pieces) for p in fitted)
        assembly += SET_UP[name] + ASSEMBLED[name] * joints
        assembly += LOADING * len({part for part in fitted if not part.loaded})
    kept = {c.ref for c in circuit(build) if c.part in (parts.PICO, parts.BUTTON, *IN_THE_CASE)}
    loose = sum(item.price for item in bom.items(build) if kept & set(item.refs.split()))
    d = BUILDS["colour"]
    rest = [bom.supply("colour"), *bom.wood(d, SHEETS), *bom.stones(d)]
    return {
        "Bare boards": sum(BARE.values()),
        "Parts on them": components,
        "Assembly": assembly,
        "Pico, cables, screws and the case's parts": loose + CABLES_AND_SCREWS,
        "Wood, stones and supply": bom.total(rest),
    }


def finished(build: str) -> Cost:
    """The boards come by courier, which costs as much as three more orders."""
    boards = {"panel": panel(BUILDS["colour"].ring.leds), "carrier": carrier()}
    return Cost(sum(estimate(boards, build).values()), SHEETS + 2, 5, JOINTS, other_hours=11)
