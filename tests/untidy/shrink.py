"""A short trace that shows the same fault as a long evening."""

from dataclasses import replace

from dokuztas.trace import Event
from ninemen import POINTS, Turn, names_in
from ninemen.rules import opponent_of

from .judge import judge

BLIP_MS = 150
MOST_TRIES = 12


def shrink(evening, fault):
    """Events and looks: the game so far played tidily, then as few scenes as still go wrong."""
    events = evening.hands.events
    at = [n for n, event in enumerate(events) if event.what == "look"]
    end = at[fault.look] + 1
    starts = {mark.event: mark for mark in evening.marks if mark.event < end - 1}
    for mark in list(starts.values())[: -MOST_TRIES - 1 : -1]:
        looks = [look for n, look in zip(at, evening.looks, strict=True) if mark.event <= n < end]
        looks = [_less_the_earlier_games(look, mark) for look in looks]
        opening = _played_tidily(mark)
        shift = (opening[-1].ms if opening else 0) + 4000 - events[mark.event].ms
        scenes = [replace(event, ms=event.ms + shift) for event in events[mark.event : end]]
        for short in (opening + _without_blips(scenes), opening + scenes):
            again = judge(evening.pairs, short, looks)
            if again and again.look == len(looks) - 1 and again.what[:12] == fault.what[:12]:
                return short, looks
    return events[:end], evening.looks[: fault.look + 1]


def _less_the_earlier_games(look, mark):
    return look if look.kept is None else replace(look, kept=look.kept[len(mark.kept) :])


def _played_tidily(mark):
    steps, colour = [], mark.first
    for turn in map(Turn.parse, mark.moves):
        steps += [] if turn.source is None else [(POINTS[turn.source], "empty")]
        steps += [] if turn.target is None else [(POINTS[turn.target], colour)]
        steps += [(point, "empty") for point in names_in(turn.captures)]
        colour = opponent_of(colour)
    steps += [("set", f"opponent={mark.computer}")] if mark.computer else []
    return [Event(3000 + 600 * n, what, (word,)) for n, (what, word) in enumerate(steps)]


def _without_blips(events):
    """Less contact bounce, and the points that a dragged stone passes over."""
    lasting, newest, settled = [], {}, {}
    for event in events:
        if (last := newest.get(event.what)) and event.what in POINTS:
            if event.ms - last.ms >= BLIP_MS:
                settled[event.what] = last.words
            elif last in lasting:
                lasting.remove(last)
        newest[event.what] = event
        if event.what not in POINTS or event.words != settled.get(event.what):
            lasting.append(event)
    return lasting
