"""Sorting a file's words into score sheets, one a game. No turn is judged yet."""

import re

from . import titles
from .dialects import in_our_words
from .errors import GameFileError, plain
from .lexer import Word, Words
from .results import result_told
from .settings_lines import is_setting
from .sheet import PLAYED, Sheet
from .start_lines import is_final, is_label, sets_stones, start_in
from .text import decode, fold

MAX_GAMES = 20_000
MAX_TURNS = 100_000

# Tags that change how a game is read. Misquoted or not, they are never taken for remarks.
_READ_TAGS = {name.lower(): name for name in ("FEN", "Rules", "Result", "Variant", "Format")}
_SPELLINGS = {
    **_READ_TAGS,
    **{name.lower(): name for name in ("Event", "Site", "Date", "White", "Black")},
    **{"position": "FEN", "kurallar": "Rules", "sonuc": "Result", "red": "White"},
    **{"varyant": "Variant", "ruleset": "Rules"},
}
_QUOTES = "\"'“”„‘’"
_TAG = re.compile(r"\[?\s*(\w+):?\s*(.*?)\]?", re.DOTALL)
_LOOSE_TAG = re.compile(
    rf"\[\s*(?:(?:{'|'.join(_READ_TAGS)})\b.*|\w+ +[{_QUOTES}].*[{_QUOTES}] ?)\]", re.I
)
_TAG_LINE = re.compile(
    r"(?:[\s*•-]{0,9}|[\s#;%/]{1,9}(?=\w+: (?:dokuz ?ta|standar))|[\s#;%/]{1,9}(?=var))"
    r"(rules|ruleset|kurallar|variant|varyant)\** ?[:=]\** *(\S.*)",
    re.I,
)
_START_TAG = re.compile("set_?up|start|initial|board|konum|pozisyon", re.I)
_RING_POINT = re.compile(r"\([0-3], ?[0-8]\)")
_NO_TITLE = re.compile(r'\s*(?:$|[;#%]|//|\[\w+ ?")')


def read_sheets(data: bytes | str) -> list[Sheet]:
    """The games in a file, at least one. A fault in one game does not keep the others from use."""
    sheets = _Sorter(in_our_words(decode(data))).sort()
    if not sheets:
        raise GameFileError("no-game")
    for sheet in sheets:
        _find_a_hidden_start(sheet)
    return sheets


