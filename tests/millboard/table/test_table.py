import json

from millboard.storage.codec import to_record
from ninemen import Game
from tests.table import Table

OPENING = "a7 b6 d7 d6 g7xb6"


def begun(**settings):
    table = Table(**settings)
    table.play(OPENING)
    return table


def test_undo_takes_back_a_whole_turn_and_leads_the_stones():
    table = begun()
    table.push("undo")
    table.restart()
    assert (table.cue("remove"), table.cue("restore")) == ({"g7"}, {"b6"})
    table.place("b6", "black")
    assert (table.moves, table.cue("capture")) == ("a7 b6 d7 d6", set())
    table.lift("g7")
    table.play("a1")
    assert table.moves == "a7 b6 d7 d6 a1"


def test_undo_with_a_capture_owed_forgets_only_that_move():
    table = Table()
    table.play("a7 b6 d7 d6 g7")
    table.push("undo")
    assert (table.moves, table.cue("remove")) == ("a7 b6 d7 d6", {"g7"})


def test_undo_goes_back_over_a_pass():
    table = Table().arrange("brb/.../.r./r....r/.../.../brb r 0 0")
    table.play("d5-c5")
    table.push("undo")
    assert (table.moves, table.turn) == ("", "red")
    table.push("hint")
    assert table.moves == "d5-c5 pass"


def test_no_number_of_presses_loses_the_game():
    table = begun()
    table.push("undo " * 12)
    table.restart()
    assert table.moves == ""
    table.push("hint")
    assert (table.moves, table.calm) == (OPENING, True)


def test_clearing_starts_a_new_game_within_3_s_and_undo_brings_the_old_one_back():
    table = begun(sensors="switch")
    table.lift("a7 d7 g7 d6", pause=3000)
    assert (table.moves, table.calm) == ("", True)
    table.restart()
    table.push("undo")
    table.wait(5000)
    table.restart()
    table.wait(5000)
    assert (table.moves, table.cue("restore")) == (OPENING, {"a7", "d7", "g7", "d6"})
    assert table.ask("games")["games"] == []
    table.push("hint")
    assert (table.moves, table.ask("games")["games"]) == ("", [1])


def test_stones_packed_away_one_by_one_leave_the_whole_game_kept():
    table = Table()
    table.play("d2 d6 f4")
    for point in ("f4", "d2", "d6"):
        table.lift(point, pause=2500)
    assert table.moves == ""
    table.push("undo")
    assert table.moves == "d2 d6 f4"


def test_stones_packed_away_with_the_power_off_start_a_new_game():
    table = begun()
    table.power(False)
    table.lift("a7 d7 g7 d6")
    table.power(True)
    table.wait(3000)
    assert (table.moves, table.ask("games")["games"]) == ("", [1])


def test_a_loaded_game_waits_while_the_old_stones_are_swept_off():
    table, game = begun(), Game()
    game.play("c3")
    table.ask("load " + json.dumps(to_record(game)))
    table.restart()
    table.lift("a7 d7 g7 d6", pause=4000)
    assert (table.moves, table.cue("restore")) == ("c3", {"c3"})
    table.place("c3", "red")
    table.play("c4")
    assert (table.moves, table.ask("games")["games"]) == ("c3 c4", [1])


def test_new_rules_wait_for_the_next_game():
    table = begun()
    table.set({"rules": "standard"})
    table.restart()
    assert not table.game.rules.flying
    table.lift("a7 d7 g7 d6", pause=3000)
    assert table.game.rules.flying


def test_play_goes_on_as_the_clock_wraps():
    table = Table()
    table.power(False)
    table.now = (1 << 30) - 2500
    table.restart()
    table.play(OPENING)
    assert table.moves == OPENING


def test_undo_on_an_empty_board_never_uses_up_the_kept_games():
    table = Table()
    for moves in ("a7 b6 d7 d6", "a1 b2 d1"):
        table.play(moves)
        table.lift(moves, pause=3000)
    table.push("undo " * 13 + "hint hint")
    assert sorted(table.kept()) == ["a1 b2 d1", "a7 b6 d7 d6"]


def test_undo_straight_after_the_board_is_tipped_keeps_the_whole_game():
    table = begun()
    table.lift("a7 d7 g7 d6")
    table.push("undo")
    table.wait(4000)
    assert (table.moves, len(table.cue("restore"))) == (OPENING, 4)


def test_hint_cancels_undo_while_a_capture_is_owed():
    table = Table()
    table.play("a7 b6 d7 d6 g7")
    table.push("undo undo hint")
    assert (table.calm, table.cue("capture")) == (True, {"b6", "d6"})


def test_packing_away_after_undo_with_the_power_off_starts_a_new_game():
    table = begun()
    table.push("undo")
    table.power(False)
    table.lift("a7 d7 g7 d6")
    table.power(True)
    table.wait(3000)
    table.push("undo")
    assert table.moves == OPENING
