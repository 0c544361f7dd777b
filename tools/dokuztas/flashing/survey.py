"""What a Pico is, and what is on its disk."""

from dataclasses import dataclass

from dokuztas import ports
from dokuztas.errors import Problem

from .bundle import PACKAGES
from .remote import Remote

OLDEST = (1, 23)
RISC_V = 11  # MicroPython's number for the other pair of cores in a Pico 2 or Pico 2 W

IDENTITY = "sys.platform, sys.implementation.name, tuple(sys.implementation.version), getattr(sys.implementation, '_mpy', 0)"  # noqa: E501

# These run on the Pico. Each is called once for many files, to save round trips.
TOOLS = """
import binascii, hashlib, os
def kind(path):
    try:
        return os.stat(path)[0]
    except OSError:
        return 0
def walk(paths):
    found, block = {}, memoryview(bytearray(1024))
    while paths:
        path = paths.pop()
        if kind(path) & 0x4000:
            found[path] = None
            paths += [path + '/' + name for name in os.listdir(path)]
        elif kind(path):
            digest, size = hashlib.sha256(), 0
            with open(path, 'rb') as file:
                while count := file.readinto(block):
                    digest.update(block[:count])
                    size += count
            found[path] = size, digest.digest()[:8].hex()
    return found
def put(path, mode, text):
    with open(path, mode) as file:
        file.write(binascii.a2b_base64(text))
os.chdir('/')
"""


@dataclass(frozen=True)
class Interpreter:
    version: str
    mpy: int  # sys.implementation._mpy: the processor, and the format of compiled files

    @property
    def arch(self) -> str:
        return "rv32imc" if self.mpy >> 10 & 15 == RISC_V else "armv6m"

    def loads(self, compiled: bytes) -> bool:
        """Whether it reads the format of this .mpy file, which must hold machine code."""
        return (compiled[1], compiled[2] & 3) == (self.mpy & 255, self.mpy >> 8 & 3)


@dataclass(frozen=True)
class Disk:
    files: dict[str, tuple[int, str]]  # size and digest of main.py and all in our packages
    folders: set[str]  # those of our packages
    top: list[str]  # the names at the top of the disk
    free_blocks: int
    block: int
    blocks: int = 0


def interpreter(remote: Remote) -> Interpreter:
    """Refuses any but a Pico with a recent MicroPython."""
    remote.exec("import sys")
    return checked(*remote.value(f"({IDENTITY})"))


def checked(platform: str, name: str, release: tuple[int, ...], mpy: int) -> Interpreter:
    version = ".".join(map(str, release[:3]))
    reinstall = f"hold BOOTSEL while you plug it in, then {ports.INSTALL}"
    if name != "micropython":
        raise Problem(f"This board runs {name}, not MicroPython: {reinstall}.")
    if platform != "rp2":
        raise Problem(f"This board is no Pico ({platform}): name the Pico's port with --port.")
    if release[:2] < OLDEST:
        raise Problem(f"This Pico has MicroPython {version}, and needs 1.23 or later: {reinstall}.")
    return Interpreter(version, mpy)


def disk(remote: Remote) -> Disk:
    """Needs TOOLS to have been run."""
    found, top, space = remote.value(
        f"(walk({['main.py', *PACKAGES]}), os.listdir(), os.statvfs('/'))"
    )
    files = {path: entry for path, entry in found.items() if entry}
    return Disk(files, found.keys() - files.keys(), top, space[3], space[0], space[2])
