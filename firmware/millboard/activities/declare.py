"""Menu and Hint have been held together: to resign, to agree a draw, or to unlock a match.

Hint steps through these, and only holding it does anything. The game and its clock go on.
"""

from ninemen.board import mask_of
from ninemen.moves import is_opening
from ninemen.rules import BLACK, RED, opponent_of

from ..clock import since
from ..output.patterns import scene_for
from ..output.squares import MIDDLE
from ..table.phases import LEFTOVER
from . import Activity

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..kit import Kit
    from ..output.cues import Cues
    from ..output.patterns import Scene

CHOICES = (RED, BLACK, "draw", "unlock")  # on the points labelled 1 to 4; a colour resigns
FORGOTTEN_MS = 10_000


class Declare(Activity):
    def __init__(self, kit: "Kit", below: Activity, now: int) -> None:
        super().__init__(kit, below, now)
        self._pressed_at, self._offered = now, self._on_offer()
        self._chosen = self._offered[0] if self._offered else ""

    def _on_offer(self) -> "list[str]":
        table = self.kit.table
        computer, offered = table.referee.computer, []
        begun = not is_opening(table.referee.hypothesis.position) and table.phase != LEFTOVER
        if begun and not table.result:  # nobody speaks for the computer
            offered = [opponent_of(computer)] if computer else [RED, BLACK]
            offered += [] if computer or table.referee.unfinished else ["draw"]
        return offered + (["unlock"] if table.locked else [])

    def press(self, now: int, button: str) -> Activity:
        if button != "hint":
            return self.below
        offered, self._pressed_at = self._offered, now
        self._chosen = offered[(offered.index(self._chosen) + 1) % len(offered)]
        return self

    def hold(self, now: int, button: str) -> Activity:
        table, chosen = self.kit.table, self._chosen
        if button == "hint" and chosen in self._on_offer():
            if chosen == "unlock":
                table.unlock(now)  # pyright: ignore[reportAttributeAccessIssue]
            elif chosen == "draw":
                table.amend(now, {"result": "draw", "ending": "agreed"})
            else:
                table.amend(now, {"result": opponent_of(chosen), "ending": "resigned"})
            self.kit.play_tune(now, "mill" if chosen == "unlock" else "win")
        return self.below

    def see(self, now: int) -> Activity:
        return self.below.see(now)

    def give_way(self) -> Activity:
        return self.below

    def wait(self, now: int) -> "Activity | None":
        if not self._chosen or since(now, self._pressed_at) >= FORGOTTEN_MS:
            return self.below
        happened = super().wait(now)
        return self.below if happened and self._on_offer() != self._offered else happened

    def cues(self) -> "Cues":
        """The stones of whoever would resign are lit, and for a draw all are."""
        position, chosen = self.kit.table.referee.hypothesis.position, self._chosen
        cues = {c: position.stones(c) for c in (RED, BLACK) if chosen in (c, "draw")}
        for choice in self._offered:
            name = "gauge" if choice == chosen else "option"
            cues[name] = cues.get(name, 0) | mask_of([MIDDLE[CHOICES.index(choice)]])
        return cues

    def scene(self, cues: "Cues") -> "Scene":
        return scene_for(cues)

    def view(self) -> "dict[str, Any]":
        return dict(self.below.view(), declare={"offered": self._offered, "chosen": self._chosen})


ACTIVITY = Declare
