"""`python3 tools/dev.py evening` plays the same games with every turn made by hand."""

from .evening import Evening


def test_three_games_with_a_spill_a_power_cut_and_the_computer(firmware):
    evening = Evening(firmware, "switch", short=True)
    evening.play()
    assert len(evening.records) == 6  # each game, and the opening that `load` put away
