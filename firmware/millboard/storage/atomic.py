"""Small files that survive a power cut: each is a checked header line and JSON.

The functions that write are generators, which pause between steps so that scanning goes on.
"""

import binascii
import json
import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any, TypeVar

    Content = TypeVar("Content")

FORMAT = 1
_UNFINISHED = "new"


class Disk:
    """The few things that the store asks of a file system, inside one folder."""

    def __init__(self, folder: str) -> None:
        self._folder = folder + "/"

    def read(self, name: str) -> bytes:
        with open(self._folder + name, "rb") as file:
            return file.read()

    def write(self, name: str, data: bytes) -> None:
        with open(self._folder + name, "wb") as file:
            file.write(data)

    def rename(self, old: str, new: str) -> None:
        # MicroPython's rename replaces the target; on Windows only `replace` does.
        getattr(os, "replace", os.rename)(self._folder + old, self._folder + new)

    def remove(self, name: str) -> None:
        os.remove(self._folder + name)

    def names(self, folder: str) -> "list[str]":
        """What a folder holds. One that does not exist is made."""
        path = (self._folder + folder).rstrip("/")
        try:
            return os.listdir(path)
        except OSError:
            os.mkdir(path)
            return []


def encode(content: "Any") -> bytes:
    body = json.dumps(content, separators=(",", ":")).encode()
    return f"dokuztas {FORMAT} {binascii.crc32(body):08x}\n".encode() + body


class Newer(Exception):
    """A later release wrote this file."""


def decode(data: bytes) -> "Any":
    """A file's content. Raises Newer, or ValueError if it is damaged."""
    header, _, body = data.partition(b"\n")
    words = header.split()
    if len(words) < 2 or words[0] != b"dokuztas":
        raise ValueError("not ours")
    if int(words[1]) > FORMAT:
        raise Newer
    if words[1:] != [str(FORMAT).encode(), f"{binascii.crc32(body):08x}".encode()]:
        raise ValueError("wrong checksum")
    return json.loads(body)


class Files:
    def __init__(self, disk: Disk) -> None:
        self.disk = disk
        self.notes: list[str] = []  # what a maker should know about, in sentences
        self._instead: dict[str, str] = {}
        # After a power cut in mid-rename, littlefs can hide a neighbouring file until it is next
        # asked to change something. So this must come before any read, even if it finds nothing.
        try:
            disk.remove(_UNFINISHED)
        except OSError:
            pass

    def path(self, name: str) -> str:
        """Where `name` lives: elsewhere, if its usual file must not be written."""
        return self._instead.get(name, name)

    def load(self, name: str, read: "Callable[[Any], Content]") -> "Content | None":
        """What `read` makes of a file, or None if it is absent or of no use."""
        path = self.path(name)
        try:
            return read(decode(self.disk.read(path)))
        except OSError as error:
            if error.errno == 2:  # ENOENT
                return None
            if self._set_aside(path):
                return None
        except Newer:
            self.note(f"{path} is from a newer release, and is left as it is.")
        except (ValueError, KeyError, TypeError, AttributeError, IndexError, MemoryError):
            if self._set_aside(path):
                return None
        if path != name:
            return None
        self._instead[name] = f"{name}.v{FORMAT}"
        return self.load(name, read)

    def _set_aside(self, path: str) -> bool:
        try:
            taken = self.disk.names("damaged")
            number = 1
            while f"{path.replace('/', '-')}.{number}" in taken:
                number += 1
            aside = f"damaged/{path.replace('/', '-')}.{number}"
            self.disk.rename(path, aside)
        except OSError:
            self.note(f"{path} cannot be read, and is left as it is.")
            return False
        self.note(f"{path} was damaged, and is kept as {aside}.")
        return True

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes = self.notes[-7:] + [sentence]

    def save(self, name: str, content: "Any") -> "Iterator[None]":
        """Write beside the file and then rename, so that it is never seen half written."""
        data = encode(content)
        yield
        self.disk.write(_UNFINISHED, data)
        yield
        self.disk.rename(_UNFINISHED, self.path(name))
