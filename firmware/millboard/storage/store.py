"""What the board remembers: settings, calibration, the game in play and the last hundred games.

Saves wait in a queue, and `work` does one short step of them at a time.
"""

from ..input.sensors import Calibration
from ..settings import Settings
from .atomic import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, TypeVar

    from .atomic import Disk
    from .codec import Record

    Content = TypeVar("Content")

KEPT_GAMES = 100
CANNOT_SAVE = "The flash is full or failing, so play is not being saved; delete some files."


class Store:
    def __init__(self, disk: "Disk") -> None:
        self.files = Files(disk)
        self.failing = False
        self.kept: list[int] = []  # the numbers of the kept games, oldest first
        self._next = 1
        self._jobs: list[tuple[str, Iterator[None]]] = []
        self._saved: dict[str, Any] = {}
        self._unkept: Record | None = None  # the last game put away, until the flash has it
        try:
            disk.names("")
            self.kept = sorted([int(name) for name in disk.names("games") if name.isdigit()])
            self._next += self.kept[-1] if self.kept else 0
        except OSError:
            self.failing = True

    @property
    def saving(self) -> bool:
        return bool(self._jobs)

    def notes(self) -> "list[str]":
        return self.files.notes + ([CANNOT_SAVE] if self.failing else [])

    def load_settings(self) -> Settings:
        return self.files.load("settings", Settings) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self._save("settings", settings.chosen())

    def load_calibration(self) -> Calibration:
        stored = self.files.load("calibration", lambda d: Calibration(d["empty"], d["sign"]))
        return stored or Calibration()

    def save_calibration(self, calibration: Calibration) -> None:
        self._save("calibration", {"empty": calibration.empty, "sign": calibration.sign})

    def load_game(self, read: "Callable[[Record], Content]") -> "Content | None":
        def read_and_note(record: "Record") -> "Content":
            content = read(record)
            self._saved["game"] = record
            return content

        return self.files.load("game", read_and_note)

    def save_game(self, record: "Record") -> None:
        self._save("game", record)

    def keep_game(self, record: "Record") -> None:
        """Move the game in play, as `record` has it, to the kept games."""
        self._unkept = record
        self._saved.pop("game", None)
        self._jobs.append(("keep", self._keep(record)))

    def kept_game(self, number: int) -> "Record | None":
        return self.files.load(f"games/{number}", dict) if number in self.kept else None

    def bring_back(self, read: "Callable[[Record], Content]") -> "Content | None":
        """Make the newest kept game the game in play."""
        self.flush()
        self._saved.pop("game", None)
        record, self._unkept = self._unkept, None
        if record:
            return read(record)
        for number in reversed(self.kept):
            content = self.files.load(f"games/{number}", read)
            if content:
                self._jobs.append(("keep", self._unkeep(number)))
                return content
        return None

    def _save(self, name: str, content: "Any") -> None:
        if self._saved.get(name) == content:
            return
        self._saved[name] = content
        if self._jobs and self._jobs[-1][0] == name:
            self._jobs.pop()  # overtaken before it was done
        self._jobs.append((name, self.files.save(name, content)))

    def _keep(self, record: "Record") -> "Iterator[None]":
        # One rename both files the game and ends it, so a power cut can neither lose nor double it.
        yield from self.files.save("game", record)
        yield
        self.files.disk.rename(self.files.path("game"), f"games/{self._next}")
        self.kept.append(self._next)
        self._next += 1
        if self._unkept is record:
            self._unkept = None
        while len(self.kept) > KEPT_GAMES:
            yield
            oldest = self.kept[0]
            readable = self.kept_game(oldest)  # a damaged or newer file is not ours to delete
            self.kept.pop(0)
            if readable:
                yield
                self.files.disk.remove(f"games/{oldest}")

    def _unkeep(self, number: int) -> "Iterator[None]":
        self.files.disk.rename(f"games/{number}", self.files.path("game"))
        self.kept.remove(number)
        yield

    def work(self) -> bool:
        """Do the next step of saving. False if there was none."""
        if not self._jobs:
            return False
        name, job = self._jobs[0]
        try:
            next(job)
            return True
        except StopIteration:
            self.failing = False
        except OSError:
            self.failing = True
            self._saved.pop(name, None)  # so that the next save tries again
        self._jobs.pop(0)
        return True

    def flush(self) -> None:
        while self.work():
            pass
