"""The faults that show in one look, with nobody touching the board."""

import statistics
from collections.abc import Collection, Iterator
from dataclasses import replace

from millboard.input.calibration import MID_RAIL, OFF_COUNTS
from ninemen.rules import STONES

from .datasheets import PICO_3V3
from .fault import Fault, widest
from .matrix_faults import held_columns
from .pinout import Bus, Chained, Chips, Matrix, Multiplexed, Pinout, listed, pico_pin
from .readings import FAR, Look, Sensors
from .strength import at_rest, too_strong

OWN_READER = (
    "Check what read() in own_reader.py returns: true only under a stone with sensors=switch, "
    "and 0 to 65535 with sensors=colour."
)
OTHER_KIND = "If switches are fitted, run `dokuztas config sensors=switch`."


def find_faults(
    sensors: Sensors, look: Look, empty: bool = False, played: Collection[int] = ()
) -> list[Fault]:
    """`empty` says that no stone is on the board; `played` are the sensors under the game's."""
    pinout, silent = sensors.pinout, list(_silent(sensors, look))
    if sensors.kind == "colour":
        found = [*_linear_chips(sensors, look), *_twins(sensors, look)]
        found += [] if empty else _strong_stones(sensors, look)
        found += filter(None, (_linear_sensor(sensors, look, n, empty) for n in sensors.wired))
    else:
        found = [*_switch_groups(sensors, look, empty, played), *_switches(sensors, look, empty)]
    # The readings say more of a silent chip than its silence does; of a failed program, nothing.
    wide = [f for f in found if len(f.sensors) > 1 and isinstance(pinout, Chips)]
    blamed = {n for fault in wide for n in fault.sensors}
    found = wide + [fault for fault in silent if blamed.isdisjoint(fault.sensors)] + found
    for name in sorted(look.down):
        remedy = f"Check the button, and {pico_pin(pinout.buttons[name])} for a short."
        found.append(Fault(f"the {name} button", "held down", remedy))
    return widest(found)


def board_says(note: str, sensors: Collection[int] = ()) -> Fault:
    return Fault("the board says", note.rstrip("."), sensors=sensors)


def dead_chip(sensors: Sensors, pinout: Chips, chip: int, what: str) -> Fault:
    remedy = f"Check the wire from {pinout.output_wire(chip)}, {pinout.supply(chip)}"
    remedy += ", and the supply of its sensors."
    own = sensors.on_chip(chip)
    return Fault(pinout.chip_name(chip), what + sensors.points(own), remedy, own)


def dead_select(sensors: Sensors, pinout: Chips, lines: list[str], chips: list[int]) -> Fault:
    wires = [f"the wire from {pinout.shared_wire(line, chips)}" for line in lines]
    covered = [n for chip in chips for n in sensors.on_chip(chip)]
    what = "dead, so some sensors are read in the place of others"
    return Fault(f"select line {listed(lines)}", what, f"Check {'; '.join(wires)}.", covered)


def noisy_sensor(sensors: Sensors, n: int) -> Fault:
    pinout = sensors.pinout
    part = f", and check its {pinout.steadier(n)}" if pinout.steadier(n) else ""
    remedy = f"Resolder its {pinout.legs} and its wire to {pinout.input_pin(n)}{part}."
    return Fault(sensors.name(n), "noisy", remedy, [n])


def marked_dead(sensors: Sensors, n: int) -> Fault:
    pin = sensors.pinout.input_pin(n)
    remedy = f"Check it, and its wire to {pin}. It is trusted again once it answers a stone."
    return Fault(sensors.name(n), "dead, as the players found", remedy, [n])


