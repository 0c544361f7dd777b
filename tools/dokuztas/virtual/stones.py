"""Setting out the stones of a simulated board, and packing them away."""

import json

from millboard.activities.greeting import GREETING_MS
from millboard.storage.codec import to_record
from ninemen import POINTS, Game, Position, names_in
from ninemen.rules import BLACK, RED

from ..sim import Simulation

SETTLE_MS = 500  # the firmware promises that a state held this long counts, and is saved


def stones_of(position: Position) -> dict[str, str]:
    """The colour on each point that has a stone."""
    return {name: colour for colour in (RED, BLACK) for name in names_in(position.stones(colour))}


def set_out(simulation: Simulation, stones: dict[str, str]) -> None:
    for point in POINTS:
        simulation.put(point, stones.get(point, "empty"))


def set_as_left(simulation: Simulation) -> dict[str, str]:
    """Start a saved board with the stones of its game in place, and give those."""
    assert simulation.app
    table = simulation.app.kit.table
    stones, doubted = stones_of(table.referee.hypothesis.position), names_in(table.strange)
    # A switch believes in a stone that a lesson has used only once it has seen it land.
    set_out(simulation, {point: stones[point] for point in stones if point not in doubted})
    simulation.wait(GREETING_MS + SETTLE_MS)
    if doubted:
        set_out(simulation, stones)
        simulation.wait(SETTLE_MS)
    return stones


def pack_away(simulation: Simulation) -> None:
    """Have the board keep its game and begin another, then take every stone off."""
    if simulation.app:
        fresh = Game(simulation.app.kit.settings.rules())
        simulation.ask("load " + json.dumps(to_record(fresh)))
    set_out(simulation, {})
    simulation.wait(SETTLE_MS)
