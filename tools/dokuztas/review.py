"""Reviews a game: who stood better, which turns were mistakes, and what was better."""

import math
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass

from ninemen import Game, Turn
from ninemen.board import count
from ninemen.moves import legal_turns
from ninemen.rules import BLACK, RED
from ninemen.search import STONE, WON, Search, analyse
from ninemen.search.blocking import analysis_search

from .outcome import Solved, unsolved
from .study import best_other_turn, is_in_book, is_proved_drawn

MOST_TURNS_REVIEWED = 2000  # about what a board takes in one request
NODES = 6000
RECHECK_FACTOR = 4  # a suspected mistake is searched again with this many times the nodes

# What a turn must give away, on the scale of `Verdict.standing`. A stone, from level, is 0.32.
MISTAKE, BLUNDER = 0.2, 0.5
OVERSIGHT = 0.06  # this smaller loss is a mistake too, if the turn overlooked a mill
CLEARLY_AHEAD = 0.3
_LAST_TURNS = 4  # a slow loss is looked for among at least this many of the loser's turns
_CACHE_SIZE = 2 * MOST_TURNS_REVIEWED

Analyse = Callable[[Game, int], tuple[Turn, int]]


@dataclass(frozen=True)
class Verdict:
    """The judgement of one position, and of the turn that was played from it."""

    standing: float  # from -1, where black wins by force, to 1, where red does
    stones: float  # the same in stones' worth, which means nothing once `forced`
    forced: bool
    best: str | None  # None once the game is won
    fault: str | None = None  # "mistake" or "blunder"
    drawn: bool = False  # by proof, if both play their best
    exact: bool = False  # The solved game gave all of this, and nothing is estimated.
    turns: int | None = None  # to the end, if it is exact and one player wins


def judge(
    game: Game, nodes: int = NODES, analyse: Analyse = analyse, solved: Solved = unsolved
) -> Iterator[Verdict]:
    """Yield a verdict for each position of the game, the last included."""
    replay, search, analyse = (
        Game(game.rules, game.start),
        analysis_search(),
        _to_end(game, analyse),
    )
    analyse = with_cache(analyse)  # Each position is also the one after the turn before.
    for played in game.turns:
        yield _exact_verdict(replay, played, solved) or _estimate(
            replay, played, search, nodes, analyse
        )
        replay.play(played)
    if not game.result and (verdict := _exact_verdict(replay, None, solved)):
        yield verdict
    else:
        best, score = analyse(replay, nodes)
        won = game.result in (RED, BLACK)
        yield _verdict(replay, search, score, None if won else str(best), None)


def _estimate(game: Game, played: Turn, search: Search, nodes: int, analyse: Analyse) -> Verdict:
    best, score = analyse(game, nodes)
    fault = _fault(game, played, best, score, _score_of(game, played, nodes, analyse))
    if fault:
        best, score, played_score = _compare_deeper(game, played, RECHECK_FACTOR * nodes, analyse)
        fault = _fault(game, played, best, score, played_score)
    return _verdict(game, search, score, str(best), fault)


def _exact_verdict(game: Game, played: Turn | None, solved: Solved) -> Verdict | None:
    """Where the game is solved, a turn is a fault just if it changes the outcome."""
    outcomes = solved(game)
    if not outcomes:
        return None
    best, outcome = next(iter(outcomes.items()))
    fault = "blunder" if played and outcomes[played].sign < outcome.sign else None
    standing = outcome.sign if game.position.turn == RED else -outcome.sign
    return Verdict(standing, 0, bool(standing), str(best), fault, not standing, True, outcome.turns)


def _to_end(whole: Game, analyse: Analyse) -> Analyse:
    """Wrap `analyse`, so that a draw by rule scores 0. One that was played on does not."""

    def analyse_to_end(game: Game, nodes: int) -> tuple[Turn, int]:
        best, score = analyse(game, nodes)
        played_on = game.length < whole.length and whole.pack().startswith(game.pack())
        return best, 0 if game.result == "draw" and not played_on else score

    return analyse_to_end


def judge_last_turn(
    game: Game, nodes: int = NODES, analyse: Analyse = analyse, solved: Solved = unsolved
) -> Verdict:
    """The verdict on the position before a game's last turn, and on that turn."""
    analyse, replay = _to_end(game, analyse), copy(game)
    played = replay.undo()
    if verdict := _exact_verdict(replay, played, solved):
        return verdict
    best, score, played_score = _compare_deeper(replay, played, RECHECK_FACTOR * nodes, analyse)
    fault = _fault(replay, played, best, score, played_score)
    return _verdict(replay, analysis_search(), score, str(best), fault)


