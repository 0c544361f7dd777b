"""Your own bot, as black on the board. This one takes a stone if it can, or else plays by luck."""

import random

from dokuztas.client import Board
from ninemen import Game, Turn


def bot(game: Game) -> Turn:
    turns = game.legal_turns()
    return random.choice([turn for turn in turns if turn.captures] or turns)


with Board(port=None) as board:  # or "virtual", for the board of `dokuztas play`
    print("The result:", board.play(bot, "black"))
