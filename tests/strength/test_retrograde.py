"""The solver, and what is made from it. Most is one test, so that one process compiles it."""

import json
import random
import zlib
from functools import cache
from itertools import count, islice, pairwise
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from dokuztas.review import judge
from dokuztas.solved import files, outcomes
from ninemen import Game, Position, Rules
from ninemen.moves import legal_turns, winner
from ninemen.search import WIN, Search, datafile, layout, lookup, network
from ninemen.search.levels import Level
from ninemen.search.movegen import find_shapes
from ninemen.viper import words
from strength.solver import shortest_win
from tests.platforms import lacking

# Won, lost and drawn classes for 3 v 3, 3 v 4 and 4 v 3, as other solvers have counted them.
COUNTS = {
    "standard": [(140_621, 28_736, 269), (102_281, 0, 658_117), (75_397, 3_095, 681_906)],
    "dokuztas": [(90_786, 40_218, 38_622), (161_566, 596_756, 2_076), (711_191, 48_592, 615)],
}
ENDINGS = ((3, 3), (3, 4), (4, 3))


@pytest.fixture(autouse=True)
def _numba():
    try:
        import numba  # noqa: F401
    except ImportError:
        lacking("Numba is not installed")


def scattered(dice, own, other, own_hand=0, other_hand=0):
    bits = [1 << point for point in dice.sample(range(24), own + other)]
    return Position("red", sum(bits[:own]), sum(bits[own:]), own_hand, other_hand)


def test_the_solver_and_all_that_rests_on_it(dokuztas, tmp_path):
    from dokuztas.solved.endings import Endings
    from dokuztas.solved.oracle import Oracle

    for preset, counts in COUNTS.items():
        rules = Rules(preset)
        solve_goes_on_after_an_interruption(dokuztas, rules)
        oracle = Oracle(rules, Endings(rules, 4, files.folder()), entries=1 << 12)
        kept = Endings(rules, 4, files.folder())
        best_and_review_are_exact(dokuztas, rules)
        kept._solve = None  # it is all on the disk
        assert [kept.count_results(*ending)[:3] for ending in ENDINGS] == counts
        assert preset != "standard" or kept.count_results(3, 3)[3] == 26
        endings_agree_with_the_rules_and_forward_search(kept, rules)
        proofs_agree_with_plain_minimax(oracle)
        the_perfect_player_punishes_the_first_mistake(oracle)
        a_new_book_has_the_sound_turns_that_the_search_misses(oracle, tmp_path)
        a_new_book_leaves_out_what_the_search_gets_right(oracle)
        the_shipped_endings_are_what_the_command_makes(kept, rules)
    with pytest.raises(ValueError, match="no stones in hand"):
        kept.turns_left(Position())


def solve_goes_on_after_an_interruption(dokuztas, rules):
    from dokuztas.solved import endings

    def cut_off(numbering, sides, flags):
        if sides[0].stones == sides[-1].stones == 4:
            raise KeyboardInterrupt
        solve(numbering, sides, flags)

    command, solve = ("solve", "--rules", rules.preset, "--stones", 4), endings.solve
    fours = Game(rules, scattered(random.Random(1), 4, 4))
    dokuztas(*command[:-1], 3)
    with patch.object(endings, "solve", cut_off):
        assert dokuztas(*command).status == 130
    assert (files.whole_endings(rules, 4), outcomes(fours)) == (set(ENDINGS), None)
    assert files.whole_endings(rules, 3)
    done = dokuztas(*command)
    assert not files.whole_endings(rules, 3)
    assert (done.status, "1 min, 4 MB of disk" in done.out, bool(outcomes(fours))) == (
        0,
        True,
        True,
    )
    assert "solved already" in dokuztas(*command).out


