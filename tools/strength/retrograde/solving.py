"""Fills the two tables of an ending, the shortest wins and losses first.

A position is weighed again only when one that it leads to has just been settled.
"""

import numpy as np
from numpy.typing import NDArray

from ninemen.board import LINES
from ninemen.rules import FEWEST

from .index import Table, compiled, count, number_of, stones_of

UNUSED = 255  # the value of a number whose position goes by a mirror image's
_ALL = 0xFFFFFF
_MILLS = np.array([[sum(1 << p for p in line) for line in LINES if n in line] for n in range(24)])
_STEPS = {(a, b) for line in LINES for a, b in (line[:2], line[1:])}
_NEAR = np.array([sum(1 << a + b - n for a, b in _STEPS if n in (a, b)) for n in range(24)])

Flags = tuple[bool, bool, bool]  # flying; taking from mills as a last resort; blocked loses
Due = NDArray[np.uint8]  # by position: the value at which to weigh it next


@compiled
def _in_mill(stones: int, bit: int) -> bool:
    one, other = _MILLS[count(bit - 1), 0], _MILLS[count(bit - 1), 1]
    return stones & one == one or stones & other == other


@compiled
def _reach(stones: int, bit: int, empty: int, flags: Flags) -> int:
    return empty if flags[0] and count(stones) == FEWEST else _NEAR[count(bit - 1)] & empty


@compiled
def _takeable(stones: int, flags: Flags) -> int:
    loose, rest = 0, stones
    while rest:
        bit, rest = rest & -rest, rest & rest - 1
        loose |= 0 if _in_mill(stones, bit) else bit
    return stones if not loose and flags[1] else loose


@compiled
def _weigh(own: int, other: int, replies: Table, taken: Table, flags: Flags) -> int:
    """Its value by what is known of the positions that it leads to; 0 if that is not enough."""
    empty, victims, stones = _ALL ^ own ^ other, _takeable(other, flags), own
    quickest, slowest, open_ended, moved = UNUSED, 0, False, False
    while stones:
        source, stones = stones & -stones, stones & stones - 1
        targets = _reach(own, source, empty, flags)
        while targets:
            target, targets, moved = targets & -targets, targets & targets - 1, True
            after = own ^ source ^ target
            choices = victims if _in_mill(after, target) else 0
            if choices and count(other) == FEWEST:
                return 2
            while True:
                if choices:
                    value = taken.values[number_of(taken, other ^ choices & -choices, after)]
                else:
                    value = replies.values[number_of(replies, other, after)]
                quickest = min(quickest, value) if value & 1 else quickest
                slowest, open_ended = max(slowest, value), open_ended or not value
                choices &= choices - 1
                if not choices:
                    break
    if not moved:
        value = replies.values[number_of(replies, other, own)]
        return 1 if flags[2] else value + 1 if value else 0
    return quickest + 1 if quickest < UNUSED else 0 if open_ended else slowest + 1


@compiled
def _wake(own: int, other: int, before: Table, due: Due, value: int, flags: Flags) -> None:
    """Mark each position from which a turn without a capture, or a pass, may have led here."""
    empty, stones = _ALL ^ own ^ other, other
    due[number_of(before, other, own)] = value
    while stones:
        target, stones = stones & -stones, stones & stones - 1
        sources = _reach(other, target, empty, flags)
        while sources:
            source, sources = sources & -sources, sources & sources - 1
            due[number_of(before, other ^ target ^ source, own)] = value


@compiled
def _settle(table: Table, replies: Table, taken: Table, due: Due, value: int, flags: Flags) -> None:
    for number in range(len(due)):
        if due[number] == value and not table.values[number]:
            own, other = stones_of(table, number)
            if value == 1 and number_of(table, own, other) != number:
                table.values[number] = UNUSED
                continue
            found = _weigh(own, other, replies, taken, flags)
            due[number] = min(found, UNUSED)
            if found == value:
                table.values[number] = value


@compiled
def _spread(table: Table, before: Table, due: Due, value: int, flags: Flags) -> None:
    for number in range(len(table.values)):
        if table.values[number] == value:
            own, other = stones_of(table, number)
            _wake(own, other, before, due, value + 1, flags)


def solve_pair(first: Table, second: Table, taken: Table, taken_back: Table, flags: Flags) -> None:
    """`taken` is the table after the first's mover has captured, and `taken_back` the second's."""
    sides = [(first, second, taken), (second, first, taken_back)][: 1 if first is second else 2]
    dues = [np.ones(len(table.values), np.uint8) for table, _, _ in sides]
    for value in range(1, UNUSED):
        for (table, replies, smaller), due in zip(sides, dues, strict=True):
            _settle(table, replies, smaller, due, value, flags)
        for (table, before, _), due in zip(sides, dues[::-1], strict=True):
            _spread(table, before, due, value, flags)
        if max(int(due.max()) for due in dues) <= value:
            return
    raise OverflowError(f"This ending has a win of more than {UNUSED - 2} turns.")
