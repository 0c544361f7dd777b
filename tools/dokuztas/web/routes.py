"""What the page may ask of a board. Only `/` is public: the rest change with the page."""

import base64
import json
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from ninemen.search import analyse

from ..review import Analyse
from ..snapshot import Shown
from .about import about
from .handling import handling_routes
from .play_on import PlayOn
from .reviewing import review_routes
from .server import Response, Route
from .state import state_of

FRAME_SECONDS = 1 / 30
STATIC = Path(__file__).parent / "static"

# Named here, because Windows takes these types from a registry that programs spoil.
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_KINDS[".svg"] = "image/svg+xml"


def routes_for(board: Shown, engine: Analyse | None = None) -> dict[str, Route]:
    routes = {
        f"GET /{path.name}": _file(path) for path in STATIC.iterdir() if path.suffix in _KINDS
    }
    routes["GET /"] = routes.pop("GET /index.html")
    routes["GET /api/about"] = Route(lambda _: Response.of(about(board.mode)))
    play_on = PlayOn(board)
    routes["GET /api/live"] = Route(
        lambda _: Response(live(board, play_on.notice_the_end), "text/event-stream")
    )
    routes |= handling_routes(board, play_on, engine_is_seated=engine is not None)
    return routes | review_routes(board, engine or analyse, play_on)


def _file(path: Path) -> Route:
    return Route(lambda _: Response(path.read_bytes(), f"{_KINDS[path.suffix]}; charset=utf-8"))


def live(board: Shown, each_frame: Callable[[], None] = lambda: None) -> Iterator[bytes]:
    """Server-sent events: the state and the lights whenever they change, and each new tone."""
    yield b"retry: 500\n\n"
    sent: dict[str, object] = {}
    heard = board.snapshot().tones
    while True:
        each_frame()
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