def _silent(sensors: Sensors, look: Look) -> Iterator[Fault]:
    pinout = sensors.pinout
    if not sensors.in_force:
        return
    if not isinstance(pinout, Chips):
        yield from (board_says(note, sensors.wired) for note in look.silent.values() if note)
        return
    chips = [chip for chip in sensors.chips if chip in look.silent]
    if isinstance(pinout, Bus) and len(chips) == len(sensors.chips) > 1:
        what = f"no answer from {listed([pinout.chip_name(chip) for chip in chips], 'or')}"
        wires = listed([f"{line} on {pico_pin(gpio)}" for line, gpio in pinout.gpio.items()])
        remedy = f"Check {wires} for a swap, a break or a short, their pull-ups, and the chips'"
        remedy += " supply. If the chips have other addresses, set i2c_addresses."
        yield Fault("the I2C bus", what, remedy, sensors.wired)
    if isinstance(pinout, Chained) and len(chips) > 1:  # empty ones read as a dead one does
        names = listed([pinout.chip_name(chip) for chip in chips], "or")
        wires = "; ".join(f"{pinout.output_wire(chip)}, {pinout.supply(chip)}" for chip in chips)
        hidden = sensors.wired[chips[0] * pinout.per_chip :]
        yield Fault(names, "dead, it does not answer", f"Check {wires}.", hidden)
    for chip in chips:
        fault = dead_chip(sensors, pinout, chip, "dead, it does not answer")
        if isinstance(pinout, Chained):  # it hides those behind it too
            fault = replace(fault, sensors=sensors.wired[chip * pinout.per_chip :])
        if len(fault.sensors) > 1 or isinstance(pinout, Bus):
            yield fault


def _linear_chips(sensors: Sensors, look: Look) -> Iterator[Fault]:
    wired, pinout = sensors.wired, sensors.pinout
    alive = [n for n in wired if abs(sensors.reading(look, n).mean - MID_RAIL) < FAR]
    if len(wired) > 1 and not alive:
        remedy = f"Check that 3V3 (Pico pin {PICO_3V3}) and ground reach the chips. {OTHER_KIND}"
        remedy += " With other chips than ours, set `reader`." * pinout.ours
        remedy = OWN_READER if type(pinout) is Pinout else remedy
        yield Fault("all sensors", "no linear sensor answers", remedy, wired)
    if len(wired) > 2 and all(sensors.rail(look, n) == "open" for n in wired[1:]):
        remedy = "With one point on a breadboard, add `--points 1`."
        yield Fault("all but sensor 0", "open", remedy, wired[1:])
    if not isinstance(pinout, Chips):
        return
    for chip in sensors.chips:
        own = sensors.on_chip(chip)
        rails = {sensors.rail(look, n) for n in own}
        if len(own) > 1 and rails in ({"open"}, {"stuck"}):
            volts = "0 V" if rails == {"open"} else "3.3 V"
            yield dead_chip(sensors, pinout, chip, f"dead, all its sensors read {volts}")
        elif len(own) > 3 and all(sensors.noisy(look, n) for n in own):
            yield dead_chip(sensors, pinout, chip, "all its sensors are noisy")


def _twins(sensors: Sensors, look: Look) -> Iterator[Fault]:
    """No two sensors have quite the same empty reading, unless they are one sensor read twice."""
    pinout = sensors.pinout
    if not isinstance(pinout, Multiplexed):
        return
    means = {n: sensors.reading(look, n).mean for n in sensors.wired}
    for bit, line in enumerate(pinout.selects):
        pairs = [(means[n], means[n ^ 1 << bit]) for n in means if n >> bit & 1]
        bare = [level for level, _ in pairs if abs(level - MID_RAIL) < OFF_COUNTS]
        alike = all(abs(one - other) <= 2 for one, other in pairs)
        if alike and len(bare) >= 6 and statistics.pstdev(bare) >= 8:
            yield dead_select(sensors, pinout, [line], sensors.chips)


def _strong_stones(sensors: Sensors, look: Look) -> Iterator[Fault]:
    """Magnets are bought by the batch, so several are one fault."""
    strong = {n: s for n, s in at_rest(sensors, look).items() if sensors.too_strong(s)}
    if len(strong) > 1:
        where = listed([sensors.name(n) for n in strong])
        fault = too_strong(sensors, where, strong.values(), list(strong))
        remedy = "If there are no stones there, add `--empty` to have the wires named."
        yield replace(fault, remedy=f"{fault.remedy} {remedy}")


