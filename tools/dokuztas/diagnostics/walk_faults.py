"""The faults that show once one stone has stood on every point."""

import statistics
from collections.abc import Iterator

from . import pinout
from .readings import WEAK, Sensors, millitesla
from .static_faults import Fault, dead_chip, dead_select

# For each place where the stone stood: the sensors that answered, and how strongly.
Answers = dict[str, dict[int, int]]


def places_of(answers: Answers, count: int) -> list[list[str]]:
    """For each sensor, the places that it may lie under. A lone silent one is found by the gap."""
    silent = [place for place, heard in answers.items() if not heard]
    return [[place for place in answers if n in answers[place]] or silent for n in range(count)]


def order_from(answers: Answers) -> list[str] | None:
    """The place of each sensor, unless the answers leave any in doubt."""
    places = places_of(answers, len(answers))
    order = [found[0] for found in places if len(found) == 1]
    return order if sorted(order) == sorted(answers) else None


def walk_faults(sensors: Sensors, answers: Answers) -> list[Fault]:
    """From wide to narrow."""
    groups = [frozenset(heard) for heard in answers.values() if heard]
    lines = _selects if sensors.kind == "colour" else _shifting
    return [
        *lines(sensors, groups),
        *_bridges(sensors, groups),
        *_silences(sensors, set[int]().union(*groups)),
        *_weaknesses(sensors, answers),
    ]


def _selects(sensors: Sensors, groups: list[frozenset[int]]) -> Iterator[Fault]:
    """With a select line dead, half the points answer on two channels and the rest on none."""
    chips_by_lines: dict[tuple[int, ...], list[int]] = {}
    for chip in range(3):
        own = [group for group in groups if min(group) // 8 == chip]
        lines = [line for line in range(3) if all({n ^ 1 << line for n in g} == g for g in own)]
        # A bridged pair answers twice, once for each of its points.
        if own and lines and len(set(own)) == len(own):
            chips_by_lines.setdefault(tuple(lines), []).append(chip)
    for lines, chips in chips_by_lines.items():
        yield dead_select(sensors, lines, chips)


def _shifting(sensors: Sensors, groups: list[frozenset[int]]) -> Iterator[Fault]:
    """A chip that cannot shift repeats its D7 for its own inputs, and for all beyond."""
    last = sensors.wired[-1]
    heard = set[int]().union(*groups)
    for chip in sorted({n // 8 for n in sensors.wired}):
        beyond = frozenset(range(8 * chip, last + 1))
        clock, load = (pinout.shared_wire("switch", name, [chip]) for name in ("CP", "/PL"))
        if len(beyond) >= 8 and beyond in groups:
            what = f"dead at {pinout.chip_name(chip)}, so one stone shows on {len(beyond)} points"
            remedy = f"Check the wire from {clock}, and that from {load} for a short to ground."
            yield Fault("clock or load line", what, remedy, beyond)
        elif len(beyond) > 1 and not heard & beyond:
            wire, supply = pinout.output_wire("switch", chip), pinout.supply("switch", chip)
            what = f"dead at {pinout.chip_name(chip)}, so no sensor from {8 * chip} on answers"
            remedy = f"Check the wires from {load} and from {wire}, {supply}"
            yield Fault("load or data line", what, f"{remedy}, and the sensors' supply.", beyond)
        elif len(sensors.on_chip(chip)) > 1 and heard.isdisjoint(sensors.on_chip(chip)):
            what = f"dead at {pinout.chip_name(chip)}, which passes on only the next chip's sensors"
            remedy = f"Check the wire from {load}, and the supply of this chip's sensors."
            yield Fault("load line", what, remedy, sensors.on_chip(chip))


def _bridges(sensors: Sensors, groups: list[frozenset[int]]) -> Iterator[Fault]:
    for group in dict.fromkeys(groups):
        if len(group) > 1:
            names = pinout.listed([sensors.name(n) for n in sorted(group)])
            wires = pinout.listed([pinout.input_pin(sensors.kind, n) for n in sorted(group)])
            remedy = f"Look for solder or a stray strand that joins {wires}, or their wires."
            yield Fault(names, "bridged, one stone shows on each", remedy, group)
        elif groups.count(group) > 1:
            remedy = "The stone may have gone to the wrong point, so try again."
            yield Fault(sensors.name(min(group)), "answered for two points", remedy, group)


def _silences(sensors: Sensors, heard: set[int]) -> Iterator[Fault]:
    kind = sensors.kind
    for chip in range(3):
        own = sensors.on_chip(chip)
        if len(own) > 1 and heard.isdisjoint(own):
            yield dead_chip(sensors, chip, "dead, none of its sensors answers")
    for n in sorted(set(sensors.wired) - heard):
        what = "stuck, it does not answer a stone"
        if kind == "switch":
            what = "open or too weak, it does not answer a stone"
        remedy = f"Check its three legs, its wire to {pinout.input_pin(kind, n)}, and that it lies"
        remedy += " flat against the wood."
        if len(sensors.on_chip(n // 8)) == 1 and kind == "switch":
            wires = [pinout.shared_wire(kind, name, [n // 8]) for name in ("/PL", "CP")]
            wires += [pinout.output_wire(kind, n // 8), pinout.supply(kind, n // 8)]
            remedy += f" Then check {'; '.join(wires)}."
        yield Fault(sensors.name(n), what, remedy, [n])


def _weaknesses(sensors: Sensors, answers: Answers) -> Iterator[Fault]:
    strengths = {n: abs(s) for heard in answers.values() for n, s in heard.items()}
    weak = [n for n in sorted(strengths) if strengths[n] < WEAK]
    wanted = f"where a stone should give {millitesla(WEAK)} or more"
    if len(weak) > max(1, len(strengths) // 2):
        what = f"weak, about {millitesla(statistics.median(strengths.values()))} {wanted}"
        remedy = "Try another stone. If it is no better, the wood above the sensors is too thick."
        yield Fault("most points", what, remedy, weak)
    for n in weak:
        remedy = "Seat it flat against the wood, under the middle of the point, and check that it"
        remedy += (
            f" is the same part as the rest. Its wire goes to {pinout.input_pin('colour', n)}."
        )
        yield Fault(sensors.name(n), f"weak, {millitesla(strengths[n])} {wanted}", remedy, [n])
