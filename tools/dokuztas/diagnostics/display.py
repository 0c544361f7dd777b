"""Readings as a picture of the board, and faults as a list."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from ninemen import POINTS
from ninemen.board import GRID, LINES

from ..errors import printable
from ..sim.chips import COUNTS_PER_MT
from .fault import Fault
from .readings import Look, Sensors
from .workbench import say

CELL = 9  # characters from one column of points to the next


def picture(sensors: Sensors, look: Look) -> str:
    if not sensors.wired:
        return "No sensor is read until the settings are put right."
    if len(sensors.wired) == 1:
        return _one_sensor(sensors, look)
    rows = [[" "] * (7 * CELL) for _ in range(13)]
    spots = [(CELL * x + CELL // 2, 12 - 2 * y) for x, y in GRID]
    for first, _, last in LINES:
        (left, top), (right, bottom) = sorted([spots[first], spots[last]])
        for y in range(top, bottom + 1):
            rows[y][left : right + 1] = ("-" if top == bottom else "|") * (right + 1 - left)
    for point, (x, y) in zip(POINTS, spots, strict=True):
        text = _cell(sensors, look, sensors.names.index(point)) if point in sensors.names else " "
        start = x - 1 - len(text) // 2
        rows[y][start : start + len(text) + 2] = f" {text} "
    lines = [f"{' ' if y % 2 else 7 - y // 2} {''.join(row)}" for y, row in enumerate(rows)]
    lines.append("  " + "".join(letter.center(CELL) for letter in "abcdefg"))
    unit = "mT" if sensors.in_millitesla else "Counts"
    key = f"{unit} from empty; R is a red stone, B a black." if sensors.kind == "colour" else ""
    return "\n".join([*map(str.rstrip, lines), key or "A dot is an empty point."])


def _cell(sensors: Sensors, look: Look, n: int) -> str:
    if trouble := _trouble(sensors, look, n):
        return trouble.upper()
    stone = sensors.stone(look, n)
    if sensors.kind == "switch":
        return stone or "."
    strength = sensors.strength(look, n)
    strength = (round(strength / COUNTS_PER_MT, 1) or 0.0) if sensors.in_millitesla else strength
    return f"{stone[0].upper()} {abs(strength)}" if stone else str(strength)


def _trouble(sensors: Sensors, look: Look, n: int) -> str | None:
    noisy = "noisy" if sensors.noisy(look, n) else None
    return sensors.rail(look, n) or ("silent" if sensors.cut_off(look, n) else noisy)


def _one_sensor(sensors: Sensors, look: Look) -> str:
    stone = sensors.stone(look, 0)
    state = _trouble(sensors, look, 0) or stone or "empty"
    if sensors.kind == "switch":
        return f"Sensor 0: {state}"
    strength = sensors.strength(look, 0)
    state += f" stone, {'+' if strength > 0 else '-'}{sensors.amount(strength)}" if stone else ""
    return f"Sensor 0: {round(sensors.reading(look, 0).mean)}, {state}"


def report(faults: Sequence[Fault]) -> None:
    count = len(faults)
    say(f"\n{count} fault{'s' * (count > 1)} found:" if faults else "\nNo faults found.")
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
