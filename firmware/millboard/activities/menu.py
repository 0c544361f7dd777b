"""The menu on the rings: the outer square shows which setting, the middle square its value.

`menu` steps to the next setting, `hint` to its next value, and `undo` leaves.
"""

from ninemen.board import mask_of

from ..clock import since
from ..output.patterns import MENU_DOT, MENU_PAGE, MENU_VALUE
from ..settings import BY_NAME, Number, as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..output.patterns import Scene
    from ..settings import Settings

NEW_GAME = "new_game"
PAGES = ("opponent", "level", "red_hints", "black_hints", "rules", "brightness", "sound", NEW_GAME)

# Clockwise from the top left corner.
PAGE_POINTS = ("a7", "d7", "g7", "g4", "g1", "d1", "a1", "a4")
VALUE_POINTS = ("b6", "d6", "f6", "f4", "f2", "d2", "b2", "b4")

FORGOTTEN_MS = 20_000


def values_of(page: str) -> "list[str]":
    setting = BY_NAME[page]
    if isinstance(setting, Number):
        return [str(number) for number in range(setting.values[0], setting.values[1] + 1)]
    return [as_text(value) for value in setting.values]


class Menu:
    def __init__(self, settings: "Settings") -> None:
        self._settings = settings
        self.page: str | None = None
        self._pressed_at = 0

    def press(self, now: int, button: str) -> "dict[str, str]":
        """Returns the setting that this press changes, or NEW_GAME, or nothing."""
        self._pressed_at = now
        page = self.page
        if button == "menu":
            following = PAGES.index(page) + 1 if page else 0
            self.page = PAGES[following] if following < len(PAGES) else None
        elif button == "undo" or page is None:
            self.page = None
        elif page == NEW_GAME:
            self.page = None
            return {NEW_GAME: ""}
        else:
            values = values_of(page)
            return {page: values[(self._place(page) + 1) % len(values)]}
        return {}

    def wait(self, now: int) -> bool:
        """True if the menu has just closed because nobody is using it."""
        if self.page is None or since(now, self._pressed_at) < FORGOTTEN_MS:
            return False
        self.page = None
        return True

    def _place(self, page: str) -> int:
        return values_of(page).index(as_text(self._settings[page]))

    def scene(self, page: str) -> "Scene":
        scene = [(MENU_PAGE, mask_of([PAGE_POINTS[PAGES.index(page)]]))]
        if page != NEW_GAME:
            chosen = mask_of([VALUE_POINTS[self._place(page)]])
            others = mask_of(VALUE_POINTS[: len(values_of(page))]) ^ chosen
            scene += [(MENU_VALUE, chosen), (MENU_DOT, others)]
        return scene
