"""Decides which games have a clock, when the clock runs, and when a player has lost on time."""

from ninemen.board import count, mask_of
from ninemen.rules import BLACK, RED, opponent_of

from ..clock import since
from ..output.cues import CENTRE
from ..output.squares import MIDDLE, OUTER
from ..table.mode import Mode
from ..table.phases import EMPTIED, LEADING, RESTORING, is_in_play, is_under_way, shown_result
from .game_clock import GameClock, new_clock_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ninemen import Position

    from ..referee import Referee
    from ..settings import Settings
    from ..storage.codec import Record
    from ..table.session import GameSession

# A dial may cover these cues. Every other cue matters more than the time.
_QUIET = ("turn", "legal", "movable", "playable", "thinking", "pass")


class TimeControl(Mode):
    def __init__(self, settings: "Settings", real_time: "Callable[[int], int]") -> None:
        super().__init__(settings)
        self.clock: GameClock | None = None
        self._real_time = real_time
        self._control = settings["clock"]  # the setting, as it was last applied
        self._in_spill = False  # This holds from a spill until every stone is back.
        self._stopped_at: int | None = None  # since when stones have held up a match's clock
        self._position: Position | None = None  # the position whose turn is being timed
        self._before: Position | None = None  # the position before that
        self._is_resumed = False  # The stones have not been seen since the game was resumed.
        self._cut = False  # A power cut has yet to be counted.
        self._taken_back = False

    def node_limit(self) -> int:
        """The most nodes that the computer may search on this clock. 0 means no limit."""
        return self.clock.node_limit() if self.clock else 0

    def is_switched_off(self) -> bool:
        """Whether a change of settings, not yet applied, switches off this game's clock."""
        return bool(self.clock and self._control) and not self._settings["clock"]

    def start(self, session: "GameSession") -> None:
        self._new_clock(session, session.referee.game.length)

    def _new_clock(self, session: "GameSession", length: int) -> None:
        control = not session.practice and self._settings["clock"]
        self._set(new_clock_record(control, length) if control else None)

    def _set(self, record: "Record | None") -> None:
        self.clock = GameClock(record) if record else None
        self._taken_back = self._cut = self._is_resumed = False
        self._stopped_at = self._position = self._before = None

    def resume(self, session: "GameSession", record: "Record") -> None:
        self._set(record.get("clock"))
        self._taken_back = self._is_resumed = True  # This lapses unless the clock is ahead.

    def result_returns(self, record: "Record") -> None:
        self._set(record.get("clock"))

    def power_returns(self, session: "GameSession") -> None:
        timed = self.clock and self.clock.length() and self._settings["match"]
        self._cut = bool(timed) and not session.result

    def save(self, record: "Record") -> None:
        if self.clock:
            record["clock"] = self.clock.record()

    def settings_changed(self, session: "GameSession", phase: str, unplayed: bool) -> None:
        if unplayed:
            self._new_clock(session, 0)
        elif self.is_switched_off() and not session.result and not session.undone_count:
            self.clock = None
        self._control = self._settings["clock"]

    def follow(self, now: int, session: "GameSession", phase: str) -> None:
        referee, verdict = session.referee, session.referee.verdict
        self._in_spill = verdict.wrong and (
            self._in_spill or count(verdict.missing) > 1 or count(verdict.extra) > 1
        )
        clock, now = self.clock, self._real_time(now)
        if not clock:
            return
        if self._cut and now:  # A virtual board that is opened only to be read has no time.
            self._cut = False
            clock.count("cuts")
        self._change_sides(clock, now, session)
        held_up, playing = self._in_spill or _is_held_up(referee), is_in_play(session, phase)
        # After a result, players who only look back are not timed, unless they retry a lost turn.
        counted = session.counted
        flagged = session.withdrawn() and counted and counted.record["ending"] == "time"
        looks_back = counted and not flagged and not session.turns_since_result()
        idle = self._taken_back or looks_back or referee.has_chosen or not referee.game.length
        clock.run(now, playing and not (idle or held_up))
        if self._settings["match"]:
            upset = playing or (phase == RESTORING and not session.undone_count)
            self._count_spill(clock, now, held_up and upset and is_under_way(session, phase))
        self._is_resumed = self._is_resumed and not referee.stones
        if session.outcome or phase == EMPTIED or (self._settings["match"] and not clock.running):
            clock.checkpoint()

    def _change_sides(self, clock: GameClock, now: int, session: "GameSession") -> None:
        """Follow the game's turns. While a hand has taken the last one back, both clocks wait."""
        game, in_place = session.referee.game, not session.referee.verdict.wrong
        if session.undone_count:
            self._taken_back, self._before = False, None
            return
        is_ahead = clock.length() > game.length
        by_hand = self._taken_back or (in_place and game.position == self._before)
        self._taken_back = is_ahead and by_hand
        if not self._taken_back:
            clock.follow(now, game.length)
        if not self._taken_back and game.position is not self._position:
            self._position = game.position
            self._before = game.position_at(game.length - 1) if game.length else None

    def _count_spill(self, clock: GameClock, now: int, stopped: bool) -> None:
        if self._stopped_at is not None:
            tenths = since(now, self._stopped_at) // 100
            clock.count("spilt", tenths)
            now = self._stopped_at + 100 * tenths
        elif stopped and not self._is_resumed:  # A spill may outlast a power cut.
            clock.count("spills")
        self._stopped_at = now if stopped else None

    def wait(self, now: int, session: "GameSession") -> "str | None":
        clock, now = self.clock, self._real_time(now)
        if (
            clock
            and self._stopped_at is not None
            and since(now, self._stopped_at) >= clock.spill_step()
        ):
            return ""  # The table now saves the spill's time so far.
        if not clock or not clock.is_due(now):
            return None
        tune, referee = clock.on_deadline(now), session.referee
        # A save may drop the search to find memory, so the computer's thinking is not saved.
        if self._settings["match"] and referee.game.position.turn != referee.computer:
            clock.checkpoint()
        if clock.step_ms:  # Some time is left.
            return tune
        session.declare(opponent_of(referee.game.position.turn), "time")
        return "win"

    def before_undo(self, session: "GameSession") -> None:
        if self.clock and session.outcome and session.ending == "time":
            self.clock.restart_turn()

    def shorten(self, turns: int) -> None:
        if self.clock:
            self.clock.forget(turns)

    def add_status(self, status: "Record", now: int, session: "GameSession") -> None:
        if self.clock:
            status["clock"] = _status(self.clock, self._real_time(now), session)

    def add_cues(
        self, cues: "dict[str, int]", now: int, session: "GameSession", phase: str
    ) -> None:
        """Show red's time on the outer square, and black's on the middle square."""
        if not self.clock or phase in LEADING or shown_result(session, phase):
            return
        position, left = (
            session.referee.game.position,
            _status(self.clock, self._real_time(now), session),
        )
        free, shown = -1, 0
        for name, mask in cues.items():
            if name not in _QUIET or (name == "legal" and not position.own_hand):
                free &= ~mask
        for colour, square in ((RED, OUTER), (BLACK, MIDDLE)):
            name, mask = dial(left[colour], square)
            cues[name] = cues.get(name, 0) | mask & free
            shown |= mask
        if cues.get("turn") and not cues["turn"] & ~shown:
            cues["turn"] |= CENTRE & position.empty


def dial(ms: int, square: "tuple[str, ...]") -> "tuple[str, int]":
    """A cue and its points, whose places on the square add up to minutes, or tens of seconds."""
    if ms <= 60_000:
        return "no", mask_of([square[max(0, ms - 1) // 10_000]])
    minutes = min(15, (ms - 1) // 60_000 + 1)
    points = [square[minutes - 1]] if minutes <= 8 else [square[7], square[minutes - 9]]
    return "gauge", mask_of(points)


def _status(clock: GameClock, now: int, session: "GameSession") -> "Record":
    flagged = session.outcome is not None and session.ending == "time"
    return clock.status(now, session.referee.game, flagged)


def _is_held_up(referee: "Referee") -> bool:
    """Whether the other player's capture or misplaced stones keep the mover from moving."""
    position, verdict = referee.game.position, referee.verdict
    if referee.in_doubt or not verdict.wrong or referee.unfinished or not referee.stones:
        return referee.in_doubt
    own = referee.stones[position.turn != RED]
    return bool(verdict.missing & position.other | verdict.extra & ~own)
