"""The routes by which the page handles a board: its stones, its buttons and its settings."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from millboard.pins import BUTTONS, PAIR
from millboard.settings import SettingError
from millboard.settings.catalogue import read_pairs
from ninemen import POINTS
from ninemen.rules import BLACK

from ..errors import Problem
from ..snapshot import Shown, ask
from ..virtual.hands import TRAYS, Hands
from ..virtual.realtime import VirtualBoard
from .play_on import PlayOn
from .server import Refusal, Request, Response, Route
from .state import WAYS, state_of

_PLACES = (*POINTS, *TRAYS)
_DEEDS: dict[str, tuple[Callable[[Hands, Any], None], tuple[object, ...]]] = {
    "tap": (Hands.tap, _PLACES),
    "lift": (Hands.lift, _PLACES),
    "drop": (Hands.drop, (*_PLACES, None)),
    "press": (Hands.press, tuple(BUTTONS)),
    "hold": (Hands.hold, (*BUTTONS, PAIR)),
    "switch": (Hands.switch, (True, False)),
}


def handling_routes(board: Shown, play_on: PlayOn, engine_is_seated: bool) -> dict[str, Route]:
    routes = {"POST /api/settings": Route(lambda request: _set(board, play_on, request))}
    if isinstance(board, VirtualBoard):
        routes |= {
            "POST /api/hands": Route(lambda request: _use_hands(board, request)),
            "POST /api/follow": Route(lambda request: _follow(board, request)),
            "POST /api/new-game": Route(lambda _: _new_game(board, play_on)),
            "POST /api/way": Route(lambda request: _choose_way(board, play_on, request)),
            "POST /api/usb": Route(lambda request: _carry(board, request, engine_is_seated)),
        }
    return routes


def _use_hands(board: VirtualBoard, request: Request) -> Response:
    deed, allowed = _DEEDS.get(request.field("deed", str), (None, ()))
    on = request.field("on", object)
    if not deed or on not in allowed:
        raise Refusal(HTTPStatus.BAD_REQUEST, "No hand can do that.")
    with board.hands() as hands:
        if (deed, on) == (Hands.press, "undo") and _only_the_computer_has_played(board, hands):
            hands.clear()  # as Undo has no turn to take back, it is meant for the game before
        deed(hands, on)
    return Response.of({})


def _only_the_computer_has_played(board: VirtualBoard, hands: Hands) -> bool:
    hands.rest()
    state = state_of(board.snapshot())
    begun_by_it = state["first"] == state["settings"]["opponent"] and len(state["moves"]) == 1
    at_rest = state["prompt"]["key"] == "place" and len(state["stones"]) == 1
    return begun_by_it and at_rest and not state["locked"] and bool(ask(board, "games")["games"])


def _follow(board: VirtualBoard, request: Request) -> Response:
    """Only for the prompt that was on the screen: a second click or window must not do the next."""
    with board.hands() as hands:
        hands.rest()
        if state_of(board.snapshot())["prompt"] == request.field("prompt", dict):
            hands.follow()
    return Response.of({})


def _new_game(board: VirtualBoard, play_on: PlayOn) -> Response:
    with board.hands() as hands:
        hands.clear()
    play_on.end()
    return Response.of({})


def _choose_way(board: VirtualBoard, play_on: PlayOn, request: Request) -> Response:
    way = request.field("way", str)
    if way not in WAYS:
        raise Refusal(HTTPStatus.BAD_REQUEST, "That is no way to play.")
    if way in ("lesson", "puzzle"):
        with board.hands() as hands:
            hands.go_through(way)
        return Response.of({})
    play_on.forget()
    with board.hands() as hands:
        hands.back_to_the_game()
        seen = board.snapshot()
        if "ending" in state_of(seen)["prompt"]:
            hands.clear()
        if (way == "computer") == (seen.settings["opponent"] == "off"):
            ask(board, f"set opponent={BLACK if way == 'computer' else 'off'}")
    return Response.of({})


def _set(board: Shown, play_on: PlayOn, request: Request) -> Response:
    try:
        pairs = read_pairs(f"{name}={text}" for name, text in request.field("set", dict).items())
    except SettingError as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None
    if board.mode == "watch" and pairs.keys() - {"opponent", "level"}:
        raise Refusal(HTTPStatus.BAD_REQUEST, "A board that is watched keeps its other settings.")
    play_on.change(pairs)
    return Response.of({})


def _carry(board: VirtualBoard, request: Request, engine_is_seated: bool) -> Response:
    line = request.field("line", str)
    if not line.isprintable():
        raise Refusal(HTTPStatus.BAD_REQUEST, "A request is one line of text.")
    if engine_is_seated and line.split()[:1] == ["guest"]:
        raise Problem("An outside engine has the computer's turns: start `play` without --engine.")
    return Response.of(board.exchange(line))
