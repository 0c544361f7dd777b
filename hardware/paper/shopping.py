"""The paper board's parts, and what it costs in all."""

import math
from dataclasses import replace

from hardware import bom, parts
from hardware.bom import Item
from hardware.cost import Cost
from hardware.paper import design, wires
from hardware.paper.design import SIZES

SPARE_REEDS = 4  # their glass cracks


def items() -> list[Item]:
    loose = [c for c in design.circuit() if c.part not in (parts.PICO, parts.STRIP)]
    small = [
        replace(item, quantity=item.quantity + SPARE_REEDS * item.refs.startswith("H"))
        for item in bom.electronics(loose, SIZES, [])
    ]
    metres = math.ceil(sum(link.length for link in wires.links() if link.colour) / 1000)
    leds, side = sum(len(strip.leds) for strip in design.strips()), SIZES.size
    return [
        Item("electronics", "Raspberry Pi Pico, with no pins", "Raspberry Pi SC0915", 1, 4.00,
             "Pico 2", "RP2040 boards of another shape", "U1"),
        Item("electronics", "metre of WS2812B strip",
             f"5 V, 60 LEDs a metre, 10 mm wide, not waterproof; {leds} LEDs are used",
             math.ceil(leds / 60), 2.20, "SK6812 RGB", "30 or 144 LEDs a metre; 12 V; RGBW",
             " ".join(f"L{n}" for n in range(len(design.strips())))),
        *small,
        Item("wiring", "metre of 26 AWG wire", "stranded copper: five colours", metres, 0.10,
             "the cores of an old network cable", "copper-clad aluminium (CCA)"),
        Item("supply", "micro-USB lead that carries data", "for a phone charger that you have", 1,
             1.00),
        Item("wood", f"hard card, {side:g} x {side:g} x {SIZES.wood:g} mm", "such as greyboard",
             1, 1.50, "plywood, for about $3 more", "anything thicker; corrugated card"),
        Item("wood", f"1.6 m of {SIZES.wall:g} x {SIZES.room:g} mm batten", "softwood", 1, 1.50),
        Item("wood", "clear self-adhesive book film", "45 x 45 cm", 1, 0.50),
        replace(bom.magnets(SIZES), for_trial=0),
        Item("stones", f"wooden ball, {SIZES.stone.diameter:g} mm", "hardwood, with no hole", 18,
             0.10, "printed stones", "beads with a hole"),
        Item("stones", "epoxy, 10 ml", "any that sets hard", 1, 2.00, "", "hot glue, which peels"),
    ]  # fmt: skip


def cost() -> Cost:
    """Paper, paint, glue, tape, solder and a carton for the floor are the sundries."""
    return Cost(bom.total(items()), 0, 1, wires.joints(), other_hours=3.5, sundries=4)
