"""How hard each level tries, and the dice that make it fallible."""

from ..board import count
from ..position import Position
from ..viper import micropython

NETWORK, EVERYTHING = 1, 2


class Level:
    """A budget of `nodes` for a turn, and leanings that are added to scores, where a stone is 100.

    noise: the most that a turn gains at random.
    plain: what a turn gains by taking a stone, and loses by letting the opponent close a mill.
    lapses: in how many turns out of 100 the player does not look for mills at all.
    knows: 0 for the simple evaluation, NETWORK, or EVERYTHING: the book and the endings too.
    """

    def __init__(
        self, nodes: int, noise: int = 0, plain: int = 0, lapses: int = 0, knows: int = 0
    ) -> None:
        self.nodes, self.noise, self.plain, self.lapses = nodes, noise, plain, lapses
        self.knows = knows

    def at(self, position: Position) -> "Level":
        """This level, or the finisher if that is stronger and the end is in sight."""
        own = count(position.own) + position.own_hand
        other = count(position.other) + position.other_hand
        near = other == 3 or (other == 4 and own >= 6)
        weaker = self.nodes < _FINISHER.nodes and not self.knows
        return _FINISHER if near and weaker and not self.lapses else self


LEVELS = {
    1: Level(30, noise=150, plain=200, lapses=65),
    2: Level(50, noise=150, plain=200, lapses=15),
    3: Level(100, noise=160, plain=1500),
    4: Level(400, noise=80, plain=1500),
    5: Level(1200, noise=55, plain=1500),
    6: Level(1500, noise=40, plain=200, knows=NETWORK),
    7: Level(7000, noise=22, plain=100, knows=NETWORK),
    8: Level(27000, noise=4, knows=EVERYTHING),
}
_FINISHER = Level(8000, noise=10, plain=200)


@micropython.viper
def scramble(value: int) -> int:
    """30 bits that look random, and are the same on every machine."""
    for _ in range(3):
        value = (value ^ value >> 15) * 0x2C1B3C6D + 0x297A2D39 & 0x3FFFFFFF
    return value ^ value >> 15
