"""A program that is talked to line by line, and that may hang or die at any time."""

import queue
import shlex
import subprocess
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..errors import Problem, printable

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
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE
            )
        except (OSError, ValueError, IndexError) as error:
            why = getattr(error, "strerror", None) or "it is no command"
            raise EngineFailed(f"The engine '{program}' cannot be started ({why}).") from error
        self._heard: queue.Queue[str | None] = queue.Queue()
        self._complaint: deque[str] = deque(maxlen=1)
        self._complaints = threading.Thread(target=self._hear_complaints, daemon=True)
        self._complaints.start()
        threading.Thread(target=self._listen, daemon=True).start()

    def say(self, line: str) -> None:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # that it has gone is found out by listening
            self._process.stdin.write(line.encode() + b"\n")
            self._process.stdin.flush()

    def until(self, word: str, seconds: float, since: float = 0) -> Iterator[list[str]]:
        """The words of each line, up to the one that has this `word`."""
        deadline = (since or time.monotonic()) + seconds
        while (left := deadline - time.monotonic()) > 0:
            with suppress(queue.Empty):
                line = self._heard.get(timeout=left)
                if line is None:
                    self._complaints.join(0.5)
                    said = "".join(f", saying '{last}'" for last in self._complaint.copy())
                    raise self.fail(f"has stopped{said}")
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

    def _hear_complaints(self) -> None:
        assert self._process.stderr
        with self._process.stderr as errors:
            while line := errors.readline(_LONGEST_LINE):
                if said := line.decode(errors="replace").strip():
                    self._complaint.append(printable(said[:200]))


def _split(command: str) -> list[str]:
    """A backslash is left alone, as Windows' paths are full of them."""
    return shlex.split(command.replace("\\", "\\\\"))
