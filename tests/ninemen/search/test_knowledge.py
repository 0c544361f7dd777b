"""The networks, the book and the endings, as the search uses them."""

import operator
import random
import shutil
from pathlib import Path

import pytest

from ninemen import Game, Position, Rules, best_turn
from ninemen.moves import winner
from ninemen.rules import PRESETS
from ninemen.search import STONE, WIN, datafile, layout, lookup, network
from ninemen.search.bitboard import to_bitboard, transform
from ninemen.search.layout import fill_frame
from ninemen.search.levels import LEVELS
from ninemen.search.movegen import find_shapes
from ninemen.turn import PASS
from ninemen.viper import words
from strength.solver import shortest_win

from .scenes import SEARCH, chosen, finished, game_of, thought
from .test_grades import grades
from .test_movegen import scattered

LONGEST_LOSS = "brb/.../.../....../r../.../.rb r 0 0"
HELD_BY_ONE = "b../r../.../r..r../r../b.b/... r 0 0"
MIDDLE = "b.r/rrb/.b./rb.rrb/b.b/.r./.rb r 0 0"


def analysed(game, nodes=1):
    SEARCH.start_analysis(game, nodes)
    return finished()


def test_three_against_three_lasts_26_turns_at_the_longest():
    game = game_of(start=LONGEST_LOSS, preset="standard")
    assert (analysed(game).score, SEARCH.proved) == (26 - WIN, True)
    while not game.result:
        game.play(thought(game, 8, game.length).turn)
    assert (game.length, game.result) == (26, "black")


def test_four_stones_find_the_one_turn_that_holds_and_the_coach_knows_it():
    game = game_of(start=HELD_BY_ONE, preset="standard")
    search = thought(game, 8)
    turn, score, proved = str(search.turn), search.score, search.proved
    graded = grades(game)
    assert (graded.pop(turn), set(graded.values()), score, proved) == ("good", {"losing"}, 0, True)


@pytest.mark.parametrize(("preset", "turns"), [("standard", 3), ("dokuztas", 5)])
def test_short_wins_and_losses_of_three_against_three_agree_with_forward_search(preset, turns):
    rules, dice, lengths = Rules(preset), random.Random(3), set()
    for _ in range(15):
        position = laid(dice, 3, 3)
        search = analysed(Game(rules, position))
        won_in = WIN - search.score if search.score >= WIN - turns else None
        assert (search.proved, won_in) == (True, shortest_win(position, rules, turns)), position
        lengths.add(won_in)
    assert lengths >= {None, turns}


@pytest.mark.parametrize(("own", "other"), [(3, 4), (4, 3)])
def test_where_four_lose_to_three_play_bears_the_table_out(own, other):
    """No such game is short enough for a forward search."""
    dice = random.Random(4)
    games = (Game("standard", laid(dice, own, other)) for _ in range(5000))
    game = next(game for game in games if WIN - 40 < abs(analysed(game).score) < WIN - 5)
    turns, winning = WIN - abs(SEARCH.score), SEARCH.score > 0
    while not game.result:
        game.play(thought(game, 8, 0).turn)
    assert (game.length, game.result, winning) == (turns, "red" if own == 3 else "black", own == 3)


def laid(dice, own, other):
    bits = [1 << point for point in dice.sample(range(24), own + other)]
    return Position("red", sum(bits[:own]), sum(bits[own:]), 0, 0)


def test_a_table_is_no_proof_where_a_draw_rule_may_come_first():
    game = game_of(start=LONGEST_LOSS, preset="standard")
    game.play(analysed(game).turn)
    there = game.position
    late = Game(game.rules, there)
    late.quiet_turns = 90
    late.recent_boards = lambda turns: []
    SEARCH.start_analysis(late, 1)
    assert (finished().score, SEARCH.proved) == (3 * STONE, False)


@pytest.mark.parametrize("changes", [{"flying": False}, {"mills": "immune"}])
def test_other_rules_do_not_use_the_tables(changes):
    assert not analysed(game_of(start=LONGEST_LOSS, preset="standard", **changes)).proved


def test_an_estimate_is_not_called_proved_and_a_forced_win_is():
    assert not analysed(game_of(start=MIDDLE), 500).proved
    assert analysed(game_of(start="r.r/.r./.../.r..b./.../.b./b.b r 0 0"), 5000).proved


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("colour", [0, 1])
def test_the_book_answers_at_once_and_games_differ(preset, colour):
    for seed in range(12):
        game, dice = game_of(preset=preset), random.Random(seed)
        while game.length < 4:
            ours = game.length % 2 == colour
            game.play(thought(game, 8, seed).turn if ours else dice.choice(game.legal_turns()))
            assert not ours or SEARCH.nodes < 30
    assert len({chosen(game_of("b4" * colour, preset=preset), 8, seed) for seed in range(12)}) > 1


def test_the_book_has_every_mirror_image():
    def answers(first):
        return {chosen(game_of(first), 8, seed) for seed in range(60)}

    def mirrored(point):
        return chr(ord("a") + ord("g") - ord(point[0])) + point[1]

    assert set(map(mirrored, answers("a4"))) == answers("g4")


