"""A second menu, behind the chooser: a match, touch-move, the clock and a series.

It works as the first does. A match that is switched on here locks the board once this is left.
"""

from ..clock import since
from ..settings import CONTEST
from . import Activity
from .aside import Aside
from .menu import FORGOTTEN_MS, cues_of, next_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..kit import Kit
    from ..output.cues import Cues


class MatchMenu(Aside):
    def __init__(self, kit: "Kit", below: Activity, now: int) -> None:
        super().__init__(kit, below, now)
        self._page, self._pressed_at = CONTEST[0], now

    def press(self, now: int, button: str) -> Activity:
        page, self._pressed_at = self._page, now
        if button == "hint":
            self._step(now, page)
        elif button == "undo" or page == CONTEST[-1]:
            return self.below
        else:
            self._page = CONTEST[CONTEST.index(page) + 1]
        return self

    def _step(self, now: int, page: str) -> None:
        kit = self.kit
        kit.change_settings(now, {page: next_value(page, kit.settings)})
        if page in ("match", "clock") and kit.settings[page] and kit.table.game.length:
            kit.table.new_game(now)  # which alone can have them

    def hold(self, now: int, button: str) -> Activity:
        return (
            self.below if self.kit.table.locked and button == "menu" else super().hold(now, button)
        )

    def wait(self, now: int) -> "Activity | None":
        return self.below if since(now, self._pressed_at) >= FORGOTTEN_MS else None

    def own_cues(self) -> "Cues":
        return cues_of(CONTEST, self._page, self.kit.settings)

    def about(self) -> "dict[str, Any]":
        return {"name": "match_menu", "page": self._page}


ACTIVITY = MatchMenu
