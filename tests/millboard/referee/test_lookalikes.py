"""Each kind of scene that the evenings leave out: what the board reads, and that Undo mends it."""

from dataclasses import dataclass

import pytest

from dokuztas.sim import Simulation
from dokuztas.status import summary
from ninemen import POINTS, Position, Turn, names_in
from tests.untidy.judge import kept_games
from tests.untidy.lookalikes import KINDS
from tests.untidy.play import stones_of

BOTH = ("colour", "switch")
NEAR_A_MILL = "a7 b6 d7 d2"  # red closes it on g7


@dataclass
class Scene:
    before: str  # turns that are played tidily
    hands: str  # `a7` lifts a stone, and `a7=red` puts one down
    reads: str  # the record that follows
    meant: str  # and the one that the players had in mind
    sensors: tuple = BOTH
    takebacks: str = "on"
    start: str = ""


SCENES = {
    "newest_stone_lifted": Scene(
        NEAR_A_MILL, "d2 g7=red", "a7 b6 d7 g7", f"{NEAR_A_MILL} g7xd2", sensors=("switch",)
    ),
    "stray_stone_with_takebacks_off": Scene(
        "a7 b6", "a7 g1=red a7=red g1", "a7 b6 g1", "a7 b6", takebacks="off"
    ),
    "capture_and_reply_swapped": Scene(
        "",
        "g4 g7=red b6 b2 b4=black",
        "g4-g7xb6 b2-b4",
        "g4-g7xb2 b6-b4",
        start="rr./b../.../.....r/..b/b../r.b r 0 0",
    ),
    "taken_stone_put_back": Scene(
        NEAR_A_MILL, "g7=red b6 b6=black d2", f"{NEAR_A_MILL} g7xb6 b6", f"{NEAR_A_MILL} g7xd2"
    ),
    "captured_point_refilled": Scene(
        f"{NEAR_A_MILL} g7xb6",
        "d2 b6=black d2=black",
        f"{NEAR_A_MILL} g7xd2 d2",
        f"{NEAR_A_MILL} g7xb6 b6",
    ),
    "knocked_stone_back_late": Scene("a7 b6", "a7 g1=red wait a7=red", "a7 b6", "a7 b6 g1"),
    "only_stone_moved_with_takebacks_off": Scene("d6", "d6 e4=red", "d6", "e4", takebacks="off"),
    "moved_back_after_a_pass": Scene(
        "",
        "f4 g4=red g4 f4=red",
        "f4-g4 pass g4-f4",
        "",
        start="bbb/.r./.../r...r./.../.../... r 0 0",
    ),
}


class Board(Simulation):
    def __init__(self, sensors, takebacks="on"):
        super().__init__({"sensors": sensors, "takebacks": takebacks})
        self.wait(3000)

    @property
    def moves(self):
        return summary(self.status())["moves"]

    def do(self, steps, pause=600):
        for point, _, colour in (step.partition("=") for step in steps.split()):
            if point != "wait":
                self.put(point, colour or "empty")
            self.wait(4000 if point == "wait" else pause)

    def play(self, moves):
        for turn in map(Turn.parse, moves):
            lift = "" if turn.source is None else POINTS[turn.source]
            land = f"{POINTS[turn.target]}={self.status()['turn']}"
            self.do(" ".join([lift, land, *names_in(turn.captures)]))

    def undo(self):
        self.press("undo")
        self.wait(600)

    def follow_the_lights(self):
        self.wait(600)
        stones = stones_of(Position.parse(self.ask("view brief")["position"]))
        self.do(" ".join(self.status()["cues"].get("remove", [])))
        self.do(" ".join(f"{p}={stones[p]}" for p in self.status()["cues"].get("restore", [])))

    def mend(self, meant):
        """Undo until the record is true, follow the lights, and play the rest tidily."""
        for _ in self.moves:
            if self.moves != meant[: len(self.moves)]:
                self.undo()
        self.follow_the_lights()
        self.play(meant[len(self.moves) :])
        assert self.moves == meant
        assert not {"remove", "restore", "capture"} & set(self.status()["cues"])


@pytest.mark.parametrize(
    ("kind", "sensors"), [(kind, s) for kind, scene in SCENES.items() for s in scene.sensors]
)
def test_undo_mends_what_was_misread(kind, sensors):
    scene = SCENES[kind]
    board = Board(sensors, scene.takebacks)
    if scene.start:
        board.start(scene.start)
        board.follow_the_lights()
    board.play(scene.before.split())
    board.do(scene.hands)
    assert board.moves == scene.reads.split()
    board.mend(scene.meant.split())


@pytest.mark.parametrize("sensors", BOTH)
def test_a_first_stone_on_an_old_point_is_read_as_the_old_game_coming_back(sensors):
    board, old = Board(sensors), NEAR_A_MILL.split()
    board.play(old)
    board.do("a7 b6 d7 d2", pause=0)
    board.wait(1000)
    board.do("d7=red", pause=3000)
    assert board.moves == old
    assert sorted(board.status()["cues"]["restore"]) == ["a7", "b6", "d2"]
    # No turn was misread, so there is none to undo: the stone is lifted, and put down again.
    board.do("d7", pause=2500)
    board.play(["d7", "f4"])
    assert board.moves == ["d7", "f4"]
    assert kept_games(board) == [old]


@pytest.mark.parametrize("sensors", BOTH)
def test_a_finished_game_that_is_swept_and_put_straight_back_is_read_as_the_next(sensors):
    board, won = Board(sensors), ["g4-g7xb6"]
    board.start("rr./b../.../.....r/..b/b../r.. r 0 0")
    board.follow_the_lights()
    board.play(won)
    board.do("a7 d7 g7 e3 b2 a1", pause=0)
    board.wait(1000)
    board.do("a7=red")
    assert board.moves == ["a7"]
    board.do("a7", pause=2500)
    board.undo()
    board.mend(won)
    assert board.status()["result"] == "red"


def test_these_are_the_kinds_that_the_evenings_leave_out():
    between_games = ["first_stone_on_an_old_point", "spill_after_a_result"]
    assert sorted([*SCENES, *between_games]) == sorted(KINDS)
