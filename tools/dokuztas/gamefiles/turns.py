"""Putting a sheet's words together into turns, with the numbers and remarks between them."""

import re
from dataclasses import dataclass, field
from itertools import groupby, zip_longest

from ninemen import POINTS, Turn

from .errors import GameFileError, plain
from .lexer import Word

_POINT = re.compile("[a-wyz]?[0-9]+")
_LETTER = re.compile("[a-wyz]", re.I)
_CAPTURE_IN_BRACKETS = re.compile(r"\(\s*[x×]\s*[a-z]?[0-9]{1,2}\s*\)", re.I)


@dataclass
class WrittenTurn:
    """`kind` is that of its first word. A `blank` is a dash in an empty cell, or `{pass}`."""

    kind: str
    text: str
    line: int
    turn: Turn
    remarks: list[str] = field(default_factory=list)


@dataclass
class Score:
    turns: list[WrittenTurn] = field(default_factory=list)
    # Each move number, after how many turns it stands.
    numbers: list[tuple[Word, int]] = field(default_factory=list)
    results: list[Word] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # those before the first turn
    black_first: bool = False


def read_score(words: list[Word]) -> Score:
    score = Score()
    lettered = any(word.kind in ("move", "capture") and _LETTER.search(word.text) for word in words)
    bare_numbers = set() if lettered else _bare_move_numbers(words)
    for word, after in zip_longest(words, words[1:]):
        takes = after and after.kind == "capture"
        bare = word.text.isdigit() and not takes and (lettered or id(word) in bare_numbers)
        if bare or word.kind in ("number", "count"):
            score.numbers.append((word, len(score.turns)))
        elif word.kind == "result":
            score.results.append(word)
        elif word.kind in ("remark", "bracket"):
            _add_remark(score, word, lettered)
        elif word.kind == "capture":
            _add_capture(score, word, lettered)
        elif word.kind != "dots":
            _add_turn(score, word, lettered)
        if not score.turns and word.kind in ("number", "dots") and is_blacks(word):
            score.black_first = True
    # A printed score sheet has its numbers ready, below the last turn too.
    while lettered and len(score.numbers) > 1:
        word, turns = score.numbers[-1]
        if word.text.isdigit() or turns < len(score.turns):
            break
        score.numbers.pop()
    return score


def is_blacks(number: Word) -> bool:
    """Whether a move number is written as in `3... d6`."""
    return number.text.count(".") > 1 or "…" in number.text


def _add_turn(score: Score, word: Word, lettered: bool) -> None:
    turn = Turn(None, None)
    if word.kind == "move":
        *source, target = _points(word, lettered)
        turn = Turn(source[0] if source else None, target)
    score.turns.append(WrittenTurn(word.kind, word.text, word.line, turn))


def _add_capture(score: Score, word: Word, lettered: bool) -> None:
    if not score.turns:
        score.turns.append(WrittenTurn("capture", "", word.line, Turn(None, None)))
    last = score.turns[-1]
    last.text += word.text
    whole = Word(word.kind, last.text, word.line)
    stone = 1 << _points(whole, lettered)[-1]
    if last.kind in ("pass", "blank") or last.turn.captures & stone:
        raise GameFileError("not-a-turn", word.line, last.text)
    last.turn.captures |= stone


def _add_remark(score: Score, word: Word, lettered: bool) -> None:
    last = score.turns[-1] if score.turns else None
    if last and not last.turn.captures and _CAPTURE_IN_BRACKETS.fullmatch(word.text):
        # After a turn that has its capture, Sanmill means by this another stone it could take.
        _add_capture(score, word, lettered)
    elif word.text == "{pass}":
        _add_turn(score, word._replace(kind="blank"), lettered)
    else:
        text = word.text if word.text[0] == "(" else word.text.lstrip(";#%/")
        text = plain(text[1:-1] if word.text[0] in "{[" else text)
        if text:
            (last or score).remarks.append(text)


def _points(word: Word, lettered: bool) -> list[int]:
    points = []
    for name in _POINT.findall(word.text.lower()):
        if name.isdigit() == lettered:
            raise GameFileError("mixed-points", word.line, word.text)
        if name in POINTS:
            points.append(POINTS.index(name))
        elif name.isdigit() and 1 <= int(name) <= len(POINTS):
            points.append(int(name) - 1)
        else:
            raise GameFileError("not-a-point", word.line, word.text)
    if not points:
        raise GameFileError("not-a-turn", word.line, word.text)
    return points


def _bare_move_numbers(words: list[Word]) -> set[int]:
    """Among numbered points, the ids of the words that count down the first column of a table."""
    if any(word.kind == "number" for word in words):
        return set()
    cells = [word for word in words if word.kind in ("move", "capture", "pass", "count")]
    rows = [list(row) for _, row in groupby(cells, lambda word: word.line)]
    if len(rows) < 2 or any(row[0].text != str(n) for n, row in enumerate(rows, 1)):
        return set()
    # Two to a line are red's turn and black's, unless red's 1, 2 and 3 take nothing.
    mill = len(rows) < 3 or any(word.kind == "capture" for word in rows[2][:2])
    if len(rows[0]) < 2 or (len(rows[0]) == 2 and mill):
        return set()
    return {id(row[0]) for row in rows}