def best_and_review_are_exact(dokuztas, rules):
    dice, short_wins = random.Random(27), 0
    for stones in (*ENDINGS, (4, 4)) * 10:
        game = Game(rules, scattered(dice, *stones))
        if game.result:
            continue
        said = dokuztas("best", "--rules", rules.preset, "--position", game.position, "--json")
        (best,) = json.loads(said.out)["turns"]
        short = best["ends_in"] if best["outcome"] == "win" and best["ends_in"] <= 3 else None
        assert short == shortest_win(game.position, rules, 3)
        short_wins += bool(short)
        while not game.result and game.length < 4:
            game.play(dice.choice(game.legal_turns()))
        verdicts = list(judge(game, 50, solved=outcomes))
        changes = [a.standing != b.standing for a, b in pairwise(verdicts)]
        assert [bool(each.fault) for each in verdicts[:-1]] == changes
        assert all(each.exact for each in verdicts[:-1])
    assert short_wins
    game = Game(rules, "rr./.b./.../b....r/b../r../..b r 0 0")
    for turn in ["b2-b4", "d6-b6", "b4-b2", "b6-d6"] * 2:
        game.play(turn)
    marked = [at for at, each in enumerate(judge(game, 50, solved=outcomes)) if each.fault]
    assert rules.flying or marked == [6], "it lets black draw by repetition"
    assert outcomes(Game(rules, scattered(dice, 5, 4))) is None


def test_a_file_that_was_cut_short_has_no_ending():
    files.folder().mkdir()
    file, rules = files.folder() / files.file_name(Rules(), 3), Rules()
    whole = bytes(files.size_of((3, 3)) + 15) + b"\1"
    for content, found in ((whole, {(3, 3)}), (whole[1:], set()), (b"\1" * 99, set())):
        file.write_bytes(content)
        assert files.whole_endings(rules, 3) == found


def test_the_sizes_are_those_of_the_numbering():
    from dokuztas.solved.index import index, rows_of

    assert {n: len(rows_of(index(9), n)) for n in range(3, 10)} == files.CLASSES


@pytest.mark.parametrize(
    ("function", "said"),
    [("shutil.disk_usage", "The disk"), ("psutil.virtual_memory", "The memory")],
)
def test_solve_says_what_it_needs_and_refuses_before_it_begins(
    dokuztas, monkeypatch, function, said
):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=1e12))
    monkeypatch.setattr(function, lambda *_: SimpleNamespace(free=5e6, available=5e6))
    done = dokuztas("solve")
    assert (done.status, "GB of disk" in done.out, done.err.startswith(said)) == (1, True, True)
    assert not list(files.folder().glob("*.bin"))


def endings_agree_with_the_rules_and_forward_search(endings, rules):
    dice = random.Random(16)
    for n, stones in enumerate((*ENDINGS, (4, 4)) * 60):
        position = scattered(dice, *stones)
        left = endings.turns_left(position)
        after = [position.after(turn) for turn in legal_turns(position, rules)]
        ends = [0 if winner(each, rules) else endings.turns_left(each) for each in after]
        wins = [end for end in ends if end is not None and not end % 2]
        assert left == (min(wins) + 1 if wins else None if None in ends else max(ends) + 1)
        if n < 16:
            assert shortest_win(position, rules, 3) == (left if left in (1, 3) else None)


def proofs_agree_with_plain_minimax(oracle):
    @cache
    def turns_left(position):
        if winner(position, rules):
            return 0
        if not position.own_hand:
            return oracle.endings.turns_left(position)
        ends = [turns_left(position.after(turn)) for turn in legal_turns(position, rules)]
        wins = [end for end in ends if end is not None and not end % 2]
        return min(wins) + 1 if wins else None if None in ends else max(ends) + 1

    def outcome(left):
        return ("draw", None) if left is None else (("win", "loss")[left % 2], left + 1)

    dice, rules = random.Random(5), oracle.rules
    drawn = [(3, 3, 1, 1), (2, 2, 1, 1), (2, 3, 2, 1), (1, 2, 2, 1), (2, 2, 2, 2)]
    early_win = Position.parse("rr./.../.../....../.../.../..b r 2 2")
    for position in [early_win, *(scattered(dice, *stones) for stones in drawn)]:
        turns = legal_turns(position, rules)
        found = {turn: outcome(turns_left(position.after(turn))) for turn in turns}
        assert outcomes(Game(rules, position)) == found
        right = [
            turn for turn in turns if found[turn][0] == found[oracle.right_turns(position)[0]][0]
        ]
        assert (oracle.turns_left(position), oracle.right_turns(position)) == (
            turns_left(position),
            right,
        )
    assert outcomes(Game(rules, scattered(dice, 2, 3, 2, 0))) is None, "a handicap's hands"


