"""A program at the other end of the cable, which chooses turns for the lights to lead."""

from ninemen import Turn
from ninemen.legality import check

from ..clock import since
from ..settings import whole_number
from ..storage.codec import to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ninemen import Game

    from ..kit import Kit
    from ..table.adviser import Adviser
    from .framing import Reply

MOST_SECONDS = 600


class Guest:
    def __init__(self, kit: "Kit", adviser: "Adviser") -> None:
        self._kit, self._adviser = kit, adviser
        self._heard_at = self._patience = 0
        self._waiting: object = None  # the advice that a turn of the guest's would finish
        self._turn: Turn | None = None

    def stay(self, now: int, argument: str) -> "Reply":
        seconds = whole_number(argument, 3)
        if seconds is None or seconds > MOST_SECONDS:
            raise ValueError(f"Say for how many seconds, from 0 to {MOST_SECONDS}.")
        if seconds and not self._patience:  # a newcomer has even the turn that is being shown
            self._adviser.think_again()
        self._heard_at, self._patience, table = now, 1000 * seconds, self._kit.table
        self._adviser.guest = self._choose
        return {"wanted": self._wanted(), "game": to_record(table.game), "result": table.result}

    def lead(self, argument: str) -> "Reply":
        table, advice = self._kit.table, self._adviser.advice()
        game, (text, _, position) = table.game, argument.partition(" ")
        if position != str(game.position):
            raise ValueError("The game has gone on, or that is not its position.")
        turn = Turn.parse(text)
        check(game.position, game.rules, turn)
        if self._wanted():
            self._turn = turn
        elif game.position.turn == table.referee.computer or advice.thinking:
            raise ValueError("The board's own computer has this turn; send `guest` before it.")
        elif table.locked:
            raise ValueError("A match shows no hint.")
        else:
            advice.turn = advice.capture = turn
        return {}

    def _wanted(self) -> bool:
        return self._waiting is self._adviser.advice() and not self._turn

    def _choose(self, game: "Game") -> "Generator[None, None, Turn | None]":
        """None once the guest has fallen silent, and then the board's own computer goes on."""
        adviser = self._adviser
        self._waiting, self._turn = adviser.advice(), None
        while not self._turn and since(adviser.now, self._heard_at) < self._patience:
            yield
        if not self._turn:
            adviser.guest = None
        self._waiting = None
        return self._turn
