"""Telling our game from its relations by name."""

import re

from .text import fold

_OURS = re.compile(
    r"(?:(?:standar[dt]|classic|klasik|normal|default|custom|fromposition|rules|game|kurallar[i]?)"
    r"|(?:nine|9)m[ae]ns?(?:morris)?|9?mm|nmm|morris|mills?|mere?ll?e?s|muhle(?:spiel)?|(?:dokuz|9)tas)*"
)
_OTHERS = re.compile(
    r"\b(?:(?:three|five|six|seven|ten|eleven|twelve|3|5|6|7|10|11|12)\W*m[ae]n\W*s?\W*morris"
    r"|(?:uc|on ?iki|12) tas oyunu|lasker\W*morris|morabaraba|dooz|nerenchi|el filja|cham gonu"
    r"|zhi qi|(?:da|cheng) san qi|mul\W?mulan|russian mill|one\W?time mill|with diagonals?)\b"
)


def is_ours(name: str) -> bool:
    """For a name that is given as the game's. One that we do not know may be any game."""
    return bool(_OURS.fullmatch(re.sub(r"[\W_]", "", fold(name[:60]))))


def names_another(title: str) -> bool:
    return bool(_OTHERS.search(fold(title).replace("_", " ")))
