"""A table with a clock: when it runs, and which games have one."""

from ninemen.board import count
from ninemen.rules import RED, opponent_of

from ..clock import since
from ..table import Table, phases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Game, Turn

    from ..hal import Hardware
    from ..output.cues import Cues
    from ..settings import Settings
    from ..storage.codec import Record
    from ..storage.store import Store
    from ..table.sitting import Sitting
    from .game_clock import GameClock


class Timed(Table):
    def __init__(
        self, before: Table, settings: "Settings", store: "Store", hardware: "Hardware"
    ) -> None:
        """It goes on just where the table `before` it stands."""
        self._settings, self._store, self._hardware = settings, store, hardware
        self.stones, self.strange, self.phase = before.stones, before.strange, before.phase
        self._sitting, self._entered_at, self._now = before._sitting, before._entered_at, 0
        self._given = None
        self.clock: GameClock | None = getattr(before, "clock", None)
        self._spilt = False  # until every stone is back
        self._control = settings["clock"]  # as it was last set

    def most_nodes(self) -> int:
        return self.clock.most_nodes() if self.clock else 0

    def add_cues(self, cues: "Cues") -> None:
        if self.clock and not self.leading and not self.decided:
            self.clock.add_cues(cues, self._now)

    def status(self) -> "Record":
        status = super().status()
        if self.clock:
            status["clock"] = self.clock.status(self._now)
        return status

    def wait(self, now: int) -> "str | None":
        self._now, clock = now, self.clock
        if not (clock and clock.running):
            return super().wait(now)
        if since(now, clock.started_at) < clock.due:
            return None
        tune = clock.strike(now)
        if clock.due:
            return tune
        self.amend(now, {"result": opponent_of(self.game.position.turn), "ending": "time"})
        return "win"

    def expect(self, now: int, turn: "Turn") -> None:
        super().expect(now, turn)
        self._step(now, 0)

    def settings_changed(self, now: int) -> None:
        if not self.result and not self._sitting.at_stake:
            if not self.game.length or self.phase == phases.LEFTOVER:
                self._set_terms(self.about, 0)
            elif self._control and not self._settings["clock"]:
                self.about.pop("clock", None)
        self._control = self._settings["clock"]
        self._take_up()
        super().settings_changed(now)

    def _run(self, event: int) -> bool:
        self._keep_up()  # with the stones
        used = super()._run(event)
        self._keep_up()  # and with what that has led to
        return used

    def _keep_up(self) -> None:
        game, referee, verdict = self.game, self.referee, self.referee.verdict
        many = count(verdict.missing) > 1 or count(verdict.extra) > 1
        self._spilt = verdict.wrong and (self._spilt or many)
        if self.clock:
            if not self._sitting.at_stake:
                self.clock.follow(self._now, game)
            stopped = self._spilt or referee.has_chosen or not game.length
            self.clock.run(self._now, self._in_play() and not stopped and not self._held_up())

    def _held_up(self) -> bool:
        """Whether the other player's capture or stones keep the one to move from moving."""
        referee, position, verdict = self.referee, self.game.position, self.referee.verdict
        if referee.in_doubt or not verdict.wrong or referee.unfinished or not self.stones:
            return referee.in_doubt
        own = self.stones[position.turn != RED]
        return bool(verdict.missing & position.other | verdict.extra & ~own)

    def _in_play(self) -> bool:
        return self.phase == phases.PLAYING and self.stones is not None

    def _set_terms(self, about: "Record", length: int) -> None:
        """A game keeps those that it begins under. Its first `length` turns were not timed."""
        about.pop("clock", None)
        if self._settings["clock"]:
            from .game_clock import wound

            about["clock"] = wound(self._settings["clock"], length)

    def _take_up(self) -> None:
        """Go by the record of the game in play, which may be another's than before."""
        if "clock" not in self.about:
            self.clock = None
        elif not (self.clock and self.clock.keeps(self.about)):
            from .game_clock import GameClock

            self.clock = GameClock(self.about, self.game)

    def _sit(self, game: "Game", about: "Record") -> "Sitting":
        self._set_terms(about, game.length)
        return super()._sit(game, about)

    def _seat(self, sitting: "Sitting") -> None:
        super()._seat(sitting)
        self._take_up()

    def _take_back(self) -> None:
        if self.about.get("ending") == "time":
            self.clock = None  # a new one has none of this turn's time
            self._take_up()
        super()._take_back()

    def _shorten(self) -> None:
        length = self.game.length
        super()._shorten()
        if self.clock:
            self.clock.forget(length - self.game.length)
