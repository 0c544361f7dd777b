"""Plays level 8 against an outside UCI engine, by the standard rules, with each colour in turn."""

import argparse
import math
import random
from contextlib import closing

from dokuztas import fast
from dokuztas.uci import Engine
from dokuztas.uci.engine_player import parse_options
from ninemen import Game, best_turn

from .games import tally


def play(engine: Engine, number: int, level: int, opening: int) -> tuple[int, Game]:
    """Play one game, and return our result too. Each random opening is used for both colours."""
    game, rng = Game("standard"), random.Random(number // 2)
    ours = ("red", "black")[number % 2]
    while not game.result:
        if game.length < opening:
            game.play(rng.choice(game.legal_turns()))
        elif game.position.turn == ours:
            game.play(best_turn(game, level, number))
        else:
            game.play(engine.choose(game))
    return 0 if game.result == "draw" else 1 if game.result == ours else -1, game


def margin(results: list[int]) -> float:
    """The margin of error of the match score, at 95% confidence."""
    mean = sum(results) / len(results)
    variance = sum((result - mean) ** 2 for result in results) / max(1, len(results) - 1)
    return 1.96 * math.sqrt(variance / len(results)) / 2


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", metavar="PROGRAM")
    parser.add_argument("options", metavar="NAME=VALUE", nargs="*")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", type=int, default=8)
    parser.add_argument("--opening", type=int, default=2, help="turns that are played at random")
    parser.add_argument("--seed", type=int, default=0, help="of the first opening")
    args = parser.parse_args(argv)
    fast.switch_on()
    results = []
    with closing(Engine(args.engine, parse_options(args.options))) as engine:
        for number in range(2 * args.seed, 2 * args.seed + args.games):
            result, game = play(engine, number, args.level, args.opening)
            results.append(result)
            print(f"Game {number + 1}: {result:+}, {game.ending}, {game.length} turns", flush=True)
    print(f"{tally(results)} ± {margin(results):.0%}")


if __name__ == "__main__":
    main()
