"""Going over a game: who stood better, which turns were mistakes, and what was better."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ninemen import Game, Turn
from ninemen.board import count
from ninemen.moves import legal_turns
from ninemen.rules import BLACK, RED
from ninemen.search import STONE, WON, Search, analyse

from .study import is_proved_drawn

MOST_TURNS = 2000  # about what a board takes in one request
NODES = 6000
SECOND_LOOK = 4  # times the nodes, before a turn is called a mistake

# What a turn must give away, on the scale of `Verdict.standing`. A stone, from level, is 0.32.
MISTAKE, BLUNDER = 0.2, 0.5
SLIP = 0.06  # is enough if a mill was plainly overlooked, which no doubt in the scores can excuse
CLEARLY_AHEAD = 0.3
_LAST_CHANCES = 4  # of the loser's turns, among which a slow loss is looked for
_REMEMBERED = 2 * MOST_TURNS

Analyse = Callable[[Game, int], tuple[Turn, int]]


@dataclass(frozen=True)
class Verdict:
    """On one position, and on the turn that was played from it."""

    standing: float  # from -1, where black wins by force, to 1, where red does
    stones: float  # the same in stones' worth, which means nothing once `forced`
    forced: bool
    best: str | None  # None once the game is won
    fault: str | None = None  # "mistake" or "blunder"
    drawn: bool = False  # by proof, if both play their best


def judge(game: Game, nodes: int = NODES, analyse: Analyse = analyse) -> Iterator[Verdict]:
    """A verdict on each position in turn, the last included."""
    replay, search = Game(game.rules, game.start), Search()
    best, score = analyse(replay, nodes)
    for played in game.turns:
        replay.play(played)
        reply, reply_score = analyse(replay, nodes)
        replay.undo()
        fault = _fault(replay, played, best, score, -reply_score)
        if fault:
            best, score, worth = _look_again(replay, played, SECOND_LOOK * nodes, analyse)
            fault = _fault(replay, played, best, score, worth)
        yield _verdict(replay, search, score, str(best), fault)
        replay.play(played)
        best, score = reply, reply_score
    won = game.result in (RED, BLACK)
    yield _verdict(replay, search, score, None if won else str(best), None)


def decisive_turn(game: Game, verdicts: Sequence[Verdict], result: str | None = None) -> int | None:
    """The index of the turn that lost the game. `result` is one that was declared, if any.

    It is the loser's last fault while the game could still be held. With no such fault, it is
    the turn over which most slipped away.
    """
    result = result or game.result
    sign = math.copysign(1, verdicts[-1].standing)
    behind = BLACK if sign > 0 else RED
    if abs(verdicts[-1].standing) < CLEARLY_AHEAD or result in (behind, "draw"):
        return None
    leads = [verdict.standing * sign for verdict in verdicts]
    made_good = max((at for at, lead in enumerate(leads) if lead <= -CLEARLY_AHEAD), default=0)
    chances = [
        index
        for index in range(game.start.turn != behind, game.length, 2)
        if index >= made_good and leads[index] < CLEARLY_AHEAD
    ]
    if faults := [index for index in chances if verdicts[index].fault]:
        return faults[-1]

    def slipped(index: int) -> tuple[bool, float]:
        had_better = verdicts[index].best != str(game.turn_at(index))
        lost = leads[min(index + 2, game.length)] - leads[index]
        return had_better and lost > 0, lost

    return max(chances[-_LAST_CHANCES:], key=slipped, default=None)


def remembering(analyse: Analyse) -> Analyse:
    """The same judge, who need not think again of a game that has only grown by a turn."""
    known: dict[object, tuple[Turn, int]] = {}

    def recall(game: Game, nodes: int) -> tuple[Turn, int]:
        key = game.rules, game.start, game.pack(), nodes
        if len(known) > _REMEMBERED:
            known.clear()
        answer = known[key] = known.get(key) or analyse(game, nodes)
        return answer

    return recall


def _fault(game: Game, played: Turn, best: Turn, score: int, worth: int) -> str | None:
    """What to call `played`, which is worth `worth` where `best` would have had `score`."""
    loss = _standing(score) - _standing(worth)
    if played == best or loss < SLIP:
        return None
    if loss >= BLUNDER:
        return "blunder"
    return "mistake" if loss >= MISTAKE or _haul(game, best) > _haul(game, played) else None


def _haul(game: Game, turn: Turn) -> int:
    """The stones that `turn` takes, less the most that the reply can."""
    replies = legal_turns(game.position.after(turn), game.rules)
    return count(turn.captures) - max((count(reply.captures) for reply in replies), default=0)


def _look_again(game: Game, played: Turn, nodes: int, analyse: Analyse) -> tuple[Turn, int, int]:
    """The best turn, its score, and that of `played`.

    Both turns are weighed from the same side and equally deep. Otherwise a trouble that was
    coming anyway would be blamed on the turn after which it came into sight.
    """
    best, score = analyse(game, nodes)
    if best == played:
        return best, score, score
    score, worth = (_weigh(game, turn, nodes, analyse) for turn in (best, played))
    return (best, score, worth) if score > worth else (played, worth, worth)


def _weigh(game: Game, turn: Turn, nodes: int, analyse: Analyse) -> int:
    game.play(turn)
    score = -analyse(game, nodes)[1]
    game.undo()
    return score


def _standing(score: int) -> float:
    """A stone matters less to a player who is far ahead or far behind."""
    return math.copysign(1, score) if abs(score) > WON else math.tanh(score / (3 * STONE))


def _verdict(
    game: Game, search: Search, score: int, best: str | None, fault: str | None
) -> Verdict:
    for_red = score if game.position.turn == RED else -score
    standing, stones = round(_standing(for_red), 3), round(for_red / STONE, 1)
    return Verdict(standing, stones, abs(score) > WON, best, fault, is_proved_drawn(game, search))
