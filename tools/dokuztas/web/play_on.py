"""Playing on from a position of a review. The computer sits down for that one game."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass

from millboard.storage.codec import to_record
from ninemen import Game, Rules
from ninemen.moves import is_opening, must_pass
from ninemen.rules import opponent_of
from ninemen.turn import PACKED_SIZE

from ..errors import Problem
from ..snapshot import Shown, ask
from ..virtual.realtime import VirtualBoard
from ..wire import Reply


@dataclass
class _Visit:
    colour: str
    before: str  # the setting `opponent`
    record: Reply  # the game, as it was last seen


class PlayOn:
    """Any thread may use it."""

    def __init__(self, board: Shown) -> None:
        self._board, self._lock = board, threading.RLock()
        self._visit: _Visit | None = None

    def begin(self, game: Game) -> None:
        """The player takes the side that is to move, and the computer the other."""
        board, mover = self._board, game.position.turn
        if is_opening(game.position):  # where a board would let either side begin
            game = Game(Rules(game.rules.preset, **game.rules.changes | {"first": mover}))
        record = to_record(game)
        colour = mover if must_pass(game.position, game.rules) else opponent_of(mover)
        with self._lock:
            self.notice_the_end()
            before = ask(board, "settings")["settings"].get("opponent", "default")
            # First, since any setting gives a game that has no turn the board's own rules.
            ask(board, f"set opponent={colour}")
            self._visit = _Visit(colour, self._visit.before if self._visit else before, record)
            status = ask(board, "status")
            if status["game"] != record or status["result"] != game.result:
                ask(board, "load " + json.dumps(record))
            if isinstance(board, VirtualBoard):
                with board.hands() as hands:
                    hands.back_to_the_game()
                    hands.arrange(game.position)

    def notice_the_end(self) -> None:
        with self._lock:
            if not (visit := self._visit):
                return
            seen = self._board.snapshot()
            if seen.settings["opponent"] != visit.colour:
                self._visit = None
            elif _is_the_same_game(visit.record, seen.view["game"]):
                visit.record = seen.view["game"]
            else:
                self.end()

    def end(self) -> None:
        with self._lock, suppress(Problem):  # then it is done when the board is back
            if self._visit:
                ask(self._board, f"set opponent={self._visit.before}")
                self._visit = None

    def forget(self) -> None:
        """The player has chosen who plays, and that is to last."""
        with self._lock:
            self._visit = None


def _is_the_same_game(before: Reply, now: Reply) -> bool:
    if now["start"] != before["start"]:
        return False
    set_up = not is_opening(Game(start=now["start"]).position)
    return set_up or now["turns"].startswith(before["turns"][:PACKED_SIZE])
