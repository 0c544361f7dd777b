"""Tunes the evaluation by self-play, and rewrites ninemen/search/weights.py.

Each round plays games with the weights as they are, then fits new ones by logistic regression,
so that a position's evaluation foretells the scores and the result that followed it. The scale
is fixed: a stone is 1 in log odds.
"""

import argparse
import math
from pathlib import Path
from typing import Any

import numpy as np

from ninemen import Position, Rules
from ninemen.board import count
from ninemen.search import STONE, layout, weights
from ninemen.search.evaluation import FEATURES, STAGES, WEIGHTS_AT, evaluate, fill_terms
from ninemen.search.tree import describe

from .runner import run

ROWS = 2 * len(STAGES)
HINDSIGHT = 0.6  # the share of a position's label that comes from the next position's
HASTE = 0.997  # a win counts for a little less with each turn that it is away

HEADER = '''"""The evaluation's weights, written by `python -m strength.tune`. Do not edit.

Without flying, then with it. For the rows and columns see `evaluation`.
"""
'''


def labelled(games: list[Any]) -> list[tuple[Position, float]]:
    """Positions where no capture was due, with the mover's expected share of the point."""
    samples = []
    for decided, record in games:
        label = 0.0 if decided else 0.5
        for stones, score, kind in reversed(record):
            foreseen = 1 / (1 + math.exp(-score / STONE))
            followed = 0.5 + (0.5 - label) * HASTE
            label = foreseen if kind == "random" else foreseen + HINDSIGHT * (followed - foreseen)
            if kind == "quiet":
                samples.append((Position("red", *stones), label))
    return samples


def features(positions: list[Position], rules: Rules) -> tuple[np.ndarray, np.ndarray]:
    """For each position: its lead in stones, and what each weight is multiplied by.

    The evaluation is linear, so weights that are powers of 256 make it spell them all out.
    """
    size = ROWS * FEATURES
    frame: Any = [0] * layout.FRAME_SIZE
    terms: Any = [0] * WEIGHTS_AT + [1 << 16 + 8 * index for index in range(size)]
    fill_terms(terms)
    middle = int.from_bytes(b"\x80" * size, "little")
    leads, spelt = [], bytearray()
    for position in positions:
        describe(frame, position, rules)
        evaluate(frame, terms)
        digits, stones = divmod(frame[layout.STATIC], 1 << 16)
        leads.append((stones - layout.EVEN) / STONE)
        spelt += (digits + middle).to_bytes(size, "little")
    return np.array(leads), np.frombuffer(spelt, np.uint8).reshape(-1, size) - 128.0


def side_effects(positions: list[Position], rules: Rules, stones: int) -> np.ndarray:
    """How the features change, on average, when a player with this many stones loses one."""
    before = [each for each in positions if count(each.other) == stones and not each.other_hand]
    after = [
        Position(each.turn, each.own, each.other & each.other - 1, each.own_hand, 0)
        for each in before
    ]
    return (features(after, rules)[1] - features(before, rules)[1]).mean(axis=0)


def fit(samples: list[tuple[Position, float]], rules: Rules) -> list[int]:
    positions, labels = [each[0] for each in samples], np.array([each[1] for each in samples])
    leads, table = features(positions, rules)
    # A feature is expected to weigh much the same for both players, and less so in all stages.
    stage = np.tile(np.eye(len(STAGES)), (2, 2))
    spread = np.kron(0.05 + 0.02 * stage + 0.005 * np.eye(ROWS), np.eye(FEATURES))
    prior = np.linalg.inv(spread)
    # Left alone, the fit learns that small endings are drawn, and stops wanting the last stones.
    for stones in (5, 4):
        change = side_effects(positions, rules, stones)
        prior += len(samples) * np.outer(change, change)
    found = np.zeros(table.shape[1])
    for _ in range(8):  # Newton's method
        chance = 1 / (1 + np.exp(-leads - table @ found))
        curvature = (table.T * (chance * (1 - chance))) @ table + prior
        found += np.linalg.solve(curvature, table.T @ (labels - chance) - prior @ found)
    return np.rint(found * STONE).astype(int).tolist()


def write(sets: list[list[int]]) -> None:
    lines = [HEADER, "# fmt: off", "BY_FLYING = ("]
    for values in sets:
        lines.append("    (")
        for row, stage in zip(np.reshape(values, (ROWS, FEATURES)), STAGES * 2, strict=True):
            lines.append(f"        {''.join(f'{weight:4},' for weight in row)}  # {stage}")
        lines.append("    ),")
    Path(weights.__file__).write_text("\n".join([*lines, ")\n"]), encoding="utf-8", newline="\n")
    weights.BY_FLYING = sets  # pyright: ignore[reportAttributeAccessIssue]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--games", type=int, default=1000, help="a round, for each set of rules")
    parser.add_argument("--nodes", type=int, default=1500, help="a turn")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for number in range(args.rounds):
        sets = []
        for preset in ("dokuztas", "standard"):
            print(f"Round {number + 1}, {preset}", flush=True)
            seed = args.seed + number * args.games
            samples = labelled(list(run("self_play", preset, args.nodes, seed, args.games)))
            sets.append(fit(samples, Rules(preset)))
        write(sets)


if __name__ == "__main__":
    main()
