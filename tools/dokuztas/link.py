"""Asks a board questions, over USB or to the virtual board (docs/reference/protocol.md)."""

from collections.abc import Iterator
from contextlib import contextmanager

from millboard.protocol.framing import LONGEST_LINE
from millboard.protocol.handlers import PROTOCOL

from . import ports
from .errors import Problem
from .wire import Reply, SerialWire, Wire


class Link:
    def __init__(self, wire: Wire) -> None:
        self.wire = wire

    def ask(self, request: str) -> Reply:
        """The board's answer. Its refusal, or its silence, is a Problem."""
        if "\n" in request or "\r" in request or len(request.encode()) > LONGEST_LINE - 16:
            raise Problem("That is more than a board can take in one request.")
        reply = self.wire.exchange(request)
        if "error" in reply:
            raise Problem(str(reply["error"]))
        return reply

    def wait(self, seconds: float) -> None:
        """Let time pass for the board, which on a simulated one need not be real time."""
        self.wire.wait(seconds)


def open_wire(port: str | None) -> Wire:
    if port == "virtual":
        from .virtual import open_virtual  # only this port needs the web server's modules

        return open_virtual()
    return SerialWire(ports.find_port(port))


@contextmanager
def connect(port: str | None) -> Iterator[Link]:
    """A link to the board that `--port` names, once it has shown that we can talk."""
    link = Link(open_wire(port))
    try:
        if link.ask("hello").get("protocol", 0) > PROTOCOL:
            raise Problem("This board's firmware is newer than this program: update dokuztas.")
        yield link
    finally:
        link.wire.close()
