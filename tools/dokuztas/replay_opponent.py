"""Plays the computer's turns in a replayed trace, where today's search might choose others."""

from collections.abc import Callable, Generator

from ninemen import Game, Position, Turn

from .old_levels import FIRST_LEVELS, old_player
from .sim import Simulation

Choosing = Generator[None, None, Turn]

_EARLY_MS = 1000  # A replay may ask for a turn this much later than the board did.


class ReplayOpponent:
    """Chooses the computer's turns in place of the simulated board's own search."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation

    def attach(self) -> None:
        """Take over the computer's turns. Call this again whenever the power has come on."""
        if self._simulation.app:
            self._simulation.app.kit.adviser.consult(self.choose)

    def choose(self, game: Game) -> Choosing:
        """Yield until the turn is chosen, and then return the turn."""
        raise NotImplementedError


class RecordedOpponent(ReplayOpponent):
    """Plays the turns that a trace records in its `computer` events."""

    def __init__(self, simulation: Simulation) -> None:
        super().__init__(simulation)
        self._turn: Turn | None = None
        self._recorded_at = 0
        self.unplayed: list[tuple[int, Turn]] = []

    def expect(self, turn: Turn) -> None:
        """Play this turn when the board asks for the computer's turn."""
        self._turn, self._recorded_at = turn, self._simulation.now
        self.unplayed.append((self._recorded_at, turn))

    def choose(self, game: Game) -> Choosing:
        asked_at, legal = self._simulation.now, game.legal_turns()
        while self._turn not in legal or self._recorded_at < asked_at - _EARLY_MS:
            yield
        self._turn = None
        return self.unplayed.pop()[1]


class SeededOpponent(ReplayOpponent):
    """Searches again from the seed, for a trace that does not record the computer's turns.

    `has_first_levels` is slow, so it is called only at levels that had two forms.
    """

    def __init__(self, simulation: Simulation, has_first_levels: Callable[[], bool]) -> None:
        super().__init__(simulation)
        self._has_first_levels = has_first_levels
        self.reached: set[tuple[int, Position]] = set()

    def choose(self, game: Game) -> Choosing:
        assert self._simulation.app
        kit = self._simulation.app.kit
        self.reached.add((game.length, game.position))
        number = kit.table.level()
        is_first = number in FIRST_LEVELS and self._has_first_levels()
        level, search, step_nodes = old_player(number, is_first)
        search.start(game, level.at(game.position), kit.adviser.seed(), kit.adviser.node_limit())
        yield
        while not search.step(step_nodes):
            yield
        return search.turn
