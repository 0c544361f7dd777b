"""Settings above or beside the moves: Sanmill's, as its bug reports list them, or ours."""

import re
from collections.abc import Iterable, Iterator

from ninemen.rules import CHOICES

from .errors import GameFileError
from .lexer import Word
from .text import fold

Value = str | int | bool

_YES, _NO = ("true", "on", "yes", "1", "acik", "var"), ("false", "off", "no", "0", "kapali", "yok")


def _switch(on: Value = True, off: Value = False) -> dict[str, Value]:
    return dict.fromkeys(_YES, on) | dict.fromkeys(_NO, off)


_BLOCKED = {"0": "lose", "endwithstalemateloss": "lose", "1": "pass", "changesidetomove": "pass"}
# Those that are one of our rules, with what each of their values means.
_OURS: dict[str, tuple[str, dict[str, Value]]] = {
    name.replace("_", ""): (name, _switch() if False in choices else {str(c): c for c in choices})
    for name, choices in CHOICES.items()
} | {
    "mayfly": ("flying", _switch()),
    "ucma": ("flying", _switch()),
    "mayremovemultiple": ("double_mill", _switch(2, 1)),
    "threefoldrepetitionrule": ("draw_repetition", _switch()),
    "nmoverule": ("draw_quiet", {"100": True, "0": False}),
    "stalemateaction": ("blocked", {**_BLOCKED}),
    "islosebutnotchangesidewhennoway": ("blocked", _switch("lose", "pass")),
}
# Those that must have one of these values. A full board, which some others are about, cannot arise.
_FIXED: dict[str, tuple[str, ...]] = {
    "piecescount": ("9",),
    "piececount": ("9",),
    "flypiececount": ("3",),
    "piecesatleastcount": ("3",),
    "endgamenmoverule": ("100", "0"),
    "millformationactioninplacingphase": ("0", "removeopponentspiecefromboard"),
} | dict.fromkeys(
    (
        "hasdiagonallines",
        "hasbannedlocations",
        "maymoveinplacingphase",
        "isdefendermovefirst",
        "mayremovefrommillsalways",
        "mayonlyremoveunplacedpieceinplacingphase",
        "restrictrepeatedmillsformation",
        "onetimeusemill",
        *(f"{kind}captureenabled" for kind in ("custodian", "intervention", "leap")),
        *(f"enable{kind}capture" for kind in ("custodian", "intervention", "leap")),
    ),
    _NO,
)

_SETTING = re.compile(
    r"""(?<!\w)(\w{2,50})(?:["'*]{0,2} {0,9}[=:]["'*]{0,2}\s{0,9}|\ value\ )"""
    r"""(?=["']?(?:\w{1,50}\.(?=[a-z]))?([\w-]{1,50}))""",
    re.I,
)
_LINE = re.compile(r"""[\s*>•"'-]{0,9}(?:setoption name |[\w.]{3,60}["']? {0,9}=)""")
_ENGINE_TALK = re.compile(r"(?:uci\w*|isready|readyok|quit|go(?: [a-z]+ ?[0-9]*)*)\s*")


def is_setting(line: str) -> bool:
    """Whether `line` is for a program, and so neither a title nor turns."""
    if _LINE.match(line) or _ENGINE_TALK.fullmatch(line[:99]):
        return True
    return bool(_SETTING.match(line.lstrip(" \t*>•\"'-"))) and any(_known(line))


def changes_in(texts: Iterable[Word]) -> dict[str, Value]:
    """The rules that they set. Refuses them if any makes it a game that we do not have."""
    changes: dict[str, Value] = {}
    foreign: dict[str, int] = {}
    for word in texts:
        for written, name, value in _known(word.text):
            if name in _OURS and value in _OURS[name][1]:
                changes[_OURS[name][0]] = _OURS[name][1][value]
            elif value not in _FIXED.get(name, ()):
                foreign.setdefault(written, word.line)
    if foreign:
        named = ", ".join(list(foreign)[: len(_FIXED) + len(_OURS)])
        raise GameFileError("other-rules", min(foreign.values()), settings=named)
    return changes


def _known(text: str) -> Iterator[tuple[str, str, str]]:
    for found in _SETTING.finditer(text):
        name, value = fold(found[1]).replace("_", ""), fold(found[2])
        # Some of our names are everyday words, as in "First: Ali".
        everyday = name in CHOICES and "=" not in found[0] and value not in _OURS[name][1]
        if (name in _OURS or name in _FIXED) and not everyday:
            yield f"{found[1]} = {found[2]}", name, value
