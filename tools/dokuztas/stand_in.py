"""Who plays the computer's turns in a replay, since today's computer may not choose as it did."""

from collections.abc import Callable, Generator

from millboard.activities.game import Play
from ninemen import Game, Position, Turn
from ninemen.search import Search, tables
from ninemen.search.levels import Level
from ninemen.viper import words

from .sim import Simulation

Choosing = Generator[None, None, Turn | None]  # None leaves it to today's computer

# The lower levels still play as they did then.
FIRST_RELEASE = {
    6: Level(3500, noise=40, plain=200),
    7: Level(13000, noise=22, plain=200),
    8: Level(55000, noise=6, plain=150),
}
_ITS_SLICE, _ITS_TURNS_SIZE = 110, 1322
_EARLY_MS = 1000  # a replay may settle a turn a little later than the board did


class StandIn:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation

    def sit_down(self) -> None:
        """Needed again whenever the power has come on."""
        activity = self._simulation.app and self._simulation.app.stage.activity
        while activity and not isinstance(activity, Play):
            activity = getattr(activity, "below", None)
        if activity:
            activity.adviser.guest = self.choose

    def choose(self, game: Game) -> Choosing:
        raise NotImplementedError


class Named(StandIn):
    """For a trace that names the computer's turns."""

    def __init__(self, simulation: Simulation) -> None:
        super().__init__(simulation)
        self._turn: Turn | None = None
        self._named_at = 0
        self.unplayed: list[tuple[int, Turn]] = []

    def name(self, turn: Turn) -> None:
        self._turn, self._named_at = turn, self._simulation.now
        self.unplayed.append((self._named_at, turn))

    def choose(self, game: Game) -> Choosing:
        asked_at, legal = self._simulation.now, game.legal_turns()
        while self._turn not in legal or self._named_at < asked_at - _EARLY_MS:
            yield
        self._turn = None
        return self.unplayed.pop()[1]


class Seeded(StandIn):
    """For a trace that has only a seed. `is_old` is asked only where the releases differ."""

    def __init__(self, simulation: Simulation, is_old: Callable[[], bool]) -> None:
        super().__init__(simulation)
        self._is_old = is_old
        self.reached: set[tuple[int, Position]] = set()

    def choose(self, game: Game) -> Choosing:
        assert self._simulation.app
        kit = self._simulation.app.kit
        self.reached.add((game.length, game.position))
        level, seed = FIRST_RELEASE.get(kit.settings["level"]), kit.settings["seed"]
        if level is None or not self._is_old():
            return None
        table, _, terms = tables()
        search = Search((table, words(_ITS_TURNS_SIZE), terms))
        seed = kit.table.seed if seed is None else seed
        search.start(game, level.at(game.position), seed, kit.table.most_nodes())
        yield
        while not search.step(_ITS_SLICE):
            yield
        return search.turn
