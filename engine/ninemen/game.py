"""A game: its rules, the turns so far, and how it stands."""

from array import array

from . import moves
from .legality import check
from .position import Position
from .rules import BLACK, QUIET_TURNS, RED, Rules
from .turn import PACKED_SIZE, Turn

DRAW = "draw"


class Game:
    """Plays turns from `start`, refusing illegal ones. A draw is announced, never enforced."""

    def __init__(self, rules: "Rules | None" = None, start: "Position | str | None" = None) -> None:
        self.rules = rules or Rules()
        if isinstance(start, str):
            start = Position.parse(start)
        self.start = start or Position(BLACK if self.rules.first == BLACK else RED)
        self.position = self.start
        # History is kept in flat buffers, so a long game gives the Pico's collector no more work.
        self._packed = bytearray()
        self._boards = array("i", (self.start.own, self.start.other))
        self._quiet = array("i", (0,))

    @property
    def length(self) -> int:
        """How many turns have been played."""
        return len(self._packed) // PACKED_SIZE

    @property
    def turns(self) -> "list[Turn]":
        return self.turns_from(0)

    def turns_from(self, index: int) -> "list[Turn]":
        return [Turn.unpack(self._packed, i) for i in range(index, self.length)]

    def pack(self) -> bytes:
        """All the turns, as `Turn.pack` writes them."""
        return bytes(self._packed)

    def legal_turns(self) -> "list[Turn]":
        return moves.legal_turns(self.position, self.rules)

    def play(self, turn: "Turn | str") -> None:
        """Play a turn, or raise NotationError or IllegalTurn and change nothing."""
        if isinstance(turn, str):
            turn = Turn.parse(turn)
        check(self.position, self.rules, turn)
        placed = turn.source is None and turn.target is not None
        quiet = 0 if placed or turn.captures else self.quiet_turns + 1
        self.position = self.position.after(turn)
        self._packed.extend(turn.pack())
        now = self.length
        if now == len(self._quiet):
            self._quiet.append(0)
            self._boards.extend(array("i", (0, 0)))
        self._quiet[now] = quiet
        self._boards[2 * now], self._boards[2 * now + 1] = self.position.own, self.position.other

    def undo(self) -> Turn:
        """Take back the last turn, and return it."""
        if not self._packed:
            raise IndexError("There is no turn to take back.")
        turn = Turn.unpack(self._packed, self.length - 1)
        self._packed[-PACKED_SIZE:] = b""
        self.position = self.position.before(turn)
        return turn

    @property
    def quiet_turns(self) -> int:
        """Turns since the last placement or capture."""
        return self._quiet[self.length]

    def recent_boards(self, turns: int) -> "array[int]":
        """The mover's and the other's stones, pair by pair, from `turns` turns ago to now."""
        return self._boards[2 * (self.length - turns) : 2 * self.length + 2]

    def times_seen(self) -> int:
        """How often this position has stood, now included, with the same player to move."""
        boards, now = self._boards, 2 * self.length
        own, other = boards[now], boards[now + 1]
        times = 1
        for then in range(now - 4, now - 2 * self.quiet_turns - 1, -4):
            if boards[then] == own and boards[then + 1] == other:
                times += 1
        return times

    @property
    def result(self) -> "str | None":
        """`red`, `black`, `draw`, or None while the game goes on."""
        rules = self.rules
        won = moves.winner(self.position, rules)
        if won:
            return won
        # Players who go on past the limit get a fresh count, not a draw at every turn.
        if rules.draw_quiet and self.quiet_turns and self.quiet_turns % QUIET_TURNS == 0:
            return DRAW
        return DRAW if rules.draw_repetition and self.times_seen() >= 3 else None
