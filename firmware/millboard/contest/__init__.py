"""A table that also keeps a match, touch-move, a clock or a score (docs/internals/contest.md).

Nothing in this folder is loaded until one of those settings is on, and each part only for its own.
"""

from ninemen.board import count
from ninemen.moves import is_opening
from ninemen.rules import opponent_of

from ..table import Table, phases

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Game, Rules, Turn

    from ..hal import Hardware
    from ..output.cues import Cues
    from ..referee.hypothesis import Stones
    from ..settings import Settings
    from ..storage.codec import Record
    from ..storage.store import Store
    from ..table.sitting import Sitting
    from .game_clock import GameClock
    from .series import Series
    from .touch_move import TouchMove

_ABANDONING = phases.PACKED_AWAY | phases.NEW_STONE


class Contest(Table):
    def __init__(
        self, plain: Table, settings: "Settings", store: "Store", hardware: "Hardware"
    ) -> None:
        """It goes on just where the `plain` table stands."""
        self._settings, self._store, self._hardware = settings, store, hardware
        self.stones, self.strange, self.phase = plain.stones, plain.strange, plain.phase
        self._sitting, self._entered_at, self._now = plain._sitting, plain._entered_at, plain._now
        self._given = None
        self._unlocked = False  # until the next turn
        self._spilt = False  # until every stone is back
        self._clock: GameClock | None = None
        self._series: Series | None = None
        self._touch: TouchMove | None = None

    @property
    def locked(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._settings["match"] and not self._unlocked

    @property
    def most_nodes(self) -> int:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._clock.most_nodes() if self._clock else 0

    def hints(self, colour: str) -> str:
        return "off" if self._settings["match"] else super().hints(colour)

    def add_cues(self, cues: "Cues") -> None:
        if self.leading or self.decided:
            return
        if self._touch:
            self._touch.add_cues(cues, self.referee)
        between = self.phase == phases.FRESH and self._series
        if not (between and between.add_cues(cues, self.about)) and self._clock:
            self._clock.add_cues(cues, self._now)

    def status(self) -> "Record":
        status = super().status()
        status["locked"], status["match"] = self.locked, self.about.get("match")
        if self._clock:
            status["clock"] = self._clock.status(self._now)
        if self._series:
            status["series"] = self._series.status(self.about, self.result)
        return status

    # What may happen to it.

    def see(self, now: int, stones: "Stones") -> "str | None":
        if self._touch:
            self._touch.end_lift(now, self.referee)
        return super().see(now, stones)

    def wait(self, now: int) -> "str | None":
        self._now, clock = now, self._clock
        if not (clock and clock.running):
            return Table.wait(self, now)
        tune = clock.wait(now)
        if tune is None or not clock.run_out:
            return tune
        self.amend(now, {"result": opponent_of(self.game.position.turn), "ending": "time"})
        return "win"

    def cancel_undo(self, now: int) -> bool:
        return not self._holds_on() and super().cancel_undo(now)

    def unlock(self, now: int) -> None:
        self._unlocked = True
        self._step(now, 0)

    def amend(self, now: int, about: "Record") -> None:
        if self._series:
            self._series.begin(self.about)  # the score of one that is over was other players'
        super().amend(now, about)

    def expect(self, now: int, turn: "Turn") -> None:
        super().expect(now, turn)
        self._now = now
        self._keep_up()

    def settings_changed(self, now: int) -> None:
        settings, about = self._settings, self.about
        self._unlocked = self._unlocked and settings["match"]
        if settings["series"]:
            from .series import Series

            recovered = not self._series and not self._store.has("game") and self.stones is None
            self._series = Series(settings["series"], about, self._store if recovered else None)
        else:
            self._series = None
            about.pop("series", None)
        if not settings["touch_move"]:
            self._touch = None
            self._forget_touches()
        if not self.result and not self._sitting.at_stake:
            if not self.game.length or self.phase == phases.LEFTOVER:
                self._set_terms(about, 0)
            elif not settings["clock"] and about.pop("clock", None) and "match" in about:
                about["match"] = "unlocked"
        self._take_up()
        super().settings_changed(now)

    # The machine.

    def _run(self, event: int) -> bool:
        self._keep_up()  # with the stones
        used = super()._run(event & ~_ABANDONING if self._holds_on() else event)
        self._keep_up()  # and with what that has led to
        return used

    def _facts(self) -> int:
        facts = super()._facts()
        tipped = facts & phases.EMPTY and self._holds_on()
        return facts ^ phases.EMPTY ^ phases.TIPPED if tipped else facts

    def _look(self) -> None:
        referee, length = self.referee, self.game.length
        super()._look()
        self._unlocked = self._unlocked and self.game.length <= length
        owed = referee.hypothesis.owed
        if self._settings["match"] and owed and owed.index and not referee.in_doubt:
            referee.close(owed.index)  # the reply has landed, though it has yet to take its stone

    def _under_way(self) -> bool:
        """A stone that stayed from the game before is no game yet."""
        begun = not is_opening(self.referee.hypothesis.position)
        return begun and self.phase != phases.LEFTOVER and not self.result

    def _holds_on(self) -> bool:
        """Whether this game must be led back, whatever becomes of its stones."""
        return self.locked and "match" in self.about and self._under_way()

    def _keep_up(self) -> None:
        """Bring the record, the clock and the touched stone into step with the game."""
        about, game, referee = self.about, self.game, self.referee
        if "match" in about and not self.locked and self._under_way():
            about["match"] = "unlocked"
        if "match" in about and self._settings["match"] and "result" not in about and game.result:
            about.update({"result": game.result, "ending": game.ending})  # no playing on
        if self._series and self.phase == phases.PLAYING and self._under_way():
            self._series.begin(about)
        playing = self.phase == phases.PLAYING and self.stones is not None and not self.result
        if self._touch:
            self._touch.follow(self._now, referee, about, playing)
        verdict = referee.verdict
        many = count(verdict.missing) > 1 or count(verdict.extra) > 1
        self._spilt = verdict.wrong and (self._spilt or many)
        if self._clock:
            if not self._sitting.at_stake:
                self._clock.follow(self._now, game)
            timed = playing and game.length > 0 and not self._spilt and not referee.has_chosen
            self._clock.run(self._now, timed)

    def _set_terms(self, about: "Record", length: int) -> None:
        """A game keeps those that it begins under. The first `length` turns were not timed."""
        settings = self._settings
        if settings["match"]:
            about.setdefault("match", "locked")
        else:
            about.pop("match", None)
        about.pop("clock", None)
        if settings["clock"]:
            from .game_clock import wound

            about["clock"] = wound(settings["clock"], length)

    def _take_up(self) -> None:
        """Take up the clock and the touched stone of the game in play."""
        about, clock = self.about, self._clock
        if "clock" not in about:
            self._clock = None
        elif not (clock and clock.keeps(about)):
            from .game_clock import GameClock

            self._clock = GameClock(about, self.game)
        if self._settings["touch_move"]:
            from .touch_move import TouchMove

            self._touch = TouchMove(self.referee, about)

    def _forget_touches(self) -> None:
        self.referee.touched = {}
        self.about.pop("touched", None)

    def _rules(self) -> "Rules":
        rules = super()._rules()
        return self._series.rules(rules, self.about) if self._series else rules

    def _takebacks(self) -> bool:
        return super()._takebacks() and not self._settings["match"]

    def _sit(self, game: "Game", about: "Record") -> "Sitting":
        if self._series:
            game = self._series.opened(game, about)
        self._set_terms(about, game.length)
        return super()._sit(game, about)

    def _seat(self, sitting: "Sitting") -> None:
        super()._seat(sitting)
        self._take_up()

    def _hand_on(self, kept: "Record") -> None:
        self._sitting.redo()  # it has been kept whole
        if not (self._series and self._series.count(self.about, self.result, self.game.start.turn)):
            super()._hand_on(kept)

    def _take_back(self) -> None:
        if self._clock and self.about.get("ending") == "time":
            self._clock.give_turn_back()
        self._forget_touches()
        super()._take_back()

    def _shorten(self) -> None:
        length = self.game.length
        super()._shorten()
        if self._clock:
            self._clock.forget(length - self.game.length)
