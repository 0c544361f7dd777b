"""The faults that show in one look, with nobody touching the board."""

import statistics
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from millboard import pins
from millboard.input.calibration import MID_RAIL, OFF_COUNTS
from ninemen.rules import STONES

from . import pinout
from .readings import STRONG, WEAK, Look, Sensors, millitesla

TOO_STRONG = (
    "If that is through the wood, use the recommended ferrite magnet: "
    "a stronger one is not safe for children."
)
OTHER_KIND = "If switches are fitted, run `dokuztas config sensors=switch`."


@dataclass(frozen=True)
class Fault:
    where: str
    what: str
    remedy: str = ""
    sensors: Collection[int] = ()  # those that it accounts for

    @property
    def title(self) -> str:
        return f"{self.where}: {self.what}."

    def __str__(self) -> str:
        return f"{self.title} {self.remedy}".strip()


def widest(faults: Iterable[Fault]) -> list[Fault]:
    """Given from wide to narrow, the faults that no earlier one accounts for."""
    kept, covered = [], set[int]()
    for fault in faults:
        if not fault.sensors or not covered.issuperset(fault.sensors):
            kept.append(fault)
            covered.update(fault.sensors)
    return kept


def find_faults(
    sensors: Sensors, look: Look, empty: bool = False, played: Collection[int] = ()
) -> list[Fault]:
    """`empty` says that no stone is on the board; `played` are the sensors under the game's."""
    if sensors.kind == "colour":
        found = [*_linear_chips(sensors, look), *_twins(sensors, look)]
        found += filter(None, (_linear_sensor(sensors, look, n, empty) for n in sensors.wired))
    else:
        found = [*_switch_chips(sensors, look, empty, played), *_switches(sensors, look, empty)]
    for name in sorted(look.down):
        remedy = f"Check the button, and {pinout.pico_pin(pins.BUTTONS[name])} for a short."
        found.append(Fault(f"the {name} button", "held down", remedy))
    return widest(found)


def dead_chip(sensors: Sensors, chip: int, what: str) -> Fault:
    kind = sensors.kind
    remedy = f"Check the wire from {pinout.output_wire(kind, chip)}, {pinout.supply(kind, chip)}"
    remedy += ", and the supply of its sensors."
    points = " ".join(filter(None, (sensors.names[n] for n in sensors.on_chip(chip))))
    what += f" ({points})" if points and " or " not in points else ""
    return Fault(pinout.chip_name(chip), what, remedy, sensors.on_chip(chip))


def dead_select(sensors: Sensors, lines: Collection[int], chips: list[int]) -> Fault:
    names = [f"S{line}" for line in lines]
    wires = [f"the wire from {pinout.shared_wire('colour', name, chips)}" for name in names]
    covered = [n for chip in chips for n in sensors.on_chip(chip)]
    what = "dead, so some sensors are read in the place of others"
    return Fault(f"select line {pinout.listed(names)}", what, f"Check {'; '.join(wires)}.", covered)


def noisy_sensor(sensors: Sensors, n: int) -> Fault:
    colour, pin = sensors.kind == "colour", pinout.input_pin(sensors.kind, n)
    part = f"capacitor {pinout.capacitor(n)}" if colour else f"pull-up {pinout.pull_up(n)}"
    remedy = f"Resolder its three legs and its wire to {pin}, and check its {part}."
    return Fault(sensors.name(n), "noisy", remedy, [n])


def marked_dead(sensors: Sensors, n: int) -> Fault:
    pin = pinout.input_pin(sensors.kind, n)
    remedy = f"Check it, and its wire to {pin}. It is trusted again once it answers a stone."
    return Fault(sensors.name(n), "dead, as the players found", remedy, [n])


def _linear_chips(sensors: Sensors, look: Look) -> Iterator[Fault]:
    wired = sensors.wired
    alive = [n for n in wired if abs(sensors.reading(look, n).mean - MID_RAIL) < STRONG]
    if len(wired) > 1 and not alive:
        remedy = f"Check that 3V3 (Pico pin 36) and ground reach the chips. {OTHER_KIND}"
        yield Fault("all sensors", "no linear sensor answers", remedy, wired)
    if len(wired) > 2 and all(sensors.rail(look, n) == "open" for n in wired[1:]):
        remedy = "With one point on a breadboard, add `--points 1`."
        yield Fault("all but sensor 0", "open", remedy, wired[1:])
    for chip in range(3):
        own = sensors.on_chip(chip)
        rails = {sensors.rail(look, n) for n in own}
        if len(own) > 1 and rails in ({"open"}, {"stuck"}):
            volts = "0 V" if rails == {"open"} else "3.3 V"
            yield dead_chip(sensors, chip, f"dead, all its sensors read {volts}")
        elif len(own) > 3 and all(sensors.noisy(look, n) for n in own):
            yield dead_chip(sensors, chip, "all its sensors are noisy")