def turning_point(
    game: Game, verdicts: Sequence[Verdict], result: str | None = None, nodes: int = NODES
) -> tuple[int, str] | None:
    """The index of the turn that lost the game, and a better turn. `result` is a declared one.

    It is the loser's last fault while the game could still be held. With no such fault, it is
    the late turn on which another turn gains most. The search goes back and deeper until one does.
    """
    holdable = _holdable_turns(game, verdicts, result)
    if faults := [index for index in holdable if verdicts[index].fault]:
        return faults[-1], verdicts[faults[-1]].best or ""
    estimated, found = [index for index in holdable if not verdicts[index].exact], []
    for deep in (RECHECK_FACTOR * nodes, RECHECK_FACTOR**2 * nodes):
        replay = copy(game)
        for tried, index in enumerate(reversed(estimated), 1):
            while replay.length > index:
                replay.undo()
            played = game.turn_at(index)
            if not is_in_book(replay, played) and (other := best_other_turn(replay, played, deep)):
                found.append((_gain(replay, other, played, deep, analyse), index, str(other)))
            if tried >= _LAST_TURNS and found and max(found)[0] >= OVERSIGHT:
                break
        gain, index, better = max(found, default=(0, 0, ""))
        if gain > 0:
            return index, better
    return None


def improves_on(game: Game, turn: Turn, played: Turn, analyse: Analyse, solved: Solved) -> bool:
    """Whether `turn` is clearly better than the one that was `played` from a game's position."""
    if outcomes := solved(game):
        return outcomes[turn].sign > outcomes[played].sign
    return _gain(game, turn, played, RECHECK_FACTOR * NODES, _to_end(game, analyse)) >= OVERSIGHT


def _gain(game: Game, turn: Turn, played: Turn, nodes: int, analyse: Analyse) -> float:
    """How much standing `turn` has over `played`, when both are searched equally deep."""
    new, old = (_standing(_score_of(game, each, nodes, analyse)) for each in (turn, played))
    return new - old


def _holdable_turns(game: Game, verdicts: Sequence[Verdict], result: str | None) -> list[int]:
    """The loser's turns from positions that could be held, since the loser last stood better."""
    sign = math.copysign(1, verdicts[-1].standing)
    behind = BLACK if sign > 0 else RED
    if abs(verdicts[-1].standing) < CLEARLY_AHEAD or (result or game.result) in (behind, "draw"):
        return []
    leads = [verdict.standing * sign for verdict in verdicts]
    last_led = max((at for at, lead in enumerate(leads) if lead <= -CLEARLY_AHEAD), default=0)
    return [
        index
        for index in range(game.start.turn != behind, game.length, 2)
        if index >= last_led and leads[index] < CLEARLY_AHEAD
    ]


def with_cache(analyse: Analyse) -> Analyse:
    """Wrap `analyse` in a cache, so that a game that has grown by a turn is quick to review."""
    cache: dict[object, tuple[Turn, int]] = {}

    def cached(game: Game, nodes: int) -> tuple[Turn, int]:
        key = game.rules, game.start, game.pack(), nodes
        if len(cache) > _CACHE_SIZE:
            cache.clear()
        answer = cache[key] = cache.get(key) or analyse(game, nodes)
        return answer

    return cached


def _fault(game: Game, played: Turn, best: Turn, score: int, played_score: int) -> str | None:
    """`mistake`, `blunder` or None, by how far `played` scores below `best`."""
    loss = _standing(score) - _standing(played_score)
    if played == best or loss < OVERSIGHT or is_in_book(game, played):
        return None
    if loss >= BLUNDER:
        return "blunder"
    overlooked = _net_captures(game, best) > _net_captures(game, played)
    return "mistake" if loss >= MISTAKE or overlooked else None


def _net_captures(game: Game, turn: Turn) -> int:
    """The stones that `turn` takes, less the most that the reply can."""
    replies = legal_turns(game.position.after(turn), game.rules)
    return count(turn.captures) - max((count(reply.captures) for reply in replies), default=0)


def _compare_deeper(
    game: Game, played: Turn, nodes: int, analyse: Analyse
) -> tuple[Turn, int, int]:
    """Search again, and return the best turn, its score, and the score of `played`.

    Both turns are searched from the same side and equally deep. Otherwise a loss that was coming
    anyway would be blamed on the turn after which the search first saw it.
    """
    best, score = analyse(game, nodes)
    if best == played:
        return best, score, score
    score, played_score = (_score_of(game, turn, nodes, analyse) for turn in (best, played))
    better = best if score > played_score or is_in_book(game, best) else played
    return better, max(score, played_score), played_score


def _score_of(game: Game, turn: Turn, nodes: int, analyse: Analyse) -> int:
    """The score of one turn, for the player who plays it."""
    game.play(turn)
    score = -analyse(game, nodes)[1]
    game.undo()
    return score


def _standing(score: int) -> float:
    """Map a score to -1..1. A stone matters less to a player who is far ahead or behind."""
    return math.copysign(1, score) if abs(score) > WON else math.tanh(score / (3 * STONE))


def _verdict(
    game: Game, search: Search, score: int, best: str | None, fault: str | None
) -> Verdict:
    for_red = score if game.position.turn == RED else -score
    standing, stones = round(_standing(for_red), 3), round(for_red / STONE, 1)
    return Verdict(standing, stones, abs(score) > WON, best, fault, is_proved_drawn(game, search))
