"""The computer opponent and the coach. The names in `__all__` are the public ones.

The code is loaded when the first of them is used, or a piece at a time by `load`.
"""

import gc
import sys

from ..game import Game
from ..moves import winner
from ..turn import Turn
from ..viper import words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .root import Search
    from .tree import STONE, WIN, WON, Buffers

__all__ = ["STONE", "WIN", "WON", "Search", "analyse", "best_turn"]

# Each needs only those before it. Machine code comes first, as it needs the largest gaps.
_CORE = " layout movegen shapes makemove transposition alphabeta "
_ROOT = "levels bitboard tree slices root "
# These are loaded by the search that first needs them. The second lot are never let go.
_AT_NEED = "weights evaluation mirrors book endings grading "
_KEPT = "shelf network double_mills"


def tables(small: bool = False) -> "Buffers":
    """Make these before `load`, because loading code leaves a heap full of small gaps.

    `small` ones take 10 KB less, for fewer positions and shorter lines, and may choose otherwise.
    """
    from . import layout

    size = layout.SMALL_TABLE_SIZE if small else layout.TABLE_SIZE
    turns = layout.SMALL_TURNS_SIZE if small else layout.TURNS_SIZE
    return words(size), words(turns), words(layout.TERMS_SIZE)


def load(buffers: "Buffers | None" = None, also: str = "") -> "Generator[None, None, Search]":
    """Make a `Search`, importing a module at each step so that a Pico is never busy for long.

    What it will `also` need is best loaded now, between collections, and not among garbage.
    """
    buffers = buffers or tables()
    for name in (also + _CORE + _ROOT).split():
        if sys.implementation.name == "micropython":
            yield
            gc.collect()  # or the module's pieces would be strewn among garbage
            yield
        __import__("ninemen.search." + name)
    yield
    from .root import Search

    return Search(buffers)


def unload() -> None:
    """Let the bytecode go, and one evaluation. Larger machine code might find no gap again."""
    for name in (_ROOT + _AT_NEED).split():
        if sys.modules.pop("ninemen.search." + name, None):
            delattr(sys.modules["ninemen.search"], name)


def __getattr__(name: str) -> object:
    # MicroPython asks for submodules here too.
    module = "root" if name == "Search" else "tree" if name in __all__ else name
    if module not in (_CORE + _ROOT + _AT_NEED + _KEPT).split():
        raise AttributeError(name)
    __import__("ninemen.search." + module)
    found = sys.modules["ninemen.search." + module]
    return found if module == name else getattr(found, name)


def best_turn(game: Game, level: int = 3, seed: "int | None" = None) -> Turn:
    """The computer's turn at a level from 1 to 8. It varies, unless `seed` is given."""
    import os

    from .root import Search

    if not isinstance(game, Game):
        raise TypeError("best_turn takes a Game, such as Game(rules, position).")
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
    from .root import Search

    search = Search()
    search.start_analysis(game, nodes)
    return _finish(search).turn, search.score


def _finish(search: "Search") -> "Search":
    while not search.step(1000):  # in slices, because Ctrl-C cannot interrupt viper
        pass
    return search
