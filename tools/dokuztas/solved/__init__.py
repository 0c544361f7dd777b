"""The solved game: the exact outcome of each turn, from the tables of `dokuztas solve`."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ninemen import Game, Position, Rules, Turn
from ninemen.board import count
from ninemen.rules import STONES

from ..outcome import DRAW, LOSS, WIN, Outcome
from . import files

if TYPE_CHECKING:
    from .oracle import Oracle

__all__ = ["Outcome", "outcomes"]

MOST_IN_HAND = 12  # for both players together; a position then takes about a second


def outcomes(game: Game) -> dict[Turn, Outcome] | None:
    """Every legal turn's outcome for the player to move, the best first.

    A draw by rule is seen only if the turn or its reply makes it. Returns None where the tables do
    not reach, or once a player has won.
    """
    turns, oracle = game.legal_turns(), _oracle_for(game)
    if not turns or not oracle:
        return None
    found = {turn: _outcome_of(game, turn, oracle) for turn in turns}
    return dict(sorted(found.items(), key=lambda item: item[1].rank, reverse=True))


def _outcome_of(game: Game, turn: Turn, oracle: "Oracle") -> Outcome:
    game.play(turn)
    result, position, may_draw = game.result, game.position, _can_draw_at_once(game)
    game.undo()
    if result:
        return Outcome(DRAW) if result == "draw" else Outcome(WIN, 1)
    turns = oracle.turns_left(position)
    if turns is None or (may_draw and not turns % 2):
        return Outcome(DRAW)
    distance = turns + 1 if oracle.endings.is_exact(turns) else None
    return Outcome(LOSS if turns % 2 else WIN, distance)


def _can_draw_at_once(game: Game) -> bool:
    """Whether the player to move has a turn that makes a draw by rule."""
    for turn in game.legal_turns() if game.quiet_turns > 2 else ():
        game.play(turn)
        result = game.result
        game.undo()
        if result == "draw":
            return True
    return False


def is_in_reach(position: Position) -> bool:
    """Whether a short search leads from a position to the tables."""
    hands = position.own_hand + position.other_hand
    return hands <= MOST_IN_HAND and position.own_hand == hands + 1 >> 1


def _oracle_for(game: Game) -> "Oracle | None":
    """The oracle for a game's position. An ending is whole only after all that follow it."""
    position, rules = game.position, game.rules
    if not is_in_reach(position) or rules.double_mill != 1 or not find_spec("numba"):
        return None
    ending = count(position.own) + position.own_hand, count(position.other) + position.other_hand
    for most in range(max(ending), STONES + 1):
        if {ending, ending[::-1]} <= files.whole_endings(rules, most):
            return _opened(rules, most, files.folder())
    return None


@cache
def _opened(rules: Rules, most: int, folder: Path) -> "Oracle":
    from .endings import Endings
    from .oracle import Oracle

    return Oracle(rules, Endings(rules, most, folder, writing=False))
