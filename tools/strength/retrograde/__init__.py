"""Solves endings backwards: all stones are placed, and neither draw rule applies. Needs Numba."""

from functools import cache

import numpy as np

from ninemen import Position
from ninemen.board import count
from ninemen.rules import FEWEST, Rules

from .index import Table, empty_table, number_of
from .solving import UNUSED, solve_pair


@cache
def table(rules: Rules, own: int, other: int) -> Table:
    """For a mover with `own` stones. Its values are 0 for a draw, or the turns to the end and 1."""
    return _pair(rules, max(own, other), min(own, other))[own < other]


@cache
def _pair(rules: Rules, more: int, fewer: int) -> tuple[Table, Table]:
    if rules.double_mill != 1:
        raise ValueError("Endings are solved only for one capture a turn.")
    first = empty_table(more, fewer)
    second = first if more == fewer else empty_table(fewer, more)
    # A capture leads to a smaller ending. One that ends the game needs no table, so any will do.
    taken, taken_back = (
        table(rules, victim - 1, taker) if victim > FEWEST else first
        for taker, victim in ((more, fewer), (fewer, more))
    )
    flags = rules.flying, rules.mills == "last-resort", rules.blocked == "lose"
    solve_pair(first, second, taken, taken_back, flags)
    return first, second


def turns_left(rules: Rules, position: Position) -> int | None:
    """Odd if the player to move wins with best play, even if they lose, and None for a draw."""
    if position.own_hand or position.other_hand:
        raise ValueError("An ending has no stones in hand.")
    found = table(rules, count(position.own), count(position.other))
    value = int(found.values[number_of(found, position.own, position.other)])
    return value - 1 if value else None


def census(solved: Table) -> tuple[int, int, int, int]:
    """The classes that are won, lost and drawn for the player to move, and the longest loss."""
    times = np.bincount(solved.values, minlength=256)[:UNUSED]
    longest = 2 * int(np.flatnonzero(times[1::2]).max(initial=0))
    return int(times[2::2].sum()), int(times[1::2].sum()), int(times[0]), longest
