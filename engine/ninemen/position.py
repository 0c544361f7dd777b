"""Where the stones stand and who is to move, and how that is written."""

from .board import ALL, points_in
from .rules import BLACK, RED, STONES
from .turn import Turn

_NO_STONES = b".../.../.../....../.../.../..."
_PLACES = bytes([at for at, letter in enumerate(_NO_STONES) if letter == ord(".")])


class Position:
    """The stones as `turn`, the player to move, sees them. Never changed once made."""

    __slots__ = ("other", "other_hand", "own", "own_hand", "turn")

    def __init__(
        self,
        turn: str = RED,
        own: int = 0,
        other: int = 0,
        own_hand: int = STONES,
        other_hand: int = STONES,
    ) -> None:
        self.turn = turn
        self.own = own
        self.other = other
        self.own_hand = own_hand
        self.other_hand = other_hand

    def stones(self, colour: str) -> int:
        """The mask of one player's stones on the board."""
        return self.own if colour == self.turn else self.other

    def hand(self, colour: str) -> int:
        """How many stones one player has yet to place."""
        return self.own_hand if colour == self.turn else self.other_hand

    @property
    def empty(self) -> int:
        return ALL ^ self.own ^ self.other

    def after(self, turn: "Turn | str") -> "Position":
        """The position that `turn` leads to. Whether it is legal is `Game`'s business."""
        move: Turn = turn  # pyright: ignore[reportAssignmentType]
        try:  # `isinstance` would cost a Pico 20 ms at power-on
            target = move.target
        except AttributeError:
            return self.after(Turn.parse(str(turn)))
        own, hand = self.own, self.own_hand
        if target is not None:
            own |= 1 << target
            if move.source is None:
                hand -= 1
            else:
                own ^= 1 << move.source
        colour = BLACK if self.turn == RED else RED
        return Position(colour, self.other & ~move.captures, own, self.other_hand, hand)

    def before(self, turn: Turn) -> "Position":
        """The position from which `turn` led here."""
        mover, hand = self.other, self.other_hand
        if turn.target is not None:
            mover ^= 1 << turn.target
            if turn.source is None:
                hand += 1
            else:
                mover |= 1 << turn.source
        colour = BLACK if self.turn == RED else RED
        return Position(colour, mover, self.own | turn.captures, hand, self.own_hand)

    @staticmethod
    def parse(text: str) -> "Position":
        """Read the stones by rows, the side to move, and red's and black's stones in hand."""
        for opening in (Position(RED), Position(BLACK)):
            if text == str(opening):
                return opening
        from .notation import read_position

        return Position(*read_position(text))

    def _values(self) -> "tuple[str, int, int, int, int]":
        return self.turn, self.own, self.other, self.own_hand, self.other_hand

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __str__(self) -> str:
        rows = bytearray(_NO_STONES)  # not strings, each of which costs a Pico a look-up
        for colour in (RED, BLACK):
            for point in points_in(self.stones(colour)):
                rows[_PLACES[point]] = ord(colour[0])
        return f"{rows.decode()} {self.turn[0]} {self.hand(RED)} {self.hand(BLACK)}"

    def __repr__(self) -> str:
        return f"Position.parse('{self}')"
