"""Checks what a record says beside its turns. It is loaded only for a record that says any."""

import json

from ninemen.board import POINTS

from .atomic import Damaged, field

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .codec import Record

NAMES = ("red", "black", "event", "date")
LONGEST_NAME = 80
RESULTS = ("red", "black", "draw")
ENDINGS = ("stones", "blocked", "repetition", "quiet", "resigned", "agreed", "time")


def check(about: "Record") -> None:
    for key, allowed in (("result", RESULTS), ("ending", ENDINGS)):
        if "result" in about or "ending" in about:
            _require(about.get(key) in allowed, key)
    if "withdrawn" in about:
        _require(sorted(field(about, "withdrawn", dict)) == ["ending", "result"], "withdrawn")
        check(about["withdrawn"])
    _require(about.get("match", "locked") in ("locked", "unlocked"), "match")
    _require(all(type(text) is str for text in field(about, "names", dict, {}).values()), "names")
    touched = field(about, "touched", list, [0, POINTS[0]])
    _require(len(touched) == 2 and touched[1] in POINTS, "touched")
    if "clock" in about:
        _check_clock(about["clock"])
    if "series" in about:
        series = about["series"]
        results, games = field(series, "results", list), field(series, "games", int)
        known = all(result in RESULTS for result in results) and len(results) <= games
        _require(known and series.get("first", "red") in RESULTS[:2], "series")


def _check_clock(clock: "Record") -> None:
    minutes, _, added = field(clock, "control", str).partition("+")
    times, left = field(clock, "times", str), field(clock, "left", list)
    _require(minutes.isdigit() and added.isdigit() and field(clock, "from", int) >= 0, "clock")
    _require([type(tenths) for tenths in left] == [int, int], "clock")
    _require(not len(times) % 4 and not times.strip("0123456789abcdef"), "clock")


def _require(sound: bool, key: str) -> None:
    if not sound:
        raise Damaged(f"The record's '{key}' cannot be right.")


def renamed(record: "Record", request: str) -> "dict[str, str]":
    """The record's names, with those of a JSON object on top. An empty one is removed."""
    try:
        given = json.loads(request)
    except ValueError:
        given = None
    if not isinstance(given, dict):
        raise ValueError('The names must be JSON, such as {"red": "Deniz"}.')
    for key, text in given.items():
        if key not in NAMES:
            raise ValueError(f"'{key[:20]}' is not a name; use red, black, event or date.")
        if type(text) is not str or len(text) > LONGEST_NAME or min(text or " ") < " ":
            raise ValueError(f"{key} must be one line of at most {LONGEST_NAME} letters.")
    names = dict(field(record, "names", dict, {}), **given)
    return {key: text for key, text in names.items() if text}