def _twins(sensors: Sensors, look: Look) -> Iterator[Fault]:
    """No two sensors have quite the same empty reading, unless they are one sensor read twice."""
    means = {n: sensors.reading(look, n).mean for n in sensors.wired}
    for line in range(3):
        pairs = [(means[n], means[n ^ 1 << line]) for n in means if n >> line & 1]
        bare = [level for level, _ in pairs if abs(level - MID_RAIL) < OFF_COUNTS]
        alike = all(abs(one - other) <= 2 for one, other in pairs)
        if alike and len(bare) >= 6 and statistics.pstdev(bare) >= 8:
            yield dead_select(sensors, [line], sorted({n // 8 for n in means}))


def _linear_sensor(sensors: Sensors, look: Look, n: int, empty: bool) -> Fault | None:
    reading, pin = sensors.reading(look, n), pinout.input_pin("colour", n)
    strength, rail = abs(sensors.strength(look, n)), sensors.rail(look, n)
    if rail == "open":
        what = "open, it reads 0 V"
        remedy = (
            f"Check its 3V3 leg, and the wire from its OUT leg to {pin} for a break or a short."
        )
    elif rail:
        what = "stuck at 3.3 V"
        remedy = f"Check its ground leg, and the wire from its OUT leg to {pin} for a short to 3V3."
    elif sensors.noisy(look, n):
        return noisy_sensor(sensors, n)
    elif reading.swings or strength < OFF_COUNTS:
        return None  # empty, or a hand is at work
    elif empty:
        what = f"stuck, it reads {millitesla(strength)} with no stone"
        remedy = f"Look for a magnet or steel nearby, and check its legs and its wire to {pin}."
        remedy += " If all is sound, run `dokuztas setup`."
    elif strength < WEAK:
        what = f"weak, {millitesla(strength)} where a stone should give {millitesla(WEAK)} or more"
        remedy = "Centre the stone, then try another; if all are weak here, the sensor is too deep"
        remedy += " or bridged to another. If there is no stone, run `dokuztas setup`."
    elif strength > STRONG:
        what = f"too strong, {millitesla(strength)}"
        remedy = (
            f"{TOO_STRONG} If there is no stone, check the sensor's legs and its wire to {pin}."
        )
    else:
        return None
    if len(sensors.on_chip(n // 8)) == 1 and abs(reading.mean - MID_RAIL) > STRONG:
        wire = pinout.output_wire("colour", n // 8)
        remedy += f" Then check {wire}, {pinout.supply('colour', n // 8)}. {OTHER_KIND}"
    return Fault(sensors.name(n), what, remedy, [n])


def _switch_chips(
    sensors: Sensors, look: Look, empty: bool, played: Collection[int]
) -> Iterator[Fault]:
    """Each chip's bits pass through the chips before it, so a low output hides all beyond."""
    closed = {n for n in range(24) if not sensors.reading(look, n).high}
    for chip in range(3):
        beyond = set(range(8 * chip, 24))
        if not closed >= beyond or not sensors.on_chip(chip):
            continue
        # Eight or sixteen stones could stand just there, so the game must not know of them.
        unknown = closed - set(played)
        if empty or len(closed) > 2 * STONES or (unknown <= beyond and len(unknown) > 4):
            fault = dead_chip(sensors, chip, "dead, it shows a stone on every point")
            remedy = f"{fault.remedy} If there are stones on the board, look again without them:"
            remedy += " under a stone, a dead clock or load line looks the same."
            yield Fault(fault.where, fault.what, remedy, beyond)


def _switches(sensors: Sensors, look: Look, empty: bool) -> Iterator[Fault]:
    for n in sensors.wired:
        if sensors.noisy(look, n):
            yield noisy_sensor(sensors, n)
        elif empty and sensors.held(look, n):
            remedy = f"Check the wire from its OUT leg to {pinout.input_pin('switch', n)} for a"
            remedy += f" short to ground, and its pull-up {pinout.pull_up(n)}."
            yield Fault(sensors.name(n), "stuck, it sees a stone that is not there", remedy, [n])
