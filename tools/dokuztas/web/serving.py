"""What `play` and `watch` share: their flags, and serving a board's page until told to stop."""

import argparse
import contextlib
import signal
import threading
import webbrowser

from ..snapshot import Shown
from ..uci.seat import add_engine, seated
from .routes import routes_for
from .server import Server


def add_serving(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    parser.add_argument(
        "--http-port",
        metavar="N",
        type=_port_number,
        help="serve the page on this port; 0 picks a free one",
    )
    add_engine(parser)


def _port_number(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6 and int(text) < 1 << 16):
        raise argparse.ArgumentTypeError(f"'{text[:20]}' is not a number from 0 to 65535")
    return int(text)


def serve(server: Server, board: Shown, args: argparse.Namespace) -> None:
    """Returns on Ctrl-C or SIGTERM."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), seated(board, args) as judge:
        server.routes = routes_for(board, judge)
        print(f"The board is at {server.address}\nPress Ctrl-C to stop.", flush=True)
        if not args.no_browser:
            # A browser in the terminal would otherwise wait for a server that waits for it.
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()
        server.serve_forever()
    signal.signal(signal.SIGTERM, before)
