"""A game as PGN-style text, laid out as Sanmill reads it."""

import re

from ninemen import Game, Position, Rules, Turn, names_in
from ninemen.board import count
from ninemen.moves import takeable

from .errors import plain
from .fen import write_fen
from .records import Record
from .results import SIGNS
from .rulestag import FORMAT, write_rules
from .sheet import ROSTER

# These describe the text that a game came in, and would be untrue of ours.
_STALE = ("FEN", "SetUp", "GameType")


def write_game(record: Record | Game) -> str:
    """The text of a game. The same game always gives the same text."""
    if isinstance(record, Game):
        record = Record(record)
    tags = "".join(f'[{name} "{_quoted(value)}"]\n' for name, value in _tags(record).items())
    moves = "\n".join(move_lines(record)) + " " + SIGNS[record.result]
    return f"{tags}\n{moves.lstrip()}\n"


def move_lines(record: Record, passes: str = "{pass}") -> list[str]:
    """The turns and comments, a numbered pair to a line.

    Sanmill drops all that follows a pass, and skips a blocked player by itself. So by default a
    pass is written as a comment, which it ignores and we read.
    """
    game = record.game
    lines = [opening] if (opening := _comments(record, 0)) else []
    position = game.start
    late = position.turn == "black"
    for index, turn in enumerate(game.turns):
        number = (index + late) // 2 + 1
        if position.turn == "red" or not index:
            lines.append(f"{number}." if position.turn == "red" else f"{number}...")
        written = passes if turn.target is None else _in_order(turn, position, game.rules)
        lines[-1] = f"{lines[-1]} {written} {_comments(record, index + 1)}".rstrip()
        position = position.after(turn)
    return lines


def _tags(record: Record) -> dict[str, str]:
    game = record.game
    tags = {name: record.tags.get(name, unknown) for name, unknown in ROSTER.items()}
    if record.title and tags["Event"] == ROSTER["Event"]:
        tags["Event"] = record.title
    tags["Result"] = SIGNS[record.result]
    tags["Variant"] = "Nine Men's Morris" if game.rules == Rules("standard") else "Custom"
    tags["Rules"] = write_rules(game.rules)
    # Sanmill counts each capture as a ply of its own.
    plies = sum((turn.target is not None) + count(turn.captures) for turn in game.turns)
    tags["PlyCount"] = str(plies)
    tags["Format"] = f"dokuztas {FORMAT}"
    if record.ending not in (None, "declared"):
        usual = "time forfeit" if record.ending == "time" else "normal"
        tags["Termination"], tags["Ending"] = record.tags.get("Termination", usual), record.ending
    for name, value in record.tags.items():
        if name not in _STALE and re.fullmatch("[A-Za-z0-9][A-Za-z0-9_]*", name):
            tags.setdefault(name, value)
    if game.start != Position() or game.rules.first == "black":
        tags |= {"FEN": write_fen(game.start, record.quiet_before), "SetUp": "1"}
    return tags


def _in_order(turn: Turn, position: Position, rules: Rules) -> str:
    """Sanmill judges two captures one by one, so the stone that can be taken first goes first."""
    free = turn.captures & takeable(position.other, rules)
    taken = names_in(free) + names_in(turn.captures ^ free)
    return "x".join([str(Turn(turn.source, turn.target)), *taken])


def _comments(record: Record, turns: int) -> str:
    texts = (
        plain(text).replace("{", "(").replace("}", ")") for text in record.comments.get(turns, ())
    )
    return " ".join("{ pass }" if text == "pass" else f"{{{text}}}" for text in texts)


def _quoted(value: str) -> str:
    return plain(value).replace("\\", "\\\\").replace('"', '\\"')
