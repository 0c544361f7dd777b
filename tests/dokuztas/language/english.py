"""Tells English that was left in Turkish output."""

import re

from dokuztas.language.catalogue import Catalogue

TURKISH = Catalogue.load("tr")


def words(text):
    """But for commands, fields, names in the code, and the titles of English sections."""
    prose = re.sub(r"`[^`]*`|\{\w+\}|(?<!\w)'[^']*'|\S*[_=/]\S*|--\w+", " ", text)
    return set(re.findall(r"\b[^\W\d]{2,}\b", prose.lower()))


ONLY_ENGLISH = words(" ".join(english for _, english in TURKISH.entries))
ONLY_ENGLISH -= words(" ".join(TURKISH.entries.values()))


def english_in(text):
    return words(text) & ONLY_ENGLISH
