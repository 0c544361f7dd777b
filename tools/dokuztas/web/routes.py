"""What the page may ask of a board. Only `/` is public: the rest change with the page."""

import base64
import json
import time
from collections.abc import Iterator
from http import HTTPStatus
from pathlib import Path

from millboard.pins import BUTTONS, PAIR
from millboard.settings import SettingError
from millboard.settings.catalogue import read_pairs
from ninemen import POINTS
from ninemen.search import analyse

from ..errors import Problem
from ..review import Analyse
from ..snapshot import Shown, ask
from ..virtual.hands import TRAYS, Hands
from ..virtual.realtime import VirtualBoard
from .about import about
from .reviewing import review_routes
from .server import Refusal, Request, Response, Route
from .state import state_of

FRAME_SECONDS = 1 / 30
STATIC = Path(__file__).parent / "static"

# Named here, because Windows takes these types from a registry that programs spoil.
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_KINDS[".svg"] = "image/svg+xml"

_PLACES = (*POINTS, *TRAYS)
_DEEDS = {
    "tap": (Hands.tap, _PLACES),
    "lift": (Hands.lift, _PLACES),
    "drop": (Hands.drop, (*_PLACES, None)),
    "press": (Hands.press, tuple(BUTTONS)),
    "hold": (Hands.hold, (*BUTTONS, PAIR)),
    "switch": (Hands.switch, (True, False)),
    "follow": (lambda hands, _: hands.follow(), (None,)),
    "clear": (lambda hands, _: hands.clear(), (None,)),
}


def routes_for(board: Shown, judge: Analyse = analyse) -> dict[str, Route]:
    routes = {
        f"GET /{path.name}": _file(path) for path in STATIC.iterdir() if path.suffix in _KINDS
    }
    routes["GET /"] = routes.pop("GET /index.html")
    routes["GET /api/about"] = Route(lambda _: Response.of(about(board.mode)))
    routes["GET /api/live"] = Route(lambda _: Response(live(board), "text/event-stream"))
    if isinstance(board, VirtualBoard):
        routes["POST /api/hands"] = Route(lambda request: _use_hands(board, request))
        routes["POST /api/settings"] = Route(lambda request: _change_settings(board, request))
        seated = judge is not analyse
        routes["POST /api/usb"] = Route(lambda request: _carry(board, request, seated))
    return routes | review_routes(board, judge)


def _file(path: Path) -> Route:
    return Route(lambda _: Response(path.read_bytes(), f"{_KINDS[path.suffix]}; charset=utf-8"))


def live(board: Shown) -> Iterator[bytes]:
    """Server-sent events: the state and the lights whenever they change, and each new tone."""
    yield b"retry: 500\n\n"
    sent: dict[str, object] = {}
    heard = board.snapshot().tones
    while True:
        snapshot = board.snapshot()
        now = {
            "mode": board.mode,
            "state": state_of(snapshot),
            "lights": base64.b64encode(snapshot.pixels).decode(),
            "pulse": int(time.monotonic()),  # only a write finds out that a browser has left
        }
        news = {name: value for name, value in now.items() if sent.get(name) != value}
        if tones := [tone for tone in snapshot.tones if tone not in heard]:
            news["tones"] = tones
        sent, heard = now, snapshot.tones
        if news:
            yield f"data: {json.dumps(news)}\n\n".encode()
        time.sleep(FRAME_SECONDS)


def _use_hands(board: VirtualBoard, request: Request) -> Response:
    deed, allowed = _DEEDS.get(request.field("deed", str), (None, ()))
    on = request.field("on", object)
    if not deed or on not in allowed:
        raise Refusal(HTTPStatus.BAD_REQUEST, "No hand can do that.")
    with board.hands() as hands:
        deed(hands, on)
    return Response.of({})


def _change_settings(board: VirtualBoard, request: Request) -> Response:
    try:
        pairs = read_pairs(f"{name}={text}" for name, text in request.field("set", dict).items())
    except SettingError as error:
        raise Refusal(HTTPStatus.BAD_REQUEST, str(error)) from None
    ask(board, "set " + " ".join(f"{name}={text}" for name, text in pairs.items()))
    return Response.of({})


def _carry(board: VirtualBoard, request: Request, engine_is_seated: bool) -> Response:
    line = request.field("line", str)
    if not line.isprintable():
        raise Refusal(HTTPStatus.BAD_REQUEST, "A request is one line of text.")
    if engine_is_seated and line.split()[:1] == ["guest"]:
        raise Problem("An outside engine has the computer's turns: start `play` without --engine.")
    return Response.of(board.exchange(line))
