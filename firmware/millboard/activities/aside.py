"""What the chooser, a lesson, a puzzle and setting up have in common: the game waits for them."""

from ..output.patterns import scene_for
from . import Activity, Takeover, start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..kit import Kit
    from ..output.cues import Cues
    from ..output.patterns import Scene
    from ..referee.hypothesis import Stones


class Aside(Takeover):
    """Holding Menu leads to the chooser. A subclass gives `own_cues` and `about`."""

    turn = "red"  # whose colour those cues have

    def __init__(self, kit: "Kit", below: Activity, now: int) -> None:
        self.dead = below.cues().get("dead", 0)
        super().__init__(kit, below, now)

    def stones(self) -> "Stones":
        stones, dead = self.kit.sensors.stones, self.dead | self.kit.sensors.broken
        return stones.red & ~dead, stones.black & ~dead

    def hold(self, now: int, button: str) -> Activity:
        return start("chooser", self.below, now) if button == "menu" else super().hold(now, button)

    def give_way(self) -> Activity:
        return self.below

    def own_cues(self) -> "Cues":
        raise NotImplementedError

    def about(self) -> "dict[str, Any]":
        """Its `name`, and what else a page needs to put it in words."""
        raise NotImplementedError

    def cues(self) -> "Cues":
        sensors, cues = self.kit.sensors, self.own_cues()
        cues["touch"], cues["distrusted"] = sensors.stones.touched, sensors.stones.distrusted
        cues["fault"] = sensors.silent_points() | sensors.broken | self.dead
        return cues

    def scene(self, cues: "Cues") -> "Scene":
        return scene_for(cues, self.turn)

    def view(self) -> "dict[str, Any]":
        red, black = self.stones()
        view = {"thinking": False, "menu": None, "aside": self.about(), "turn": self.turn}
        return dict(view, stones={"red": red, "black": black}, leading=False)
