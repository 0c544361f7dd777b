"""Lines in and out over USB, without ever waiting for the computer (docs/reference/protocol.md)."""

from ..clock import since
from ..settings import whole_number
from ..storage.atomic import json_pieces

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..hal import Usb

    Reply = dict[str, Any]

LONGEST_LINE = 8192
TOO_LARGE = "The board has too little memory for that answer; switch it off and on."
MOST_SENT = 512  # in one tick
UNREAD_MS = 1000  # after which an answer that nobody is reading is dropped


class Framing:
    def __init__(self, usb: "Usb", answer: "Callable[[int, str, str], Reply]") -> None:
        self._usb, self._answer = usb, answer
        self._inbox = bytearray()  # which grows in place, and so leaves no litter
        self._overflowed = False
        self._outbox: list[memoryview] = []
        self._sent_at = 0

    def serve(self, now: int) -> bool:
        """Read a little, and answer at most one request. True if one was answered."""
        try:
            return self._serve(now, self._usb.read())
        except MemoryError:  # a Pico W may have no room for a line that is not yet too long
            self._overflowed, self._inbox = b"\n" not in self._inbox, bytearray()
            return False

    def _serve(self, now: int, arrived: bytes) -> bool:
        if arrived:
            self._inbox.extend(arrived.replace(b"\r", b"\n"))
        if self._outbox:
            self._send(now)
        elif self._inbox and b"\n" in self._inbox:
            return self._reply(now)
        if len(self._inbox) > LONGEST_LINE:
            self._overflowed, self._inbox = not self._inbox.endswith(b"\n"), bytearray()
        return False

    def _send(self, now: int) -> None:
        outbox, window = self._outbox, b""
        for piece in outbox:
            window += bytes(piece[: MOST_SENT - len(window)])
        sent = self._usb.write(window)
        if sent:
            self._sent_at = now
        elif since(now, self._sent_at) >= UNREAD_MS:
            outbox.clear()
        while outbox and sent >= len(outbox[0]):
            sent -= len(outbox.pop(0))
        if outbox:
            outbox[0] = outbox[0][sent:]

    def _next_request(self) -> "tuple[int | None, str, str]":
        """The first line's tag, command and argument. No other copy of it outlives this call."""
        line, _, rest = self._inbox.partition(b"\n")
        self._inbox = bytearray(rest.lstrip(b"\n"))
        tail, self._overflowed = self._overflowed, False
        try:
            line = "" if tail else line.decode().strip()
        except UnicodeError:
            line = ""
        tag, _, rest = line.partition(" ")
        number = whole_number(tag, 9)
        line, rest = (line if number is None else rest.lstrip()), ""
        command, _, line = line.partition(" ")
        return number, command, line.lstrip()

    def _reply(self, now: int) -> bool:
        number, command, argument = self._next_request()
        if not command.isalpha() or len(command) > 16:
            return False  # noise, or our own answer echoed back: speak only when asked
        reply = self._answer(now, command, argument)
        try:
            self._outbox = _line(reply, number)
        except MemoryError:
            self._outbox = _line({"error": TOO_LARGE}, number)
        self._sent_at = now
        return True


def _line(reply: "Reply", tag: "int | None") -> "list[memoryview]":
    if tag is not None:
        reply["tag"] = tag
    return [memoryview(piece) for piece in json_pieces(reply, (", ", ": ")) + [b"\n"]]
