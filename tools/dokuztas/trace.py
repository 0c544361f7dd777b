"""Reads and replays traces, which list a board's events (docs/reference/traces.md)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from millboard.pins import BUTTONS
from millboard.settings import SettingError
from millboard.settings.catalogue import read_pairs
from ninemen import Position, Turn
from ninemen.board import point_named

from .errors import Problem
from .replay_opponent import RecordedOpponent, ReplayOpponent, SeededOpponent
from .sim import Simulation
from .status import summary

LONGEST_MS = 24 * 60 * 60 * 1000
SETTLE_MS = 1000  # How long a replay runs on after its last event.
_ARGUMENTS = {"press": sorted(BUTTONS), "hold": sorted(BUTTONS), "power": ["off", "on"]}
_STONES = ["red", "black", "empty"]


@dataclass(frozen=True)
class Event:
    """One line of a trace."""

    ms: int
    what: str  # One of set, start, computer, press, hold, power and look, or a point's name.
    words: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((str(self.ms), self.what, *self.words))


def read_trace(text: str, name: str = "the trace") -> list[Event]:
    """Parse a trace, or raise a Problem that names the first line that is wrong."""
    events: list[Event] = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if words := line.partition("#")[0].lower().split():
            try:
                events.append(_read_event(words, events[-1].ms if events else 0))
            except ValueError as error:
                raise Problem(f"Line {number} of {name}: {error}") from error
    if not events:
        raise Problem(f"There is no event in {name}; check that it was saved whole.")
    return events


def _read_event(words: list[str], earliest: int) -> Event:
    time, what, rest = words[0], "".join(words[1:2]), words[2:]
    if not (time.isascii() and time.isdigit()):
        raise ValueError(f"'{time[:20]}' is not a time; start each line with whole milliseconds.")
    if len(time) > 20 or int(time) > LONGEST_MS:
        raise ValueError(f"a trace lasts at most a day, {LONGEST_MS} ms; split it.")
    if int(time) < earliest:
        raise ValueError(f"{time} ms is before the line above; put the events in order.")
    if what == "set":
        if not read_pairs(rest):
            raise ValueError("set names no setting; write it like `set rules=standard`.")
    elif what == "start":
        Position.parse(" ".join(rest))
    elif what == "computer":
        Turn.parse(" ".join(rest))
    elif what == "look":
        if rest:
            raise ValueError(f"look takes nothing after it; put a # before '{rest[0][:20]}'.")
    elif what in _ARGUMENTS or len(what) == 2:
        if what not in _ARGUMENTS:
            point_named(what)
        allowed = _ARGUMENTS.get(what, _STONES)
        if len(rest) != 1 or rest[0] not in allowed:
            given = f"'{' '.join(rest)[:30]}'" if rest else "nothing"
            raise ValueError(f"{what} is followed by {given}; use one of {', '.join(allowed)}.")
    else:
        raise ValueError(
            f"'{what[:20]}' is not an event; "
            "use a point, set, start, computer, press, hold, power or look."
        )
    return Event(int(time), what, tuple(rest))


def replay(
    events: Iterable[Event], simulation: Simulation, warn: Callable[[str], None] = lambda _: None
) -> Iterator[dict[str, Any]]:
    """Run the events on the simulation, and yield the board's state at each `look`."""
    events = list(events)
    if any(event.what == "computer" for event in events):
        return _replay_recorded_turns(events, simulation, warn)
    chosen = simulation.app.kit.settings.chosen() if simulation.app else {}
    has_first_levels = cache(lambda: _has_first_levels(events, chosen))
    return _run_events(events, simulation, SeededOpponent(simulation, has_first_levels))


def _replay_recorded_turns(
    events: Sequence[Event], simulation: Simulation, warn: Callable[[str], None]
) -> Iterator[dict[str, Any]]:
    opponent = RecordedOpponent(simulation)
    yield from _run_events(events, simulation, opponent)
    for ms, turn in opponent.unplayed:
        if simulation.now - ms >= SETTLE_MS:  # A later turn may still have been played.
            warn(f"`computer {turn}` at {ms} ms was passed over: the computer had no such turn.")
            break  # The other unplayed turns follow from this one.


def _has_first_levels(events: Sequence[Event], settings: dict[str, str]) -> bool:
    """Tell whether the levels' first form follows the trace further than their second does."""
    ends = []
    for old in (True, False):
        simulation = Simulation(settings)
        opponent = SeededOpponent(simulation, lambda old=old: old)
        with suppress(Problem):  # The real replay reports the problem, after the earlier looks.
            list(_run_events(events, simulation, opponent))
        simulation.wait(SETTLE_MS)
        ends.append((len(opponent.reached), summary(simulation.status())["moves"]))
    (old_reached, old_moves), (new_reached, new_moves) = ends
    return (old_reached, len(old_moves)) >= (new_reached, len(new_moves)) and ends[0] != ends[1]


def _run_events(
    events: Sequence[Event], simulation: Simulation, opponent: ReplayOpponent
) -> Iterator[dict[str, Any]]:
    for event in events:
        opponent.attach()
        simulation.wait(event.ms - simulation.now)
        match event.what:
            case "look":
                yield summary(simulation.status()) | {"lit": simulation.lit()}
            case "set":
                try:
                    simulation.set(read_pairs(event.words))
                except SettingError as error:
                    raise Problem(f"The `set` at {event.ms} ms is refused: {error}") from error
            case "start":
                simulation.start(" ".join(event.words))
            case "computer":
                assert isinstance(opponent, RecordedOpponent)
                opponent.expect(Turn.parse(event.words[0]))
            case "press":
                simulation.press(event.words[0])
            case "hold":
                simulation.hold(event.words[0])
            case "power":
                simulation.power(event.words[0] == "on")
            case point:
                simulation.put(point, event.words[0])
    opponent.attach()
