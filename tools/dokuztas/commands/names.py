"""Give a game on a board its players' names, an event and a date; with no flag, print them.

Name the game in play before or after it is played. Names last for one game, or for a series.
"""

import argparse
import datetime
import json
import unicodedata

from millboard.storage.about import LONGEST_NAME, NAMES

from ..errors import Problem, printable
from ..link import connect
from ..options import add_port
from .games import NOW, chosen_games

_DATES = ("%Y-%m-%d", "%Y.%m.%d", "%d.%m.%Y")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "games",
        metavar="GAME",
        nargs="*",
        help="a kept game's number; without any, the one in play",
    )
    parser.add_argument("--red", metavar="NAME", help='who plays red; "" removes any of these')
    parser.add_argument("--black", metavar="NAME", help="who plays black")
    parser.add_argument("--event", metavar="TEXT", help="the tournament, or the occasion")
    parser.add_argument("--date", metavar="DATE", help="2027-04-23, 23.04.2027 or today")
    add_port(parser)


def run(args: argparse.Namespace) -> None:
    given = {key: text for key in NAMES if (text := getattr(args, key)) is not None}
    names = {key: _checked(key, text) for key, text in given.items()}
    with connect(args.port) as link:
        for game in chosen_games(link, args.games or [NOW]):
            number = "" if game == NOW else game
            if names:
                reply = link.ask(f"names {number} {json.dumps(names, ensure_ascii=False)}")
                if not reply["saved"]:
                    raise Problem("The board cannot save the names: free some of its flash.")
            else:
                reply = link.ask(f"game {number}")["game"]
            known = reply.get("names", {})
            said = "; ".join(f"{key}: {known[key]}" for key in NAMES if key in known)
            title = "The game in play" if game == NOW else f"Game {game}"
            print(printable(f"{title} has {said or 'no names.'}"))


def _checked(key: str, typed: str) -> str:
    text = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not text.isprintable():
        raise Problem(f"--{key} has a character that cannot be shown: '{printable(text)[:40]}'.")
    if len(text) > LONGEST_NAME:
        raise Problem(f"--{key} has {len(text)} letters; shorten it to {LONGEST_NAME}.")
    return _date(text) if key == "date" and text else text


def _date(text: str) -> str:
    if text.lower() in ("today", "bugün"):
        return datetime.date.today().isoformat()
    for form in _DATES:
        try:
            return datetime.datetime.strptime(text, form).date().isoformat()
        except ValueError:
            continue
    raise Problem(f"'{text[:20]}' is not a date; write 2027-04-23, 23.04.2027 or today.")
