import pytest

from dokuztas.gamefiles import MAX_BYTES, GameFileError, lexer, read_game, split_games

from .samples import refusal, turns_in

START = "r.r/r../..r/....../b../..b/b.b r 0 0\n"
ROUND = "a7-d7 a1-d1 d7-a7 d1-a1 "


def test_a_file_that_is_too_large():
    assert str(refusal(bytes(MAX_BYTES + 1))).startswith("The file is larger than 4 MB")


@pytest.mark.parametrize("brackets", ["()", "{}", "[]"])
def test_brackets_nest_up_to_the_limit(brackets):
    def nested(depth):
        return "d2 " + brackets[0] * depth + brackets[1] * depth + " d6"

    assert turns_in(nested(lexer.MAX_DEPTH)) == "d2 d6"
    assert refusal(nested(lexer.MAX_DEPTH + 1)).cause == "too-deep"


def test_a_game_that_is_too_long(monkeypatch):
    monkeypatch.setattr(split_games, "MAX_TURNS", 8)
    assert read_game(START + ROUND * 2).game.length == 8
    assert refusal(START + ROUND * 2 + "a7-d7").cause == "too-long"


def test_too_many_games(monkeypatch):
    monkeypatch.setattr(split_games, "MAX_GAMES", 3)
    assert turns_in("d2 *\n" * 3, number=3) == "d2"
    assert refusal("d2 *\n" * 4).cause == "too-many-games"


@pytest.mark.parametrize("piece", ["9", "x1", "pass1", ":a1", "a1-", '[a "', "\r", "{} ", "é"])
@pytest.mark.parametrize("before", ["", "d2;", "Title "])
def test_an_endless_word_ends_in_a_short_answer(before, piece):
    try:
        answer = turns_in(before + piece * 5000 + "~")
    except GameFileError as fault:
        answer = str(fault)
    assert 0 < len(answer) < 250
