"""What the board can be busy with, one to a file. Only one activity has the board at a time."""

from .. import borrow
from ..pins import PAIR

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..kit import Kit
    from ..output.cues import Cues
    from ..output.patterns import Scene


class Activity:
    """It covers the activity `below`, which gets whatever this one does not handle.

    Each event returns the activity that has the board afterwards, and the scene is then made anew.
    """

    def __init__(self, kit: "Kit", below: "Activity", now: int) -> None:
        self.kit, self.below = kit, below

    def see(self, now: int) -> "Activity":
        """The settled stones have changed."""
        return self.below.see(now)

    def press(self, now: int, button: str) -> "Activity":
        return self.below.press(now, button)

    def hold(self, now: int, button: str) -> "Activity":
        return self if button == PAIR else self.press(now, button)

    def give_way(self) -> "Activity":
        """A game has been loaded over USB, or a match has been switched on."""
        return self

    def wait(self, now: int) -> "Activity | None":
        """Called at every tick, so it must be quick. None unless something has fallen due."""
        return self.below.wait(now) and self

    def work(self, now: int) -> "Activity | None":
        """A few milliseconds of spare time. None unless they have brought something to show."""
        return self.below.work(now) and self

    def cues(self) -> "Cues":
        return self.below.cues()

    def scene(self, cues: "Cues") -> "Scene":
        return self.below.scene(cues)

    def draw(self, now: int) -> bool:
        """Send a frame if one is due. True if it was."""
        return self.kit.lights.draw(now)

    def view(self) -> "dict[str, Any]":
        """What it adds to the answer to `view`."""
        return self.below.view()


class Takeover(Activity):
    """It has the stones and buttons to itself. The game waits, and then leads its stones back."""

    def __init__(self, kit: "Kit", below: Activity, now: int) -> None:
        super().__init__(kit, below, now)
        kit.table.pause(now)

    def see(self, now: int) -> Activity:
        return self

    def press(self, now: int, button: str) -> Activity:
        return self

    def wait(self, now: int) -> "Activity | None":
        return None

    def work(self, now: int) -> "Activity | None":
        return None


def start(name: str, below: Activity, now: int) -> Activity:
    """Load the file `name` of this folder, and begin the class that it names `ACTIVITY`."""
    return borrow("millboard.activities." + name, "ACTIVITY")(below.kit, below, now)


class Stage:
    """The activity that has the board, and what it last had to say."""

    def __init__(self, activity: Activity) -> None:
        self.activity = activity
        self.cues: Cues = {}
        self._stale = True

    def hand_to(self, activity: "Activity | None") -> bool:
        """Take what an event returned. False if nothing had happened."""
        if activity:
            self.activity, self._stale = activity, True
        return activity is not None

    def compose(self, now: int) -> bool:
        """If anything has happened, make the scene and send its first frame."""
        if not self._stale:
            return False
        self._stale, activity = False, self.activity
        self.cues = activity.cues()
        activity.kit.lights.show(now, activity.scene(self.cues))
        activity.draw(now)
        return True
