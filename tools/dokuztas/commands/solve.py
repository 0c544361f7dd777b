"""Work out every ending once, into your cache folder. `best` and Review then give exact answers.

It needs the `fast` extra. If it is stopped, run it again, and it goes on.
"""

import argparse
import math
import shutil
from contextlib import suppress

from filelock import FileLock, Timeout
from tqdm import tqdm

from ninemen import Rules
from ninemen.rules import FEWEST, PRESETS, STONES

from ..errors import Problem
from ..solved import files

_BYTES_A_MINUTE = 220e6  # of tables, on one core of an x86-64 virtual machine
_OTHER_MEMORY = 0.8e9  # for the compiler, the numbering and the work lists


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", type=str.lower, choices=list(PRESETS), default="dokuztas", help="else dokuztas"
    )
    parser.add_argument(
        "--stones",
        metavar="N",
        type=int,
        choices=range(FEWEST, STONES + 1),
        default=STONES,
        help="stop at N stones a side, from 3 to 9",
    )


def run(args: argparse.Namespace) -> None:
    rules, folder = Rules(args.rules), files.folder()
    wanted = set(files.endings_up_to(args.stones))
    if any(wanted <= files.whole_endings(rules, most) for most in range(args.stones, STONES + 1)):
        _delete_smaller(rules, args.stones)
        print(f"{rules.preset} is solved already up to {args.stones} stones a side, in {folder}.")
        return
    missing = wanted - files.whole_endings(rules, args.stones)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{files.file_name(rules, args.stones)}.lock", timeout=0):
            _solve(rules, args.stones, missing)
    except Timeout:
        raise Problem("Another `dokuztas solve` is working on these endings.") from None
    except OSError as error:
        raise Problem(f"{folder} cannot be written ({error.strerror}).") from error
    _delete_smaller(rules, args.stones)
    print(f"Solved {rules.preset} up to {args.stones} stones a side, in {folder}.")


def _delete_smaller(rules: Rules, most: int) -> None:
    """Delete the files for fewer stones, since the file for `most` has all that they had."""
    for fewer in range(FEWEST, most):
        with suppress(OSError):
            (files.folder() / files.file_name(rules, fewer)).unlink()


def _solve(rules: Rules, most: int, missing: set[files.Ending]) -> None:
    try:
        import psutil

        from ..solved.endings import Endings
    except ImportError as error:
        raise Problem(
            'Solving needs the `fast` extra: install dokuztas again with ".[fast]", '
            "as docs/build/installing.md says."
        ) from error
    disk = sum(map(files.size_of, missing))
    # An ending and its reverse are solved together, each with a table of counts beside it.
    largest = max(sum(map(files.size_of, {(a, b), (b, a)})) for a, b in missing)
    memory, minutes = 2 * largest + _OTHER_MEMORY, math.ceil(0.5 + disk / _BYTES_A_MINUTE)
    print(
        f"This needs about {minutes} min, {_gb(disk)} of disk and {_gb(memory)} of memory.",
        flush=True,
    )
    for name, needed, free in (
        (f"disk of {files.folder()}", disk, shutil.disk_usage(files.folder()).free),
        ("memory", memory, psutil.virtual_memory().available),
    ):
        if free < needed:
            raise Problem(
                f"The {name} has only {_gb(free)} free: free some, or give a lower --stones."
            )
    print("If you stop it, the same command goes on.", flush=True)
    endings = Endings(rules, most, files.folder())
    with tqdm(total=disk, bar_format="{l_bar}{bar}| {elapsed}{postfix}", mininterval=0) as progress:
        for ending in endings.solve_all():
            progress.set_postfix_str("{} against {} done".format(*ending), refresh=False)
            progress.update(files.size_of(ending) if ending in missing else 0)


def _gb(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size > 1e9 else f"{math.ceil(size / 1e6)} MB"
