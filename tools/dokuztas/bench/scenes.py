"""What the hands do during the benchmark. It is the same every time."""

import itertools
import random
import struct
from dataclasses import dataclass, field
from functools import cache

from millboard.input.debounce import HOLD_MS
from ninemen import Game, Position, Rules, Turn
from ninemen.board import count, points_in
from ninemen.rules import BLACK, RED, opponent_of
from ninemen.turn import PASS

LONG_GAME = 200  # turns
OPENING = ("a7", "b6", "d7", "d6", "g7xb6")  # the most rings lit, then a mill and its capture
# Until the next change: some come just as the last one is being judged, shown or saved.
HOLDS_MS = (420, HOLD_MS, HOLD_MS + 30, HOLD_MS + 10, HOLD_MS + 50)
SAVED_MS = 250  # after a turn counts; a save in hand would pass for heap that the turn took
LAST_STONES = {RED: 3, BLACK: 5}  # red flies, and no table has the ending
PLAYED = 8  # of the long game's last turns, by hand, unless more are asked for
# These two are as millboard/pico/stopwatch.py reads them.
STEP = "<iiiB"
ACTIONS = ("", "ask", "collect", "heap", "load", "think")


@dataclass
class Scene:
    """Steps from `game` on. Each is microseconds, red, black, and what else to do."""

    game: Game
    settings: dict[str, str] = field(default_factory=dict)
    steps: list[tuple[int, int, int, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.position: Position = self.game.position
        self.turns = self.game.length  # that the board must have recorded at the end
        self._stones = {colour: self.position.stones(colour) for colour in (RED, BLACK)}
        self._holds = itertools.cycle(HOLDS_MS)
        self.wait(next(self._holds))

    def script(self) -> bytes:
        """The steps, packed so that they take little of the heap that is being measured."""
        return b"".join(struct.pack(STEP, *step[:3], ACTIONS.index(step[3])) for step in self.steps)

    def wait(self, ms: float, action: str = "") -> None:
        # Each step is a little longer than the last, so that changes fall all over a tick.
        drift = len(self.steps) * 2300 % 18_000
        self.steps.append((int(ms * 1000) + drift, self._stones[RED], self._stones[BLACK], action))

    def flip(self, colour: str, mask: int, action: str = "") -> None:
        self._stones[colour] ^= mask
        self.wait(next(self._holds), action)

    def play(self, turn: Turn) -> None:
        mover, after = self.position.turn, self.position.after(turn)
        if turn.source is not None:
            self.flip(mover, 1 << turn.source, "ask")
        if turn.target is not None:
            self.flip(mover, 1 << turn.target, "collect" if turn.captures else "")
        for point in points_in(turn.captures):
            self.flip(after.turn, 1 << point)
        self.position, self.turns = after, self.turns + 1


def long_game(turns: int = LONG_GAME) -> Game:
    """The first `turns` of a game that keeps most of its stones, and closes with a capture."""
    game = Game()
    for turn in _long_turns()[:turns]:
        game.play(turn)
    return game


@cache
def _long_turns() -> list[Turn]:
    dice = random.Random(9)
    while True:
        game = Game()
        while game.length < LONG_GAME and game.result is None:
            turns = [turn for turn in game.legal_turns() if turn != PASS]
            fitting = captures = [turn for turn in turns if turn.captures]
            if game.length < LONG_GAME - 1 and not (captures and game.quiet_turns > 70):
                fitting = [turn for turn in turns if not turn.captures]
            if not fitting:
                break
            game.play(fitting[int(dice.random() * len(fitting))])
        if game.length == LONG_GAME:
            return game.turns


def opening() -> Scene:
    scene = Scene(Game())
    for turn in OPENING:
        scene.play(Turn.parse(turn))
    scene.wait(100)
    return scene


def late_game(played: int) -> Scene:
    """The end of a long game, with a sleeve dragged over the board before its last turn."""
    scene = Scene(long_game(LONG_GAME - played))
    first, *middle, last = _long_turns()[-played:]
    scene.play(first)
    scene.wait(SAVED_MS)
    scene.wait(0, "heap")
    for turn in middle:
        scene.play(turn)
    _scramble(scene)
    scene.play(last)
    scene.wait(SAVED_MS)
    scene.wait(0, "heap")
    return scene


def _scramble(scene: Scene) -> None:
    position = scene.position
    knocked = [1 << point for point in points_in(position.other)[:2]]
    landed = [1 << point for point in points_in(position.empty)[:2]]
    waiting = position.after(PASS).turn
    scene.flip(waiting, sum(knocked + landed))
    scene.flip(waiting, knocked[0] | landed[0])
    scene.flip(waiting, knocked[1] | landed[1])


@cache
def flying_game() -> Game:
    """A game of LONG_GAME turns, at whose end level 8 thinks for as long as it may."""
    dice = random.Random(9)
    while True:
        game = Game(Rules("standard"))
        while game.length < LONG_GAME and game.result is None and (fitting := _thinning(game)):
            game.play(fitting[int(dice.random() * len(fitting))])
        left = {colour: count(game.position.stones(colour)) for colour in (RED, BLACK)}
        if game.length == LONG_GAME and left == LAST_STONES and game.result is None:
            return game


def _thinning(game: Game) -> list[Turn]:
    position, turns = game.position, game.legal_turns()
    quiet = [turn for turn in turns if not turn.captures]
    spare = count(position.other) + position.other_hand - LAST_STONES[opponent_of(position.turn)]
    if spare == 1 and position.turn == RED and game.length < LONG_GAME - 30:
        return quiet  # the last capture comes late, or the search would see a draw coming
    return [turn for turn in turns if 0 < count(turn.captures) <= spare] or quiet


def thinking() -> Scene:
    """The computer's first turn at its highest level, late in a game with flying stones."""
    scene = Scene(flying_game(), {"opponent": RED, "level": "8", "seed": "1"})
    scene.wait(60_000, "load")
    scene.wait(500)
    scene.wait(0, "heap")
    scene.wait(60_000, "think")
    scene.wait(0, "heap")
    return scene
