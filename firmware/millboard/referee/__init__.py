"""Keeps the game in step with the settled stones, and knows which stones are out of place."""

from ninemen import Game, Position
from ninemen.board import count
from ninemen.moves import is_blocked, winner
from ninemen.rules import STONES
from ninemen.turn import PASS

from ..clock import since
from .hypothesis import Story, compare
from .infer import Clues, Terms, explain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Turn

# Busy hands get the benefit of the doubt. Once stones have been wrong for this long, or many are,
# the referee insists: a step that the lights asked for is then never read as part of a move.
PATIENCE_MS = 3000


class Referee:
    """`game` holds the finished turns. Its first `final` turns are beyond the reach of hands, and
    `story` tells what has happened since, unfinished turns included.
    """

    def __init__(self, game: Game, leading: bool = False) -> None:
        self.game = game
        self.terms = Terms(game.rules)
        self.leading = leading  # nothing counts until the stones are where the game has them
        self.missing = self.extra = 0  # how the stones differ from the story
        self.wrong = False  # no story explains that difference
        self.stones: tuple[int, int] | None = None
        self._wrong_since = 0
        self._insisting = False
        self._told_at: int | None = None  # when the story last changed
        self._close_story()

    def _close_story(self) -> None:
        game = self.game
        if not winner(game.position, game.rules) and is_blocked(game.position, game.rules):
            game.play(PASS)
        self.final = game.length
        self.story = Story(game.position)
        self._clues = Clues()

    def reopen(self, final: int, turns: "list[Turn]") -> None:
        """Go on from a saved `final` and story."""
        position = self.game.position
        for turn in reversed(self.game.turns_from(final)):
            position = position.before(turn)
        self.final, self.story = final, Story(position)
        for turn in turns:
            self.story = self.story.then(turn, self.game.rules)

    def lead(self) -> None:
        """The game was changed by a button: lead the stones to it."""
        self._close_story()
        self.leading = True
        self.look_again()

    @property
    def reopened(self) -> bool:
        """Whether a capture in the record has been put in doubt by the stones."""
        return self.final + len(self.story.finished) < self.game.length

    def pause(self) -> None:
        """Forget the stones, and afterwards lead them back."""
        self.leading, self.stones = True, None

    def see(self, now: int, red: int, black: int) -> None:
        """The settled stones have changed."""
        clues, told = self._clues, self.story.turns
        was_red, was_black = self.stones or (0, 0)
        landed = red & ~was_red | black & ~was_black
        clues.late = 0 if landed else clues.late | was_red ^ red | was_black ^ black
        clues.at_rest = self._told_at is None or since(now, self._told_at) >= PATIENCE_MS
        self._insisting = self._insists(now, *compare(self.story.position, red, black))
        self.stones = (red, black)
        self.look_again()
        if self.story.turns != told:
            self._told_at = now

    def _insists(self, now: int, missing: int, extra: int) -> bool:
        """Whether the change that leaves these points wrong is to be taken as a mere repair."""
        repair = self.stones and self.wrong and not (missing & ~self.missing or extra & ~self.extra)
        if not repair:
            self._wrong_since = now
            return False
        if self._insisting:
            return bool(missing | extra)
        may_go = self.story.debt.stones if self.story.debt else 0
        return since(now, self._wrong_since) >= PATIENCE_MS and bool(missing & ~may_go | extra)

    def look_again(self) -> None:
        """Judge the same stones anew."""
        if self.stones is None:
            return
        self._compare(self.stones)
        self.leading = self.leading and bool(self.missing | self.extra)
        story = None if self.leading or self._insisting else self._explain(self.stones)
        if story:
            self._adopt(story)
        elif self._swept(self.stones):
            self._insisting = True
            for turn in self._clues.lifted:
                self._adopt(self.story.then(turn, self.game.rules))
        self._compare(self.stones)
        # While a capture is owed, a stone in the air is more likely a protected one than a reply.
        self.wrong = story is None or bool(story.debt and self.missing)

    def _compare(self, stones: "tuple[int, int]") -> None:
        self.missing, self.extra = compare(self.story.position, *stones)

    def _swept(self, stones: "tuple[int, int]") -> bool:
        missing, extra = count(self.missing), count(self.extra)
        gone = missing + len(self._clues.lifted) - extra
        return gone >= 3 or extra >= 4 or missing + extra >= 6 or stones == (0, 0)

    def _explain(self, stones: "tuple[int, int]") -> "Story | None":
        if count(self.extra) > 3 or count(self.missing) > 6:
            return None  # more than two turns could have done
        start = self.story.start
        starts = [start]
        if self._either_may_start(stones):
            starts.append(start.after(PASS))
        return explain(self.terms, starts, self.story, self._clues, stones)

    def _either_may_start(self, stones: "tuple[int, int]") -> bool:
        sees_colour = stones[0] != stones[1]
        start = self.story.start
        fresh = not self.final and start.own_hand + start.other_hand == 2 * STONES
        return fresh and sees_colour and self.game.rules.first == "either"

    def _adopt(self, story: Story) -> None:
        told, self.story = self.story, story
        self._note_lifted(told, story)
        game, finished = self.game, story.finished
        recorded = game.turns_from(self.final)
        same = 0
        if story.start == told.start:
            while same < min(len(recorded), len(finished)) and recorded[same] == finished[same]:
                same += 1
            in_doubt = story.debt and same == len(finished) < len(recorded)
            if in_doubt and recorded[same].same_move(story.turns[same]):
                return  # the recorded capture stands until another stone is taken instead
        for _ in recorded[same:]:
            game.undo()
        if not self.final:
            self._choose_starter(story)
        for turn in finished[same:]:
            self.game.play(turn)
        if any(turn != PASS for turn in finished[len(recorded) :]):
            self._make_final(same)

    def _note_lifted(self, told: Story, story: Story) -> None:
        if story.turns == told.turns:
            return
        kept = len(story.turns)
        only_lifts = not told.position.empty & ~story.position.empty
        taken_back = only_lifts and story.turns == told.turns[:kept]
        self._clues.lifted = told.turns[kept:] if taken_back else ()

    def _choose_starter(self, story: Story) -> None:
        rules = self.game.rules
        if not story.turns and rules.first == "either" and story.start == Position("black"):
            # Black's first stone was taken back, so anyone may start again.
            self.story, self._clues.lifted = Story(Position()), ()
        if self.story.start != self.game.start:
            self.game = Game(rules, self.story.start)

    def _make_final(self, turns: int) -> None:
        """A newer turn is complete, so the story's first `turns` can no longer be changed."""
        story = self.story
        while story.turns[turns] == PASS:
            turns += 1
        start = story.start
        for turn in story.turns[:turns]:
            start = start.after(turn)
        if story.debt:
            story.debt.index -= turns
        self.final += turns
        self.story = Story(start, story.position, story.turns[turns:], story.debt)
