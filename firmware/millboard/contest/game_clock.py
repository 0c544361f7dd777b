"""Each player's time. Only finished turns' is in the record, so a running clock saves nothing.

Stored times are tenths of a second, and the two `left` are those of turn `from` and the next.
"""

from ninemen.board import mask_of
from ninemen.rules import BLACK, RED, opponent_of

from ..clock import since
from ..output.cues import CENTRE
from ..output.squares import MIDDLE, OUTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninemen import Game

    from ..output.cues import Cues
    from ..storage.codec import Record

WIDTH, LONGEST = 4, 0xFFFF  # the hexadecimal digits of one turn's time, and what they hold
STEP_MS, MINUTE_MS = 10_000, 60_000
WARNINGS_MS = (30_000, 10_000)
NODES_A_MS = 8  # little more than half of what a Pico does
_SPREAD = 20  # the computer has used half of its share after this many turns
# These may give way to a dial. Every other cue says more than the time does.
_QUIET = ("turn", "legal", "movable", "playable", "thinking", "pass")


def seconds_of(control: str) -> "tuple[int, int]":
    """Those at the start, and those added after each turn."""
    minutes, _, added = control.partition("+")
    return 60 * int(minutes), int(added)


def wound(control: str, length: int) -> "Record":
    tenths = 10 * seconds_of(control)[0]
    return {"control": control, "from": length, "left": [tenths, tenths], "times": ""}


def each_time(times: str) -> "Iterator[int]":
    for at in range(0, len(times), WIDTH):
        yield int(times[at : at + WIDTH], 16)


def dial(ms: int, square: "tuple[str, ...]") -> "tuple[str, int]":
    """A cue and its points, whose places on the square add up to minutes, or tens of seconds."""
    if ms <= MINUTE_MS:
        return "no", mask_of([square[max(0, ms - 1) // STEP_MS]])
    minutes = min(15, (ms - 1) // MINUTE_MS + 1)
    return "gauge", mask_of(
        [square[minutes - 1]] if minutes <= 8 else [square[7], square[minutes - 9]]
    )


class GameClock:
    def __init__(self, about: "Record", game: "Game") -> None:
        self._about, self._game = about, game
        self._stored = stored = about["clock"]
        self._whole, self._added = seconds_of(stored["control"])
        self._left = self._left_after(stored["times"])  # for the player to move, and the other
        self.running = False
        self._used = 0  # ms of this turn, until the clock was last started
        self.started_at = 0
        self.due = 0  # ms from then until a dial may move; 0 once the time has run out

    def keeps(self, about: "Record") -> bool:
        return about is self._about and about["clock"] is self._stored

    def _left_after(self, times: str) -> "tuple[int, int]":
        mover, other = self._stored["left"]
        added, raw = 10 * self._added, bytes.fromhex(times)  # `each_time` would delay power-on
        for at in range(0, len(raw), 2):
            mover, other = other, mover - (raw[at] << 8 | raw[at + 1]) + added
        return mover, other

    def _store(self, changes: "Record") -> None:
        self._about["clock"] = self._stored = dict(self._stored, **changes)

    def _length(self) -> int:
        """That of the game which the times belong to."""
        return self._stored["from"] + len(self._stored["times"]) // WIDTH

    def follow(self, now: int, game: "Game") -> None:
        """Change sides for each new turn. One that is taken back goes on from where it ended."""
        self._game, grown = game, game.length - self._length()
        if not grown:
            return
        self.run(now, False)
        times = self._stored["times"]
        if grown > 0:
            for _ in range(grown):  # a pass, or a reply that came early, takes no time
                used, self._used = min(LONGEST, (self._used + 50) // 100), 0
                self._left = (self._left[1], self._left[0] - used + 10 * self._added)
                times += f"{used:04x}"
            self._store({"times": times})
        elif -grown * WIDTH <= len(times):
            self._used = 100 * next(each_time(times[grown * WIDTH :]))
            self._store({"times": times[: grown * WIDTH]})
            self._left = self._left_after(self._stored["times"])
        else:  # to before the clock began
            self._store(wound(self._stored["control"], game.length))
            self._used, self._left = 0, self._left_after("")

    def forget(self, turns: int) -> None:
        """The record has lost its first `turns`."""
        stored = self._stored
        gone = max(0, turns - stored["from"]) * WIDTH
        left = list(self._left_after(stored["times"][:gone]))
        start = max(0, stored["from"] - turns)
        self._store({"from": start, "left": left, "times": stored["times"][gone:]})

    def run(self, now: int, running: bool) -> None:
        if self.running:
            self._used += since(now, self.started_at)
        self.running, self.started_at = running, now
        left = 100 * self._left[0] - self._used
        self.due = (left - 1) % STEP_MS + 1 if left > 0 else 0

    def strike(self, now: int) -> str:
        """What was due has come. Gives the tune for it."""
        reached = 100 * self._left[0] - self._used - self.due
        self.run(now, True)
        return "hurry" if reached in WARNINGS_MS else ""

    def most_nodes(self) -> int:
        """The computer's share for this turn. All its shares add up to its time, and no more.

        They go by the turn's number, not the time left, so that a seed still repeats its play.
        """
        turn = len(self._stored["times"]) // WIDTH // 2 + _SPREAD
        share = 1000 * self._whole * _SPREAD // (turn * (turn + 1)) + 1000 * self._added
        return 1 + NODES_A_MS * share

    def status(self, now: int) -> "Record":
        game, mover = self._game, self._game.position.turn
        if (game.length - self._length()) % 2:  # Undo has yet to be followed
            mover = opponent_of(mover)
        used = self._used + (since(now, self.started_at) if self.running else 0)
        flagged = self._about.get("ending") == "time"
        return {
            "control": self._stored["control"],
            "running": mover if self.running else None,
            mover: 0 if flagged else max(0, 100 * self._left[0] - used),
            opponent_of(mover): max(0, 100 * self._left[1]),
        }

    def add_cues(self, cues: "Cues", now: int) -> None:
        """Red's time is on the outer square, and black's on the middle one."""
        position, left, free = self._game.position, self.status(now), -1
        for name, mask in cues.items():
            few_moves = name == "legal" and not position.own_hand
            free &= ~mask if few_moves or name not in _QUIET else -1
        shown = 0
        for colour, square in ((RED, OUTER), (BLACK, MIDDLE)):
            name, mask = dial(left[colour], square)
            cues[name] = cues.get(name, 0) | mask & free
            shown |= mask
        if cues.get("turn") and not cues["turn"] & ~shown:
            cues["turn"] |= CENTRE & position.empty