class _Sorter:
    def __init__(self, text: str) -> None:
        self.words = Words(text)
        self.sheets: list[Sheet] = []
        self.after_gap = False
        self.is_numbered = False  # by a title such as Game 1, below which settings are its own
        self.shared: list[Word] = []
        self.turns_until = -1  # no line before this is the first of a closing note
        self._begin()

    def _begin(self) -> None:
        if len(self.sheets) == MAX_GAMES:
            raise GameFileError("too-many-games", limit=MAX_GAMES)
        self.sheet = Sheet(self.words.line, shared=self.shared)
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
        if len(self.sheets) > 1 and not _holds_a_game(self.sheet):  # it is the last game's footer
            self.sheets[-2].asides += [word._replace(kind="note") for word in self.sheet.asides]
        return [sheet for sheet in self.sheets if _holds_a_game(sheet)]

    def _heading(self) -> None:
        """At the start of a line: take it if it is a position, a setting, a title or a note."""
        line = self.words.rest_of_line()
        under_way = self._under_way()
        if not line.strip():
            return
        if is_final(line) and start_in(line) and line.lstrip()[0] not in "[{(":
            end = self.words.at + len(line)
            self.sheet.words.append(self.words.take("remark", end)._replace(text=f";{line}"))
            return
        among_turns = under_way and not self.after_gap and not titles.names_a_game(line)
        if not among_turns and (self._start(line) or self._rule(line) or self._title(line)):
            return
        if under_way:
            self._closing_note()

    def _start(self, line: str) -> bool:
        words, end = self.words, self.words.at + len(line)
        if is_label(line) and start_in(words.text[end : end + 600].lstrip()):
            words.take("label", end)
            return True
        start = None if line.lstrip().startswith("[") else start_in(line)
        if not start:
            return False
        is_remark = _NO_TITLE.match(line) or re.search(r"\{|\([^)]*$", start.title)
        if start.title and (is_remark or not titles.title_length(start.title, False)):
            return False
        if line.lstrip()[0] in "{(;#%/" and (self.played or self.sheet.is_ours):
            return False  # a remark on the game so far, or one that we wrote as such
        word = words.take("tag", words.at + start.end)
        self._leave_the_last_game()
        if start.title:
            self._entitle(word._replace(kind="title", text=start.title), start.title)
        if start.position:
            self._tag(word._replace(text=f"FEN {start.position}"))
        return True

    def _rule(self, line: str) -> bool:
        words = self.words
        if tag := _TAG_LINE.match(line):
            self._tag(words.take("tag", words.at + len(line))._replace(text=f"{tag[1]} {tag[2]}"))
        elif is_setting(line) and (not self._under_way() or self._game_follows(line)):
            self._leave_the_last_game()
            self.sheet.asides.append(word := words.take("setting", words.at + len(line)))
            if sets_stones(line):
                self._fail("unread-position", word)
            if len(self.sheets) == 1 and not self.is_numbered:
                self.shared.append(word)
        else:
            return False
        return True

    def _title(self, line: str) -> bool:
        if _NO_TITLE.match(line) or titles.is_result(line):
            return False
        # Among turns, prose is a title only if it plainly begins another game.
        free = not self._under_way() or titles.names_a_game(line)
        length = titles.title_length(line, move_one_follows=False) if free else 0
        if not length:
            length = titles.title_length(line, move_one_follows=True)
            if not length or not self._game_follows(line):
                return False
        self._leave_the_last_game()
        self._entitle(self.words.take("title", self.words.at + length), line)
        return True

    def _entitle(self, word: Word, line: str) -> None:
        if sets_stones(line):
            self._fail("unread-position", word._replace(text=line))
        self.sheet.asides.append(word)
        self.is_numbered |= titles.names_a_game(line)
        self.sheet.title = plain(f"{self.sheet.title} {word.text.strip(' :,;')}"[:300])

    def _closing_note(self) -> None:
        """Take the sentences from here on, unless more of this game's turns come after them."""
        words, apart, end = self.words, self.after_gap, self.words.at
        while end < len(words.text) and end > self.turns_until:
            line = words.line_at(end)
            if end > words.at and titles.begins_a_game(line):
                break
            binding = _TAG_LINE.match(line) or (start_in(line) and not is_final(line))
            if binding or (line.strip() and not (titles.is_note(line, apart) or is_setting(line))):
                self.turns_until = end
            else:
                apart, end = True, end + len(line) + 1
        if end > self.turns_until:
            note = words.take("note", min(end - 1, len(words.text)))
            self.sheet.asides.append(note)
            self.sheet.words.append(note._replace(kind="remark", text=f";{note.text}"))
            if result := result_told(note.text):
                self._add(note._replace(kind="result", text=result), first_on_line=False)

    def _under_way(self) -> bool:
        return bool(self.played) and not self.ended

    def _game_follows(self, line: str) -> bool:
        return titles.move_one_follows(self.words.text, self.words.at + len(line))

    def _leave_the_last_game(self) -> None:
        if self.played or self.ended:
            self._begin()

    def _add(self, word: Word, first_on_line: bool) -> None:
        kind = word.kind
        if kind == "tag" or (kind == "bracket" and _LOOSE_TAG.fullmatch(word.text[:999])):
            at_top = not self.played or self.ended
            if at_top or (first_on_line and kind == "tag" and word.text[1].isupper()):
                self._tag(word)
                return
            word = word._replace(kind="bracket")
        elif kind == "bracket" and not self.played and _RING_POINT.fullmatch(word.text):
            self._fail("ring-points", word)
        elif kind == "unknown" and self.ended and word.text.rstrip(".!").isalpha():
            return  # as in "1-0 on time", or the label of PlayOK's download link
        elif kind in ("unknown", "semicolon"):
            self._fail("not-a-turn" if kind == "unknown" else kind, word)
        elif kind == "number":
            self._number(word)
        elif kind in PLAYED:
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
        if name == "FEN" and (start := start_in(value)) and value[start.end :].strip():
            value, turns = start.position, Words(value[start.end :])
            for turn in iter(turns.next, None):
                if turn.kind not in ("move", "capture", "pass", "number"):
                    self._fail("not-a-turn", turn._replace(line=word.line))
                self.sheet.words.append(turn._replace(line=word.line))
        if name in _READ_TAGS.values() and self.sheet.tags.get(name, value) != value:
            self._fail("two-tags", word._replace(text=name))
        self.sheet.tags[name], self.sheet.tag_lines[name] = value, word.line

    def _fail(self, cause: str, word: Word) -> None:
        self.sheet.fault = self.sheet.fault or GameFileError(cause, word.line, word.text)


def _find_a_hidden_start(sheet: Sheet) -> None:
    """One in a tag of another name is taken up. One inside a remark is too doubtful for that."""
    if sheet.is_ours or sheet.tags.get("FEN"):
        return
    tags = [sheet.tag(name) for name in sheet.tags if _START_TAG.match(name)]
    for word in [*filter(None, tags), *sheet.remarks_above]:
        if is_final(word.text):
            continue
        start = start_in(word.text)
        if start and start.position and word.kind == "tag":
            sheet.tags["FEN"], sheet.tag_lines["FEN"] = word.text, word.line
        elif (start and start.position) or sets_stones(word.text):
            sheet.fault = sheet.fault or GameFileError("unread-position", word.line, word.text)


def _holds_a_game(sheet: Sheet) -> bool:
    return bool(sheet.tags or sheet.fault or any(word.kind in PLAYED for word in sheet.words))
