"""Finds the exact result of any position of a game, by searching down to the solved endings."""

from threading import Lock

from ninemen import Position, Rules, Turn
from ninemen.moves import legal_turns, winner
from ninemen.search.bitboard import to_bitboard

from . import files
from .endings import Endings
from .placing import PLACED, WON, exact_score, new_memory


class Oracle:
    """Ignores both draw rules. Every ending that a position can lead to must be solved."""

    def __init__(self, rules: Rules, endings: Endings, entries: int = 1 << 22) -> None:
        self.rules, self.endings = rules, endings
        self.memory, self._lock = new_memory(entries), Lock()

    @classmethod
    def whole(cls, rules: Rules, entries: int = 1 << 24) -> "Oracle":
        """An oracle for every position. It first solves what the cache folder lacks."""
        endings = Endings(rules, folder=files.folder())
        for _ in endings.solve_all():
            pass
        return cls(rules, endings, entries)

    def turns_left(self, position: Position) -> int | None:
        """The turns to the end with best play: odd if the mover wins, and None for a draw."""
        hands = position.own_hand + position.other_hand
        if winner(position, self.rules):
            return 0
        if not hands:
            return self.endings.turns_left(position)
        outcome = self.outcome(position)
        if not outcome:
            return None
        window = (0, WON) if outcome > 0 else (-WON, 0)
        return PLACED + hands - abs(self._score(position, *window))

    def outcome(self, position: Position) -> int:
        """1 if the player to move wins, -1 if they lose, and 0 for a draw."""
        return -1 if not self.reaches(position, 0) else int(self.reaches(position, 1))

    def reaches(self, position: Position, outcome: int) -> bool:
        """Whether the player to move gets `outcome`, or a better one."""
        return outcome < 0 or self._score(position, outcome - 1, outcome) >= outcome

    def keeps(self, position: Position, turn: Turn, outcome: int) -> bool:
        """Whether `turn` keeps `outcome` for the player to move."""
        return outcome < 0 or not self.reaches(position.after(turn), 1 - outcome)

    def right_turns(self, position: Position) -> list[Turn]:
        """The turns that keep the position's outcome."""
        outcome = self.outcome(position)
        return [t for t in legal_turns(position, self.rules) if self.keeps(position, t, outcome)]

    def _score(self, position: Position, alpha: int, beta: int) -> int:
        hands = position.own_hand + position.other_hand
        if position.own_hand != hands + 1 >> 1:
            raise ValueError("The oracle needs equal hands, or one stone more for the mover.")
        own, other, endings = to_bitboard(position.own), to_bitboard(position.other), self.endings
        with self._lock:  # The search works in `memory`, and lets other threads run.
            return exact_score(
                endings.tables, self.memory, own, other, hands, alpha, beta, endings.flags
            )
