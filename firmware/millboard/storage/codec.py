"""A game as plain data: the form in which it is stored, and sent over USB."""

from ninemen import Game, Rules, Turn
from ninemen.turn import PACKED_SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    Record = dict[str, Any]


def pack_turns(turns: "Iterable[Turn]") -> str:
    return b"".join([turn.pack() for turn in turns]).decode()


def unpack_turns(text: str) -> "list[Turn]":
    packed = _checked(text)
    return [Turn.unpack(packed, index) for index in range(len(packed) // PACKED_SIZE)]


def _checked(text: str) -> bytes:
    packed = text.encode()
    if len(packed) % PACKED_SIZE:
        raise ValueError("Packed turns have four letters each.")
    return packed


def to_record(game: Game) -> "Record":
    return {
        "rules": game.rules.preset,
        "changes": game.rules.changes,
        "start": str(game.start),
        "turns": game.pack().decode(),
    }


def from_record(record: "Record") -> Game:
    """Replay a record, raising ValueError if it is not a legal game."""
    try:
        game = Game(Rules(record["rules"], **record["changes"]), str(record["start"]))
        packed = _checked(record["turns"])
    except (KeyError, TypeError, AttributeError):
        raise ValueError("A game needs its rules, changes, start and turns.")
    for index in range(len(packed) // PACKED_SIZE):
        game.play(Turn.unpack(packed, index))
    return game
