"""Other keyboards' and programs' ways of writing, put into ours with every line where it was."""

import re

from .errors import GameFileError

_NARROW = {chr(0xFEE0 + code): chr(code) for code in range(0x21, 0x7F)}
_NARROW |= dict(zip("【】〔〕〖〗、", "[]()[],", strict=True)) | {"。": ". "}
_NARROW |= dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")  # as from a web page
# What is in plain quotes or braces is somebody's own text, and stays as it is.
_WIDE = re.compile(rf'\{{[^{{}}]*\}}|(?<!\\)"(?:[^"\\\n]|\\.){{0,999}}"|[{"".join(_NARROW)}]')

_JSON = re.compile(r'\s*(?:\[\s*)?(?:\{\s*"[^"\n]{0,80}"\s*:|\[\s*"[^"\n]{0,80}"\s*[,\]])')
_LINE_OF_TURNS = re.compile(r'^(?![^\n]*")[ \t]*(?:[0-9]+[.)]|[a-g][1-7]\b|position )', re.I | re.M)

_GOLDTOKEN = re.compile(
    r"^[ \t]*[0-9]+\.?[ \t]+(?:place to [a-z][0-9]|[a-g][1-7] -> )", re.I | re.M
)
_ITS_PLAYERS = re.compile(
    r"^turn\s([^\n]{1,80}?) ?\(player 1\)\s([^\n]{1,80}?) ?\(player 2\).*", re.I | re.M
)


def in_our_words(text: str) -> str:
    text = _WIDE.sub(lambda found: _NARROW.get(found[0], found[0]), text)
    if _JSON.match(text) and not _LINE_OF_TURNS.search(text):
        raise GameFileError("json")
    if re.search(r"^>[> ]{0,9}(?:1[.)]|\[\w+ )", text, re.M):  # as a letter is quoted
        text = re.sub(r"(?m)^>[> ]*", "", text)
    table = re.search(r"(?i)[0-9]\.?[ \t]place to ", text) and _GOLDTOKEN.search(text)
    return _from_goldtoken(text[: table.start()], text[table.start() :]) if table else text


def _from_goldtoken(above: str, rows: str) -> str:
    above = re.sub(r"(?im)^(?:goldtoken|past moves)[ \t]*$", "", above)
    above = _ITS_PLAYERS.sub(
        lambda row: f"[White “{row[1].strip()}”] [Black “{row[2].strip()}”]", above
    )
    rows = re.split("(?i)quick jump", rows)[0]  # the rest is the site's own menus
    rows = re.sub(r"(?im)^[ \t]*[0-9]+\.?[ \t]+resign(?:s|ed)?\b", "Red resigns", rows)
    rows = re.sub(r"(?i)(?<=[0-9])\tresign(?:s|ed)?\b", " Black resigns", rows)
    return above + re.sub("(?i),? take ", "x", re.sub("(?i)place to ", "", rows))
