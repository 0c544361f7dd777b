"""The queue of writes to the flash, which are done one short step at a time.

A job that fails stays at the head of the queue and is tried again, so no later job overtakes it.
"""

from ..clock import since
from ..modules import drop_search
from .atomic import ENOENT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .atomic import Files

    # A job is a generator function, and the file name and the content to call it with.
    Write = Callable[[str, Any], Iterator[None]]
    Job = tuple[Write, str, Any]

RETRY_MS, RETRIES = 5000, 60  # A failed job is tried this often after each change.
SELDOM_MS = 300_000  # Then it is tried seldom, to spare the flash.


class WriteQueue:
    def __init__(self, files: "Files", prepare: "Callable[[], None]") -> None:
        """`prepare` makes the folders. It is called again before a job that follows a failure."""
        self.jobs: list[Job] = []
        self.failing = False
        self._files, self._prepare = files, prepare
        self._writing: Iterator[None] | None = None  # the first job, while it is under way
        self._chore: Iterator[None] | None = None
        self._cache: dict[str, Any] = {}  # what each file is known to hold
        self._failed_at = self._retries = 0

    @property
    def writing(self) -> bool:
        return self._writing is not None

    @property
    def busy(self) -> bool:
        return self._writing is not None or self._chore is not None

    def open(self) -> None:
        try:
            self._prepare()
        except OSError:
            self.failing = True

    def remember(self, name: str, content: "Any") -> None:
        """Note what a file holds, so that saving the same content writes nothing."""
        self._cache[name] = content

    def forget(self, name: str) -> None:
        self._cache.pop(name, None)

    def save(self, name: str, content: "Any") -> None:
        """Queue a file's new content, in place of any older content that is still waiting."""
        for at, job in enumerate(self.jobs):
            if job[1] == name:
                if job[2] == content and at == len(self.jobs) - 1:
                    return
                self.drop(at)
                break
        if self.jobs or self.failing or self._cache.get(name) != content:
            self.add(self.write, content, name)

    def write(self, name: str, content: "Any") -> "Iterator[None]":
        """The job that saves one file, unless the file holds this content already."""
        if self._cache.get(name) != content:
            yield from self._files.save(name, content)
            self._cache[name] = content

    def add(self, write: "Write", content: "Any", name: str = "") -> None:
        """Queue a job. Only a job with a `name` can be replaced by a later `save`."""
        self.jobs.append((write, name, content))
        self._retries = RETRIES
        self._start()

    def when_idle(self, chore: "Iterator[None]") -> None:
        """Take this chore's steps while no job is under way, until it ends or fails."""
        self._chore = chore

    def drop(self, at: int) -> None:
        """Remove the job at this place in the queue."""
        self.jobs.pop(at)
        if at == 0:
            self._writing = None
            self._start()

    def step(self, now: int) -> bool:
        """Do the next step of writing. Returns False if there was none."""
        if self._writing:
            self._failed_at = now
            self._advance()
            return True
        if self.jobs and since(now, self._failed_at) >= (
            RETRY_MS if self._retries > 0 else SELDOM_MS
        ):
            self._retries -= 1
            self._start()
            return False
        return self._chore is not None and self._step_chore(self._chore)

    def _step_chore(self, chore: "Iterator[None]") -> bool:
        self._chore = None
        try:
            next(chore)
            self._chore = chore
        except (StopIteration, OSError, MemoryError):
            pass  # The next game that is kept starts the chore again.
        return True

    def flush(self) -> None:
        """Do all the jobs now, or as many as succeed."""
        self._start()
        while self._writing:
            self._advance()

    def _start(self) -> None:
        if self.jobs and not self._writing:
            self._writing = self._run(*self.jobs[0])

    def _run(self, write: "Write", name: str, content: "Any") -> "Iterator[None]":
        if self.failing:
            self._prepare()  # Somebody may have removed the folders to make room.
        yield from write(name, content)

    def _advance(self) -> None:
        writing, self._writing = self._writing, None  # After any error the job begins again.
        assert writing
        try:
            next(writing)
            self._writing = writing
        except StopIteration:
            self.drop(0)
            self.failing = self.failing and bool(self.jobs)
        except MemoryError:  # An open file needs a gap of a kilobyte, so the search makes way.
            if not drop_search():
                raise
            self._start()
        except OSError as error:
            self.failing = True
            if error.errno == ENOENT:
                self._cache.clear()
                if not isinstance(self.jobs[0][2], dict):
                    self.drop(0)  # The job was to rename a file that is gone.
