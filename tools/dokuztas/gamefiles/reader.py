"""Choosing the game in a file, and the rules that it fits."""

from ninemen import Rules

from .errors import GameFileError
from .records import Attempt, Record
from .rulestag import Changes, rules_to_try
from .sheet import Sheet
from .split_games import read_sheets
from .turns import Score, read_score


def read_game(
    data: bytes | str,
    number: int | None = None,
    preset: str | None = None,
    changes: Changes | None = None,
) -> Record:
    """The only game in a file, or the one that `number` picks, counting from 1."""
    sheets = read_sheets(data)
    if number is None and len(sheets) > 1:
        raise GameFileError("several-games", count=len(sheets))
    if number is not None and not 1 <= number <= len(sheets):
        raise GameFileError("no-such-game", number=number, count=len(sheets))
    return replay(sheets[(number or 1) - 1], preset, changes)


def replay(sheet: Sheet, preset: str | None = None, changes: Changes | None = None) -> Record:
    """Check a game. `preset` replaces the file's rules, and `changes` go on top of either."""
    candidates = rules_to_try(sheet, preset, changes or {})
    if sheet.fault:
        raise sheet.fault
    score = read_score(sheet.words)
    failures: list[tuple[int, GameFileError]] = []
    for rules in candidates:
        attempt = Attempt(sheet, score, rules)
        try:
            return attempt.play()
        except GameFileError as fault:
            failures.append((attempt.turns_read, fault))
    # The rules that got furthest are most likely those that the players used.
    fault = max(failures, key=lambda failure: failure[0])[1]
    fault.setting = _setting_that_fits(sheet, score, candidates, fault.cause)
    raise fault


_CURES: dict[str, tuple[str, Changes]] = {
    "too-many": ("double_mill=2", {"double_mill": 2}),
    "too-far": ("flying=on", {"flying": True}),
    "game-over": ("blocked=pass", {"blocked": "pass"}),
    "protected": ("mills=last-resort", {"mills": "last-resort"}),
    "capture-owed": ("mills=immune", {"mills": "immune"}),
}


def _setting_that_fits(sheet: Sheet, score: Score, candidates: list[Rules], cause: str) -> str:
    if cause in _CURES:
        setting, change = _CURES[cause]
        for rules in candidates:
            try:
                Attempt(sheet, score, Rules(rules.preset, **{**rules.changes, **change})).play()
            except GameFileError:
                continue
            return setting
    return ""
