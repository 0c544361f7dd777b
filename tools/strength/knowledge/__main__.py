"""Remakes one preset's part of a file in ninemen/search. The book needs the networks first."""

import argparse

from dokuztas import fast
from dokuztas.solved.oracle import Oracle
from ninemen import Position
from ninemen.rules import PRESETS, Rules
from ninemen.search.lookup import rules_key

from . import book, endings, networks
from .writing import replace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("networks", "book", "endings"))
    parser.add_argument("rules", choices=PRESETS)
    parser.add_argument(
        "--games", type=int, default=3000, help="to draw the networks' samples from"
    )
    parser.add_argument("--positions", type=int, default=6500, help="in the book")
    args = parser.parse_args()
    fast.switch_on()
    rules, file = Rules(args.rules), args.what + ".bin"
    if args.what == "networks":
        networks.make(
            Oracle.whole(rules),
            args.games,
            lambda entries: replace(file, lambda key: key >> 5 == rules.flying, entries),
        )
    elif args.what == "book":
        replace(file, lambda key: key >> 8 == rules_key(rules), {})  # or it would judge itself
        oracle = Oracle.whole(rules, entries=1 << 25)
        oracle.endings.keep_in_memory()
        grown = book.grow(oracle, Position(), args.positions)
        replace(file, lambda key: False, book.entries(rules, grown))
    else:
        replace(file, lambda key: key >> 26 == rules_key(rules), endings.entries(rules))


if __name__ == "__main__":
    main()
