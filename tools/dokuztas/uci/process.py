"""A program that is talked to line by line, and that may hang or die at any time."""

import queue
import shlex
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..errors import Problem

_LONGEST_LINE = 4096


class EngineFailed(Problem):
    """The engine cannot be used any more."""


class Process:
    def __init__(self, program: str) -> None:
        """`program` is a file, or a command with its arguments. No shell sees it."""
        self.name = program
        try:
            words = [str(Path(program).resolve())] if Path(program).is_file() else _split(program)
            self._process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except (OSError, ValueError, IndexError) as error:
            why = getattr(error, "strerror", None) or "it is no command"
            raise EngineFailed(f"The engine '{program}' cannot be started ({why}).") from error
        self._heard: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def say(self, line: str) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # that it has gone is found out by listening
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()

    def until(self, word: str, seconds: float) -> Iterator[list[str]]:
        """The words of each line, up to the one that has this `word`."""
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            with suppress(queue.Empty):
                line = self._heard.get(timeout=left)
                if line is None:
                    raise self.fail("has stopped")
                yield line.split()
                if word in line.split():
                    return
        raise self.fail(f"did not say '{word}' within {seconds:g} seconds")

    def fail(self, what: str) -> EngineFailed:
        self.close()
        return EngineFailed(f"The engine '{self.name}' {what}.")

    def close(self) -> None:
        self.say("quit")
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(0.3)
        self._process.kill()
        self._process.wait()
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()
        self._heard.put(None)

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            while line := output.readline(_LONGEST_LINE):
                self._heard.put(line.decode(errors="replace"))
        self._heard.put(None)


def _split(command: str) -> list[str]:
    """A backslash is left alone, as Windows' paths are full of them."""
    return shlex.split(command.replace("\\", "\\\\"))
