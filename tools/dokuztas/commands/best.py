"""Print the best turn: in a position, after some turns, or at the end of a game file."""

import argparse
import json
import re
import sys
from pathlib import Path

from millboard.settings import AUTO
from ninemen import Game, IllegalTurn, NotationError, best_turn
from ninemen.moves import winner
from ninemen.search.levels import LEVELS

from .. import fast
from ..errors import Problem
from ..gamefiles.cli_input import add_game_flags, cut_short, open_game
from ..gamefiles.fen import read_position
from ..gamefiles.rulestag import write_rules
from ..options import settings_from
from ..solved import is_in_reach, outcomes
from ..study import Candidate, candidates, exact_candidates

STRONGEST = max(LEVELS)
MOST_NODES = 500_000_000
_TURN = re.compile(r"([-x]?[a-g][1-7])+", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a game file, or - to read one")
    parser.add_argument("--position", metavar="P", help="start here: our notation, or a FEN")
    parser.add_argument("--moves", metavar="TURNS", default="", help='play these first: "d2 d6"')
    parser.add_argument(
        "--level", metavar="N", help="the turn of this level, from 1 to 8, not the best"
    )
    parser.add_argument(
        "--turns", metavar="N", type=int, help="only the file's first N turns, of both players"
    )
    parser.add_argument(
        "--top", metavar="N", type=int, help="the best N turns, with score, depth and line"
    )
    parser.add_argument("--nodes", metavar="N", type=int, help="for each of them; else level 8's")
    parser.add_argument("--json", action="store_true", help="print them as one line of JSON")
    add_game_flags(
        parser, "dokuztas or standard; without it, as `show` reads the file, or dokuztas"
    )


def run(args: argparse.Namespace) -> None:
    if args.level is not None:
        if args.level not in map(str, LEVELS):
            raise Problem(f"--level must be from 1 to {STRONGEST}.")
        args.set = [*args.set, f"level={args.level}"]
    settings, game = settings_from(args), _game(args)
    if settings["level"] == AUTO:
        raise Problem("auto follows a player's results on a board: name a level from 1 to 8.")
    plain = args.top is None and args.nodes is None and not args.json
    count = 1 if args.top is None else args.top
    nodes = LEVELS[STRONGEST].nodes if args.nodes is None else args.nodes
    if "level" in settings.chosen() and not plain:
        raise Problem("A level plays by chance, and an analysis does not: leave out --level.")
    if count < 1 or not 1 <= nodes <= MOST_NODES:
        raise Problem(f"--top must be 1 or more, and --nodes from 1 to {MOST_NODES}.")
    if args.file is not None and not args.json:
        where = f"Turn {game.length + 1} is {game.position.turn}'s"
        print(f"{where}, with the rules {write_rules(game.rules)}.", file=sys.stderr)
    if "level" in settings.chosen():
        if settings["level"] == STRONGEST:  # the others are done before the compiler has loaded
            fast.switch_on()
        print(best_turn(game, settings["level"], settings["seed"]))
        return
    found = exact_candidates(game, count, outcomes)
    if not found:
        fast.switch_on()
        found = candidates(game, count, nodes)
    print(found[0].turn if plain else _as_json(game, found) if args.json else _table(game, found))
    if not (plain or args.json) and not all(each.proved for each in found):
        print(_about_estimates(game, found), file=sys.stderr)


def _game(args: argparse.Namespace) -> Game:
    """The game that the arguments describe. Raises Problem if it is over."""
    if args.file is None:
        if args.game is not None or args.turns is not None:
            raise Problem("--game and --turns choose from a file: name the file too.")
        start, capturing = (None, False) if args.position is None else read_position(args.position)
        if capturing:
            raise Problem("That FEN is in the middle of a turn: give the one before the mill.")
        game = Game(settings_from(args).rules(), start)
    elif args.moves and _TURN.fullmatch(args.file) and not Path(args.file).exists():
        raise Problem(f'Put all the turns in quotes: --moves "{args.moves} {args.file}".')
    elif args.position is None:
        game = open_game(args, list_games=not args.json).game
        cut_short(game, args.turns)
    else:
        raise Problem("A game file has its own start: give the file or --position, not both.")
    for number, turn in enumerate(_turns_in(args.moves), 1):
        try:
            game.play(turn)
        except (IllegalTurn, NotationError) as fault:
            raise Problem(f"Turn {number} of --moves: {fault}") from None
    if winner(game.position, game.rules) or (game.result and not _was_played_on(game)):
        ending = "it is a draw" if game.result == "draw" else f"{game.result} has won"
        raise Problem(f"The game is over, and {ending}: give an earlier position, or fewer turns.")
    return game


def _turns_in(moves: str) -> list[str]:
    """Split --moves into turns. Move numbers are dropped, and `d2 xa1` is joined."""
    unnumbered = re.sub(r"(?<![^\s,])[0-9]+\.+|,", " ", moves)
    return re.sub(r"\s+(?=[xX])", "", unnumbered).split()


def _was_played_on(game: Game) -> bool:
    """Whether the game had a result before its last turn."""
    replay = Game(game.rules, game.start)
    for turn in game.turns[:-1]:
        replay.play(turn)
        if replay.result:
            return True
    return False


def _table(game: Game, found: list[Candidate]) -> str:
    rows = [f"{'Turn':<12}{f'For {game.position.turn}':<14}Depth  Expected line"]
    for each in found:
        turns = each.ends_in
        score = f"{'wins' if turns > 0 else 'loses'} in {abs(turns)}" if turns else None
        if each.outcome and not turns:
            score = {"win": "wins", "draw": "draws", "loss": "loses"}[each.outcome.result]
        score = score or ("proved draw" if each.proved else None)
        score = score or f"{each.stones:+.2f} stones"
        solved = each.proved and (not turns or abs(turns) > each.depth + 1)
        depth = "book" if each.book else "proof" if solved else each.depth
        depth = "exact" if each.outcome else depth
        line = " ".join(map(str, each.line))
        line += f"  (as good: {' '.join(map(str, each.mirrors))})" if each.mirrors else ""
        rows.append(f"{each.turn!s:<12}{score:<14}{depth:>5}  {line}")
    return "\n".join(rows)


def _about_estimates(game: Game, found: list[Candidate]) -> str:
    said = "A score in stones is an estimate."
    if any(each.book for each in found):
        said += " A turn from the book is proved to give nothing away, whatever its score."
    if is_in_reach(game.position) and not game.rules.changes:
        said += f" For exact answers, run `dokuztas solve --rules {game.rules.preset}`."
    return said


def _as_json(game: Game, found: list[Candidate]) -> str:
    turns = [
        {"turn": str(each.turn), "stones": each.stones, "ends_in": each.ends_in}
        | {"depth": each.depth, "line": [str(turn) for turn in each.line]}
        | {"proved": each.proved, "book": each.book, "mirrors": list(map(str, each.mirrors))}
        | {"outcome": each.outcome and each.outcome.result}
        for each in found
    ]
    return json.dumps({"position": str(game.position), "rules": game.rules.preset, "turns": turns})