def the_perfect_player_punishes_the_first_mistake(oracle):
    from strength import perfect

    dice, lost = random.Random(27), 0
    starts = (scattered(dice, 4, 4) for _ in count())
    for seed, start in enumerate(islice((p for p in starts if not oracle.outcome(p)), 4)):
        game = Game(oracle.rules, start)
        with patch.object(perfect, "LEVEL", 1):
            lost_at = perfect.play(oracle, game, "black", seed, 30)
        decided = [n for n in range(game.length) if oracle.outcome(game.position_at(n))]
        assert (lost_at, game.result) == ((decided[0], "red") if decided else (None, "draw"))
        lost += bool(lost_at)
    assert lost


def a_new_book_has_the_sound_turns_that_the_search_misses(oracle, folder):
    from strength import games, perfect
    from strength.knowledge import book, writing

    dice, rules = random.Random(28), oracle.rules
    start = next(p for _ in count() if not oracle.outcome(p := scattered(dice, 2, 2, 2, 2)))
    blind = Level(1, noise=500, lapses=100)
    with (
        patch.object(datafile, "folder", f"{folder}/"),
        patch.multiple(perfect, LEVEL=blind, NODES=1),
        patch.object(book, "NODES", 1),
    ):
        writing.replace("book.bin", lambda key: True, {})
        grown = book.grow(oracle, start, 30)
        writing.replace("book.bin", lambda key: True, book.entries(rules, grown))
        replies = [start.after(turn) for turn in legal_turns(start, rules)]
        found = [position for position in (start, *replies) if book._key(position) in grown]
        assert len(found) > 1
        for seed, position in enumerate(found):
            turn = games.think(Game(rules, position), 8, seed)
            assert (turn in oracle.right_turns(position), games.search.nodes < 50) == (True, True)


def a_new_book_leaves_out_what_the_search_gets_right(oracle):
    from strength.knowledge import book

    def right(game, level, seed):
        position = game.position
        return min(oracle.right_turns(position), key=lambda t: book._key(position.after(t)))

    dice = random.Random(28)
    start = next(p for _ in count() if not oracle.outcome(p := scattered(dice, 3, 3, 1, 1)))
    with patch.multiple(book, think=right, NODES=1), patch.object(book.perfect, "NODES", 1):
        assert book._key(start) not in book.grow(oracle, start, 30)
        with patch.object(book, "STORED_TURNS", 18):
            assert book._key(start) in book.grow(oracle, start, 30)


def the_shipped_endings_are_what_the_command_makes(solved, rules):
    from strength.knowledge import endings, writing

    def inflated(entries):
        return {
            key: zlib.decompress(entry, -datafile.WINDOW_BITS) for key, entry in entries.items()
        }

    shipped = writing.entries_in("endings.bin")
    ours = {key: entry for key, entry in shipped.items() if key >> 26 == lookup.rules_key(rules)}
    assert inflated(ours) == inflated(endings.entries(rules))
    dice, search = random.Random(6), Search()
    for stones in endings.STORED[rules.preset] * 40:
        position = scattered(dice, *stones)
        search.start_analysis(Game(rules, position), 1)
        while not search.step(1000):
            pass
        left = solved.turns_left(position)
        assert search.score == (0 if left is None else WIN - left if left % 2 else left - WIN)


def test_a_fitted_network_scores_in_the_engine_as_it_was_taught(monkeypatch):
    import numpy as np

    from strength.knowledge import fitting, samples

    monkeypatch.setattr(fitting, "STEPS", 200_000)
    positions = samples.scattered(5000, [0])
    inputs = fitting.inputs_of(positions, flying=False)
    odds = (inputs[:, 5].astype(int) - inputs[:, 5 + network._MASKS]) / 2
    claims = np.full((len(positions), len(fitting.WITHIN), 2), -1.0)
    claims[:, 0, 0], claims[:, 0, 1] = 1 / (1 + np.exp(-odds)), 1 / (1 + np.exp(odds))
    frame, terms = words(layout._FRAME_SIZE), words(layout._WEIGHTS_SIZE)
    for at, word in enumerate(fitting.fit(inputs, claims, inputs, 0), network._MASKS):
        terms[at] = word
    for (own, other, counts), taught in zip(positions[:200].tolist(), odds, strict=False):
        frame[0], frame[1], frame[2], frame[layout._OWN_SHAPE] = own, other, counts, 0
        find_shapes(frame)
        network.evaluate(frame, terms)
        lead = own.bit_count() - other.bit_count()
        score = frame[layout._STATIC] - layout._EVEN - lead * network._STONE_BONUS
        assert score == pytest.approx(taught * fitting.POINTS, abs=25, rel=0.15)
