"""Opens a stored game, and checks all of it. On a Pico this code goes again after each use."""

from ninemen import IllegalTurn, Position
from ninemen.moves import must_pass, targets
from ninemen.turn import PASS

from ..referee import Referee
from ..storage.atomic import Damaged, field
from ..storage.codec import about_in, from_record, is_scrap, unpack_turns
from .sitting import Sitting

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninemen import Game, Rules, Turn

    from ..storage.codec import Record
    from ..storage.store import Store


def resume(record: "Record") -> Sitting:
    """Raises Damaged unless every part of the record fits the rest."""
    game = from_record(record)
    final, open_turns = field(record, "final", int), unpack_turns(field(record, "open", str))
    if not 0 <= final <= game.length:
        raise Damaged("final is beyond the game")
    _check_moves(game.position_at(final), game.rules, open_turns)
    referee = Referee(game, final, open_turns)
    finished, recorded = list(referee.hypothesis.finished), game.turns_from(final)
    if finished != (recorded[: len(finished)] if referee.hypothesis.owed else recorded):
        raise Damaged("the open turns are not the game's")
    undone = unpack_turns(field(record, "undone", str))
    unfinished = unpack_turns(field(record, "unfinished", str, ""))
    if undone[-1:] == [PASS] and not must_pass(game.position, game.rules):
        undone.pop()  # a record may have a forced pass in both places
    if undone or unfinished:
        if open_turns:
            raise Damaged("turns are both open and undone")
        _check_undone(game, undone, unfinished)
    seed, earlier = field(record, "seed", int), field(record, "earlier", int, 0)
    return Sitting(referee, seed, about_in(record), earlier, undone, unfinished)


def bring_back(store: "Store") -> "Sitting | None":
    """Make the newest real game the game in play, or else the newest of all."""
    waiting = store.waiting_games()
    for fits in (_is_real, bool):
        for at, record in reversed(waiting):
            if fits(record):
                sitting = resume(record)
                store.drop(at)
                return sitting
        for number in reversed(store.kept):
            record = store.kept_game(number)
            if record and fits(record) and (sitting := store.files.load(f"games/{number}", resume)):
                store.unkeep(number)
                return sitting
    return None


def _is_real(record: "Record") -> bool:
    """A game that was set up on purpose is no child's scrap, however short."""
    openings = (str(Position("red")), str(Position("black")))
    return not is_scrap(record) or record.get("start") not in openings


def _check_undone(game: "Game", undone: "list[Turn]", unfinished: "list[Turn]") -> None:
    """They must be fit to be played again."""
    try:
        for turn in reversed(undone):
            game.play(turn)
    except IllegalTurn as error:
        raise Damaged(str(error))
    _check_moves(game.position, game.rules, unfinished)
    if len(Referee(game, game.length, unfinished).unfinished) != len(unfinished):
        raise Damaged("an unfinished turn owes no capture")
    for _ in undone:
        game.undo()


def _check_moves(position: "Position", rules: "Rules", turns: "Sequence[Turn]") -> None:
    """These may be legal turns that lack their captures."""
    for turn in turns:
        if turn.target is None:
            possible = turn == PASS and must_pass(position, rules)
        else:
            possible = targets(position, rules, turn.source) >> turn.target & 1
        if not possible or turn.captures & ~position.other:
            raise Damaged("an open turn is not possible")
        position = position.after(turn)
