"""Runs the scenes on a board, and holds what it measured against the targets."""

import ast
import math
import statistics
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from dokuztas.errors import Problem
from millboard.storage.codec import to_record

from . import scenes
from .boards import Execute


@dataclass(frozen=True)
class Figure:
    measure: str
    value: float
    unit: str
    least: float = -math.inf
    most: float = math.inf

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    @property
    def target(self) -> str:
        return f"at most {self.most:g}" if self.most < math.inf else f"at least {self.least:g}"


def measure(execute: Execute, played: int) -> tuple[str, list[Figure]]:
    """What the board is built from, and its figures."""
    ready_ms = int(execute("from millboard import pico; print(pico.ready_ms)"))
    script = (scenes.opening(), scenes.late_game(played), scenes.thinking())
    stopwatch_bytes = _heap_taken(execute, "from millboard.pico import bench")
    progress = tqdm(script, "Measuring", leave=False, disable=None)
    runs = [_run(execute, scene, stopwatch_bytes) for scene in progress]
    _, late, thinking = runs
    answers = [us / 1000 for run in runs for us in run["answers_us"]]
    first, last = (free / 1024 for free in late["heap"])
    return f"{late['sensors']}, {late['ring_leds']}-LED rings", [
        Figure("Power-on to ready", ready_ms, "ms", most=1500),
        Figure("Sensor to light, typical", statistics.median(answers), "ms", most=40),
        Figure("Sensor to light, worst", max(answers), "ms", most=60),
        Figure("Scans", _slowest(runs, "scans"), "a second", least=100),
        Figure("Longest gap between scans", max(r["gap_us"] for r in runs) / 1000, "ms", most=30),
        Figure("Frames", _slowest(runs, "frames"), "a second", least=50),
        Figure(f"Free heap at turn {late['turns']}", last, "KB", least=100),
        # The record of the game is all that may grow: 16 bytes a turn, in buffers that double.
        Figure(f"Heap taken by {played - 1} turns", first - last, "KB", most=2 + played / 32),
        Figure("Highest draw", max(run["draw"] for run in runs), "mA", most=late["milliamps"]),
        Figure("A turn at level 8", thinking["thinking_us"] / 1000, "ms", most=5000),
        Figure("Free heap while thinking", thinking["heap"][0] / 1024, "KB", least=50),
    ]


def _run(execute: Execute, scene: scenes.Scene, stopwatch_bytes: int) -> dict[str, Any]:
    arguments = repr((to_record(scene.game), scene.settings, tuple(scene.steps)))
    execute(f"scene, text = None, {arguments!r}")
    script_bytes = _heap_taken(execute, "scene = eval(text)")
    run = ast.literal_eval(execute("del text; print(bench.measure(*scene))").strip())
    # In play there is neither stopwatch nor script.
    run["heap"] = [free + stopwatch_bytes + script_bytes for free in run["heap"]]
    if run["turns"] != scene.turns:
        raise Problem("The benchmark's game was cut short: leave the board alone and try again.")
    return run


def _heap_taken(execute: Execute, statement: str) -> int:
    before = "import gc; gc.collect(); free = gc.mem_free()"
    return int(execute(f"{before}; {statement}; gc.collect(); print(free - gc.mem_free())"))


def _slowest(runs: list[dict[str, Any]], count: str) -> float:
    return min(run[count] / run["us"] * 1e6 for run in runs)
