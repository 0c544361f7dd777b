"""A table that also keeps a match, touch-move and a series, as far as each is switched on."""

from ninemen.moves import is_opening

from ..table import Table, phases
from .timed import Timed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Game, Rules

    from ..hal import Hardware
    from ..output.cues import Cues
    from ..referee.hypothesis import Stones
    from ..settings import Settings
    from ..storage.codec import Record
    from ..storage.store import Store
    from ..table.sitting import Sitting
    from .series import Series
    from .touch_move import TouchMove

_ABANDONING = phases.PACKED_AWAY | phases.NEW_STONE


class Match(Timed):
    def __init__(
        self, before: Table, settings: "Settings", store: "Store", hardware: "Hardware"
    ) -> None:
        super().__init__(before, settings, store, hardware)
        self._unlocked = False  # until the next turn
        self._series: Series | None = None
        self._touch: TouchMove | None = None
        self._terms = self._terms_set()

    @property
    def locked(self) -> bool:  # pyright: ignore[reportIncompatibleVariableOverride]
        return self._settings["match"] and not self._unlocked

    def hints(self, colour: str) -> str:
        return "off" if self._settings["match"] else super().hints(colour)

    def add_cues(self, cues: "Cues") -> None:
        if self._touch and self._in_play():
            self._touch.add_cues(cues, self.referee)
        between = self.phase == phases.FRESH and self._series
        if not (between and between.add_cues(cues, self.about)):
            super().add_cues(cues)

    def status(self) -> "Record":
        status = super().status()
        status["locked"], status["match"] = self.locked, self.about.get("match")
        if self._series:
            status["series"] = self._series.status(self.about, self.result)
        return status

    # What may happen to it.

    def see(self, now: int, stones: "Stones") -> "str | None":
        if self._touch:
            self._touch.end_lift(now, self.referee)
        return super().see(now, stones)

    def cancel_undo(self, now: int) -> bool:
        return not self._holds_on() and super().cancel_undo(now)

    def unlock(self, now: int) -> None:
        self._unlocked = True
        self._step(now, 0)

    def amend(self, now: int, about: "Record") -> None:
        if self._series:
            self._series.begin(self.about)  # the score of one that is over was other players'
        super().amend(now, about)

    def settings_changed(self, now: int) -> None:
        settings, about = self._settings, self.about
        self._unlocked = self._unlocked and settings["match"]
        if settings["series"]:
            from .series import Series

            lost = not self._series and not self._store.has("game") and self.stones is None
            self._series = Series(settings["series"], about, self._store if lost else None)
        else:
            self._series = None
            about.pop("series", None)
        if not settings["touch_move"]:
            self._touch = None
            self._forget_touches()
        eased = "clock" in about and self._control and not settings["clock"] and self.game.length
        if (eased or self._terms != self._terms_set()) and "match" in about and self._under_way():
            about["match"] = "unlocked"
        self._terms = self._terms_set()
        super().settings_changed(now)

    def _terms_set(self) -> "tuple[str, bool]":
        """The settings that act on a game under way, besides the clock."""
        return self._settings["opponent"], self._settings["touch_move"]

    # The machine.

    def _run(self, event: int) -> bool:
        return super()._run(event & ~_ABANDONING if self._holds_on() else event)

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
        about, game = self.about, self.game
        if "match" in about and not self.locked and self._under_way():
            about["match"] = "unlocked"
        if "match" in about and self._settings["match"] and "result" not in about and game.result:
            about.update({"result": game.result, "ending": game.ending})  # no playing on
        if self._series and self._in_play() and self._under_way():
            self._series.begin(about)
        if self._touch:
            self._touch.follow(self._now, self.referee, about, self._in_play())
        super()._keep_up()

    def _set_terms(self, about: "Record", length: int) -> None:
        super()._set_terms(about, length)
        if self._settings["match"]:
            about.setdefault("match", "locked")
        else:
            about.pop("match", None)

    def _take_up(self) -> None:
        super()._take_up()
        if self._settings["touch_move"]:
            from .touch_move import TouchMove

            self._touch = TouchMove(self.referee, self.about)

    def _forget_touches(self) -> None:
        self.referee.touched = {}
        self.about.pop("touched", None)

    def _rules(self) -> "Rules":
        rules = super()._rules()
        return self._series.rules(rules, self.about) if self._series else rules

    def _takebacks(self) -> bool:
        return super()._takebacks() and not self._settings["match"]

    def _sit(self, game: "Game", about: "Record") -> "Sitting":
        return super()._sit(self._series.opened(game, about) if self._series else game, about)

    def _hand_on(self, kept: "Record") -> None:
        self._sitting.redo()  # it has been kept whole
        if self.phase in (phases.EMPTIED, phases.LAST_STONE):
            self._unlocked = False  # it was for the game that has been cleared away
        if not (self._series and self._series.count(self.about, self.result, self.game.start.turn)):
            super()._hand_on(kept)

    def _take_back(self) -> None:
        self._forget_touches()
        super()._take_back()
