"""The USB serial port, which never blocks, and which tells mpremote's Ctrl-C from noise."""

import io
import os
import select
import sys
from time import sleep_ms, ticks_diff, ticks_ms

CTRL_C = 3
MOST_READ = 64  # bytes in one tick, at about 40 µs each
MOST_WRITTEN = 512
PIECE = 32

# What mpremote and its relatives send first: Ctrl-C to stop us, and Ctrl-A for the raw prompt.
KNOCKS = (b"\r\x03\r\x01", b"\x03\x03\r\x01")
# A person at a terminal, or an editor, sends a few of these keys alone between two pauses.
KEYS, MOST_KEYS, PAUSE_MS = b"\x01\x02\x03\r\n", 8, 250


class Stop(BaseException):
    """Somebody wants MicroPython's prompt."""


class Usb:
    def __init__(self) -> None:
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable.register(sys.stdout, select.POLLOUT)
        self._byte, self._arrived = bytearray(1), bytearray(MOST_READ)
        self._heard = b""  # the end of what has arrived since the last pause
        self._heard_at = 0

    def read(self) -> bytes:
        count = 0
        while count < MOST_READ and _ready(self._readable):
            sys.stdin.buffer.readinto(self._byte)
            self._arrived[count] = self._byte[0]
            count += 1
        if count:
            arrived = bytes(self._arrived[:count])
            self._hear(arrived)
            return arrived
        if self._heard and ticks_diff(ticks_ms(), self._heard_at) >= PAUSE_MS:
            self._pause()
        return b""

    def write(self, data: bytes) -> int:
        """`data` is the rest of a line, which may go out with spaces before its newline.

        MicroPython says only whether there is any room, and waits half a second if there is too
        little. But while every write is one PIECE, any room is room for a PIECE.
        """
        sent = 0
        while sent < min(len(data), MOST_WRITTEN) and _ready(self._writable):
            piece = data[sent : sent + PIECE]
            sent += len(piece)
            if len(piece) < PIECE:
                piece = piece[:-1] + b" " * (PIECE - len(piece)) + piece[-1:]
            sys.stdout.buffer.write(piece)
        return sent

    def interrupt_was_meant(self) -> bool:
        """MicroPython has just taken a Ctrl-C: judge it by what follows."""
        self._heard, began = b"", ticks_ms()
        try:
            self._hear(b"\r\x03")
            while self._heard and ticks_diff(ticks_ms(), began) < 2 * PAUSE_MS:
                self.read()
                sleep_ms(5)
        except Stop:
            return True
        return False

    def _hear(self, arrived: bytes) -> None:
        data = self._heard + arrived
        self._heard, self._heard_at = data[-MOST_KEYS - 1 :], ticks_ms()
        if KNOCKS[0] in data or KNOCKS[1] in data:
            os.dupterm(_CtrlA())
            raise Stop

    def _pause(self) -> None:
        data, self._heard = self._heard, b""
        if len(data) <= MOST_KEYS and b"\x03" in data and not data.strip(KEYS):
            raise Stop


def _ready(poll: "select.poll") -> bool:
    for _ in poll.ipoll(0):
        return True
    return False


class _CtrlA(io.IOBase):
    """A second terminal, which types the Ctrl-A that was meant for the prompt, and then leaves."""

    def readinto(self, buffer: bytearray) -> int:
        os.dupterm(None)
        buffer[0] = 1
        return 1

    def write(self, data: bytes) -> int:
        return len(data)

    def ioctl(self, request: int, argument: int) -> int:
        return 0
