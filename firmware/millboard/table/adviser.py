"""The computer's turn, a hint, and the coach's grades: all thought out in short slices."""

from ninemen.moves import winner
from ninemen.search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Turn

    from ..settings import Settings
    from . import Table

SLICE_NODES = 120  # about 5 ms on a Pico
HINT_NODES = 8000  # sound advice, within a second


class Adviser:
    def __init__(self, settings: "Settings", table: "Table") -> None:
        self._settings, self._table = settings, table
        self.search: Search | None = None  # a tenth of the Pico's memory, taken when needed
        self._about: tuple[object, ...] | None = None
        self._task: str | None = None
        self._hint_wanted = False
        self.turn: Turn | None = None  # the computer's, or a hint
        self.grades: dict[tuple[int | None, int], str] | None = None

    @property
    def thinking(self) -> bool:
        """Whether a player is waiting for a turn to be shown."""
        return self._task in ("turn", "start turn")

    def want_hint(self) -> None:
        self._hint_wanted = True

    def follow(self) -> None:
        """Drop advice that the game has outrun, and take up whatever is wanted now."""
        game, settings = self._table.game, self._settings
        position = game.position
        about = (game, position, game.length, self._seed(), settings["level"], settings["opponent"])
        if about != self._about:
            self._hint_wanted = False
            self._about = about
            self._task = self.turn = self.grades = self._table.referee.terms.order = None
        if winner(position, game.rules) or self.thinking:
            return
        computers = position.turn == settings["opponent"]
        if (computers or self._hint_wanted) and not self.turn:
            self._task = "start turn"
        elif computers and self.turn:
            self._table.referee.terms.order = (position, self.turn)
        elif settings[position.turn + "_hints"] == "coach" and self.grades is None:
            self._task = self._task or "start grades"

    def think(self) -> bool:
        """Think for one slice. True when that finishes some advice."""
        task, search, game = self._task, self.search, self._table.game
        if task is None:
            return False
        if search is None:
            self.search = Search()
            return False
        computers = game.position.turn == self._settings["opponent"]
        if task == "start turn":
            if computers:
                search.start(game, self._settings["level"], self._seed())
            else:
                search.start_analysis(game, HINT_NODES)
            self._task = "turn"
        elif task == "start grades":
            search.start_grading(game)
            self._task = "grades"
        elif search.step(SLICE_NODES):
            self._task = None
            if task == "grades":
                self.grades = search.grades
            else:
                self.turn = search.turn
                if computers:
                    self._order(search.turn)
            return True
        return False

    def _order(self, turn: "Turn") -> None:
        referee = self._table.referee
        referee.terms.order = (referee.game.position, turn)
        if referee.wrong or referee.story.debt:
            # The turn may have been made already, while the power was off.
            referee.look_again()
            self._table.save()

    def _seed(self) -> int:
        seed = self._settings["seed"]
        return self._table.seed if seed is None else seed
