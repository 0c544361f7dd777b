"""Plays level 8 against a perfect player that sets traps, and finds where each game was lost."""

import argparse
import random
from collections import Counter

from dokuztas import fast
from dokuztas.solved.oracle import Oracle
from dokuztas.study import class_of
from ninemen import Game, Position, Rules, Turn
from ninemen.moves import legal_turns
from ninemen.rules import PRESETS
from ninemen.search import analyse

from .games import search, think

LEVEL = 8
TRIES = 2  # of level 8's answer to each turn, with seeds other than the game's own
NODES = 4000  # for the score of each turn


def distinct_turns(position: Position, rules: Rules) -> list[list[Turn]]:
    """The legal turns, in groups that lead to mirror images."""
    groups: dict[tuple[int, int], list[Turn]] = {}
    for turn in legal_turns(position, rules):
        groups.setdefault(class_of(position.after(turn)), []).append(turn)
    return list(groups.values())


def wrong_answers(oracle: Oracle, game: Game, tries: int, dice: random.Random) -> int:
    """In how many of `tries` level 8 gives a drawn position away."""
    answers = [think(game, LEVEL, dice.getrandbits(30)) for _ in range(tries)]
    return sum(not oracle.keeps(game.position, answer, 0) for answer in answers)


def trap(oracle: Oracle, game: Game, dice: random.Random, spread: int) -> Turn:
    """Of the turns that hold the draw, the one that level 8 is likeliest to answer wrongly.

    Among equals it takes the one that scores best, after chance has added up to `spread` to each.
    """
    position, ranks = game.position, {}
    for turn, *_ in distinct_turns(position, game.rules):
        if not oracle.keeps(position, turn, 0):
            continue
        game.play(turn)
        if game.result:
            ranks[turn] = -1, 0
        else:
            score = dice.uniform(0, spread) - analyse(game, NODES)[1]
            ranks[turn] = wrong_answers(oracle, game, TRIES, dice), score
        game.undo()
    return max(ranks, key=ranks.__getitem__)


def quickest_win(oracle: Oracle, game: Game) -> Turn:
    """A winning turn, which is the quickest once all stones are placed."""
    position = game.position
    wins = (turn for turn in game.legal_turns() if oracle.keeps(position, turn, 1))
    if position.own_hand:
        return next(wins)
    return min(wins, key=lambda turn: oracle.turns_left(position.after(turn)) or 0)


def play(oracle: Oracle, game: Game, ours: str, seed: int, spread: int) -> int | None:
    """Play a drawn position out. Returns the number of the turn that gave the draw away.

    The game is left unfinished in a stored ending that is drawn, where level 8 cannot go wrong.
    """
    dice, lost_at = random.Random(seed), None
    while not game.result:
        position = game.position
        if position.turn != ours:
            game.play(quickest_win(oracle, game) if lost_at else trap(oracle, game, dice, spread))
            continue
        game.play(turn := think(game, LEVEL, seed))
        lost_at = lost_at or (None if oracle.keeps(position, turn, 0) else game.length)
        if search.proved and not search.score and not lost_at:
            break
    return lost_at


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=PRESETS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2_900_000, help="of the first game")
    parser.add_argument("--spread", type=int, default=30, help="of chance, where a stone is 100")
    args = parser.parse_args(argv)
    fast.switch_on()
    oracle, losses, saved = Oracle.whole(Rules(args.rules)), Counter[int](), 0
    for seed in range(args.seed, args.seed + args.games):
        game, ours = Game(oracle.rules), ("red", "black")[seed % 2]
        lost_at = play(oracle, game, ours, seed, args.spread)
        result = game.result or "draw"
        print(f"As {ours}: {result}, given away at {lost_at}:", *game.turns, flush=True)
        if lost_at and result == "draw":
            saved += 1
        elif lost_at:
            losses[lost_at] += 1
    print(f"Lost {losses.total()} of {args.games}, and a draw rule saved {saved} more.")
    print("Losses by turn:", dict(sorted(losses.items())))


if __name__ == "__main__":
    main()
