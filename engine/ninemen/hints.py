"""What a helpful onlooker would point out to the player to move."""

from .moves import closing, gaps, reaches, targets
from .position import Position
from .rules import Rules
from .turn import PASS


class Hints:
    """Masks of points. With a stone `lifted` from a point, they are about that stone alone.

    legal: where the stone in hand may go.  movable: stones that can move, while none is lifted.
    closes: where a mill can be closed.  blocks: where the opponent's next mill can be stopped.
    """

    def __init__(
        self, position: Position, rules: "Rules | str", lifted: "int | None" = None
    ) -> None:
        rules = Rules(rules) if isinstance(rules, str) else rules
        options: list[tuple[int | None, int]]
        if lifted is None:
            options = reaches(position, rules)
        else:
            options = [(lifted, targets(position, rules, lifted))]
        reach = self.movable = 0
        for source, points in options:
            reach |= points
            if source is not None and lifted is None:
                self.movable |= 1 << source
        self.legal = 0 if self.movable else reach
        self.closes = _closes(position, options, reach)
        waiting = position.after(PASS)
        threats = reach & gaps(waiting.own)
        self.blocks = threats and _closes(waiting, reaches(waiting, rules), threats)


def _closes(position: Position, options: "list[tuple[int | None, int]]", among: int) -> int:
    among &= gaps(position.own)
    found = 0
    for source, points in options:
        found |= closing(position.own, source, points & among)
    return found
