"""One game at the table: its referee, what Undo has taken off it, and how all that is stored."""

from ninemen.turn import PASS

from ..storage.codec import pack_turns, to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninemen import Turn

    from ..referee import Referee
    from ..storage.codec import Record

FEW_TURNS = 2  # that Undo may give up without a copy of the game being kept


class Sitting:
    def __init__(
        self,
        referee: "Referee",
        seed: int,
        about: "Record",
        earlier: int = 0,
        undone: "Sequence[Turn]" = (),
        unfinished: "Sequence[Turn]" = (),
    ) -> None:
        self.referee, self.seed = referee, seed
        self.about = about  # stored as it is, so a value in it is replaced and never changed
        self.earlier = earlier  # turns that came before the record's start
        # Until the stones follow, Undo itself can be undone.
        self.undone = list(undone)  # latest first
        self._unfinished = unfinished
        # Undo after Undo, with no turn between: the game before them, its moves given up so far,
        # and the length that they have left.
        self._retreat: tuple[Record, int, int] | None = None

    @property
    def at_stake(self) -> int:
        """How many moves Undo has taken off. A result that no turn gave counts as one."""
        moves = len([turn for turn in self.undone if turn != PASS]) + len(self._unfinished)
        return moves + ("withdrawn" in self.about)

    def undo(self, keep: int) -> None:
        if "match" in self.about:
            self.about["match"] = "unlocked"
        result, ending = self.about.pop("result", None), self.about.pop("ending", None)
        if ending in ("resigned", "agreed", "time"):
            self.about["withdrawn"] = {"result": result, "ending": ending}
            return
        self._unfinished = self._unfinished or self.referee.unfinished
        self.undone += self.referee.undo(keep)

    def redo(self) -> None:
        if self.undone or self._unfinished:
            self.referee.redo(self.undone[::-1], self._unfinished)
        self.undone, self._unfinished = [], ()
        self.about.update(self.about.pop("withdrawn", ()))

    def give_up(self) -> "Record | None":
        """The stones have followed Undo. Gives the whole game, if enough has gone to keep it."""
        if not self.at_stake:
            return None
        length, whole, moves = self.referee.game.length, self.whole_record(), self.at_stake
        if self._retreat and self._retreat[2] == length + len(self.undone):
            whole, moves = self._retreat[0], self._retreat[1] + moves
        self._retreat, self.undone, self._unfinished = (whole, moves, length), [], ()
        self.about.pop("withdrawn", None)
        return whole if moves > FEW_TURNS else None

    def shorten(self, keep: int) -> None:
        turns = self.referee.game.length - keep
        self.referee.forget(turns)
        self.earlier += turns

    def record(self) -> "Record":
        referee, record = self.referee, to_record(self.referee.game)
        record.update(self.about)
        record["final"], record["open"] = referee.final, pack_turns(referee.hypothesis.turns)
        record["undone"], record["seed"] = pack_turns(self.undone), self.seed
        record["leading"] = record["awaited"] = False
        if self._unfinished:
            record["unfinished"] = pack_turns(self._unfinished)
        if self.earlier:
            record["earlier"] = self.earlier
        return record

    def whole_record(self) -> "Record":
        """As it would be if Undo had not been pressed."""
        record = self.record()
        record.update(record.pop("withdrawn", ()))
        if self.undone or self._unfinished:
            record["turns"] += pack_turns(self.undone[::-1])
            record["final"] += len(self.undone)
            record["open"], record["undone"] = record.pop("unfinished", ""), ""
        return record
