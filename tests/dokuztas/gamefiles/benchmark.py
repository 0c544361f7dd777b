"""Prints the CPU time that long files take to read: four times the length, four times the time."""

import contextlib
import time

from dokuztas.gamefiles import GameFileError, read_game, write_game

from .samples import random_game

SIZES = (100_000, 400_000)
FILES = {
    "one long game": ("r.r/r../..r/....../b../..b/b.b r 0 0\n", "a7-d7 a1-d1 d7-a7 d1-a1\n"),
    "many games": ("", write_game(random_game(1))),
    "comments": ("d2 ", "{a remark} "),
    "variations": ("d2 ", "(1. f4 (1. b4 {or})) "),
    "semicolons": ("d2", "; "),
    "settings": ("", "SkillLevel = 2\n"),
    "notes": ("d2 d6\n", "We stopped here.\n"),
    "prose": ("", "This is no game at all.\n"),
}


def seconds(text):
    start = time.process_time()
    with contextlib.suppress(GameFileError):
        read_game(text.encode(), 1)
    return time.process_time() - start


if __name__ == "__main__":
    print(" " * 14, *(f"{size // 1000:5} kB" for size in SIZES))
    for name, (head, piece) in FILES.items():
        times = (seconds(head + piece * (size // len(piece))) for size in SIZES)
        print(f"{name:14}", *(f"{taken:6.2f} s" for taken in times))
