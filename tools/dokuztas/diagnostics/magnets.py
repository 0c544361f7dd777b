"""Checks the stones themselves: each one's strength, and which pole is down."""

from collections.abc import Collection, Iterator, Sequence

from ninemen import POINTS
from ninemen.rules import STONES

from ..language import _
from .fault import Fault
from .margin import Margin
from .matrix_faults import ghost
from .pinout import Matrix
from .readings import Sensors
from .strength import Strengths
from .walk import Walk
from .workbench import BLUE, GREEN, RED, WHITE, Workbench, say


def check_set(
    bench: Workbench,
    sensors: Sensors,
    rings: Sequence[str],
    broken: Collection[int],
    margin: Margin,
    read: Strengths,
) -> list[Fault]:
    """All eighteen at once. If most disagree with `sensors.sign`, it is turned round."""
    sound = [point for point in POINTS if sensors.names.index(point) not in broken]
    if len(sound) < 2 * STONES:
        return []
    sides = dict.fromkeys(sound[:STONES], 1) | dict.fromkeys(sound[-STONES:], -1)
    bench.light({rings.index(point): RED if side > 0 else BLUE for point, side in sides.items()})
    if bench.pinout.has_leds:
        red, black = _("the red rings"), _("the blue")
    else:
        red, black = " ".join(sound[:STONES]), " ".join(sound[-STONES:])
    while True:
        bench.prompt(
            "\n"
            + _(
                "Put the nine red stones on {red}, and the nine black on {black}. "
                "If they are all there and nothing happens, or to skip this, press Enter.",
                red=red,
                black=black,
            )
        )
        strengths, others = _await_stones(bench, sensors, sides)
        read.on_points = strengths
        agreeing = [s * sides[point] > 0 for point, s in strengths.items() if s]
        if sensors.kind == "switch" or 2 * sum(agreeing) >= len(agreeing):
            break
        if bench.agree(_("Most read as the other colour. Are the red stones on {red}?", red=red)):
            sensors.sign = [-sign for sign in sensors.sign]  # the walking stone was the odd one
            strengths = {point: -strength for point, strength in strengths.items()}
            break
    seen = [abs(strength) for strength in strengths.values() if strength]
    if not seen:
        say(_("No stones were put on, so none was checked."))
        return []
    if len(seen) >= STONES:  # or the walking stone speaks for the set
        margin.fit(seen)
    if sensors.kind == "colour":
        least, most = sensors.amount(min(seen)), sensors.amount(max(seen))
        say(_("{count} stones, from {least} to {most}.", count=len(seen), least=least, most=most))
    if margin.fault:
        return [margin.fault]
    faults, others = [], [n for n in others if n not in broken]
    if others and len(seen) == len(sides) and isinstance(sensors.pinout, Matrix):
        stones = [sensors.names.index(point) for point in sides]
        faults.append(ghost(sensors, sensors.pinout, stones, others))
    for point, strength in strengths.items():
        side = sides[point] if sensors.kind == "colour" else 0
        faults += _stone_faults(sensors, _("the stone on {point}", point=point), strength, side)
    return faults


def _await_stones(
    bench: Workbench, sensors: Sensors, points: Collection[str]
) -> tuple[dict[str, int], list[int]]:
    """The strength on each point, and the other sensors that see a stone."""
    under = {point: sensors.names.index(point) for point in points}
    while True:
        done = bench.keyboard.line() is not None
        look = bench.glance()
        still = [n for n in under.values() if not sensors.reading(look, n).swings]
        held = {n: sensors.strength(look, n) for n in still if sensors.held(look, n)}
        if done or sum(abs(strength) >= sensors.weak for strength in held.values()) == len(under):
            others = [n for n in sensors.wired if n not in under.values() and sensors.held(look, n)]
            return {point: held.get(n, 0) for point, n in under.items()}, others


def check_one_by_one(
    bench: Workbench, sensors: Sensors, margin: Margin, read: Strengths
) -> list[Fault]:
    """On a breadboard's only sensor."""
    walk, stones = Walk(bench, sensors, (), margin), read.in_turn
    bench.prompt(
        "\n" + _("Put each stone on the sensor in turn, and take it off. Press Enter when done.")
    )
    while bench.keyboard.line() is None:
        if heard := walk.arrivals():
            walk.count(heard)
            stones.append(heard[0])
            margin.fit(stones)
            if sensors.kind == "colour":
                read_as = {"colour": _colour(heard[0]), "amount": sensors.amount(heard[0])}
                say(_("Stone {n} reads as {colour}, {amount}.", n=len(stones), **read_as))
                bench.light({0: RED if heard[0] > 0 else BLUE})
            else:
                say(_("Stone {n} is seen.", n=len(stones)))
                bench.light({0: GREEN})
        elif not walk.resting:
            bench.light({0: WHITE})
    faults = []
    for n, strength in enumerate(stones, 1):
        faults += _stone_faults(sensors, _("stone {n}", n=n), strength, 0)
    return [margin.fault] if margin.fault else faults


def _stone_faults(sensors: Sensors, name: str, strength: int, side: int) -> Iterator[Fault]:
    """`side` is 1 for a red stone, -1 for a black one, and 0 if the pole does not matter."""
    if not strength:
        yield Fault(name, _("not seen"), _("Check that it has a magnet, at its very bottom."))
    elif abs(strength) < sensors.weak:
        amount, wanted = sensors.amount(strength), sensors.amount(sensors.weak)
        what = _(
            "weak, {amount} where it should give {wanted} or more", amount=amount, wanted=wanted
        )
        remedy = _("Check that its magnet is like the others, and at its very bottom.")
        yield Fault(name, what, remedy)
    if strength * side < 0:
        what = _("reads as {colour}", colour=_colour(strength))
        yield Fault(name, what, _("Its magnet is upside down: turn it over."))


def _colour(strength: int) -> str:
    return _("red") if strength > 0 else _("black")
