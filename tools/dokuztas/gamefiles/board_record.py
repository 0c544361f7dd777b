"""A game as a board keeps it, with what the board knows of it put into tags and comments."""

from typing import Any

from millboard.contest.game_clock import each_time, seconds_of
from millboard.storage.codec import about_in, from_record

from .clocks import clock_comment
from .records import NAME_TAGS, Record


def record_of(stored: dict[str, Any]) -> Record:
    """Raises ValueError unless all of it is sound."""
    game, about = from_record(stored), about_in(stored)
    record = Record(game, declared=about.get("result"))
    names, tags = about.get("names", {}), record.tags
    tags |= {tag: names[key] for key, tag in NAME_TAGS.items() if key in names}
    if "Date" in tags:
        tags["Date"] = tags["Date"].replace("-", ".")
    if "series" in about:
        tags["Round"] = str(len(about["series"]["results"]) + 1)
    if "ending" in about:
        tags["Ending"] = about["ending"]
    if "match" in about:
        tags["Match"] = about["match"]
    if "clock" in about:
        _add_clock(record, about["clock"])
    return record


def _add_clock(record: Record, clock: dict[str, Any]) -> None:
    whole, added = seconds_of(clock["control"])
    record.tags["TimeControl"] = f"{whole}+{added}"
    left = list(clock["left"])
    turns = range(clock["from"] + 1, record.game.length + 1)
    for index, (turn, used) in enumerate(zip(turns, each_time(clock["times"]), strict=False)):
        left[index % 2] += 10 * added - used
        record.comments[turn] = [clock_comment(max(0, left[index % 2]), used)]
