"""One game at the table: its referee, what Undo has taken off it, and how all that is stored."""

from ninemen import IllegalTurn
from ninemen.moves import must_pass, targets
from ninemen.turn import PASS

from ..referee import Referee
from ..storage.atomic import Damaged, field
from ..storage.codec import from_record, pack_turns, to_record, unpack_turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninemen import Game, Position, Rules, Turn

    from ..storage.codec import Record

FEW_TURNS = 2  # that Undo may give up without a copy of the game being kept


class Sitting:
    def __init__(self, referee: Referee, seed: int, earlier: int = 0) -> None:
        self.referee, self.seed = referee, seed
        self.earlier = earlier  # turns that came before the record's start
        # Until the stones follow, Undo itself can be undone.
        self.undone: list[Turn] = []  # latest first
        self._unfinished: Sequence[Turn] = ()
        # Undo after Undo, with no turn between: the game before them, its moves given up so far,
        # and the length that they have left.
        self._retreat: tuple[Record, int, int] | None = None

    @property
    def at_stake(self) -> int:
        """How many moves Undo has taken off."""
        return len([turn for turn in self.undone if turn != PASS]) + len(self._unfinished)

    def undo(self, keep: int) -> None:
        self._unfinished = self._unfinished or self.referee.unfinished
        self.undone += self.referee.undo(keep)

    def redo(self) -> None:
        if self.at_stake:
            self.referee.redo(self.undone[::-1], self._unfinished)
        self.undone, self._unfinished = [], ()

    def give_up(self) -> "Record | None":
        """The stones have followed Undo. Gives the whole game, if enough has gone to keep it."""
        if not self.at_stake:
            return None
        length, whole, moves = self.referee.game.length, self.whole_record(), self.at_stake
        if self._retreat and self._retreat[2] == length + len(self.undone):
            whole, moves = self._retreat[0], self._retreat[1] + moves
        self._retreat, self.undone, self._unfinished = (whole, moves, length), [], ()
        return whole if moves > FEW_TURNS else None

    def recall(self, undone: "list[Turn]", unfinished: "list[Turn]") -> None:
        """Take on what a stored record says was undone, if that can be played again."""
        game = self.referee.game
        if undone[-1:] == [PASS] and not must_pass(game.position, game.rules):
            undone = undone[:-1]  # a record may have a forced pass in both places
        try:
            for turn in reversed(undone):
                game.play(turn)
        except IllegalTurn as error:
            raise Damaged(str(error))
        _check_moves(game.position, game.rules, unfinished)
        if self.referee.hypothesis.turns or (unfinished and not _owes(game, unfinished)):
            raise Damaged("what was undone does not follow the game")
        for _ in undone:
            game.undo()
        self.undone, self._unfinished = undone, unfinished

    def shorten(self, keep: int) -> None:
        turns = self.referee.game.length - keep
        self.referee.forget(turns)
        self.earlier += turns

    def record(self) -> "Record":
        referee, record = self.referee, to_record(self.referee.game)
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
        if self.at_stake:
            record["turns"] += pack_turns(self.undone[::-1])
            record["final"] += len(self.undone)
            record["open"], record["undone"] = record.pop("unfinished", ""), ""
        return record


def resume(record: "Record") -> Sitting:
    """Raises Damaged unless every part of the record fits the rest."""
    game = from_record(record)
    final, open_turns = field(record, "final", int), unpack_turns(field(record, "open", str))
    if not 0 <= final <= game.length:
        raise Damaged("final is beyond the game")
    _check_moves(game.position_at(final), game.rules, open_turns)
    referee = Referee(game, final, open_turns)
    finished, recorded = list(referee.hypothesis.finished), game.turns_from(final)
    if finished != (recorded[: len(finished)] if referee.hypothesis.owed else recorded):
        raise Damaged("the open turns are not the game's")
    sitting = Sitting(referee, field(record, "seed", int), field(record, "earlier", int, 0))
    undone = unpack_turns(field(record, "undone", str))
    unfinished = unpack_turns(field(record, "unfinished", str, ""))
    if undone or unfinished:
        sitting.recall(undone, unfinished)
    return sitting


def _owes(game: "Game", turns: "list[Turn]") -> bool:
    return len(Referee(game, game.length, turns).unfinished) == len(turns)


def _check_moves(position: "Position", rules: "Rules", turns: "Sequence[Turn]") -> None:
    """These may be legal turns that lack their captures."""
    for turn in turns:
        if turn.target is None:
            possible = turn == PASS and must_pass(position, rules)
        else:
            possible = targets(position, rules, turn.source) >> turn.target & 1
        if not possible or turn.captures & ~position.other:
            raise Damaged("an open turn is not possible")
        position = position.after(turn)
