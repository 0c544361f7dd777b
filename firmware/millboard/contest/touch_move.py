"""Touch-move: tells the referee which stone must move, once one has been held in the air."""

from ninemen.board import POINT_OF_BIT, POINTS
from ninemen.moves import targets

from ..clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ninemen import Position

    from ..output.cues import Cues
    from ..referee import Referee
    from ..storage.codec import Record

TOUCH_MS = 1200  # a stone that is back sooner was only straightened
_OF_OTHER_STONES = ("legal", "closes", "blocks", "good", "playable", "losing")


class TouchMove:
    def __init__(self, referee: "Referee", about: "Record") -> None:
        self._lift: tuple[Position, int] | None = None
        self._lifted_at = 0
        self._upset: Position | None = None  # in which the stones were last seen to be wrong
        length, name = about.get("touched", (-1, ""))
        if length == referee.game.length:
            referee.touched[referee.game.position] = POINTS.index(name)

    def end_lift(self, now: int, referee: "Referee") -> None:
        """The stones have changed, and are about to be judged."""
        if self._lift and since(now, self._lifted_at) >= TOUCH_MS:
            referee.touched.setdefault(*self._lift)

    def follow(self, now: int, referee: "Referee", about: "Record", playing: bool) -> None:
        hypothesis, verdict = referee.hypothesis, referee.verdict
        position, source = hypothesis.position, POINT_OF_BIT.get(verdict.missing)
        # The last stone of a spill to be put back was never lifted to be moved.
        by_hand = playing and not verdict.wrong and position != self._upset
        lift = None
        if by_hand and source is not None and position.turn != referee.computer:
            lift = (position, source) if targets(position, referee.game.rules, source) else None
        if lift != self._lift:
            self._lift, self._lifted_at = lift, now
        if verdict.wrong or not verdict.missing:
            self._upset = position if verdict.wrong else None
        referee.touched = _still_open(referee)
        about.pop("touched", None)
        if position in referee.touched and position == referee.game.position:
            about["touched"] = [referee.game.length, POINTS[referee.touched[position]]]

    def add_cues(self, cues: "Cues", referee: "Referee") -> None:
        source = referee.touched.get(referee.hypothesis.position)
        if source is not None and not referee.verdict.missing >> source & 1:
            cues["cursor"] = 1 << source
            cues["movable"] = cues.get("movable", 0) & 1 << source
            for name in _OF_OTHER_STONES:
                cues.pop(name, None)


def _still_open(referee: "Referee") -> "dict[Position, int]":
    """Touches in the turns that hands can still change. A stone that has moved was touched."""
    touched, position = {}, referee.hypothesis.start
    for turn in referee.hypothesis.turns:
        if turn.source is not None and position.turn != referee.computer:
            touched[position] = turn.source
        position = position.after(turn)
    if position in referee.touched:
        touched[position] = referee.touched[position]
    return touched
