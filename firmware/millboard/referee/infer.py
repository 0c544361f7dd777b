"""The one mechanism behind every habit: find the story that best explains the stones.

From the last position that is beyond dispute, it retells the turns that are still open, tries any
move that lands on an unexplained stone, and keeps the story that fits with the least rewriting.
"""

from ninemen.board import count, points_in
from ninemen.moves import capture_choices, is_blocked, mill_closed, takeable, targets, winner
from ninemen.turn import PASS, Turn

from .hypothesis import Story, compare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Position, Rules

NEW_MOVES = 2  # that one change of the stones may add
MOST_STORIES = 24  # bounds the time on a scrambled board; untidy games need far fewer


class Terms:
    """What a story must keep to, besides the rules."""

    def __init__(self, rules: "Rules") -> None:
        self.rules = rules
        self.takebacks = True
        self.computer: str | None = None  # this colour makes only the move in `order`
        self.order: tuple[Position, Turn] | None = None

    def ordered(self, position: "Position") -> "Turn | None":
        """The turn that the computer has chosen in `position`, if it has."""
        return self.order[1] if self.order and self.order[0] == position else None


class Clues:
    """The little that is remembered of how the stones came to be as they are."""

    def __init__(self) -> None:
        self.lifted: tuple[Turn, ...] = ()  # placements taken back, which may yet be a spill
        self.late = 0  # points emptied since a stone was last put down
        self.at_rest = True  # the story has stood so long that no hand is still acting it out


def explain(
    terms: Terms, starts: "list[Position]", told: Story, clues: Clues, stones: "tuple[int, int]"
) -> "Story | None":
    """The best story to follow `told`, or None if none fits the stones or two tie."""
    return _Search(terms, told, clues, stones).best_from(starts)


