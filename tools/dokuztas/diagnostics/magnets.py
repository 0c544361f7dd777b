"""Checks the stones themselves: each one's strength, and which pole is down."""

from collections.abc import Collection, Iterator, Sequence

from ninemen import POINTS
from ninemen.rules import STONES

from .readings import STRONG, WEAK, Sensors, millitesla
from .static_faults import TOO_STRONG, Fault
from .walk import Walk
from .workbench import BLUE, GREEN, RED, WHITE, Workbench, say


def check_set(
    bench: Workbench, sensors: Sensors, rings: Sequence[str], broken: Collection[int]
) -> list[Fault]:
    """All eighteen at once. If most disagree with `sensors.sign`, it is turned round."""
    sound = [point for point in POINTS if sensors.names.index(point) not in broken]
    if len(sound) < 2 * STONES:
        return []
    sides = dict.fromkeys(sound[:STONES], 1) | dict.fromkeys(sound[-STONES:], -1)
    bench.light({rings.index(point): RED if side > 0 else BLUE for point, side in sides.items()})
    while True:
        strengths = _await_stones(bench, sensors, sides)
        agreeing = [s * sides[point] > 0 for point, s in strengths.items() if s]
        if sensors.kind == "switch" or 2 * sum(agreeing) >= len(agreeing):
            break
        if bench.agree("Most read as the other colour. Are the red stones on the red rings?"):
            sensors.sign = [-sign for sign in sensors.sign]  # the walking stone was the odd one
            strengths = {point: -strength for point, strength in strengths.items()}
            break
    seen = [abs(strength) for strength in strengths.values() if strength]
    if not seen:
        say("No stones were put on, so none was checked.")
        return []
    if sensors.kind == "colour":
        say(f"{len(seen)} stones, from {millitesla(min(seen))} to {millitesla(max(seen))}.")
    faults = []
    for point, strength in strengths.items():
        side = sides[point] if sensors.kind == "colour" else 0
        faults += _stone_faults(f"the stone on {point}", strength, side)
    return faults


def _await_stones(bench: Workbench, sensors: Sensors, points: Collection[str]) -> dict[str, int]:
    bench.prompt(
        "\nPut the nine red stones on the red rings, and the nine black on the blue. "
        "If they are all there and nothing happens, or to skip this, press Enter."
    )
    under = {point: sensors.names.index(point) for point in points}
    while True:
        done = bench.keyboard.line() is not None
        look = bench.glance()
        still = [n for n in under.values() if not sensors.reading(look, n).swings]
        held = {n: sensors.strength(look, n) for n in still if sensors.held(look, n)}
        if done or sum(abs(strength) >= WEAK for strength in held.values()) == len(under):
            return {point: held.get(n, 0) for point, n in under.items()}


def check_one_by_one(bench: Workbench, sensors: Sensors) -> tuple[int, list[Fault]]:
    """On a breadboard's only sensor. Gives how many stones it saw, and their faults."""
    walk, faults, count = Walk(bench, sensors, ()), [], 0
    bench.prompt("\nPut each stone on the sensor in turn, and take it off. Press Enter when done.")
    while bench.keyboard.line() is None:
        if heard := walk.arrivals():
            walk.count(heard)
            count += 1
            colour = "red" if heard[0] > 0 else "black"
            if sensors.kind == "colour":
                say(f"Stone {count} reads as {colour}, {millitesla(heard[0])}.")
                bench.light({0: RED if heard[0] > 0 else BLUE})
            else:
                say(f"Stone {count} is seen.")
                bench.light({0: GREEN})
            faults += _stone_faults(f"stone {count}", heard[0], 0)
        elif not walk.resting:
            bench.light({0: WHITE})
    return count, faults


def _stone_faults(name: str, strength: int, side: int) -> Iterator[Fault]:
    """`side` is 1 for a red stone, -1 for a black one, and 0 if the pole does not matter."""
    if not strength:
        yield Fault(name, "not seen", "Check that it has a magnet, at its very bottom.")
    elif abs(strength) < WEAK:
        what = f"weak, {millitesla(strength)} where it should give {millitesla(WEAK)} or more"
        yield Fault(name, what, "Check that its magnet is the right size, and at its very bottom.")
    elif abs(strength) > STRONG:
        yield Fault(name, f"too strong, {millitesla(strength)}", TOO_STRONG)
    if strength * side < 0:
        colour = "red" if strength > 0 else "black"
        yield Fault(name, f"reads as {colour}", "Its magnet is upside down: turn it over.")
