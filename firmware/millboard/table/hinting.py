"""Which turn to hint at. This file is loaded when the first hint is wanted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ninemen import Turn
    from ninemen.search import Search

    from ..referee import Referee

    Run = Callable[[Callable[[Search], None]], Generator[None, None, Search]]

HINT_NODES = 6000  # sound advice, within a second


def hint(referee: "Referee", run: "Run") -> "Generator[None, None, Turn]":
    """The best of the turns that are still open to the player, who may have begun one."""
    game, owed, among = referee.game, referee.hypothesis.owed, None
    if owed and referee.unfinished:
        move = referee.unfinished[0]
        among = [
            turn
            for turn in game.legal_turns()
            if turn.same_move(move)
            and turn.captures & move.captures == move.captures
            and turn.captures & owed.stones
        ]
    elif referee.touched:
        among = [turn for turn in game.legal_turns() if referee.may_move(turn.source)]
    search = yield from run(lambda search: search.start_analysis(game, HINT_NODES, among))
    return search.turn
