import random

import pytest

from ninemen import Position, Rules
from ninemen.moves import legal_turns, winner
from strength.solver import shortest_win
from tests.platforms import lacking

# Won, lost and drawn classes for 3 v 3, 3 v 4 and 4 v 3, as other solvers have counted them.
COUNTS = {
    "standard": [(140_621, 28_736, 269), (102_281, 0, 658_117), (75_397, 3_095, 681_906)],
    "dokuztas": [(90_786, 40_218, 38_622), (161_566, 596_756, 2_076), (711_191, 48_592, 615)],
}
ENDINGS = ((3, 3), (3, 4), (4, 3))


def test_the_small_endings_agree_with_the_counts_the_rules_and_forward_search():
    """One test, so that one process compiles the solver."""
    try:
        from strength import retrograde
    except ImportError:
        lacking("Numba is not installed")
    dice = random.Random(16)
    for preset, counts in COUNTS.items():
        rules = Rules(preset)
        assert [retrograde.census(retrograde.table(rules, *e))[:3] for e in ENDINGS] == counts
        for n, (own, other) in enumerate(ENDINGS * 100):
            bits = [1 << point for point in dice.sample(range(24), own + other)]
            position = Position("red", sum(bits[:own]), sum(bits[own:]), 0, 0)
            left = retrograde.turns_left(rules, position)
            after = [position.after(turn) for turn in legal_turns(position, rules)]
            ends = [0 if winner(p, rules) else retrograde.turns_left(rules, p) for p in after]
            wins = [end for end in ends if end is not None and not end % 2]
            assert left == (min(wins) + 1 if wins else None if None in ends else max(ends) + 1)
            if n < 15:
                assert shortest_win(position, rules, 3) == (left if left in (1, 3) else None)
    assert retrograde.census(retrograde.table(Rules("standard"), 3, 3))[3] == 26
    with pytest.raises(ValueError, match="no stones in hand"):
        retrograde.turns_left(Rules(), Position())
