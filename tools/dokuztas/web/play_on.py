"""Playing on from a position of a review. The computer sits down for that one game."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

from millboard.settings import CONTEST
from millboard.storage.codec import to_record
from ninemen import Game, Rules
from ninemen.moves import is_opening, must_pass
from ninemen.rules import CHOICES, opponent_of

from ..errors import Problem
from ..snapshot import Shown, ask
from ..virtual.realtime import VirtualBoard
from ..wire import Reply

_LOOK_SECONDS = 0.5


@dataclass
class _Visit:
    colour: str
    before: str  # the setting `opponent`
    record: Reply  # the game, as it was last seen
    kept: set[int]  # the kept games' numbers then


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
            status = ask(board, "status")
            if (status["game"], status["result"]) != (record, game.result):  # else, kept twice
                ask(board, "load " + json.dumps(record))
            before = self._visit.before if self._visit else before
            self._visit = visit = _Visit(colour, before, record, set(ask(board, "games")["games"]))
            if isinstance(board, VirtualBoard):
                with board.hands() as hands:
                    hands.back_to_the_game()
                    hands.arrange(game.position)
            else:  # wood is cleared with no page looking
                threading.Thread(target=self._keep_looking, args=[visit], daemon=True).start()

    def _keep_looking(self, visit: _Visit) -> None:
        while self._visit is visit:
            time.sleep(_LOOK_SECONDS)
            self.notice_the_end()

    def notice_the_end(self) -> None:
        with self._lock, suppress(Problem):
            if not (visit := self._visit):
                return
            seen = self._board.snapshot()
            record, last = seen.view["game"], visit.record
            grown = record["start"] == last["start"] and record["turns"].startswith(last["turns"])
            if seen.settings["opponent"] != visit.colour:
                self._visit = None
            elif not grown and self._has_left_the_board(visit):
                self.end()
            else:
                visit.record = record

    def _has_left_the_board(self, visit: _Visit) -> bool:
        """Then it has been kept, or another brought back. Undo alone keeps at most a copy."""
        kept = set(ask(self._board, "games")["games"])
        added = kept - visit.kept
        if not added:
            return kept != visit.kept
        if not all(ask(self._board, f"game {number}")["copy"] for number in added):
            return True
        visit.kept = kept
        return False

    def end(self) -> None:
        with self._lock, suppress(Problem):  # then it is done when the board is back
            if self._visit:
                ask(self._board, f"set opponent={self._visit.before}")
                self._visit = None

    def change(self, pairs: dict[str, str]) -> None:
        """Change settings. A game with no turn yet would take the board's rules at any of them."""
        with self._lock:
            record = self._visit and ask(self._board, "status")["game"]
            ask(self._board, "set " + " ".join(f"{name}={text}" for name, text in pairs.items()))
            if "opponent" in pairs:
                self.forget()
            spoilt = record and ask(self._board, "status")["game"] != record
            if record and spoilt and not pairs.keys() & {"rules", *CHOICES, *CONTEST}:
                ask(self._board, "load " + json.dumps(record))

    def forget(self) -> None:
        """The player has chosen who plays, and that is to last."""
        with self._lock:
            self._visit = None
