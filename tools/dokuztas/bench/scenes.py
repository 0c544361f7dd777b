"""What the hands do during the benchmark. It is the same every time."""

import itertools
import random
from dataclasses import dataclass, field
from functools import cache

from millboard.input.debounce import HOLD_MS
from ninemen import Game, Position, Rules, Turn
from ninemen.board import points_in
from ninemen.rules import BLACK, RED
from ninemen.turn import PASS

LONG_GAME = 200  # turns
OPENING = ("a7", "b6", "d7", "d6", "g7xb6")  # the most rings lit, then a mill and its capture
# Until the next change: some come just as the last one is being judged, shown or saved.
HOLDS_MS = (420, HOLD_MS, HOLD_MS + 30, HOLD_MS + 10, HOLD_MS + 50)
FLYING = "b../.r./..b/....../r../.../.br r 0 0"  # the stage at which the search is slowest
PLAYED = 8  # of the long game's last turns, by hand, unless more are asked for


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
    scene.wait(100)
    scene.wait(0, "heap")
    for turn in middle:
        scene.play(turn)
    _scramble(scene)
    scene.play(last)
    scene.wait(100)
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


def thinking() -> Scene:
    """The computer's turn at its highest level, with three flying stones on each side."""
    scene = Scene(Game(Rules("standard"), FLYING), {"opponent": RED, "level": "8", "seed": "1"})
    scene.wait(0, "heap")
    scene.wait(20_000, "think")
    return scene
