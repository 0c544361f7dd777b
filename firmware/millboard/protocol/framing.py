"""Reads requests and writes answers over USB, a line each, and never waits for the computer."""

from ninemen.viper import const

from ..clock import since
from ..settings import whole_number
from ..storage.atomic import json_parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from ..hal import Usb
    from ..messages import Message

    Reply = dict[str, Any]

LONGEST_LINE = 8192
_PACKET_BYTES = const(512)  # At most one packet is sent in a tick.
_UNREAD_MS = const(1000)  # An answer that nobody reads for this long is dropped.


def refusal(message: "Message") -> "Reply":
    """The answer that refuses a request."""
    return dict(message.record(), error=str(message))


class Framing:
    def __init__(self, usb: "Usb", answer: "Callable[[int, str, str], Reply]") -> None:
        self._usb, self._answer = usb, answer
        self._inbox = bytearray()
        self._overflowed = False  # The rest of this line is to be ignored.
        self._outbox = b""  # the next bytes of the answer
        self._rest: Iterator[bytes] | None = None  # its later packets, while it is being sent
        self._sent_at = 0

    def serve(self, now: int) -> bool:
        """Read a little, and answer at most one request. Returns True after any slow work."""
        try:
            return self._serve(now, self._usb.read())
        except MemoryError:  # Neither a long line of noise nor a long answer may stop the game.
            if self._rest:
                self._outbox, self._rest = b"\n", iter((b"",))
            else:
                self._overflowed, self._inbox = b"\n" not in self._inbox, bytearray()
            return False

    def _serve(self, now: int, arrived: bytes) -> bool:
        if arrived:
            self._inbox.extend(arrived.replace(b"\r", b"\n"))
        if not self._rest and self._inbox and b"\n" in self._inbox:
            return self._reply(now)
        if len(self._inbox) > LONGEST_LINE:
            self._overflowed, self._inbox = not self._inbox.endswith(b"\n"), bytearray()
        return self._rest is not None and self._send(now, self._rest)

    def _send(self, now: int, rest: "Iterator[bytes]") -> bool:
        sent = self._usb.write(self._outbox) if self._outbox else 0
        if sent or not self._outbox:
            self._outbox, self._sent_at = self._outbox[sent:] or next(rest), now
        elif since(now, self._sent_at) < _UNREAD_MS:
            return False
        else:
            self._outbox = b""
        self._rest = rest if self._outbox else None
        return True

    def _next_request(self) -> "tuple[int | None, str, str]":
        """Take the first line out of the inbox, and return its tag, command and argument."""
        line, _, rest = self._inbox.partition(b"\n")
        self._inbox = bytearray(rest.lstrip(b"\n"))
        ignored, self._overflowed = self._overflowed, False
        try:
            line = "" if ignored else line.decode().strip()
        except UnicodeError:
            line = ""
        tag, _, rest = line.partition(" ")
        number = whole_number(tag, 9)
        command, _, argument = (line if number is None else rest.lstrip()).partition(" ")
        return number, command, argument.lstrip()

    def _reply(self, now: int) -> bool:
        tag, command, argument = self._next_request()
        if not command.isalpha() or len(command) > 16:
            return False  # This is noise, or an echo of the board's own answer.
        reply = self._answer(now, command, argument)
        if tag is not None:
            reply["tag"] = tag
        self._rest, self._sent_at = _packets_of(reply), now
        if command != "view":  # Making a view and encoding it are too slow for one tick.
            self._outbox = next(self._rest)
        return True


def _packets_of(reply: "Reply") -> "Iterator[bytes]":
    """The line of an answer in full packets, then the rest of it, and then no bytes."""
    packet = bytearray()
    for part in json_parts(reply, ", ", ": "):
        rest = memoryview(part)
        while len(packet) + len(rest) >= _PACKET_BYTES:
            room = _PACKET_BYTES - len(packet)
            packet.extend(rest[:room])
            yield bytes(packet)
            packet[:], rest = b"", rest[room:]
        packet.extend(rest)
    yield bytes(packet) + b"\n"
    yield b""
