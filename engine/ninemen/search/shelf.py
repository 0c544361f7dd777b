"""Reads the files of knowledge that lie beside this one. It is the engine's only I/O.

A file begins with the number of its entries. Then each has a key and a start, in the order of the
keys, and a last start marks the end. All these are four bytes, the lowest first.
"""

import sys
from struct import unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

    from ..rules import Rules

WINDOW_BITS = 9

folder = __file__[: __file__.rfind("shelf")]


def rules_number(rules: "Rules") -> int:
    """For keys. The draws, and who starts, make no difference to what is known."""
    last_resort, blocked_loses = rules.mills == "last-resort", rules.blocked == "lose"
    return rules.flying | last_resort << 1 | blocked_loses << 2 | rules.double_mill - 1 << 3


def read(name: str, key: int, into: "Any" = None) -> "bytes | None":
    """An entry, inflated, or None if there is none. Raises OSError for a file that is not sound.

    An entry that is not deflated goes straight `into` a buffer, which it must fill.
    """
    with open(folder + name, "rb") as file:
        low, high = 0, _numbers(file, 0, "<I")[0]
        while low < high:
            middle = low + high >> 1
            found, start, _, end = _numbers(file, 4 + 8 * middle, "<4I")
            if found == key:
                file.seek(start)
                if into is None:
                    return _inflate(file, end - start)
                if file.readinto(into) != end - start:
                    raise OSError(name)
                return b""
            low, high = (middle + 1, high) if found < key else (low, middle)
    return None


def _numbers(file: "BinaryIO", at: int, form: str) -> "tuple[int, ...]":
    size = 4 if form == "<I" else 16
    file.seek(at)
    data = file.read(size)
    if len(data) < size:
        raise OSError("cut short")
    return unpack(form, data)


def _inflate(file: "BinaryIO", size: int) -> bytes:
    if sys.implementation.name == "micropython":
        deflate = __import__("deflate")
        try:
            return deflate.DeflateIO(file, deflate.RAW, WINDOW_BITS).read()
        except EOFError:
            raise OSError("cut short")
    import zlib

    try:
        return zlib.decompress(file.read(size), -WINDOW_BITS)
    except zlib.error:
        raise OSError("damaged")
