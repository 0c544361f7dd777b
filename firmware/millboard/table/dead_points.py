"""Play goes on round a dead sensor, with the players' word for what stands on its point.

This file is loaded only once a sensor has broken, or Hint has been held.
"""

from ninemen.board import POINTS, count, mask_of, names_in, points_in
from ninemen.moves import places, targets
from ninemen.rules import RED

from ..storage.atomic import Damaged, field
from .phases import LEFTOVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ninemen import Position, Turn

    from ..input import Sensors
    from ..referee.hypothesis import Stones
    from ..storage.store import Store
    from . import Table

FILE = "dead"


class DeadPoints:
    def __init__(self, table: "Table", store: "Store", sensors: "Sensors") -> None:
        self._table, self._store, self._sensors = table, store, sensors
        # Those that the players have marked, and which of them are stuck at "a stone".
        self._marked, self._full = store.load(FILE, _read) or (0, 0)
        self.mask = 0  # with those that the reader knows to be broken
        self._red = self._black = 0  # what is taken to stand on them

    def correct(self, stones: "Stones") -> "Stones":
        return stones[0] & ~self.mask | self._red, stones[1] & ~self.mask | self._black

    def follow(self, stones: "Stones", broken: int) -> None:
        """Take in the settled stones, before the table sees them."""
        position, seen = self._table.referee.hypothesis.position, self._table.stones
        occupied = stones[0] | stones[1]
        self._mark(self._marked & ~(occupied ^ self._full), self._full)  # one that changes lives
        newly, self.mask = (self._marked | broken) & ~self.mask, self._marked | broken
        self._believe(newly, seen or self._wanted(position))
        live, was_live = occupied & ~self.mask, (seen[0] | seen[1]) & ~self.mask if seen else -1
        missing = (position.own | position.other) & ~self.mask & ~live
        if was_live & ~live and count(live) <= 1 and count(missing) >= count(live) + 2:
            self._believe(self.mask, (0, 0))  # the board has been cleared
        elif seen and not missing and not self._table.leading:
            self._believe(self._slid_from(position, live & ~was_live), (0, 0))

    def confirm(self, stones: "Stones", computers: "Turn | None") -> bool:
        """The players say that one point is not as the board thinks. False if none fits."""
        table, referee = self._table, self._table.referee
        position, asked = (
            referee.hypothesis.position,
            referee.verdict.missing | referee.verdict.extra,
        )
        wanted = self._wanted(position)
        if table.phase == LEFTOVER:
            point, wanted = stones[0] | stones[1], (0, 0)
        elif asked & self.mask:
            point = asked & self.mask
        else:
            point, after = self._next_step(position, computers)
            point, wanted = (point, after) if count(point) == 1 else (asked, wanted)
        if count(point & ~self.mask) > 1 or not point or table.won:
            return False
        self._mark(self._marked | point & ~self.mask, stones[0] | stones[1])
        self.mask |= point
        self._believe(point, wanted)
        return True

    def _next_step(self, position: "Position", computers: "Turn | None") -> "tuple[int, Stones]":
        """The points on which the turn could go on unseen, and the stones there if it did."""
        referee = self._table.referee
        missing, extra, owed = (
            referee.verdict.missing,
            referee.verdict.extra,
            referee.hypothesis.owed,
        )
        if self._table.leading or (owed and missing | extra):
            return 0, (0, 0)
        if owed:
            return owed.stones if count(owed.stones) == 1 else owed.stones & self.mask, (0, 0)
        if computers and computers.target is not None:
            source = 0 if computers.source is None else 1 << computers.source
            if extra == 1 << computers.target and not missing:
                return source, (0, 0)
            reach = 1 << computers.target if missing == source else 0
        elif places(position):
            reach = 0 if missing else position.empty & self.mask
        elif count(missing) == 1:
            reach = targets(position, referee.game.rules, points_in(missing)[0]) & self.mask
        else:
            reach = 0
        landed = (reach, 0) if position.turn == RED else (0, reach)
        return 0 if extra else reach, landed if self._sensors.reader.sees_colour else (reach, reach)

    def _slid_from(self, position: "Position", landed: int) -> int:
        """The dead point, if just one, from which a stone that was never lifted could have come."""
        rules, found = self._table.game.rules, 0
        for point in points_in(position.own & (self._red | self._black)):
            found |= 1 << point if targets(position, rules, point) & landed else 0
        return found if count(found) == 1 else 0

    def _wanted(self, position: "Position") -> "Stones":
        red = position.stones(RED)
        both = position.own | position.other
        return (red, both ^ red) if self._sensors.reader.sees_colour else (both, both)

    def _believe(self, points: int, stones: "Stones") -> None:
        self._red = (self._red & ~points | stones[0] & points) & self.mask
        self._black = (self._black & ~points | stones[1] & points) & self.mask

    def _mark(self, marked: int, full: int) -> None:
        if marked != self._marked:
            self._marked, self._full = marked, full & marked
            stored = {"empty": names_in(marked & ~full), "full": names_in(self._full)}
            self._store.save(FILE, stored)


def _read(stored: "Any") -> "tuple[int, int]":
    empty, full = field(stored, "empty", list), field(stored, "full", list)
    if [name for name in empty + full if name not in POINTS]:
        raise Damaged("not a point")
    return mask_of(empty + full), mask_of(full)
