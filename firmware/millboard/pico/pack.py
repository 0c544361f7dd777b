"""Lets `import` find the compiled modules, which `dokuztas flash` joins into one file.

Apart they would take a 4 KB block each, and two thirds of a Pico W's disk. `flash` puts this code
at the end of millboard/__init__, and gives both packages a `__path__` on the mount.
"""

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The pack's index is so many lists of ` PATH START`, after the start of each. All are six digits.
LISTS = 29
FOLDERS = ""  # `flash` writes them in, each between two spaces


class _Pack:
    """As little of a file system as an import needs. Each open file leaves 1 KB of garbage."""

    def mount(self, *_: bool) -> None:
        pass

    def stat(self, path: str) -> "tuple[int, ...]":
        """An import takes any exception here for "not found", even Ctrl-C's, which MicroPython
        raises only at a branch. So this has none. Whether a module is there, `open` will tell.
        """
        is_folder = " " + path.replace("/millboard", "") + " " in FOLDERS
        return ({1: 0x8000, 2: 0x4000}[path.endswith(".mpy") + 2 * is_folder],) * 10

    def open(self, path: str, mode: str) -> "Any":
        """The pack itself, at the module's first byte: MicroPython stops at its last."""
        if not path.endswith(".mpy"):
            return open("/lib" + path, mode)
        name, file = b" " + path.encode() + b" ", open("/lib/millboard/modules.pack", "rb")  # noqa: SIM115
        file.seek(sum(name) % LISTS * 6)
        first, end = int(file.read(6)), int(file.read(6))
        file.seek(first)
        start = file.read(end - first).partition(name)[2][:6]
        if not start:
            file.close()
            raise ImportError(path)
        file.seek(int(start))
        return file


vfs.mount(_Pack(), "/mpy")
