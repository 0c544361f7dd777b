"""The LEDs cannot be read back, so the maker's eyes tell where the chain breaks."""

from collections.abc import Sequence
from itertools import cycle

from .fault import Fault
from .walk import PATH
from .workbench import GREEN, WHITE, Workbench, number_up_to, say

SURVEY = "f"  # the answer that has `setup` find how the chain is made up


def no_light(bench: Workbench) -> Fault:
    pinout = bench.pinout
    if pinout.ours:
        remedy = "Is the power plugged in and switched on? Check the fuse. The Pico's own USB does"
        remedy += f" not feed the rings, except on the breadboard. Then check {pinout.led_wire()},"
        remedy += " and U2's 5 V on pin 14."
    else:
        remedy = f"Check the LEDs' 5 V, their ground to the Pico's, and {pinout.led_wire()}."
    return Fault("LED chain", "nothing lights", remedy)


def check_rings(
    bench: Workbench, names: Sequence[str], may_survey: bool = False
) -> list[Fault] | None:
    """`names` has the point of each wired ring, or "". None if the maker asks for the survey."""
    wired = len(names)
    fully = bench.light(dict.fromkeys(range(wired), WHITE))
    if not fully:
        say("The milliamps setting allows only one faint LED in each ring.")
    question = "Is the ring lit" if wired == 1 else f"Are all {wired} rings lit"
    if bench.agree(f"{question}{' all round' * fully}?"):
        return []
    question, keys = "How many rings are?", [SURVEY] * may_survey
    if may_survey:
        question += f" Or type {SURVEY} if the LEDs may be RGBW, or some between points are unused."
    whole = bench.ask(question, number_up_to(wired - 1, None, *keys)) if wired > 1 else 0
    if whole == SURVEY:
        return None
    leds = bench.layout.leds
    # Past a break nothing lights, so a dead LED that passes data on shows as lights beyond it.
    bench.light(dict.fromkeys(range(whole, wired), WHITE))
    question = f"How many single LEDs are lit now? Type {leds} for {leds} or more."
    lit = bench.ask(question, number_up_to(wired * leds))

    def name(ring: int) -> str:
        return f"{names[ring]} (ring {ring})" if names[ring] else f"ring {ring}"

    if not whole and not lit:
        return [no_light(bench)]
    if not lit:
        remedy = f"Check the wire from the DO of {name(whole - 1)} to the DI of {name(whole)}, and"
        remedy += " that ring's 5 V and ground. It is the first dark ring along the data wire."
        return [Fault("LED chain", f"broken between {name(whole - 1)} and {name(whole)}", remedy)]
    if fully and lit < leds:
        remedy = "Resolder its first dark LED and the one before it, or replace the ring."
        kind = bench.layout.colours.upper()
        remedy += f" If a ring does not have {leds} {kind} LEDs, run `dokuztas setup`."
        return [Fault("LED chain", f"broken in {name(whole)}, after LED {lit}", remedy)]
    bench.light(dict.fromkeys(range(wired), WHITE))
    points = bench.ask("Which rings have dark LEDs? Type points, such as d2 f4.", _points)
    remedy = "Resolder or replace the dark LEDs, and check the ring's 5 V and ground."
    remedy += " If lights fall beside their points, run `dokuztas setup`." * (not may_survey)
    return [Fault(f"ring at {point}", "partly dark, but passes data", remedy) for point in points]


def _points(line: str) -> list[str]:
    points = line.replace(",", " ").split()
    if not points or not set(points) <= set(PATH):
        raise ValueError("Type points from a1 to g7 with spaces between them, and Enter.")
    return sorted(set(points))


def chase_looks_right(bench: Workbench, order: Sequence[str]) -> bool:
    """A ring out of order shows as a jump, however it got there."""
    rings = cycle([order.index(point) for point in PATH])
    question = (
        "\nA light now runs from a7 clockwise round the outer square, then the middle, then the "
        "inner. Watch one whole lap. Does it take each point in turn?"
    )
    return bench.agree(question, lambda: bench.light({next(rings): GREEN}))
