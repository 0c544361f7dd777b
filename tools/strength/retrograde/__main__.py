"""Solves every ending of up to so many stones in all, and counts its classes of positions."""

import argparse

from ninemen.rules import FEWEST, PRESETS, Rules

from . import census, table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stones", type=int, default=7, choices=range(2 * FEWEST, 12))
    args = parser.parse_args()
    print("| Rules | Mover v other | Won | Lost | Drawn | Longest loss |" + "\n|" + "---|" * 6)
    for preset in PRESETS:
        for stones in range(2 * FEWEST, args.stones + 1):
            for own in range(FEWEST, stones - FEWEST + 1):
                counts = " | ".join(
                    f"{n:,}" for n in census(table(Rules(preset), own, stones - own))
                )
                print(f"| `{preset}` | {own} v {stones - own} | {counts} |", flush=True)


if __name__ == "__main__":
    main()
