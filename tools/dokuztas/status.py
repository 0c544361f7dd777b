"""What a board believes, as programs and as people read it."""

from typing import Any

from millboard.settings import Settings
from millboard.storage.codec import from_record, unpack_turns
from ninemen import POINTS, Position, Rules
from ninemen.rules import BLACK, RED

_DIAGRAM = """\
7  {}--------{}--------{}
6  |  {}-----{}-----{}  |
5  |  |  {}--{}--{}  |  |
4  {}--{}--{}     {}--{}--{}
3  |  |  {}--{}--{}  |  |
2  |  {}-----{}-----{}  |
1  {}--------{}--------{}
   a  b  c  d  e  f  g"""

_HOW = {"resigned": " by resignation.", "time": " on time.", "agreed": " was agreed."}
_IF_ANY = ("ending", "names", "match", "clock", "series")


def summary(reply: dict[str, Any]) -> dict[str, Any]:
    """The JSON of `status` and of a trace's `look`, from a board's answer to `status`."""
    return {
        "ms": reply["ms"],
        "moves": [str(turn) for turn in unpack_turns(reply["game"]["turns"])],
        "turn": reply["turn"],
        "result": reply["result"],
        "cues": reply["cues"],
    } | {key: reply[key] for key in _IF_ANY if reply.get(key)}


def diagram(position: Position) -> str:
    red, black = position.stones(RED), position.stones(BLACK)
    marks = ["R" if red >> n & 1 else "B" if black >> n & 1 else "." for n in range(len(POINTS))]
    return _DIAGRAM.format(*marks)


def standing(turn: str, result: str | None) -> str:
    if result is None:
        return f"{turn} to move"
    return "a draw" if result == "draw" else f"{result} has won"


def rules_wait(record: dict[str, Any], settings: Settings) -> bool:
    """Whether the settings have rules that this game has not. In a series, it says who starts."""
    own, wanted = Rules(record["rules"], **record["changes"]), settings.rules()
    if settings["series"]:
        own = Rules(own.preset, **own.changes | {"first": wanted.first})
    return own != wanted


def clock_face(ms: int) -> str:
    """Rounded up, so that 0:00 is only ever shown to a player who has lost."""
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"


def points(results: list[str], colour: str) -> str:
    whole, half = divmod(2 * results.count(colour) + results.count("draw"), 2)
    return f"{whole or ''}½" if half else str(whole)


def _contest(reply: dict[str, Any]) -> list[str]:
    lines, clock, series = [], reply.get("clock"), reply.get("series")
    if reply.get("match"):
        lines.append("A match." if reply["match"] == "locked" else "A match that was unlocked.")
    if clock:
        faces = f"red {clock_face(clock[RED])}, black {clock_face(clock[BLACK])}"
        lines.append(f"Clock {clock['control']}: {faces}{'' if clock['running'] else ', stopped'}.")
    if series:
        red, black = (points(series["results"], colour) for colour in (RED, BLACK))
        lines.append(f"Best of {series['games']}: red {red}, black {black}.")
    return lines


def describe(reply: dict[str, Any]) -> str:
    facts = summary(reply)
    lines = [
        diagram(from_record(reply["game"]).position),
        "",
        f"Moves: {' '.join(facts['moves']) or 'none yet'}",
        standing(facts["turn"], facts["result"]).capitalize()
        + _HOW.get(reply.get("ending", ""), "."),
        *_contest(reply),
    ]
    lines += [f"  {cue}: {' '.join(points)}" for cue, points in sorted(facts["cues"].items())]
    return "\n".join(lines)
