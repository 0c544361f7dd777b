"""The routes of the Review tab: open a game, analyse it, and play on from a position."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from dataclasses import asdict
from http import HTTPStatus
from itertools import accumulate
from typing import Any

from millboard.settings import SettingError, Settings
from millboard.settings.catalogue import read_pairs
from millboard.storage.codec import from_record, to_record
from ninemen import Game, Position
from ninemen.rules import BLACK, CHOICES, RED

from .. import fast
from ..errors import Problem
from ..gamefiles import (
    MAX_BYTES,
    GameFileError,
    Record,
    read_game,
    read_sheets,
    record_of,
    replay,
    write_game,
)
from ..gamefiles.clocks import shorten_clock_comment
from ..gamefiles.rulestag import rules_to_try, write_rules
from ..link import ask
from ..mills_without_capture import sanmill_can_import
from ..outcome import Solved, unsolved
from ..review import (
    MOST_TURNS_REVIEWED,
    Analyse,
    improves_on,
    judge,
    judge_last_turn,
    turning_point,
    with_cache,
)
from ..snapshot import PageBoard
from ..virtual.stones import stones_of, trays_of, without_handicap
from .play_on import PlayOn
from .requests import HttpError, Request, Response, Route
from .state import state_of

_MARK = re.compile(r"\?\?? (Review|İnceleme): ")  # how a comment that Review wrote begins
_MATCH_FAULT = {"fault": {"failed": "in-play"}}


def review_routes(
    board: PageBoard, analyse: Analyse, solved: Solved, play_on: PlayOn
) -> dict[str, Route]:
    return {
        "POST /api/games": Route(lambda _: _list_games(board)),
        "POST /api/summaries": Route(lambda _: Response(_summaries(board))),
        "POST /api/game": Route(lambda request: _open_kept(board, request)),
        # One byte over the limit gets through, so that the reader can name the limit.
        "POST /api/file": Route(lambda request: _open_file(board, request), MAX_BYTES + 1),
        "POST /api/analyse": analysis_route(
            analyse, solved, lambda game: _is_the_match(board, game)
        ),
        "POST /api/try": Route(lambda request: _try(board, analyse, solved, request)),
        "POST /api/annotate": Route(_annotate, MAX_BYTES),
        "POST /api/play-on": Route(lambda request: _play_on(board, play_on, request)),
    }


def _list_games(board: PageBoard) -> Response:
    """Answer with the kept games' numbers, and whether the game in play has begun."""
    in_play = ask(board, "game")["game"]
    start = Position.parse(in_play["start"])
    begun = bool(in_play["turns"] or start.own | start.other)
    return Response.of({"kept": ask(board, "games")["games"], "begun": begun})


def _summaries(board: PageBoard) -> Iterator[bytes]:
    """Yield a line for each kept game, newest first. A real board is slow, so they stream."""
    with suppress(Problem):
        for number in reversed(ask(board, "games")["games"]):
            with suppress(KeyError, ValueError):  # The page lists a damaged game by its number.
                record = record_of(board.exchange(f"game {number}")["game"])
                summary = {"number": number, "turns": record.game.length, "result": record.result}
                yield json.dumps(summary | {"name": _name_of(record)}).encode() + b"\n"


def _name_of(record: Record) -> str:
    names = record.names
    players = " - ".join(names[colour] for colour in (RED, BLACK) if colour in names)
    return ", ".join(filter(None, (players, names.get("event"))))


def _open_kept(board: PageBoard, request: Request) -> Response:
    """Answer with one of the board's games. With no `number`, it is the game in play."""
    number = request.field("number", int | None)
    reply = ask(board, "game" if number is None else f"game {number % 10**9}")
    try:
        record = record_of(reply["game"])
    except ValueError as error:
        raise HttpError(HTTPStatus.BAD_REQUEST, str(error)) from None
    if number is None and state_of(board.snapshot())["mustFinish"]:
        return Response.of(_MATCH_FAULT)
    return Response.of(_game_json(board, record, _name_of(record)) | {"number": number})


def _is_the_match(board: PageBoard, game: Game) -> bool:
    """Whether a game reaches, within a turn, the position of a locked match that is in play."""
    snapshot = board.snapshot()
    if not state_of(snapshot)["mustFinish"]:
        return False
    match = from_record(snapshot.view["game"])
    latest = {match.position, match.position_at(max(1, match.length - 1))}
    return not latest.isdisjoint(_positions(game))


def _positions(game: Game) -> list[Position]:
    return list(accumulate(game.turns, Position.after, initial=game.start))


def _open_file(board: PageBoard, request: Request) -> Response:
    """Answer with the game in an uploaded file, its fault, or the names of its several games.

    In the query, `number` picks a game, counting from 1, and `rule` has settings of the rules.
    If the file names no preset, `rule` may choose one, and the answer's `guess` says which applies.
    """
    names: list[str] = []
    guess = None
    try:
        sheets = read_sheets(request.body)
        names = [sheet.name for sheet in sheets] if len(sheets) > 1 else []
        if names and "number" not in request.query:
            return Response.of({"names": names})
        sheet = {str(n): each for n, each in enumerate(sheets, 1)}[request.query.get("number", "1")]
        pairs = read_pairs(request.query.get("rule", "").split())
        chosen = {name: Settings(pairs)[name] for name in pairs.keys() & {"rules", *CHOICES}}
        possible = {rules.preset: rules.changes for rules in rules_to_try(sheet, None, {})}
        guess = chosen.pop("rules", None)
        record = replay(sheet, guess, {**possible[guess], **chosen} if guess else chosen)
        guess = record.game.rules.preset if len(possible) > 1 else None
        game = _game_json(board, record, sheet.name)
        return Response.of(game | {"names": names, "guess": guess})
    except GameFileError as fault:
        found = {"cause": fault.cause, "line": fault.line, "details": fault.details}
        return Response.of(
            {"fault": found | {"rule": fault.setting}, "names": names, "guess": guess}
        )
    except (KeyError, SettingError):
        raise HttpError(HTTPStatus.BAD_REQUEST, "The file has no such game or rule.") from None


