"""From the bytes of a file to its text, however it was saved."""

import codecs
import re
import unicodedata

from .errors import GameFileError

MAX_BYTES = 4_000_000
DASH = "[-‐‑‒–—―−]"  # all that a word processor makes of a hyphen

# UTF-32 comes first, because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_DOCUMENTS = ("PK\x03\x04", "%PDF", "{\\rtf")
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
# Editors, chat programs and terminals leave these behind, and show none of them.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]|\x1b\\[[0-9;?]{0,30}[A-Za-z]")


def decode(data: bytes | str) -> str:
    """The text of a file, with a line feed for every kind of line ending."""
    if len(data) > MAX_BYTES:
        raise GameFileError("too-big", limit=MAX_BYTES // 1_000_000)
    text = data if isinstance(data, str) else data.decode(_encoding(data), errors="replace")
    text = text.rstrip("\0")
    if "\0" in text or text.startswith(_DOCUMENTS):
        raise GameFileError("not-text")
    return _LINE_END.sub("\n", _INVISIBLE.sub("", text))


def fold(text: str) -> str:
    """Lower case without accents, so that KIRMIZI, Kırmızı and kirmizi are one word."""
    letters = unicodedata.normalize("NFD", text[:200].lower().replace("ı", "i"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _encoding(data: bytes) -> str:
    for mark, name in _MARKS:
        if data.startswith(mark):
            return name
    # Unmarked UTF-16 shows itself by a zero beside each Latin letter.
    for offset, name in ((1, "utf-16-le"), (0, "utf-16-be")):
        if data[offset::2].count(0) > len(data) / 4:
            return name
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1254"
    return "utf-8"
