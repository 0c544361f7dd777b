"""Move numbers as a check. While stones are placed, a game with a turn left out is still legal."""

import re

from .errors import GameFileError
from .lexer import Word
from .turns import is_blacks


def check_numbers(
    numbers: list[tuple[Word, int]], length: int, set_up: bool, black_first: bool
) -> None:
    """Refuse numbers that show one of the first `length` turns to be missing.

    Each comes with the count of turns before it. They may count turns or pairs of turns.
    A game that is `set_up` may begin at any number.
    """
    numbers = [(word, turns) for word, turns in numbers if turns <= length]
    values = [int(re.sub("[^0-9]", "", word.text)) for word, _ in numbers]
    if not numbers or _markdown(numbers):
        return
    if len(numbers) == 1 and numbers[0][0].text.isdigit() and length > 2:
        raise GameFileError("not-a-turn", numbers[0][0].line, numbers[0][0].text)
    first = values[0] if set_up and not numbers[0][1] else 1
    # Turns to a number, and how many of the first number's turns come before the game.
    ways = [(2, 0)] + ([(2, 1)] if black_first or set_up else [])
    if values[1:2] == [first + 1]:
        ways.append((1, 0))
    # Black's turn has the number of red's, with dots or simply repeated.
    blacks = [
        is_blacks(word) or values[i - 1 : i] == [values[i]] for i, (word, _) in enumerate(numbers)
    ]
    misfits = []
    for size, late in ways:
        wrong = [
            index
            for index, (_, turns) in enumerate(numbers)
            if not _fits(values[index] - first, blacks[index], turns, size, late)
        ]
        # A mistyped number does no harm if a later one fits. A bare one may be half of a turn.
        if all(
            index < len(numbers) - 1 and not numbers[index][0].text.isdigit() for index in wrong
        ):
            return
        misfits.append(wrong[0])
    word = numbers[max(misfits)][0]
    raise GameFileError("numbering", word.line, word.text)


def _markdown(numbers: list[tuple[Word, int]]) -> bool:
    """Whether this is a list that has `1.` before every item."""
    return not numbers[0][1] and all(word.text == "1." for word, _ in numbers)


def _fits(number: int, blacks: bool, turns: int, size: int, late: int) -> bool:
    if not turns:
        return number == 0
    expected, second = divmod(turns + late, size)
    return number == expected and (size == 1 or bool(second) == blacks)
