"""What a computer may ask of the board, one method for each request."""

import binascii
import json

from ninemen.board import names_in

from .. import VERSION
from ..output.cues import PUBLIC
from ..settings import read_pairs
from ..storage.codec import from_record, to_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from .framing import Reply

PROTOCOL = 1


class Requests:
    def __init__(self, board: "App") -> None:
        self._board = board
        # Each takes the time and the rest of the line. The Pico adds a few of its own.
        self.handlers: dict[str, Callable[[int, str], Reply]] = {
            "hello": self.hello,
            "status": self.status,
            "view": self.view,
            "settings": self.settings,
            "set": self.set,
            "games": self.games,
            "game": self.game,
            "load": self.load,
        }

    def answer(self, now: int, command: str, argument: str) -> "Reply":
        if command not in self.handlers:
            return {"error": f"'{command}' is not a request that this board knows."}
        try:
            return self.handlers[command](now, argument)
        except ValueError as error:
            return {"error": str(error)}
        except (MemoryError, RuntimeError):  # JSON too large or too deep for a Pico
            return {"error": "That request is too large for the board."}

    def hello(self, now: int, argument: str) -> "Reply":
        return {"product": "dokuztas", "protocol": PROTOCOL, "firmware": VERSION}

    def status(self, now: int, argument: str) -> "Reply":
        board, game = self._board, self._board.table.game
        cues = {name: names_in(board.cues[name]) for name in PUBLIC if board.cues.get(name)}
        warning = board.settings.warning()
        return {
            "ms": now,
            "game": to_record(game),
            "turn": game.position.turn,
            "result": game.result,
            "cues": cues,
            "notes": board.store.notes() + ([warning] if warning else []),
        }

    def view(self, now: int, argument: str) -> "Reply":
        """The status, and all else that a mirror of the board needs."""
        board, reply = self._board, self.status(now, argument)
        referee = board.table.referee
        reply["position"] = str(referee.story.position)
        reply["stones"] = {"red": board.stones.red, "black": board.stones.black}
        reply["leading"], reply["thinking"] = referee.leading, board.adviser.thinking
        reply["menu"] = board.menu.page
        reply["masks"] = {name: mask for name, mask in board.cues.items() if mask}
        if argument != "brief":
            reply["frame"] = binascii.b2a_base64(board.lights.frame).decode().strip()
        return reply

    def settings(self, now: int, argument: str) -> "Reply":
        return {"settings": self._board.settings.chosen()}

    def set(self, now: int, argument: str) -> "Reply":
        self._board.change_settings(now, read_pairs(argument.split()))
        return self._saved(self.settings(now, ""))

    def games(self, now: int, argument: str) -> "Reply":
        self._board.store.flush()
        return {"games": self._board.store.kept}

    def game(self, now: int, argument: str) -> "Reply":
        if not argument:
            return {"game": to_record(self._board.table.game)}
        store = self._board.store
        named = len(argument) < 10 and not argument.strip("0123456789")
        record = store.kept_game(int(argument)) if named else None
        if record is None:
            raise ValueError(f"The board has no readable game {argument[:12]}.")
        return {"game": {key: record.get(key) for key in ("rules", "changes", "start", "turns")}}

    def load(self, now: int, argument: str) -> "Reply":
        self._board.table.start(from_record(json.loads(argument)))
        return self._saved({})

    def _saved(self, reply: "Reply") -> "Reply":
        """Save before answering: the cable may be pulled as soon as the answer is in."""
        board = self._board
        board.store.flush()
        board.refresh()
        reply["saved"] = not board.store.failing
        return reply
