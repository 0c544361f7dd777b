"""The routes behind Review: open a game, analyse it, and play on from one of its positions."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from http import HTTPStatus
from typing import Any

from millboard.settings import SettingError, Settings
from millboard.settings.catalogue import read_pairs
from millboard.storage.codec import from_record, to_record
from ninemen import Game, Position
from ninemen.rules import BLACK, CHOICES, RED, opponent_of

from .. import fast
from ..gamefiles import MAX_BYTES, GameFileError, Record, read_sheets, record_of, replay, write_game
from ..gamefiles.clocks import readable
from ..review import MOST_TURNS, Analyse, decisive_turn, judge
from ..snapshot import Shown, ask
from ..virtual.hands import lost
from ..virtual.realtime import VirtualBoard
from ..virtual.stones import stones_of
from .server import Refusal, Request, Response, Route


def review_routes(board: Shown, analyse: Analyse) -> dict[str, Route]:
    return {
        "POST /api/games": Route(lambda _: _list_games(board)),
        "POST /api/game": Route(lambda request: _open_kept(board, request)),
        "POST /api/file": Route(_open_file, MAX_BYTES + 1),  # so that the reader names the limit
        "POST /api/analyse": Route(lambda request: Response(_analysis(_game_in(request), analyse))),
        "POST /api/play-on": Route(lambda request: _play_on(board, request)),
    }


def _list_games(board: Shown) -> Response:
    in_play = ask(board, "game")["game"]
    start = Position.parse(in_play["start"])
    begun = bool(in_play["turns"] or start.own | start.other)
    return Response.of({"kept": ask(board, "games")["games"], "begun": begun})


def _open_kept(board: Shown, request: Request) -> Response:
    number = request.field("number", int | None)
    reply = ask(board, "game" if number is None else f"game {number % 10**9}")
    try:
        record = record_of(reply["game"])
    except ValueError as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None
    players = " - ".join(record.names[colour] for colour in (RED, BLACK) if colour in record.names)
    return Response.of(_described(record, players))


def _open_file(request: Request) -> Response:
    """`number` picks one of several games, counting from 1; `rule` is one that a fault offered."""
    names: list[str] = []
    try:
        sheets = read_sheets(request.body)
        names = [sheet.name for sheet in sheets] if len(sheets) > 1 else []
        if names and "number" not in request.query:
            return Response.of({"names": names})
        sheet = {str(n): each for n, each in enumerate(sheets, 1)}[request.query.get("number", "1")]
        pairs = read_pairs(request.query.get("rule", "").split())
        changes = {name: Settings(pairs)[name] for name in pairs.keys() & CHOICES.keys()}
        return Response.of(
            _described(replay(sheet, changes=changes), sheet.name) | {"names": names}
        )
    except GameFileError as fault:
        found = {"cause": fault.cause, "line": fault.line, "details": fault.details}
        return Response.of({"fault": found | {"rule": fault.setting}, "names": names})
    except (KeyError, SettingError):
        raise Refusal(HTTPStatus.BAD_REQUEST, "The file has no such game or rule.") from None


def _described(record: Record, name: str = "") -> dict[str, Any]:
    game = record.game
    if game.length > MOST_TURNS:
        return {"fault": {"cause": "too-long", "line": 0, "details": {"limit": MOST_TURNS}}}
    positions = [game.start]
    for turn in game.turns:
        positions.append(positions[-1].after(turn))
    return {
        "game": {
            "name": name,
            "record": to_record(game),
            "moves": [str(turn) for turn in game.turns],
            "steps": [_step(position) for position in positions],
            "comments": {turn: [*map(readable, texts)] for turn, texts in record.comments.items()},
            "result": record.result,
            "ending": record.ending,
            "won": game.result in (RED, BLACK),
            "text": write_game(record),
        }
    }


def _step(position: Position) -> dict[str, Any]:
    trays = {c: {"waiting": position.hand(c), "taken": lost(position, c)} for c in (RED, BLACK)}
    return {"stones": stones_of(position), "turn": position.turn, "trays": trays}


def _game_in(request: Request) -> Game:
    game = _replayed(request.field("record", dict))
    if game.length > MOST_TURNS:
        raise Refusal(HTTPStatus.BAD_REQUEST, f"A review takes at most {MOST_TURNS} turns.")
    return game


def _replayed(record: dict[str, Any]) -> Game:
    try:
        return from_record(record)
    except ValueError as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None


def _analysis(game: Game, analyse: Analyse) -> Iterator[bytes]:
    """A line of JSON for each position as it is judged, then one that sums up."""
    fast.switch_on()
    verdicts = []
    for verdict in judge(game, analyse=analyse):
        verdicts.append(verdict)
        yield json.dumps({"verdict": asdict(verdict)}).encode() + b"\n"
    yield json.dumps({"decisive": decisive_turn(game, verdicts)}).encode() + b"\n"


def _play_on(board: Shown, request: Request) -> Response:
    """The player takes the side that is to move after `turns`, and the computer the other."""
    game, turns = _game_in(request), request.field("turns", int)
    while game.length > max(0, turns):
        game.undo()
    ask(board, "load " + json.dumps(to_record(game)))
    # A side that has no move has passed by now, so the board knows best who is next.
    ask(board, f"set opponent={opponent_of(ask(board, 'status')['turn'])}")
    if isinstance(board, VirtualBoard):
        with board.hands() as hands:
            hands.arrange(game.position)
    return Response.of({})
