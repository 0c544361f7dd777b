"""Asks an outside engine for whole turns, and believes only legal ones."""

import threading
import time
from collections.abc import Mapping

from ninemen import Game, Rules, Turn
from ninemen.moves import winner
from ninemen.search import WIN
from ninemen.turn import PASS

from ..errors import printable
from . import dialect
from .option import Option
from .process import Process

MOVE_MS = 1000
PATIENCE_SECONDS = 45.0  # for a turn with its captures; less than a board waits for its guest
GREETING_SECONDS = 10.0


class Engine:
    """Any thread may use it. Whatever goes wrong raises EngineFailed, and ends the program."""

    def __init__(self, program: str, options: Mapping[str, str] | None = None) -> None:
        self._process, self._lock = Process(program), threading.Lock()
        self._chosen = {name.lower(): value for name, value in (options or {}).items()}
        self._rules: Rules | None = None
        self._offered: dict[str, Option] = {}
        self._process.say("uci")
        for words in self._process.until("uciok", GREETING_SECONDS):
            if option := Option.read(" ".join(words)):
                self._offered[option.name.lower()] = option
        for name, value in (options or {}).items():
            option = self._offered.get(name.lower())
            if not option:
                known = ", ".join(each.name for each in self._offered.values()) or "none"
                raise self._process.fail(f"has no option '{name}'; it has {printable(known)}")
            if wanted := option.wants(value):
                raise self._process.fail(f"takes {printable(wanted)} for {name}, not '{value}'")

    def close(self) -> None:
        self._process.close()

    def choose(self, game: Game) -> Turn:
        return self._think(game)[0]

    def analyse(self, game: Game) -> tuple[Turn, int]:
        """As `ninemen.search.analyse`."""
        if won := winner(game.position, game.rules):
            return PASS, WIN if won == game.position.turn else -WIN
        turn, score = self._think(game)
        if turn == PASS:  # it was not asked
            game.play(PASS)
            try:
                return PASS, -(self._think(game)[1] or 0)
            finally:
                game.undo()
        if score is None:
            raise self._process.fail("gives no scores, and so cannot judge a game")
        return turn, score

    def _think(self, game: Game) -> tuple[Turn, int | None]:
        turns, said, score = game.legal_turns(), list[str](), None
        if turns == [PASS]:
            return PASS, None
        with self._lock:
            began = time.monotonic()
            self._learn(game.rules)
            while not said or len(turns) > 1:
                action, heard = self._ask(game, said, began)
                if action in ("none", "draw"):  # Sanmill, when hurried or after a repetition
                    time.sleep(0.2)
                    action, heard = self._ask(Game(game.rules, game.position), said, began)
                said.append(action)
                score = heard if score is None else score
                turns = [turn for turn in turns if _agrees(said, dialect.actions(turn))]
                if not turns:
                    wrong = printable(" ".join(said))[:30]
                    raise self._process.fail(f"answered '{wrong}', which is not a legal turn here")
        return turns[0], score

    def _learn(self, rules: Rules) -> None:
        if rules != self._rules:
            options = {name.lower(): value for name, value in dialect.options_for(rules).items()}
            for name, value in (options | self._chosen).items():
                if name in self._offered:
                    self._process.say(f"setoption name {self._offered[name].name} value {value}")
            self._rules = rules
            self._process.say("isready")
            list(self._process.until("readyok", GREETING_SECONDS))

    def _ask(self, game: Game, said: list[str], began: float) -> tuple[str, int | None]:
        self._process.say(" ".join([dialect.position_command(game), *said]).removesuffix(" moves"))
        self._process.say(f"go movetime {MOVE_MS}")
        lines = list(self._process.until("bestmove", PATIENCE_SECONDS, began))
        scores = [dialect.score_in(words, game.position.turn) for words in lines]
        _, action, *_ = [*lines[-1][lines[-1].index("bestmove") :], ""]
        return action.lower(), next((score for score in scores[::-1] if score is not None), None)


def _agrees(said: list[str], actions: list[str]) -> bool:
    """Two captures may come in either order."""
    return said[0] == actions[0] and len(set(said)) == len(said) and set(said) <= set(actions)
