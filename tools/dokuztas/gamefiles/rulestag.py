"""The tags that say which rules a game was played by."""

import re
from collections.abc import Mapping

from ninemen import Rules
from ninemen.rules import CHOICES, PRESETS

from .errors import GameFileError
from .lexer import Word
from .split_games import Sheet
from .text import fold

FORMAT = 1

Changes = Mapping[str, str | int | bool]

_OTHER_GAMES = re.compile(
    r"(?:three|five|six|seven|ten|eleven|twelve|\b(?:3|5|6|7|10|11|12))\W*m[ae]n"
    r"|morabaraba|lasker|filja|chess"
)


def write_rules(rules: Rules) -> str:
    """A preset and its changes, as in `standard flying=off`."""
    changes = [f"{name}={_spell(value)}" for name, value in sorted(rules.changes.items())]
    return " ".join([rules.preset, *changes])


def rules_to_try(sheet: Sheet, preset: str | None, changes: Changes) -> list[Rules]:
    """The rules that a game may be under, likeliest first. `preset` and `changes` overrule it."""
    written = sheet.tag("Format")
    version = written and re.fullmatch("dokuztas ([0-9]{1,9})", written.text)
    if written and version and int(version[1]) > FORMAT:
        raise GameFileError("newer-format", written.line)
    if preset:
        return [Rules(preset, **changes)]
    tag, variant = sheet.tag("Rules"), sheet.tag("Variant")
    if tag and tag.text.strip("?- "):
        preset, own_changes = _read_rules(tag)
        return [Rules(preset, **{**own_changes, **changes})]
    if variant and _OTHER_GAMES.search(fold(variant.text)):
        raise GameFileError("other-game", variant.line, variant.text)
    if variant and fold(variant.text).replace(" ", "") == "dokuztas":
        return [Rules("dokuztas", **changes), Rules("standard", **changes)]
    return [Rules("standard", **changes), Rules("dokuztas", **changes)]


def _read_rules(tag: Word) -> tuple[str, Changes]:
    text = fold(tag.text).replace("dokuz tas", "dokuztas").replace("standart", "standard")
    preset, changes = "dokuztas", {}
    for part in re.findall(r"[^\s,;]+", re.sub(" ?= ?", "=", text)):
        name, _, value = part.removeprefix("rules=").partition("=")
        choices = {_spell(choice): choice for choice in CHOICES.get(name, ())}
        if name in PRESETS and not value:
            preset = name
        elif value in choices:
            changes[name] = choices[value]
        else:
            raise GameFileError("bad-rules", tag.line, part)
    return preset, changes


def _spell(value: str | int | bool) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)
