"""The computer opponent and the coach. The names in `__all__` are the public ones."""

import os

from ..game import Game
from ..moves import winner
from ..turn import Turn
from .evaluation import STONE
from .root import Search
from .tree import WIN, WON

__all__ = ["STONE", "WIN", "WON", "Search", "analyse", "best_turn"]


def best_turn(game: Game, level: int = 3, seed: "int | None" = None) -> Turn:
    """The computer's turn at a level from 1 to 8. It varies, unless `seed` is given."""
    won = winner(game.position, game.rules)
    if won:
        raise ValueError(f"The game is over: {won} has won.")
    search = Search()
    search.start(game, level, int.from_bytes(os.urandom(3), "big") if seed is None else seed)
    return _finish(search).turn


def analyse(game: Game, nodes: int = 5000) -> "tuple[Turn, int]":
    """The best turn found within `nodes` positions, and its score for the player to move.

    A stone is worth STONE. A win in n turns scores WIN - n, which is above WON; a loss is the
    negative. Once a player has won, the turn is a pass.
    """
    search = Search()
    search.start_analysis(game, nodes)
    return _finish(search).turn, search.score


def _finish(search: Search) -> Search:
    while not search.step(1000):  # in slices, because Ctrl-C cannot interrupt viper
        pass
    return search
