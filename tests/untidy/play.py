"""The truth at the table: the game as the players know it, and what they expect to see."""

import random
from collections import Counter
from dataclasses import dataclass

from ninemen import POINTS, Game, best_turn, names_in
from ninemen.board import in_mills
from ninemen.turn import PASS

from .hands import Hands
from .looks import CONTENT, Look

THINKING_MS = {1: 600, 2: 600, 3: 2500}  # by level: how long the hands wait for the computer
BLACK_STARTS = ".../.../.../....../.../.../... b 9 9"


def stones_of(position):
    return {p: colour for colour in ("red", "black") for p in names_in(position.stones(colour))}


def moves_of(game):
    return [str(turn) for turn in game.turns]


@dataclass
class Mark:
    """Where a scene began with every stone in place, so that a trace can be cut there."""

    event: int
    first: str
    moves: list
    computer: str | None
    kept: list


class Play:
    """`hands.events` is the trace, and `looks` holds what must be so at each of its looks."""

    def __init__(self, seed, settings):
        self.rng = random.Random(seed)
        self.hands = Hands(self.rng)
        self.settings, self.rules = settings, settings.rules()
        self.sees_colour = settings["sensors"] == "colour"
        self.takebacks = settings["takebacks"]
        self.computer = None  # its colour
        self.aim = None  # "draw", or the colour that tries to win
        self.kept = []  # the moves of each game that the board should keep
        self.looks, self.marks = [], []
        self.habits = []  # the name of each habit and scene, as it is played
        self.left_out = Counter()
        self.turns_played = 0
        self._within = []  # the scenes that are under way, outermost first
        self.new_game()

    def new_game(self, first=None):
        """Where either may start, the computer never takes black's turn first."""
        if first is None and self.either_starts() and self.computer != "black":
            first = self.rng.choice(["red", "black"])
        self.retreat = None
        self.game = Game(self.rules, BLACK_STARTS if first == "black" else None)

    def either_starts(self):
        return self.rules.first == "either" and self.sees_colour

    def use(self, scene, *arguments):
        """Play a scene. It returns False, having done nothing, if it cannot be played here."""
        if self.hands.stones == stones_of(self.game.position):
            now = self.game.start.turn, moves_of(self.game), self.computer, list(self.kept)
            self.marks.append(Mark(len(self.hands.events), *now))
        self._within.append(scene.__name__)
        played = scene(self, *arguments) is not False
        self.habits += [self._within.pop()] * played
        return played

    def use_one(self, scenes, *arguments):
        return any(self.use(scene, *arguments) for scene in self.rng.sample(scenes, len(scenes)))

    def leaves_out(self, kind, *arguments):
        """Whether the scene just drawn is of a kind in lookalikes.py. If so, it is counted."""
        if alike := bool(kind(self, *arguments)):
            self.left_out[kind.__name__] += 1
        return alike

    # Looks

    def expect(self, cues=(), **more):
        self.hands.pause(500, 600)
        self.hands.say("look")
        scene = (self._within or self.habits[-1:] or ["start"])[0]
        self.looks.append(Look(scene, moves_of(self.game), CONTENT | dict(cues), **more))
        self.hands.pause(1000 if "kept" in more else 10)  # time to ask for the games

    def look(self, **more):
        """All is in place: the lights are content, and show the computer's move if it is due."""
        cues = {}
        if self.computers_turn() and self.game.legal_turns():
            self.hands.pause(THINKING_MS[self.settings["level"]])
            turn = self.choose()
            cues["to"] = [POINTS[turn.target]]
            cues["from"] = [] if turn.source is None else [POINTS[turn.source]]
            if self.game.result:
                cues = {}  # a draw is on show
        self.expect(cues, result=self.game.result, **more)

    # Turns

    def computers_turn(self):
        return self.game.position.turn == self.computer

    def goes_on(self):
        """People may play on after a draw. They do not wait for the computer to."""
        return self.game.legal_turns() and not (self.game.result and self.computers_turn())

    def choose(self):
        if self.computers_turn():
            return best_turn(self.game, self.settings["level"], self.settings["seed"])
        if self.aim == self.game.position.turn and self.rng.random() < 0.9:
            return best_turn(self.game, 2, self.rng.randrange(1000))
        turns = self.game.legal_turns()
        if self.aim == "draw" and self.game.length > 2:
            mine = self.game.turns[-2]
            turns = [
                t for t in turns if (t.source, t.target) == (mine.target, mine.source)
            ] or turns
        mills = [turn for turn in turns if turn.captures]
        return self.rng.choice(mills if mills and self.rng.random() < 0.8 else turns)

    def steps(self, turn):
        """The steps of `turn`: lift, land, and each capture."""
        position = self.game.position
        protected = in_mills(position.other)
        takes = names_in(turn.captures & ~protected) + names_in(turn.captures & protected)
        lift = [] if turn.source is None else [(POINTS[turn.source], None)]
        return lift, [(POINTS[turn.target], position.turn)], [(point, None) for point in takes]

    def record(self, turn):
        """Play `turn` in the true game, and return its steps."""
        steps = self.steps(turn)
        self.game.play(turn)
        self.turns_played += 1
        if self.game.legal_turns() == [PASS]:
            self.game.play(PASS)
        return steps

    def takeable(self, turn):
        """The points from which the move of `turn` may take a stone."""
        same = [other for other in self.game.legal_turns() if other.same_move(turn)]
        return sorted({point for other in same for point in names_in(other.captures)})

    def take_back(self):
        """What a press of Undo means: back to before the last turn that a person made."""
        while self.game.length and (self.game.undo() == PASS or self.computers_turn()):
            pass

    def stones_follow(self, whole):
        """Lead the stones after Undo has shortened the game with the moves `whole`."""
        cuts = sum(event.what == "power" for event in self.hands.events)
        if self.retreat and self.retreat[1:] == (len(whole), self.turns_played, cuts):
            whole = self.retreat[0]  # Undo after Undo adds up, while the power stays on
        self.retreat = (whole, self.game.length, self.turns_played, cuts)
        kept_already = self.kept[-1:] == [whole]
        if len([move for move in whole[self.game.length :] if move != "pass"]) > 2:
            self.kept += [] if kept_already else [whole]
        self.hands.lead_to(stones_of(self.game.position))
