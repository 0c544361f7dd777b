"""Finds where an LED chain is broken, by asking the maker, since LEDs cannot be read back."""

from collections.abc import Sequence
from itertools import cycle

from ..language import _
from .fault import Fault
from .walk import PATH
from .workbench import GREEN, WHITE, Workbench, number_up_to, say

SURVEY = "f"  # the key that asks `setup` to find the chain's layout (led_survey.py)


def chain_fault(what: str, remedy: str) -> Fault:
    return Fault(_("LED chain"), what, remedy)


def no_light(bench: Workbench) -> Fault:
    """The fault for a chain in which no LED lights."""
    wire = bench.pinout.led_wire()
    if bench.pinout.ours:
        remedy = _(
            "Is the power plugged in and switched on? Check the fuse. The Pico's own USB does not "
            "feed the rings, except on the breadboard. Then check {wire}, and U2's 5 V on pin 14.",
            wire=wire,
        )
    else:
        remedy = _("Check the LEDs' 5 V, their ground to the Pico's, and {wire}.", wire=wire)
    return chain_fault(_("nothing lights"), remedy)


def _all_lit_question(wired: int, fully: bool) -> str:
    """The question whether every ring is lit."""
    if wired == 1:
        return _("Is the ring lit all round?") if fully else _("Is the ring lit?")
    if fully:
        return _("Are all {count} rings lit all round?", count=wired)
    return _("Are all {count} rings lit?", count=wired)


def check_rings(
    bench: Workbench, names: Sequence[str], may_survey: bool = False
) -> list[Fault] | None:
    """Light the rings and find their faults. Return None if the maker asks for the survey.

    `names` has the point of each wired ring, or "" where that is not known.
    """
    wired = len(names)
    fully = bench.light(dict.fromkeys(range(wired), WHITE))
    if not fully:
        say(_("The milliamps setting allows only one faint LED in each ring."))
    if bench.agree(_all_lit_question(wired, fully and bench.layout.leds > 1)):
        return []
    question, keys = _("How many rings are?"), [SURVEY] * may_survey
    if may_survey:
        question += " " + _(
            "Or type {key} if the LEDs may be RGBW, or some between points are unused.", key=SURVEY
        )
    whole = bench.ask(question, number_up_to(wired - 1, None, *keys)) if wired > 1 else 0
    if whole == SURVEY:
        return None
    leds = bench.layout.leds
    # Past a break nothing lights, so a dead LED that passes data on shows as lights beyond it.
    bench.light(dict.fromkeys(range(whole, wired), WHITE))
    question = _("How many single LEDs are lit now? Type {leds} for {leds} or more.", leds=leds)
    lit = bench.ask(question, number_up_to(wired * leds))

    def name(n: int) -> str:
        ring = _("ring {n}", n=n)
        return f"{names[n]} ({ring})" if names[n] else ring

    if not whole and not lit:
        return [no_light(bench)]
    if not lit:
        last, dark = name(whole - 1), name(whole)
        remedy = _(
            "Check the wire from the DO of {last} to the DI of {dark}, and that ring's 5 V and "
            "ground. It is the first dark ring along the data wire.",
            last=last,
            dark=dark,
        )
        return [chain_fault(_("broken between {last} and {dark}", last=last, dark=dark), remedy)]
    if fully and lit < leds:
        remedy = _(
            "Resolder its first dark LED and the one before it, or replace the ring. "
            "If a ring does not have {leds} {kind} LEDs, run `dokuztas setup`.",
            leds=leds,
            kind=bench.layout.colours.upper(),
        )
        return [chain_fault(_("broken in {ring}, after LED {n}", ring=name(whole), n=lit), remedy)]
    bench.light(dict.fromkeys(range(wired), WHITE))
    points = bench.ask(_("Which rings have dark LEDs? Type points, such as d2 f4."), _points)
    what = _("partly dark, but passes data")
    remedy = _("Resolder or replace the dark LEDs, and check the ring's 5 V and ground.")
    if not may_survey:
        remedy += " " + _("If lights fall beside their points, run `dokuztas setup`.")
    return [Fault(_("ring at {point}", point=point), what, remedy) for point in points]


def _points(line: str) -> list[str]:
    """Read the points in a typed line."""
    points = line.replace(",", " ").split()
    if not points or not set(points) <= set(PATH):
        raise ValueError(_("Type points from a1 to g7 with spaces between them, and Enter."))
    return sorted(set(points))


def chase_looks_right(bench: Workbench, order: Sequence[str]) -> bool:
    """Run a light round the board, and ask whether it takes the points in turn."""
    rings = cycle([order.index(point) for point in PATH])
    question = "\n" + _(
        "A light now runs from a7 clockwise round the outer square, then the middle, then the "
        "inner. Watch one whole lap. Does it take each point in turn?"
    )
    return bench.agree(question, lambda: bench.light({next(rings): GREEN}))
