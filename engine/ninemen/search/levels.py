"""How hard each level tries, and the random numbers that make it fallible."""

from ..board import count
from ..position import Position
from ..viper import const, micropython

_USES_NETWORK = const(1)
_USES_TABLES = const(2)


class Level:
    """A budget of `nodes` for a turn, and biases that are added to scores, where a stone is 100.

    noise: the most that a turn gains at random.
    mill_bias: what a turn gains by taking a stone, and loses by letting the opponent close a mill.
    lapses: in how many turns out of 100 the player does not look for mills at all.
    knowledge: 0 for the simple evaluation, 1 for a network, 2 for the book and the endings too.
    wary: whether the player's aim is to avoid a loss, more than to win.
    """

    def __init__(
        self,
        nodes: int,
        noise: int = 0,
        mill_bias: int = 0,
        lapses: int = 0,
        knowledge: int = 0,
        wary: bool = False,
    ) -> None:
        self.nodes, self.noise, self.mill_bias = nodes, noise, mill_bias
        self.lapses, self.knowledge, self.wary = lapses, knowledge, wary

    def at(self, position: Position) -> "Level":
        """The level to play in `position`. Levels 3 to 5 try harder when a win is near."""
        own = count(position.own) + position.own_hand
        other = count(position.other) + position.other_hand
        near = other == 3 or (other == 4 and own >= 6)
        if near and self.nodes < _ENDGAME.nodes and not (self.knowledge or self.lapses):
            return _ENDGAME
        return self


LEVELS = {
    1: Level(30, noise=150, mill_bias=200, lapses=65),
    2: Level(50, noise=150, mill_bias=200, lapses=15),
    3: Level(100, noise=160, mill_bias=1500),
    4: Level(400, noise=80, mill_bias=1500),
    5: Level(1200, noise=55, mill_bias=1500),
    6: Level(1500, noise=40, mill_bias=200, knowledge=_USES_NETWORK),
    7: Level(7000, noise=22, mill_bias=100, knowledge=_USES_NETWORK),
    8: Level(26000, noise=4, knowledge=_USES_TABLES, wary=True),
}
_ENDGAME = Level(8000, noise=10, mill_bias=200)


@micropython.viper
def scramble(value: int) -> int:
    """Hash a number to 30 bits that look random, and are the same on every machine."""
    for _ in range(3):
        value = (value ^ value >> 15) * 0x2C1B3C6D + 0x297A2D39 & 0x3FFFFFFF
    return value ^ value >> 15