def _linear_sensor(sensors: Sensors, look: Look, n: int, empty: bool) -> Fault | None:
    pinout, amount = sensors.pinout, sensors.amount
    reading, pin = sensors.reading(look, n), pinout.input_pin(n)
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
    elif reading.swings or strength < sensors.off:
        return None  # empty, or a hand is at work
    elif empty:
        what = f"stuck, it reads {amount(strength)} with no stone"
        remedy = f"Look for a magnet or steel nearby, and check its legs and its wire to {pin}."
        remedy += " If all is sound, run `dokuztas setup`."
    elif strength < sensors.weak:
        what = f"weak, {amount(strength)} where a stone should give {amount(sensors.weak)} or more"
        remedy = "Centre the stone, then try another; if all are weak here, the sensor is too deep"
        remedy += " or bridged to another. If there is no stone, run `dokuztas setup`."
    elif sensors.too_strong(strength):
        fault = too_strong(sensors, sensors.name(n), [strength])
        what, remedy = fault.what, fault.remedy
        remedy += f" If there is no stone, check the sensor's legs and its wire to {pin}."
    else:
        return None
    chip, far = n // pinout.reader.PER_CHIP, abs(reading.mean - MID_RAIL) > FAR
    if far and isinstance(pinout, Chips) and len(sensors.on_chip(chip)) == 1:
        remedy += f" Then check {pinout.output_wire(chip)}, {pinout.supply(chip)}. {OTHER_KIND}"
    return Fault(sensors.name(n), what, remedy, [n])


def _switch_groups(
    sensors: Sensors, look: Look, empty: bool, played: Collection[int]
) -> Iterator[Fault]:
    """Whole chips or columns that show stones."""
    pinout = sensors.pinout
    closed = {n for n in range(24) if not sensors.reading(look, n).high}
    if len(closed) == 24 and not look.silent and not pinout.ours:
        remedy = f"The settings say that a switch closes to {pinout.closes_to}, and only under a"
        remedy += " stone. Check switch_to, and the pins that `dokuztas config` shows."
        remedy = OWN_READER if type(pinout) is Pinout else remedy
        yield Fault("all sensors", "a stone is seen on every point", remedy, sensors.wired)
    if isinstance(pinout, Matrix) and empty:
        yield from held_columns(sensors, pinout, closed)
    if not isinstance(pinout, Chips):
        return
    for chip in sensors.chips:
        # In a chain each chip's bits pass through those before it, so one hides all beyond.
        first, chained = chip * pinout.per_chip, isinstance(pinout, Chained)
        hidden = set(range(first, 24 if chained else min(24, first + pinout.per_chip)))
        # Stones could stand just there, so the game must not know of them.
        unknown = closed - set(played)
        unlikely = empty or len(closed) > 2 * STONES or (unknown <= hidden and len(unknown) > 4)
        if closed >= hidden and unlikely:
            fault = dead_chip(sensors, pinout, chip, "dead, it shows a stone on every point")
            remedy = f"{fault.remedy} If there are stones on the board, look again without them"
            remedy += ": under a stone, a dead clock or load line looks the same" * chained
            yield Fault(fault.where, fault.what, f"{remedy}.", hidden)


def _switches(sensors: Sensors, look: Look, empty: bool) -> Iterator[Fault]:
    pinout = sensors.pinout
    for n in sensors.wired:
        if sensors.noisy(look, n):
            yield noisy_sensor(sensors, n)
        elif empty and sensors.held(look, n):
            pin, part = pinout.input_pin(n), pinout.steadier(n)
            if isinstance(pinout, Matrix):
                remedy = f"Check the switch between {pin} for a short, or a magnet nearby."
            else:
                remedy = f"Check its wire to {pin} for a short to {pinout.closes_to}"
                remedy += f", and its {part}." if part else "."
            yield Fault(sensors.name(n), "stuck, it sees a stone that is not there", remedy, [n])