class _Search:
    def __init__(self, terms: Terms, told: Story, clues: Clues, stones: "tuple[int, int]") -> None:
        self._terms, self._told, self._clues, self._stones = terms, told, clues, stones
        self._known = told.turns + clues.lifted
        self._queue: list[tuple[Story, int, int]] = []
        self._fitting: list[tuple[tuple[int, ...], Story]] = []

    def best_from(self, starts: "list[Position]") -> "Story | None":
        self._queue = [(Story(start), 0, NEW_MOVES) for start in starts]
        for _ in range(MOST_STORIES):
            if not self._queue:
                break
            self._visit(*self._queue.pop())
        if self._queue or not self._fitting:
            return None
        least = min([cost for cost, _ in self._fitting])
        best = [story for cost, story in self._fitting if cost == least]
        # Where two readings are as good as each other, do not guess.
        return None if [1 for story in best[1:] if story.position != best[0].position] else best[0]

    def _visit(self, story: Story, kept: int, spare: int) -> None:
        """`kept` turns of the story repeat known moves, and it may add `spare` new ones."""
        position, rules, index = story.position, self._terms.rules, len(story.turns)
        known = self._known[index] if kept == index < len(self._known) else None
        known = known if story.start == self._told.start else None
        over = winner(position, rules)
        if not over and not story.debt and is_blocked(position, rules):
            self._queue.append((story.then(PASS, rules), kept + (known == PASS), spare))
            return
        may_depart = self._may_drop(kept)
        if may_depart:
            self._weigh(story, kept)
        if over or not self._may_reply(story):
            return
        moves = self._new_moves(position) if may_depart and spare else []
        for move in moves:
            if not (known and known.same_move(move)):
                self._branch(story, move, kept, spare - 1)
        if known and known.target is not None:
            reachable = targets(position, rules, known.source) >> known.target & 1
            if reachable:
                self._branch(story, known, kept + 1, spare)

    def _may_drop(self, kept: int) -> bool:
        """Whether a story may leave out the moves told so far, from the `kept`-th on."""
        turns, debt = self._told.turns, self._told.debt
        for index in range(kept, len(turns)):
            target = turns[index].target
            if target is None:
                continue
            if not self._terms.takebacks and not (debt and index > debt.index):
                return False
            start = self._told.start
            mover_is_red = (start.turn == "red") == (index % 2 == 0)
            if self._stones[0 if mover_is_red else 1] >> target & 1:
                return False  # never rewrite a move whose stone still stands
        return True

    def _may_reply(self, story: Story) -> bool:
        """One move may slip in while a capture is owed, unless that capture ends the game."""
        if not story.debt:
            return True
        left = count(story.position.own) + story.position.own_hand
        return story.debt.index == len(story.turns) - 1 and left > 3

    def _new_moves(self, position: "Position") -> "list[Turn]":
        terms = self._terms
        if position.turn == terms.computer:
            ordered = terms.ordered(position)
            return [ordered] if ordered else []
        seen = self._stones[0 if position.turn == "red" else 1]
        sources = [None] if position.own_hand else points_in(position.own & ~seen)
        return [
            Turn(source, target)
            for source in sources
            for target in points_in(targets(position, terms.rules, source) & seen)
        ]

    def _branch(self, story: Story, move: Turn, kept: int, spare: int) -> None:
        """Queue `move` with each capture, whole or in part, that the stones allow."""
        if move.target is None:
            return
        position, terms = story.position, self._terms
        mill = mill_closed(position, move.source, move.target)
        choices = capture_choices(position, terms.rules, mill)
        gone = position.other & ~self._stones[1 if position.turn == "red" else 0] | move.captures
        if position.turn == terms.computer:
            ordered = terms.ordered(position)
            meant = ordered.captures if ordered and ordered.same_move(move) else move.captures
            choices = [meant] if meant in choices else choices
            gone = gone if ordered else move.captures  # it may still be thinking, after a power cut
        taken = {0}
        for choice in choices:
            part = choice & gone
            if part == choice or part & takeable(position.other, terms.rules):
                taken.add(part)
                taken.add(part & move.captures)
        for captures in sorted(taken):
            longer = story.then(Turn(move.source, move.target, captures), terms.rules, choices)
            if not longer.debt or longer.debt.stones:
                self._queue.append((longer, kept, spare))

    def _weigh(self, story: Story, kept: int) -> None:
        """Note what `story` costs, if it fits."""
        position, told, added = story.position, self._told.turns, story.turns[kept:]
        missing, extra = compare(position, *self._stones)
        if extra or missing & missing - 1:
            return
        dropped = [turn for turn in told[kept:] if turn.target is not None]
        # One stone, not a taken one, may be in the next player's hand. A lift takes nothing back.
        in_hand = missing & position.own and not position.own_hand and (added or not dropped)
        if missing and (not in_hand or [turn for turn in told if turn.captures & missing]):
            return
        retaken = [
            n for n in range(min(kept, len(told))) if told[n].captures & ~story.turns[n].captures
        ]
        if (dropped or retaken) and not self._may_give_back(story, kept, retaken):
            return
        sources = [turn.source for turn in added if turn.source is not None]
        backwards = [1 for source in sources if self._clues.late >> source & 1]
        cost = (len(dropped), count(missing), len(backwards), len(retaken), len(story.turns))
        self._fitting.append((cost, story))

    def _may_give_back(self, story: Story, kept: int, retaken: "list[int]") -> bool:
        """Whether `story` may undo the captures of the turns that it drops or has `retaken`."""
        told, added = self._told, story.turns[kept:]
        seen = self._stones[0] | self._stones[1]
        for turn in added:
            seen |= turn.captures
        if [turn for turn in told.turns[kept:] if turn.captures & ~seen]:
            return False  # a turn is not taken back while the stone that it took is off the board
        if not retaken:
            return True
        if [turn for turn in told.finished[retaken[0] + 1 : kept] if turn != PASS]:
            return False  # a capture is closed once the next turn is complete
        # A stone that was taken a while ago is not on its way somewhere.
        return not (added and self._clues.at_rest and not story.debt)
