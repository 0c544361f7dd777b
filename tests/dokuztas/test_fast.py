import itertools
import sys

import pytest

from dokuztas import fast
from ninemen import Game, Rules, best_turn
from ninemen.search import Search, alphabeta, tree
from tests.platforms import lacking

MIXES = list(itertools.product(("pass", "lose"), ("immune", "last-resort"), (False, True), (1, 2)))


@pytest.fixture
def compiled():
    if not fast.switch_on():
        lacking("Numba is not installed")
    return tree.run


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_it_finds_what_the_source_finds_all_through_a_game(compiled, monkeypatch, seed):
    assert compiled is not alphabeta.run
    changes = dict(zip(("blocked", "mills", "flying", "double_mill"), MIXES[seed], strict=True))
    game, search = Game(Rules(**changes)), Search()
    while not game.result and game.length < 70:
        found = []
        for run in (alphabeta.run, compiled) if game.length % 6 == seed % 6 else ():
            monkeypatch.setattr(tree, "run", run)
            search.start_analysis(game, 2000)
            while not search.step(300):
                pass
            found.append((search.turn, search.score, search.depth, search.nodes))
        assert found[:1] == found[1:]
        game.play(best_turn(game, 2, seed))


def test_without_the_extra_nothing_changes(monkeypatch):
    monkeypatch.setattr(tree, "run", alphabeta.run)
    monkeypatch.delitem(sys.modules, "dokuztas.fast.compiled", raising=False)
    monkeypatch.setitem(sys.modules, "numba", None)
    assert (fast.switch_on(), tree.run) == (False, alphabeta.run)
