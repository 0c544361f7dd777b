"""A story: a few turns that might explain how the stones came to stand as they do."""

from ninemen.moves import capture_choices, mill_closed, takeable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Position, Rules, Turn


class Debt:
    """A capture that the turn at `index` still owes for `mill`, and the stones it may take."""

    def __init__(self, index: int, mill: int, stones: int) -> None:
        self.index, self.mill, self.stones = index, mill, stones


class Story:
    """`turns` lead from `start` to `position`. With a `debt`, not all of them are finished."""

    def __init__(
        self,
        start: "Position",
        position: "Position | None" = None,
        turns: "tuple[Turn, ...]" = (),
        debt: "Debt | None" = None,
    ) -> None:
        self.start = start
        self.position = position or start
        self.turns = turns
        self.debt = debt

    @property
    def finished(self) -> "tuple[Turn, ...]":
        return self.turns[: self.debt.index] if self.debt else self.turns

    def then(self, turn: "Turn", rules: "Rules", choices: "list[int] | None" = None) -> "Story":
        """This story and one more turn, which may have taken less than one of its `choices`."""
        before, debt = self.position, self.debt
        mill = 0 if turn.target is None else mill_closed(before, turn.source, turn.target)
        if debt:
            # The reply came early. What it moved, or built a mill with, is no longer on offer.
            used = mill | (0 if turn.source is None else 1 << turn.source)
            debt = Debt(debt.index, debt.mill, debt.stones & ~used)
        elif mill:
            choices = choices or capture_choices(before, rules, mill)
            if turn.captures not in choices:
                offered = 0
                for choice in choices:
                    offered |= choice if choice & turn.captures == turn.captures else 0
                offered &= takeable(before.other & ~turn.captures, rules)
                debt = Debt(len(self.turns), mill, offered)
        return Story(self.start, before.after(turn), self.turns + (turn,), debt)


def compare(position: "Position", red: int, black: int) -> "tuple[int, int]":
    """The points whose stone is missing, and those with a stone that should not be there."""
    own, other = (red, black) if position.turn == "red" else (black, red)
    right = position.own & own | position.other & other
    return (position.own | position.other) ^ right, (red | black) ^ right
