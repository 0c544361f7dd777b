"""A game as plain data: the form in which it is stored, and sent over USB."""

from ninemen import Game, IllegalTurn, NotationError, Rules, Turn
from ninemen.rules import CHOICES, PRESETS
from ninemen.turn import PACKED_SIZE

from .. import borrow
from .atomic import Damaged, field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    Record = dict[str, Any]

SCRAP_TURNS = 3
# What a record may say beside its turns (docs/reference/stored-files.md).
ABOUT = ("result", "ending", "withdrawn", "names", "match", "touched", "clock", "series")


def pack_turns(turns: "Iterable[Turn]") -> str:
    return b"".join([turn.pack() for turn in turns]).decode()


def unpack_turns(text: str) -> "list[Turn]":
    return list(_each_turn(text))


def _each_turn(text: str) -> "Iterator[Turn]":
    packed = text.encode()
    if len(packed) % PACKED_SIZE:
        raise Damaged("Packed turns have four letters each.")
    try:
        for index in range(len(packed) // PACKED_SIZE):
            yield Turn.unpack(packed, index)
    except NotationError as error:
        raise Damaged(str(error))


def is_scrap(record: "Record") -> bool:
    """Whether this is too short to count as a game."""
    return len(field(record, "turns", str)) <= SCRAP_TURNS * PACKED_SIZE and "result" not in record


def about_in(record: "Record") -> "Record":
    """Raises Damaged if any of it cannot be right."""
    about = {key: record[key] for key in ABOUT if key in record}
    if about:
        borrow("millboard.storage.about", "check")(about)
    return about


def to_record(game: Game) -> "Record":
    return {
        "rules": game.rules.preset,
        "changes": game.rules.changes,
        "start": str(game.start),
        "turns": game.pack().decode(),
    }


def from_record(record: "Record") -> Game:
    """Replay a record, raising Damaged if it is not a legal game."""
    preset, changes = field(record, "rules", str), field(record, "changes", dict)
    if preset not in PRESETS or [1 for k, v in changes.items() if v not in CHOICES.get(k, ())]:
        raise Damaged("A game's rules must be dokuztas or standard, with only known changes.")
    try:
        game = Game(Rules(preset, **changes), field(record, "start", str))
        for turn in _each_turn(field(record, "turns", str)):
            game.play(turn)
    except (NotationError, IllegalTurn) as error:
        raise Damaged(str(error))
    return game
