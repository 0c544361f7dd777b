"""Readings as a picture of the board, and faults as a list."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ninemen import POINTS
from ninemen.board import GRID, LINES

from ..errors import printable
from ..language import _
from ..sim.chips import COUNTS_PER_MT
from .fault import Fault
from .readings import Look, Sensors, decimal
from .workbench import say

CELL = 9  # characters from one column of points to the next


def picture(sensors: Sensors, look: Look) -> str:
    if not sensors.wired:
        return _("No sensor is read until the settings are put right.")
    if len(sensors.wired) == 1:
        return _one_sensor(sensors, look)
    rows = [[" "] * (7 * CELL) for _ in range(13)]
    spots = [(CELL * x + CELL // 2, 12 - 2 * y) for x, y in GRID]
    for first, _middle, last in LINES:
        (left, top), (right, bottom) = sorted([spots[first], spots[last]])
        for y in range(top, bottom + 1):
            rows[y][left : right + 1] = ("-" if top == bottom else "|") * (right + 1 - left)
    for point, (x, y) in zip(POINTS, spots, strict=True):
        text = _cell(sensors, look, sensors.names.index(point)) if point in sensors.names else " "
        start = x - 1 - len(text) // 2
        rows[y][start : start + len(text) + 2] = f" {text} "
    lines = [f"{' ' if y % 2 else 7 - y // 2} {''.join(row)}" for y, row in enumerate(rows)]
    lines.append("  " + "".join(letter.center(CELL) for letter in "abcdefg"))
    return "\n".join([*map(str.rstrip, lines), _key(sensors)])


def _key(sensors: Sensors) -> str:
    if sensors.kind == "switch":
        return _("A dot is an empty point.")
    if sensors.in_millitesla:
        return _("mT from empty; R is a red stone, B a black.")
    return _("Counts from empty; R is a red stone, B a black.")


def _cell(sensors: Sensors, look: Look, n: int) -> str:
    if trouble := _trouble(sensors, look, n):
        marks = {"open": _("OPEN"), "stuck": _("STUCK"), "silent": _("SILENT"), "noisy": _("NOISY")}
        return marks[trouble]
    stone, strength = sensors.stone(look, n), sensors.strength(look, n)
    if sensors.kind == "switch":
        return _("stone") if stone else "."
    number = str(abs(strength) if stone else strength)
    if sensors.in_millitesla:
        number = decimal(round(int(number) / COUNTS_PER_MT, 1) or 0.0)
    return f"{_('R') if stone == 'red' else _('B')} {number}" if stone else number


def _trouble(sensors: Sensors, look: Look, n: int) -> str | None:
    noisy = "noisy" if sensors.noisy(look, n) else None
    return sensors.rail(look, n) or ("silent" if sensors.cut_off(look, n) else noisy)


def _one_sensor(sensors: Sensors, look: Look) -> str:
    strength = sensors.strength(look, 0)
    amount = f"{'+' if strength > 0 else '-'}{sensors.amount(strength)}"
    state = {
        "open": _("open"),
        "stuck": _("stuck"),
        "silent": _("silent"),
        "noisy": _("noisy"),
        "red": _("red stone, {amount}", amount=amount),
        "black": _("black stone, {amount}", amount=amount),
        "stone": _("stone"),
        None: _("empty"),
    }[_trouble(sensors, look, 0) or sensors.stone(look, 0)]
    if sensors.kind == "colour":
        state = f"{round(sensors.reading(look, 0).mean)}, {state}"
    return _("Sensor 0: {state}", state=state)


def report(faults: Sequence[Fault]) -> None:
    headings = {0: _("No faults found."), 1: _("1 fault found:")}
    say("\n" + headings.get(len(faults), _("{count} faults found:", count=len(faults))))
    for fault in faults:
        say(printable(f"- {fault}"), indent="  ")


def remark(notice: str | None) -> None:
    if notice:
        say(f"\n{notice}")


@contextmanager
def live_screen() -> Iterator[Callable[[str], None]]:
    """Draws on the terminal's second screen, so that what was there comes back afterwards."""
    if os.name == "nt":
        os.system("")  # makes an older console obey escape codes

    def draw(text: str) -> None:
        print("\x1b[H" + text.replace("\n", "\x1b[K\n"), end="\x1b[J", flush=True)

    print("\x1b[?1049h", end="")
    try:
        yield draw
    finally:
        print("\x1b[?1049l", end="", flush=True)
