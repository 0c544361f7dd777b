"""What a board believes, as programs and as people read it."""

from typing import Any

from millboard.storage.codec import from_record, unpack_turns
from ninemen import POINTS, Position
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


def summary(reply: dict[str, Any]) -> dict[str, Any]:
    """The JSON of `status` and of a trace's `look`, from a board's answer to `status`."""
    return {
        "ms": reply["ms"],
        "moves": [str(turn) for turn in unpack_turns(reply["game"]["turns"])],
        "turn": reply["turn"],
        "result": reply["result"],
        "cues": reply["cues"],
    }


def diagram(position: Position) -> str:
    red, black = position.stones(RED), position.stones(BLACK)
    marks = ["R" if red >> n & 1 else "B" if black >> n & 1 else "." for n in range(len(POINTS))]
    return _DIAGRAM.format(*marks)


def standing(turn: str, result: str | None) -> str:
    if result is None:
        return f"{turn} to move"
    return "a draw" if result == "draw" else f"{result} has won"


def describe(reply: dict[str, Any]) -> str:
    facts = summary(reply)
    lines = [
        diagram(from_record(reply["game"]).position),
        "",
        f"Moves: {' '.join(facts['moves']) or 'none yet'}",
        standing(facts["turn"], facts["result"]).capitalize() + ".",
    ]
    lines += [f"  {cue}: {' '.join(points)}" for cue, points in sorted(facts["cues"].items())]
    return "\n".join(lines)
