"""Learn a new board's sensors, rings and wiring, calibrate it, and check its stones.

Nothing changes until the end, so it is safe to stop with Ctrl-C.
"""

import argparse
import sys

from ..diagnostics.display import report
from ..diagnostics.setup import KINDS, CannotGoOn, Teaching
from ..diagnostics.workbench import Workbench, say, visit
from ..errors import Problem
from ..options import add_port

UNCHANGED = "Nothing was changed."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--points", type=int, choices=(1, 24), default=24, help="1 for one point on a breadboard"
    )
    parser.add_argument(
        "--calibrate", action="store_true", help="only measure each sensor's empty reading"
    )
    parser.add_argument("--sensors", choices=KINDS, help="the kind fitted, if it is found wrongly")
    add_port(parser)


def run(args: argparse.Namespace) -> int:
    with visit(args.port) as link:
        bench = Workbench(link)
        playing = bool(link.ask("game")["game"]["turns"])
        with bench.borrowing():
            say("Nothing changes until the end, and Ctrl-C stops at any time.")
            if playing:
                say("The game in play is kept, and the lights will show where its stones go.")
            teaching = _teach(bench, args)
            if teaching is None:
                return 1
            changes = teaching.save()
            say("\nSaved the calibration" + (", and these settings:" if changes else "."))
            for change in changes:
                print(f"  {change}")
            if warning := bench.settings.warning():
                say(warning)
            report(teaching.faults)
            if playing:
                say("Clear the board, and the lights will lead the stones back to your game.")
            elif not teaching.faults and args.points == 24 and not args.calibrate:
                say("The board is ready: clear it, and put down the first stone.")
    return int(bool(teaching.faults))


def _teach(bench: Workbench, args: argparse.Namespace) -> Teaching | None:
    try:
        kind = args.sensors or (bench.settings["sensors"] if args.calibrate else None)
        teaching = Teaching(bench, args.points, kind)
        try:
            if args.calibrate:
                teaching.calibrate_only()
            elif args.points == 1:
                teaching.learn_one_point()
            else:
                teaching.learn_board()
            return teaching
        except CannotGoOn:
            report(teaching.faults)
            say(f"\n{UNCHANGED} Mend what is named above, and run `dokuztas setup` again.")
    except KeyboardInterrupt:
        say(f"\nStopped. {UNCHANGED}")
        raise
    except Problem as problem:
        raise Problem(f"{problem} {UNCHANGED}") from problem
    except EOFError:
        print(f"The input ended; run setup in a terminal. {UNCHANGED}", file=sys.stderr)
    return None
