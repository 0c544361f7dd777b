"""A score sheet: one game's tags and words, as they were written down."""

from dataclasses import dataclass, field
from itertools import takewhile

from .errors import GameFileError
from .lexer import Word

PLAYED = ("move", "capture", "pass")
_LONGEST_HEADING = 40

# What stands in a tag for which nothing is known.
ROSTER = {
    "Event": "Dokuz Taş",
    "Site": "?",
    "Date": "????.??.??",
    "Round": "-",
    "White": "Red",
    "Black": "Black",
}


@dataclass
class Sheet:
    """One game as it was written down. `fault` is the first thing in it that made no sense."""

    line: int
    title: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)
    words: list[Word] = field(default_factory=list)
    asides: list[Word] = field(default_factory=list)  # each line of title, setting or note
    shared: list[Word] = field(default_factory=list)  # the settings at the top of its file
    fault: GameFileError | None = None

    @property
    def name(self) -> str:
        """What to call the game in a list: its players, title and date, as far as known."""
        known = {tag: text for tag, text in self.tags.items() if text != ROSTER.get(tag)}
        white, black, date = (known.get(tag, "?") for tag in ("White", "Black", "Date"))
        title = self.title or known.get("Event", "")
        players = f"{white} - {black}" if (white, black) != ("?", "?") else ""
        return ", ".join(part for part in (players, title, date) if part.strip("?. "))

    def tag(self, name: str) -> Word | None:
        return Word("tag", self.tags[name], self.tag_lines[name]) if name in self.tags else None

    @property
    def is_ours(self) -> bool:
        """Then its tags have the last word, whatever else was carried over from another file."""
        return self.tags.get("Format", "").startswith("dokuztas ")

    @property
    def remarks_above(self) -> list[Word]:
        above = takewhile(lambda word: word.kind not in PLAYED, self.words)
        return [word for word in above if word.kind in ("remark", "bracket") and not self.is_ours]

    @property
    def headings(self) -> list[Word]:
        """Its titles, and the short remarks above its moves that may be meant as such."""
        short = [word for word in self.remarks_above if len(word.text) <= _LONGEST_HEADING]
        return [word for word in self.asides if word.kind == "title"] + short
