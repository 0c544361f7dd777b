"""The search has a move generator of its own, for speed. It must agree with the engine's."""

import random

import pytest

from ninemen import Game, Hints, Position, Rules
from ninemen.board import count
from ninemen.moves import legal_turns, winner
from ninemen.search import WON, layout
from ninemen.search.bitboard import to_bitboard, to_turn
from ninemen.search.layout import fill_frame
from ninemen.search.tree import Tree
from ninemen.turn import PASS
from strength.forced_wins import EVERY_MIX

from .scenes import game_of, thought

TREE = Tree(layout.make_buffers())
RARE = [
    ".rr/.../.../r...../..b/b.b/r.b r 4 4",  # two mills at once
    ".rr/.../.../r...../bbb/.../r.. r 3 3",  # two mills at once, and all black's stones in a mill
    ".rr/.../..b/r...../bbb/.../r.. r 3 3",  # the second capture can only be from a mill
    ".rr/.../..b/r....b/b../.../r.. r 1 0",  # the first capture wins
    "rrr/.b./.../b....b/.../.../... r 0 0",  # blocked, unless red flies
    "rr./.../.../....../.../.../... r 7 9",  # nothing to take
]


def planted(position, rules, network=False):
    TREE.clear()
    TREE.set_root(position, rules, 0, 0, False)
    TREE.load_evaluation(rules, network)
    return TREE.legal_turns()


def scattered(rng):
    totals = [rng.randint(3, 9) for _ in "rb"]
    hands = [rng.choice([0, 0, 1, rng.randint(0, total)]) for total in totals]
    own, other = totals[0] - hands[0], totals[1] - hands[1]
    bits = [1 << point for point in rng.sample(range(24), own + other)]
    return Position("red", sum(bits[:own]), sum(bits[own:]), *hands)


def positions(rules):
    rng = random.Random(repr(rules))
    found = [Position(), *map(Position.parse, RARE), *(scattered(rng) for _ in range(150))]
    return [position for position in found if not winner(position, rules)]


@pytest.fixture(params=EVERY_MIX, ids=lambda mix: "-".join(map(str, mix.values())))
def rules(request):
    return Rules(**request.param)


def test_it_lists_the_engines_turns_once_each(rules):
    for position in positions(rules):
        listed = [str(to_turn(code)) for code in planted(position, rules)]
        assert sorted(listed) == sorted(map(str, legal_turns(position, rules))), position


def test_each_turn_leads_to_the_engines_position_and_mills(rules):
    reply, expected = TREE._frames[1], [0] * layout._FRAME_SIZE
    for position in positions(rules)[:40]:
        for code in planted(position, rules):
            TREE.mill_gain(code)
            after = position.after(to_turn(code))
            fill_frame(expected, after, rules)
            for word in (layout._OWN, layout._OTHER, layout._COUNTS):
                assert reply[word] == expected[word], (position, to_turn(code))
            if count(after.own) + after.own_hand >= 3:
                assert reply[layout._CLOSES] == to_bitboard(Hints(after, rules).closes), after


@pytest.mark.parametrize("network", [False, True])
def test_a_glance_is_never_taken_for_a_forced_win(rules, network):
    most = Position.parse("rrr/r.r/.r./b.br../.../r../rb. r 0 0")
    for position in [most, most.after(PASS), *positions(rules)]:
        planted(position, rules, network)
        evaluate = TREE._memory[4]
        evaluate(TREE._root, TREE._weights)
        assert abs(TREE._root[layout._STATIC] - layout._EVEN) < WON - 1000


def test_it_plays_a_whole_game_legally(rules):
    game = Game(rules)
    while not game.result:
        game.play(thought(game, 1 + game.length % 2, seed=7).turn)
    assert game.length > 18


def test_a_blocked_player_passes():
    assert thought(game_of(start=RARE[4]), 3).turn == PASS
