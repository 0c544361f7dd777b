"""One player's whole turn, and how it is written."""

from .board import POINTS, NotationError, names_in, points_in

_NO_POINT = 46  # a dot
_FIRST_POINT = 97  # a
PACKED_SIZE = 4


class Turn:
    """A stone goes from `source` (None: the hand) to `target`, and takes the mask `captures`.

    A pass has no target.
    """

    __slots__ = ("captures", "source", "target")

    def __init__(self, source: "int | None", target: "int | None", captures: int = 0) -> None:
        self.source = source
        self.target = target
        self.captures = captures

    @staticmethod
    def parse(text: str) -> "Turn":
        """Read `d2`, `d2-d3`, `d2-d3xa1`, `d2xa1xg7` or `pass`."""
        from .notation import read_turn

        parts = read_turn(text)
        return PASS if parts[1] is None else Turn(*parts)

    def pack(self) -> bytes:
        """Four letters: source, target and two captures, `a` to `x` by point or `.` for none."""
        # Written out, since a Pico does this for each turn of a saved game before it is ready.
        packed, source, target = bytearray(b"...."), self.source, self.target
        if source is not None:
            packed[0] = _FIRST_POINT + source
        if target is not None:
            packed[1] = _FIRST_POINT + target
        if self.captures:
            for at, point in enumerate(points_in(self.captures)[:2]):
                packed[2 + at] = _FIRST_POINT + point
        return bytes(packed)

    @staticmethod
    def unpack(packed: "bytes | bytearray", index: int = 0) -> "Turn":
        """The turn at `index` in a run of packed turns."""
        at, captures = index * PACKED_SIZE, 0
        for taken in range(at + 2, at + PACKED_SIZE):
            if packed[taken] != _NO_POINT:
                captures |= 1 << (_unpack_point(packed[taken]) or 0)
        return Turn(_unpack_point(packed[at]), _unpack_point(packed[at + 1]), captures)

    def same_move(self, other: "Turn") -> bool:
        """Whether both move the same stone to the same point, whatever they take."""
        return self.target == other.target and self.source == other.source

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Turn) and self.same_move(other) and self.captures == other.captures

    def __hash__(self) -> int:
        return hash((self.source, self.target, self.captures))

    def __str__(self) -> str:
        if self.target is None:
            return "pass"
        text = POINTS[self.target]
        if self.source is not None:
            text = POINTS[self.source] + "-" + text
        return "x".join([text] + names_in(self.captures)) if self.captures else text

    def __repr__(self) -> str:
        return f"Turn.parse('{self}')"


def _unpack_point(letter: int) -> "int | None":
    if letter == _NO_POINT:
        return None
    if not 0 <= letter - _FIRST_POINT < len(POINTS):
        raise NotationError("A packed turn holds only the letters a to x and dots.")
    return letter - _FIRST_POINT


PASS = Turn(None, None)