@pytest.mark.parametrize("preset", PRESETS)
def test_the_books_entries_are_small_and_the_last_record_of_each_gives_a_turn(preset):
    """A Pico inflates a whole entry, and its heap may have no large gap."""
    rules, found = Rules(preset), set()
    for key in range(first := lookup.rules_key(rules) << 8, first + 199):
        entry = datafile.read("book.bin", key)
        assert 0 < len(entry) < 512
        own, other = (int.from_bytes(entry[-at : 3 - at], "big") for at in (9, 6))
        hands = next(n for n in range(1, 19) if lookup.book_key(rules, own, other, n) == key)
        own, other = (
            sum(1 << p for p in range(24) if to_bitboard(1 << p) & m) for m in (own, other)
        )
        search = analysed(Game(rules, Position("red", own, other, hands + 1 >> 1, hands >> 1)))
        assert search.book
        found.add(bool(search.turn.captures))
    assert found == {False, True}


def test_the_book_tells_the_same_stones_with_other_hands_apart():
    position = game_of("d6 d2").position
    later = Position("red", position.own, position.other, 7, 7)
    assert [analysed(Game(Rules(), each)).book for each in (position, later)] == [True, False]


def test_it_spends_its_nodes_where_the_choice_is_hard():
    assert thought(game_of(start=MIDDLE), 8).nodes == LEVELS[8].nodes
    assert (
        thought(game_of(start="br./rbb/.rb/.r..br/.r./brb/.b. r 1 1"), 8).nodes
        < LEVELS[8].nodes / 3
    )


@pytest.mark.parametrize("preset", PRESETS)
def test_a_network_sees_mirror_images_alike_and_no_unit_comes_near_overflow(preset):
    rules, dice = Rules(preset), random.Random(1)
    frame, weights = words(layout._FRAME_SIZE), words(layout._WEIGHTS_SIZE)
    for _ in range(300):
        position = scattered(dice)
        if position.own_hand - position.other_hand not in (0, 1) or winner(position, rules):
            continue
        scores = set()
        for symmetry in (0, 5, 10):
            fill_frame(frame, position, rules)
            frame[layout._OWN] = transform(symmetry, to_bitboard(position.own))
            frame[layout._OTHER] = transform(symmetry, to_bitboard(position.other))
            find_shapes(frame)
            network.load_networks(weights, rules.flying, frame[layout._COUNTS])(frame, weights)
            scores.add(frame[layout._STATIC])
        assert len(scores) == 1
        assert all(40 < unit < 984 for unit in units_of(weights, position, rules)), position


def units_of(weights, position, rules):
    counts, frame = [], words(layout._FRAME_SIZE)
    for waiting in (position.after(PASS), position):
        fill_frame(frame, waiting, rules)
        find_shapes(frame)
        network.evaluate(frame, weights)
        counts += [mask.bit_count() for mask in weights[: network._MASKS]]
    hands = position.own_hand + position.other_hand
    stage = 9 + hands if hands else min(position.own.bit_count(), position.other.bit_count())
    starts = range(network._MASKS, len(weights), network._NETWORK_SIZE)
    biases = next(at for at in starts if weights[at] <= stage) + 4
    for at in range(biases, biases + 4):
        word = weights[at] + sum(map(operator.mul, weights[at + 4 :: 4], counts))
        yield from (word >> shift & 1023 for shift in (0, 10, 20))


CASES = [("standard", None), ("dokuztas", MIDDLE), ("standard", LONGEST_LOSS)]


@pytest.mark.parametrize("left", [None, 0, 40, 2000], ids=lambda size: f"{size} bytes")
def test_it_still_plays_if_the_files_are_gone_or_cut_short(monkeypatch, tmp_path, left):
    for file in Path(datafile.folder).glob("*.bin") if left is not None else ():
        (tmp_path / file.name).write_bytes(file.read_bytes()[:left])
    monkeypatch.setattr(datafile, "folder", f"{tmp_path}/")
    monkeypatch.setattr(LEVELS[8], "nodes", 10_001)
    for case in CASES:
        assert best_turn(Game(*case), 8, 0) in Game(*case).legal_turns()


def test_micropython_finds_the_files_with_only_the_engine_on_its_path(micropython, tmp_path):
    shutil.copytree(Path(datafile.folder).parent, tmp_path / "engine/ninemen")
    code = f"""
import sys
sys.path[:] = ["engine"]
from ninemen import Game, best_turn
print(*[best_turn(Game(*case), 8, 3) for case in {CASES}])
"""
    turns = [str(best_turn(Game(*case), 8, 3)) for case in CASES]
    assert micropython(code, folder=tmp_path).split() == turns


def test_micropython_plays_on_too_if_the_files_are_cut_short(micropython, tmp_path):
    for file in Path(datafile.folder).glob("*.bin"):
        (tmp_path / file.name).write_bytes(file.read_bytes()[:10_000])
    code = f"""
from ninemen import Game, best_turn
import ninemen.search.datafile as datafile
datafile.folder = ""
print(*[best_turn(Game(*case), 8, 3) in Game(*case).legal_turns() for case in {CASES}])
"""
    assert micropython(code, folder=tmp_path).split() == ["True"] * len(CASES)