def _game_json(board: PageBoard, record: Record, name: str) -> dict[str, Any]:
    """Describe a game for the page, with every position in it."""
    game = record.game
    if game.length > MOST_TURNS_REVIEWED:
        return {
            "fault": {"cause": "too-long", "line": 0, "details": {"limit": MOST_TURNS_REVIEWED}}
        }
    if _is_the_match(board, game):
        return _MATCH_FAULT
    return {
        "game": {
            "name": name,
            "record": to_record(game),
            "preset": game.rules.preset,
            "changes": write_rules(game.rules).split()[1:],
            "moves": [str(turn) for turn in game.turns],
            "steps": [_position_json(position, game.start) for position in _positions(game)],
            "comments": {
                turn: [*map(shorten_clock_comment, _without_marks(texts))]
                for turn, texts in record.comments.items()
            },
            "result": record.result,
            "ending": record.ending,
            "won": game.result in (RED, BLACK),
            "text": write_game(record),
            "sanmill": sanmill_can_import(game),
        }
    }


def _without_marks(comments: list[str]) -> list[str]:
    return [text for text in comments if not _MARK.match(text)]


def _position_json(position: Position, start: Position) -> dict[str, Any]:
    trays = without_handicap(trays_of(position), start)
    return {"stones": stones_of(position), "turn": position.turn, "trays": trays}


def _requested_game(request: Request) -> Game:
    try:
        game = from_record(request.field("record", dict))
    except ValueError as error:
        raise HttpError(HTTPStatus.BAD_REQUEST, str(error)) from None
    if game.length > MOST_TURNS_REVIEWED:
        raise HttpError(
            HTTPStatus.BAD_REQUEST, f"A review takes at most {MOST_TURNS_REVIEWED} turns."
        )
    return game


def analysis_route(
    analyse: Analyse, solved: Solved = unsolved, is_barred: Callable[[Game], bool] = lambda _: False
) -> Route:
    """The one route that needs no board."""
    analyse = with_cache(analyse)

    def answer(request: Request) -> Response:
        game, result = _requested_game(request), request.field("result", str | None)
        if is_barred(game):
            raise Problem("A match is not analysed while it is being played.")
        return Response(_analysis_lines(game, result, analyse, solved))

    return Route(answer)


def _analysis_lines(
    game: Game, result: str | None, analyse: Analyse, solved: Solved
) -> Iterator[bytes]:
    """Yield a line of JSON for each position as it is analysed, and then the decisive turn."""
    fast.switch_on()
    verdicts = []
    for verdict in judge(game, analyse=analyse, solved=solved):
        verdicts.append(verdict)
        yield json.dumps({"verdict": asdict(verdict)}).encode() + b"\n"
    decisive, better = turning_point(game, verdicts, result) or (None, None)
    yield json.dumps({"decisive": decisive, "better": better}).encode() + b"\n"


def _try(board: PageBoard, analyse: Analyse, solved: Solved, request: Request) -> Response:
    """Answer with the position after a tried `line`, its legal turns, and the last verdict."""
    game, line = _requested_game(request), request.field("line", list)
    played, improves = None, False
    while game.length > max(0, request.field("turns", int)):
        played = game.undo()
    before = copy(game)
    try:
        for turn in line[:MOST_TURNS_REVIEWED]:
            game.play(str(turn))
    except ValueError as error:
        raise HttpError(HTTPStatus.BAD_REQUEST, str(error)) from None
    if _is_the_match(board, game):
        raise Problem("A match is not analysed while it is being played.", "in-play")
    fast.switch_on()
    verdict = asdict(judge_last_turn(game, analyse=analyse, solved=solved)) if line else None
    if played and len(line) == 1 and request.field("puzzle", bool | None):
        improves = improves_on(before, game.turn_at(before.length), played, analyse, solved)
    position, legal = _position_json(game.position, game.start), list(map(str, game.legal_turns()))
    ending = {"result": game.result, "ending": game.ending, "improves": improves}
    return Response.of({"position": position, "legal": legal, "verdict": verdict} | ending)


def _annotate(request: Request) -> Response:
    """Answer with a game's text, with a review's `marks` in place of any that it had.

    `marks` has a comment for some turns, by their indexes. Each begins as _MARK does.
    """
    try:
        record = read_game(request.field("text", str))
    except GameFileError as error:
        raise HttpError(HTTPStatus.BAD_REQUEST, str(error)) from None
    marks = request.field("marks", dict)
    for index in range(record.game.length):
        mark = [str(marks[str(index)])] if str(index) in marks else []
        record.comments[index + 1] = _without_marks(record.comments.get(index + 1, [])) + mark
    return Response.of({"text": write_game(record)})


def _play_on(board: PageBoard, play_on: PlayOn, request: Request) -> Response:
    game, turns = _requested_game(request), request.field("turns", int)
    while game.length > max(0, turns):
        game.undo()
    if state_of(board.snapshot())["mustFinish"]:
        return Response.of({"refused": True})
    play_on.begin(game)
    return Response.of({})
