"""The ways in which a request line reaches a board: a serial port, or a simulation."""

import json
import random
import re
import time
from typing import Any, Protocol

from . import ports
from .errors import Problem
from .sim import Simulation

Reply = dict[str, Any]

LEAVE_RAW_PROMPT = b"\x02"  # where an interrupted copy leaves MicroPython, and nothing is echoed
# A board that is starting, or has hung, can miss a request. These change nothing, and are sent
# again after so many seconds.
_REPEATED = {"hello": 1.5, "view brief": 5, "settings": 5}
_CRASH = re.compile(rb'File "(?:millboard|ninemen|main)[^\n]*\n(\w[^\r]*)')


class Wire(Protocol):
    """Carries one request line to a board, and brings back its answer."""

    def exchange(self, line: str) -> Reply: ...
    def wait(self, seconds: float) -> None: ...
    def close(self) -> None: ...


class SerialWire:
    def __init__(self, name: str) -> None:
        self._name = name
        self._port = ports.open_port(name)
        self._port.write_timeout = self._patience = ports.patience(name)
        self._tag = random.randrange(1000, 9000)  # so that an answer left unread is not mistaken
        self._restarted = False

    def exchange(self, line: str) -> Reply:
        self._tag += 1
        try:
            return self._exchange(f"\n{self._tag} {line}\r\n".encode(), _REPEATED.get(line))
        except OSError as error:
            raise Problem(f"The board on {self._name} is gone: check its cable.") from error

    def _exchange(self, request: bytes, repeat_after: float | None) -> Reply:
        self._port.write(request)
        heard = bytearray()
        began = time.monotonic()
        while (waited := time.monotonic() - began) < self._patience:
            arrived = self._port.read(self._port.in_waiting or 1)
            heard += arrived
            if b"\n" in arrived and (reply := self._reply_in(heard)) is not None:
                return reply
            if not arrived and ports.at_prompt(heard):
                self._restart(heard)
                heard.clear()
                self._port.write(request)
                began = time.monotonic()
            elif repeat_after and waited > repeat_after:
                repeat_after *= 1.5
                self._port.write(LEAVE_RAW_PROMPT + request)
        raise Problem(
            f"The board on {self._name} does not answer: unplug it and plug it in again, "
            "and if it stays silent run `dokuztas flash`."
        )

    def _reply_in(self, heard: bytearray) -> Reply | None:
        for line in heard.split(b"\n")[:-1]:
            # An answer that was dropped half way leaves its beginning on the same line.
            starts = (at for at, byte in enumerate(line) if byte == ord("{"))
            for start in starts:
                try:
                    reply = json.loads(line[start:])
                except ValueError:
                    continue
                if reply.pop("tag", None) == self._tag:
                    return reply
        return None

    def _restart(self, said: bytearray) -> None:
        """MicroPython's prompt answered, as it does after mpremote has stopped the game."""
        if self._restarted and (crash := _CRASH.search(said)):
            raise Problem(
                f"The game on {self._name} keeps stopping ({crash[1].decode(errors='replace')}): "
                "run `dokuztas flash`, or see 'If it crashes' in docs/build/troubleshooting.md."
            )
        if self._restarted:
            raise Problem(
                f"The Pico on {self._name} is not running the game: run `dokuztas flash`."
            )
        self._restarted = True
        ports.restart_firmware(self._port)
        heard = bytearray()
        deadline = time.monotonic() + self._patience
        while b"soft reboot" not in heard and time.monotonic() < deadline:
            heard += self._port.read(self._port.in_waiting or 1)

    def wait(self, seconds: float) -> None:
        time.sleep(seconds)

    def close(self) -> None:
        self._port.close()


class SimulatedWire:
    """To a board in this process, whose clock runs only while it is asked or waited for."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation

    def exchange(self, line: str) -> Reply:
        reply = self.simulation.ask(line)
        if reply is None:
            raise Problem("The simulated board does not answer: switch it on.")
        return reply

    def wait(self, seconds: float) -> None:
        self.simulation.wait(round(seconds * 1000))

    def close(self) -> None:
        if self.simulation.app:
            self.simulation.app.kit.store.flush()
