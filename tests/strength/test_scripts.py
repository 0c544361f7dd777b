"""The scripts that measure the opponent, each on a tiny scale."""

import importlib

import pytest

from ninemen import Position, Rules
from strength import games, runner, solver

from ..platforms import find_micropython, lacking


@pytest.fixture(autouse=True)
def _unix_port(monkeypatch):
    monkeypatch.setenv("MICROPYTHON", find_micropython())


def script(name):
    try:
        return importlib.import_module(f"strength.{name}")
    except ImportError as error:
        lacking(f"{error.name} is installed only on Linux, with Python 3.11 or later")


def test_a_match_goes_the_same_on_micropython():
    assert list(runner.run("match", "dokuztas", 1, 0, 4)) == list(games.match("dokuztas", 1, 0, 4))


def test_a_draw_counts_half():
    assert runner.tally([1, 1, 0, -1]) == "2-1-1 (62%)"


@pytest.mark.parametrize(
    ("position", "turns"),
    [
        ("r.r/.r./.../....../..b/b.r/.b. r 0 0", 1),
        ("r.r/.../.r./....../..b/b.r/.b. r 0 0", 3),
        ("r.r/.r./.../.r..b./.../.b./b.b r 0 0", 5),
        ("r.r/b.b/r.r/.b..b./r.r/.../b.. r 0 0", None),
    ],
)
def test_the_solver_finds_the_shortest_win(position, turns):
    assert solver.shortest_win(Position.parse(position), Rules()) == turns


def test_level_5_beats_a_hasty_mcts_bot_with_either_colour():
    assert [script("mcts").play(5, 20, seed)[0] for seed in (0, 1)] == [1, 1]
