"""Show a board's readings, and name each fault by point, chip and wire. Exits with 1 on a fault."""

import argparse

from ..diagnostics.checkup import Checkup
from ..diagnostics.display import picture, remark, report
from ..diagnostics.pinout import Chained, Matrix, Multiplexed, Pinout, listed
from ..diagnostics.setup import KINDS
from ..diagnostics.workbench import Workbench, say, visit
from ..errors import printable
from ..options import add_port

SHARED: dict[type[Pinout], str] = {
    Multiplexed: "every dead select line",
    Chained: "a dead clock or load line",
    Matrix: "a dead row, column or diode",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--once", action="store_true", help="take one short look, and do not go live")
    way.add_argument("--walk", action="store_true", help="test every ring and sensor, with help")
    parser.add_argument("--empty", action="store_true", help="no stone is on the board")
    parser.add_argument(
        "--points",
        metavar="N",
        type=_points,
        default=24,
        help="only the first N sensors and rings are wired; 1 on a breadboard",
    )
    parser.add_argument("--sensors", choices=KINDS, help="the kind fitted, if it is found wrongly")
    add_port(parser)


def _points(text: str) -> int:
    if text not in map(str, range(1, 25)):
        raise argparse.ArgumentTypeError("use a number from 1 to 24")
    return int(text)


def run(args: argparse.Namespace) -> int:
    finished = True
    with visit(args.port) as link:
        bench = Workbench(link)
        checkup = Checkup(bench, args.points, args.empty, args.sensors)
        if args.walk:
            try:
                checkup.walk()
            except (EOFError, KeyboardInterrupt):
                finished = False
        elif bench.keyboard.at_terminal and not args.once:
            checkup.watch()
    if not (args.walk and finished):
        print(picture(checkup.sensors, checkup.look))
    report(checkup.faults)
    for title in checkup.passing:
        say(f"For a while, so suspect a loose joint: {title}")
    if not finished:
        say("The walk was not finished.")
    if not (args.walk and finished) and bench.has_reader:
        _own_up(checkup, args.points, args.empty)
    if bench.has_reader:
        remark(checkup.strengths.notice(checkup.sensors))
    if checkup.crash:
        print("\nThe last crash, which the board has since restarted from:")
        print("\n".join(f"  {printable(line)}" for line in checkup.crash.splitlines()))
    return int(bool(checkup.faults) or not finished)


def _own_up(checkup: Checkup, wired: int, empty: bool) -> None:
    """Say what a look cannot tell."""
    sensors = checkup.sensors
    blamed = {n for fault in checkup.faults for n in fault.sensors}
    seen = [n for n in sensors.wired if sensors.stone(checkup.look, n) and n not in blamed]
    if seen and not empty and wired > 1:
        points = listed(sorted(sensors.names[n] for n in seen))
        say(
            f"\nStones are seen on {points}. If any of these is empty, its sensor is stuck: clear "
            "the board and add `--empty` to have its wire named."
        )
    walk = "dokuztas doctor --walk" + f" --points {wired}" * (wired < 24)
    say(f"\nA look cannot find {_unseen(sensors.pinout)}. For that, run `{walk}`.")


def _unseen(pinout: Pinout) -> str:
    unseen = [f"{'a' if pinout.kind == 'colour' else 'an open,'} weak or bridged sensor"]
    unseen += [SHARED[type(pinout)]] if type(pinout) in SHARED else []
    return listed(unseen + ["a dark LED"] * pinout.has_leds, "or")
