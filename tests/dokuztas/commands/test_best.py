import json

import pytest

from dokuztas.gamefiles.fen import write_fen
from ninemen import Game, Position, best_turn
from ninemen.search import analyse

ROUND = "a7-a4 g1-g4 a4-a7 g4-g1 "


def test_it_prints_the_turn_alone_with_its_capture(dokuztas):
    done = dokuztas("best", "--moves", "a7 b6 d7 d6")
    assert (done.status, done.err) == (0, "")
    assert done.out in ("g7xb6\n", "g7xd6\n")


def test_level_and_seed_are_the_engines(dokuztas):
    for seed in range(4):
        expected = f"{best_turn(Game(), 4, seed)}\n"
        assert dokuztas("best", "--level", 4, "--set", f"seed={seed}").out == expected
        assert dokuztas("best", "--set", "level=4", "--set", f"seed={seed}").out == expected


def test_the_rules_decide_between_a_pass_and_a_flight(dokuztas):
    blocked = ("best", "--position", "rrr/.b./.../b....b/.../.../... r 0 0")
    assert dokuztas(*blocked).out == "pass\n"
    assert "-" in dokuztas(*blocked, "--rules", "standard").out


def test_moves_follow_the_position(dokuztas):
    start = "r../.../.../....../.../.../..b r 8 8"
    assert dokuztas("best", "--position", start, "--moves", "D7, d1", "--level", 3).out.startswith(
        "g7x"
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--position", "rr./.../.../bbb.../.../.../... r 0 0"], "black has won"),
        (["--position", "r.r/.r./.../.r..b./.../.b./b.b r 0 0", "--moves", ROUND * 2], "a draw"),
        (["--moves", "d2 d2"], "Turn 2 of --moves: d2 is not allowed"),
        (["--moves", "d2 d4"], "Turn 2 of --moves: 'd4' is not a point"),
        (["--game", "2"], "name the file too"),
        (["--top", "0"], "--top must be 1 or more"),
        (["--top", "2", "--level", "8"], "leave out --level"),
        (["game.pgn", "--position", "x"], "not both"),
        (["g1.pgn", "--moves", "d2"], "cannot be read"),
        (["--level", "9"], "from 1 to 8."),
        (["--moves", "d2", "d6"], '--moves "d2 d6"'),
        (["--position", "nonsense"], "four parts"),
    ],
)
def test_a_finished_game_or_a_mistake_gets_one_sentence(dokuztas, words, said):
    done = dokuztas("best", *words)
    assert done.status != 0
    assert done.out == ""
    assert said in done.err
    assert done.err.count("\n") == 1


def test_an_analysis_has_different_turns_each_with_a_legal_line_and_the_best_first(dokuztas):
    said = json.loads(
        dokuztas("best", "--moves", "d2 d6", "--top", 3, "--nodes", 2000, "--json").out
    )
    game = Game(start=said["position"])
    turn, score = analyse(game, 2000)
    assert (said["turns"][0]["turn"], said["turns"][0]["stones"]) == (str(turn), score / 100)
    assert len({each["turn"] for each in said["turns"]}) == 3
    for each in said["turns"]:
        game = Game(start=said["position"])
        for step in each["line"]:
            game.play(step)
        assert (each["line"][0], game.length) == (each["turn"], each["depth"])


def test_moves_may_be_numbered_and_a_capture_may_stand_apart(dokuztas):
    said = dokuztas("best", "--moves", "1. a7 b6 2.d7 2... d6 3. g7 xb6", "--nodes", 9, "--json")
    assert json.loads(said.out)["position"] == "rrr/.b./.../....../.../.../... b 6 7"


def test_it_says_which_turns_are_from_the_book_or_from_a_proof(dokuztas):
    said = json.loads(dokuztas("best", "--moves", "a1", "--top", 23, "--nodes", 9, "--json").out)
    marks = [each["book"] for each in said["turns"]]
    assert (marks[0], marks[-1], marks) == (True, False, sorted(marks, reverse=True))
    assert " book " in dokuztas("best", "--nodes", 9).out
    ending = ("--rules", "standard", "--position", "rr./.b./.../bb..../r../..b/... r 0 0")
    assert "proved draw   proof" in dokuztas("best", *ending, "--nodes", 9).out


def test_an_estimate_says_what_the_book_proves_and_where_solving_would_help(dokuztas):
    opening = dokuztas("best", "--nodes", 9).err
    later = dokuztas(
        "best", "--rules", "standard", "--moves", "a1 a4 a7 g1 g4 g7", "--nodes", 9
    ).err
    assert ("book is proved" in opening, "solve" in opening) == (True, False)
    assert "`dokuztas solve --rules standard`" in later


def test_a_win_is_counted_in_turns_from_a_fen(dokuztas):
    fen = write_fen(Position.parse("rr./.../.../b....r/.../.b./b.. r 0 0"))
    _, first = dokuztas("best", "--position", fen, "--nodes", 500).out.splitlines()
    assert (first[:6], first.split()[1:4]) == ("g4-g7x", ["wins", "in", "1"])


def test_it_takes_a_file_and_a_draw_that_was_played_on(dokuztas, tmp_path):
    (tmp_path / "game.txt").write_text("1. a7 b6 2. d7", "utf-8")
    assert dokuztas("best", tmp_path / "game.txt", "--moves", "d6").out.startswith("g7x")
    start = "r.r/.r./.../.r..b./.../.b./b.b r 0 0"
    assert dokuztas("best", "--position", start, "--moves", ROUND * 3).status == 0


def test_alone_it_prints_the_analysis_best_turn_each_time(dokuztas):
    position = ("--position", "r.r/.../.r./....../..b/b.r/.b. r 0 0")
    best = json.loads(dokuztas("best", *position, "--json").out)["turns"][0]["turn"]
    assert {dokuztas("best", *position).out for _ in range(4)} == {f"{best}\n"}


def test_turns_cuts_a_file_short(dokuztas, tmp_path):
    (tmp_path / "game.txt").write_text("a7 b6 d7 d6 a1 f6xa1", "utf-8")
    assert dokuztas("best", tmp_path / "game.txt", "--turns", 4).out.startswith("g7x")
    said = dokuztas("best", tmp_path / "game.txt", "--turns", 3).err
    assert said == "Turn 4 is black's, with the rules standard.\n"
    assert "0 to 6" in dokuztas("best", tmp_path / "game.txt", "--turns", 7).err


def test_mirror_images_are_listed_once(dokuztas):
    turns = json.loads(dokuztas("best", "--top", 24, "--nodes", 9, "--json").out)["turns"]
    assert sorted(1 + len(each["mirrors"]) for each in turns) == [4, 4, 8, 8]
