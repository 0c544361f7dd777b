"""The coach's grades. This file is loaded when the first are wanted."""

from .bitboard import to_move
from .tree import DEEPEST, STONE, WIN, WON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from .slices import Slices
    from .tree import Tree

    Grades = dict[tuple[int | None, int], str]

GOOD, PLAYABLE, LOSING = "good", "playable", "losing"

_PLAIN = 150  # for taking a stone, and against letting a mill close
_GOOD_WITHIN = 40
_LOSING_BY = 150


def weigh_all(
    tree: "Tree", slices: "Slices", codes: "list[int]"
) -> "Generator[None, None, tuple[dict[int, int], int]]":
    """Each turn's worth, and the depth that all were searched to."""
    scores, reached = [0] * len(codes), 0
    for depth in range(1, DEEPEST + 1):
        tree.prepare(depth)
        deeper = []
        for code in codes:
            if slices.attempt(code, depth, -WIN, WIN):
                yield
            if tree.score is None:
                break
            deeper.append(tree.score)
        if len(deeper) < len(codes):
            break
        scores, reached = deeper, depth
        if min(map(abs, scores)) > WON:
            break
    worths = {}
    for code, score in zip(codes, scores):
        if slices.slice_spent(2):
            yield
        if abs(score) <= WON:
            score = max(-WON, min(score + _PLAIN * tree.plain_gain(code), WON))
        worths[code] = score
    return worths, reached


def grades_of(
    slices: "Slices", worths: "dict[int, int]", sound: "list[int]", lead: int
) -> "Generator[None, None, Grades]":
    """`sound` turns are good, however they look. `lead` is the mover's, in stones."""
    moves, grades, best = {}, {}, max(worths.values())
    for code, worth in worths.items():  # a move is worth as much as the best of its captures
        if slices.slice_spent():
            yield
        moves[code & 1023] = max(best if code in sound else worth, moves.get(code & 1023, -WIN))
    for move, worth in moves.items():
        if slices.slice_spent():
            yield
        source, target = to_move(move)
        if target is not None:
            grades[source, target] = _grade_of(worth, best, STONE * lead)
    return grades


def _grade_of(worth: int, best: int, standing: int) -> str:
    """A losing move loses by force, or gives up about a stone that a better move keeps."""
    if worth < -WON or (worth <= best - _LOSING_BY and worth <= standing - STONE):
        return LOSING
    return GOOD if worth > WON or worth >= best - _GOOD_WITHIN else PLAYABLE
