"""Sorting a file's words into score sheets, one a game. No turn is judged yet."""

import re
from dataclasses import dataclass, field

from . import titles
from .errors import GameFileError, plain
from .lexer import Word, Words
from .text import decode, fold

MAX_GAMES = 20_000
MAX_TURNS = 100_000

# Tags that change how a game is read. Misquoted or not, they are never taken for remarks.
_READ_TAGS = {name.lower(): name for name in ("FEN", "Rules", "Result", "Variant", "Format")}
_SPELLINGS = {
    **_READ_TAGS,
    **{name.lower(): name for name in ("Event", "Site", "Date", "White", "Black")},
    **{"position": "FEN", "kurallar": "Rules", "sonuc": "Result", "red": "White"},
}
_QUOTES = "\"'“”„‘’"
_TAG = re.compile(r"\[?\s*(\w+):?\s*(.*?)\]?", re.DOTALL)
_LOOSE_TAG = re.compile(
    rf"\[\s*(?:(?:{'|'.join(_READ_TAGS)})\b.*|\w+ +[{_QUOTES}].*[{_QUOTES}] ?)\]", re.I
)
_RULES_LINE = re.compile(r"\s*(?:rules|kurallar):\s*(?:dokuz ?ta|standar)", re.I)
_POSITION = re.compile(r"\s*(?:FEN:? +)?((?:[*O@X]{6,}/){2}|(?:[.rb]{2,7}/){5})", re.I)
_NO_TITLE = re.compile(r'\s*(?:$|[;#%]|//|\[\w+ ?")')
_PLAYED = ("move", "capture", "pass")


@dataclass
class Sheet:
    """One game as it was written down. `fault` is the first thing in it that made no sense."""

    line: int
    title: str = ""
    tags: dict[str, str] = field(default_factory=dict)
    tag_lines: dict[str, int] = field(default_factory=dict)
    words: list[Word] = field(default_factory=list)
    fault: GameFileError | None = None

    @property
    def name(self) -> str:
        """What to call the game in a list: its players, title and date, as far as known."""
        white, black, date = (self.tags.get(tag, "?") for tag in ("White", "Black", "Date"))
        players = f"{white} - {black}" if (white, black) != ("?", "?") else ""
        return ", ".join(part for part in (players, self.title, date) if part.strip("?. "))

    def tag(self, name: str) -> Word | None:
        return Word("tag", self.tags[name], self.tag_lines[name]) if name in self.tags else None


def read_sheets(data: bytes | str) -> list[Sheet]:
    """The games in a file, at least one. A fault in one game does not keep the others from use."""
    sheets = _Sorter(decode(data)).sort()
    if not sheets:
        raise GameFileError("no-game")
    return sheets


class _Sorter:
    def __init__(self, text: str) -> None:
        self.words = Words(text)
        self.sheets: list[Sheet] = []
        self.after_gap = False
        self._begin()

    def _begin(self) -> None:
        if len(self.sheets) == MAX_GAMES:
            raise GameFileError("too-many-games", limit=MAX_GAMES)
        self.sheet = Sheet(self.words.line)
        self.sheets.append(self.sheet)
        self.ended = False
        self.played = self.number = 0

    def sort(self) -> list[Sheet]:
        self._heading()
        on_line = 0
        while word := self.words.next():
            if word.kind == "newline":
                self.after_gap, on_line = not on_line, 0
                self._heading()
            elif word.kind not in ("gap", "rule", "bullet", "mark"):
                self._add(word, first_on_line=not on_line)
                on_line += 1
        return [sheet for sheet in self.sheets if _holds_a_game(sheet)]

    def _heading(self) -> None:
        """At the start of a line: take it if it is a title, or a position."""
        words = self.words
        line = words.rest_of_line()
        end = words.at + len(line)
        under_way = self.played and not self.ended
        if not line or (under_way and not self.after_gap and not titles.names_a_game(line)):
            return
        position = _POSITION.match(line)
        if position or _RULES_LINE.match(line):
            text = "FEN " + line[position.start(1) :] if position else line.strip()
            self._tag(words.take("tag", end)._replace(text=text))
            return
        if _NO_TITLE.match(line) or titles.is_result(line):
            return
        # Among turns, prose is a title only if it plainly begins another game.
        free = not under_way or titles.names_a_game(line)
        length = titles.title_length(line, move_one_follows=False) if free else 0
        if not length:
            length = titles.title_length(line, move_one_follows=True)
            if not length or not titles.move_one_follows(words.text, end):
                return
        if self.played or self.ended:
            self._begin()
        title = words.take("title", words.at + length).text
        self.sheet.title = plain(f"{self.sheet.title} {title.strip(' :,;')}"[:300])

    def _add(self, word: Word, first_on_line: bool) -> None:
        kind = word.kind
        if kind == "tag" or (kind == "bracket" and _LOOSE_TAG.fullmatch(word.text[:999])):
            at_top = not self.played or self.ended
            if at_top or (first_on_line and kind == "tag" and word.text[1].isupper()):
                self._tag(word)
                return
            word = word._replace(kind="bracket")
        elif kind == "unknown" and self.ended and word.text.rstrip(".!").isalpha():
            return  # as in "1-0 on time", or the label of PlayOK's download link
        elif kind in ("unknown", "semicolon"):
            self._fail("not-a-turn" if kind == "unknown" else kind, word)
        elif kind == "number":
            self._number(word)
        elif kind in _PLAYED:
            if self.ended and first_on_line:
                self._begin()
            elif self.ended:
                self._fail("after-result", word)
            self.played += kind != "capture" or not self.played
            if self.played > MAX_TURNS:
                raise GameFileError("too-long", word.line, limit=MAX_TURNS)
        elif kind == "result":
            self.ended = bool(self.played or self.sheet.tags)
        self.sheet.words.append(word)

    def _number(self, word: Word) -> None:
        number = int(re.sub("[^0-9]", "", word.text))
        again = self.played and self.after_gap and not re.search(r"\.\.|…", word.text)
        if number == 1 and (self.ended or self.number > 1 or again):
            self._begin()
        elif self.ended:
            self._fail("after-result", word)
        self.number = number

    def _tag(self, word: Word) -> None:
        parts = _TAG.fullmatch(word.text)
        assert parts
        name, value = _SPELLINGS.get(fold(parts[1]), parts[1]), parts[2].strip()
        value = re.sub(f"^[{_QUOTES}]|[{_QUOTES}]$", "", value)
        value = plain(re.sub(r'\\(["\\])', r"\1", value))
        if self.played or self.ended or (name == "Event" and name in self.sheet.tags):
            self._begin()
        if name in _READ_TAGS.values() and self.sheet.tags.get(name, value) != value:
            self._fail("two-tags", word._replace(text=name))
        self.sheet.tags[name], self.sheet.tag_lines[name] = value, word.line

    def _fail(self, cause: str, word: Word) -> None:
        self.sheet.fault = self.sheet.fault or GameFileError(cause, word.line, word.text)


def _holds_a_game(sheet: Sheet) -> bool:
    return bool(sheet.tags or sheet.fault or any(word.kind in _PLAYED for word in sheet.words))
