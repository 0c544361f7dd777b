"""One language's messages, read straight from its gettext PO file, so that nothing is compiled."""

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from string import Formatter

from .letters import plain

RELAYED = "relayed"  # the context of sentences that are recognised once they are filled in
_ENTRY = re.compile(r'^(?:msgctxt "(.*)"\n)?msgid ((?:".*"\n)+)msgstr ((?:".*"\n)+)', re.MULTILINE)


def read_po(text: str) -> dict[tuple[str, str], str]:
    """Each translation, by its context and its English. Plural forms are not used."""

    def joined(lines: str) -> str:
        return "".join(map(json.loads, lines.splitlines()))

    found = _ENTRY.findall(text + "\n")
    entries = {(context, joined(english)): joined(ours) for context, english, ours in found}
    return {key: ours for key, ours in entries.items() if key[1] and ours}


class Catalogue:
    def __init__(self, entries: Mapping[tuple[str, str], str]) -> None:
        self.entries = entries
        templates = [english for context, english in entries if context == RELAYED]
        templates.sort(key=_precedence, reverse=True)
        self._patterns = {english: _pattern(english) for english in templates}

    @classmethod
    def load(cls, language: str, encoding: str | None = None) -> "Catalogue":
        entries = read_po(files("dokuztas.language").joinpath(f"{language}.po").read_text("utf-8"))
        try:
            "".join(entries.values()).encode(encoding or "utf-8")
        except UnicodeEncodeError:  # "tas" can still be read, and "ta?" cannot
            entries = {key: plain(text) for key, text in entries.items()}
        return cls(entries)

    def translation(self, message: str) -> str:
        return self.entries.get(("", message), message)

    def match(self, sentence: str) -> tuple[str, dict[str, str]] | None:
        """The relayed template that `sentence` was made from, and its fields."""
        for english, pattern in self._patterns.items():
            if found := pattern.fullmatch(sentence):
                return english, found.groupdict()
        return None

    def recognise(self, sentence: str) -> str:
        """A field that is named `sentence` is recognised in its turn."""
        if not (found := self.match(sentence)):
            return sentence
        english, fields = found
        if "sentence" in fields:
            fields["sentence"] = self.recognise(fields["sentence"])
        return self.entries[RELAYED, english].format(**fields)


def _precedence(template: str) -> tuple[bool, int]:
    """Where several fit: one that holds a sentence, and then the one with most words of its own."""
    return "{sentence}" in template, len(re.sub(r"\{\w+\}", "", template))


def _pattern(template: str) -> re.Pattern[str]:
    parts = [(words, field) for words, field, *_ in Formatter().parse(template)]
    return re.compile("".join(re.escape(w) + (f"(?P<{f}>.*?)" if f else "") for w, f in parts))
