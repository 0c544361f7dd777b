"""Analyses a position: its best few turns, and the line that the search expects after each."""

from dataclasses import dataclass

from ninemen import Game, Position, Turn
from ninemen.moves import winner
from ninemen.search import STONE, WIN, WON, Search
from ninemen.search.bitboard import canonical, to_bitboard
from ninemen.search.blocking import analysis_search, finish

from .outcome import Outcome, Solved

_LONGEST_LINE = 12


@dataclass(frozen=True)
class Candidate:
    """One analysed turn."""

    turn: Turn
    score: int  # for the player to move
    depth: int  # turns looked ahead, both players' counted
    line: list[Turn]  # beginning with `turn`
    proved: bool  # the win, draw or loss is certain
    book: bool  # the turn is in the opening book, and so gives nothing away
    mirrors: list[Turn]  # the other turns that lead to a mirror image of the same position
    outcome: Outcome | None = None  # exactly, from the solved game

    @property
    def ends_in(self) -> int | None:
        """The turns to a forced win, negated for a forced loss, or None if neither is forced."""
        if self.outcome:
            return self.outcome.turns and self.outcome.sign * self.outcome.turns
        if abs(self.score) <= WON:
            return None
        return WIN - self.score if self.score > 0 else -WIN - self.score

    @property
    def stones(self) -> float | None:
        decided = self.ends_in or (self.outcome and self.outcome.sign)
        return None if decided else round(self.score / STONE, 2)


def candidates(game: Game, most: int, nodes: int) -> list[Candidate]:
    """The best turn, then the best of the rest, and so on, each with `nodes` of its own."""
    search, among, found = analysis_search(), game.legal_turns(), []
    while among and len(found) < most:
        _analyse(search, game, nodes, among)
        turn, score, depth, proved = search.turn, search.score, search.depth, search.proved
        book = search.book
        turns = WIN - abs(score) if proved and score else depth
        line = _line(search, game, turn, turns, nodes)
        among.remove(turn)
        mirrors = _mirrors(game, turn, among)
        found.append(Candidate(turn, score, depth, line, proved, book, mirrors))
        among = [other for other in among if other not in mirrors]
    return found


def exact_candidates(game: Game, most: int, solved: Solved) -> list[Candidate]:
    """The best turns by the solved game, or none if that does not reach this position."""
    outcomes, found = solved(game) or {}, []
    among = list(outcomes)
    while among and len(found) < most:
        turn = among.pop(0)
        mirrors, outcome, line = _mirrors(game, turn, among), outcomes[turn], [turn]
        game.play(turn)
        while len(line) < min(outcome.turns or 0, _LONGEST_LINE) and (replies := solved(game)):
            line.append(next(iter(replies)))
            game.play(line[-1])
        for _ in line:
            game.undo()
        found.append(Candidate(turn, 0, 0, line, True, False, mirrors, outcome))
        among = [other for other in among if other not in mirrors]
    return found


def class_of(position: Position) -> tuple[int, int]:
    """The position's canonical form, which all its mirror images share."""
    return canonical(to_bitboard(position.own), to_bitboard(position.other))[:2]


def _mirrors(game: Game, turn: Turn, others: list[Turn]) -> list[Turn]:
    def image(each: Turn) -> tuple[int, int]:
        return class_of(game.position.after(each))

    # After some quiet turns, one of two mirror images may be a repetition.
    may_repeat = game.quiet_turns > 2 and game.rules.draw_repetition and not turn.captures
    return [] if may_repeat else [other for other in others if image(other) == image(turn)]


def best_other_turn(game: Game, played: Turn, nodes: int) -> Turn | None:
    """The best turn but `played`, or None if that is the only turn."""
    search, others = analysis_search(), [turn for turn in game.legal_turns() if turn != played]
    if others:
        _analyse(search, game, nodes, others)
    return search.turn if others else None


def is_proved_drawn(game: Game, search: Search) -> bool:
    """Whether the stored endings prove that the position is a draw."""
    _analyse(search, game, 1, None)
    return search.proved and not search.score


def is_in_book(game: Game, turn: Turn) -> bool:
    """Whether the opening book proves that `turn` gives nothing away."""
    search = analysis_search()
    _analyse(search, game, 1, [turn])
    return search.book


def _line(search: Search, game: Game, first: Turn, turns: int, nodes: int) -> list[Turn]:
    """The expected play from `first`. Each reply gets half the nodes of the one before."""
    line = [first]
    game.play(first)
    while len(line) < turns and not winner(game.position, game.rules):
        _analyse(search, game, nodes >> len(line), None)
        line.append(search.turn)
        game.play(search.turn)
    for _ in line:
        game.undo()
    return line


def _analyse(search: Search, game: Game, nodes: int, among: list[Turn] | None) -> None:
    search.start_analysis(game, nodes, among)
    finish(search)
