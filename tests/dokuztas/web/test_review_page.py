import re

from playwright.sync_api import expect

from dokuztas.gamefiles import read_game

from .pages import button, click, expect_line, expect_moves, paste, play_on

# Black overlooks b2.
SLIP = "d2 d6 f2 a7 b2xa7"


def choose(page, text, encoding="utf-8"):
    file = {"name": "oyun.txt", "mimeType": "text/plain", "buffer": text.encode(encoding)}
    page.locator("#file").set_input_files(file)


def test_a_kept_game_is_analysed_stepped_through_and_played_on(board, visit):
    play_on(board, SLIP)
    with board.hands() as hands:
        hands.clear()
    page = visit(board, "#review")
    verdict = page.locator("#verdict")
    expect(verdict).to_have_text("1. Red plays d2.")
    expect(page.locator("#analysing")).to_be_hidden()
    assert len(page.locator("#graph polyline").get_attribute("points").split()) == 6
    asked = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert sum("/api/games" in name for name in asked) <= 1

    page.keyboard.press("End")
    expect(page.get_by_role("button", name="b2, red stone")).to_be_visible()
    button(page, "Previous turn").click()
    expect(page.get_by_role("button", name="a7, black stone")).to_be_visible()

    page.get_by_role("button", name=re.compile("^2. Black a7")).click()
    expect(verdict).to_contain_text("b2 was better")
    better, b2 = page.locator(".better .ink circle"), page.get_by_role("button", name="b2, empty")
    ring, place = better.bounding_box(), b2.bounding_box()
    assert all(0 < ring[axis] - place[axis] < place["width"] / 2 for axis in "xy")

    with page.expect_download() as saving:
        button(page, "Save").click()
    saved = read_game(saving.value.path().read_bytes())
    assert [str(turn) for turn in saved.game.turns] == SLIP.split()
    assert re.fullmatch(r"\?+ Review: .*b2 was better.", *saved.comments[4])

    button(page, "Play on from here").dblclick()
    expect_moves(page, "d2 d6 f2")
    expect_line(page, "Black's turn")
    assert board.exchange("settings")["settings"]["opponent"] == "red"
    assert board.exchange("games")["games"] == [1]
    button(page, "New game").click()
    expect_line(page, "Red to begin")
    expect(page.get_by_label("Computer", exact=True)).to_have_value("off")


def test_files_are_opened_in_turkish_and_their_words_stay_text(board, visit):
    page = visit(board, "#review", locale="tr")
    markup = "<img src=x onerror=alert(1)>"
    first = f'[White "Ayşe {markup}"]\n[Black "Çağrı"]\n\n1. d2 {{{markup}}} d6 *\n\n'
    choose(page, first + '[White "Oya"]\n\n1. d2 d6\n2. d6 *\n', "cp1254")
    expect(page.locator("#verdict")).to_have_text("Bu dosyada 2 oyun var: birini seç.")

    page.get_by_label("Dosyadaki oyun").select_option("1")
    expect(page.locator("#game-name")).to_have_text(f"Ayşe {markup} - Çağrı")
    expect(page.locator("#comment")).to_have_text(markup)
    assert page.locator("main img").count() == 0

    page.get_by_label("Dosyadaki oyun").select_option("2")
    fault = page.get_by_role("alert")
    expect(fault).to_have_text("9. satır: 'd6' oynanamaz, çünkü d6 noktasında zaten bir taş var.")
    expect(page.locator("#sheet")).to_be_hidden()
    button(page, "English").click()
    expect(fault).to_have_text("Line 9: 'd6' is not allowed, as there is already a stone on d6.")

    page.get_by_text("Type or paste the moves").click()
    page.locator("#pasted").fill("d7 b6 g7 d6 a4 c5 a1 e5 a7xb6xd6")
    button(page, "Read these moves").click()
    button(page, "Read it with the rule double_mill=2").click()
    expect(button(page, "a7xb6xd6")).to_be_visible()


def test_the_page_answers_while_a_long_game_is_analysed(board, visit):
    page = visit(board, "#review")
    choose(page, "rr./.b./.../b....r/b../r../..b r 0 0\n" + "b2-d2 d6-f6 d2-b2 f6-d6\n" * 200)
    progress = page.locator("progress")
    expect(progress).to_have_attribute("max", "801")
    expect(progress).not_to_have_attribute("value", "0")
    button(page, "Last position").click()
    expect(page.locator("#verdict")).to_contain_text("A draw")
    expect(progress).to_be_visible()


SLOW_LOSS = (
    "b2 g7 e4 b4 g4 f4 d7 d2 d5 d6 e5 e3 c5xe3 e3 a4 f6 b6 c4 g4-g1 d2-f2xb6 b2-d2 b4-b6xd2 a4-b4 "
    "f2-d2 g1-d1 d2-f2xd1 d7-a7 f2-d2 a7-a4 d2-f2xa4 b4-a4 b6-b4 a4-a1 b4-b6xa1"
)


def test_the_turning_point_is_the_losers_and_a_tap_brings_it_into_view(board, visit):
    page = visit(board, "#review", width=390, height=664)
    paste(page, "d6 a7 b6 g1 f6xg1 a1 a4 g7 d7 c3 d5xc3 Red resigns")
    expect(page.locator("#faults button").first).to_contain_text("Black")
    expect(page.locator("#analysing")).to_be_hidden()
    expect(page.locator("#faults .decisive")).to_have_count(0)

    paste(page, SLOW_LOSS)
    slip = page.locator("#faults .decisive")
    expect(slip).to_have_text(re.compile(r"^[3-6]\. Red .*slip"))
    slip.evaluate("(button) => button.scrollIntoView()")
    slip.click()
    expect(page.locator("#verdict")).to_contain_text(re.compile("slips away. .* was better"))
    expect(page.locator("#faults button").first).to_have_class(re.compile("decisive"))
    expect(page.locator("#graph .turning")).to_have_count(1)
    for part in ("#verdict", "#review .board"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_playing_on_from_the_start_keeps_the_games_rules_and_first_player(board, visit):
    page = visit(board, "#review")
    paste(page, "1... d2")
    expect(page.locator("#verdict")).to_have_text("1. Black plays d2.")
    with board.hands() as hands:
        hands.switch(False)
    button(page, "Play on from here").click()
    expect(page.locator("#outcome")).to_contain_text("did not answer")
    with board.hands() as hands:
        hands.switch(True)
    expect(page.locator("#outcome")).to_be_hidden()

    button(page, "Play on from here").click()
    expect_line(page, "Black to begin")
    play_on(board, "a1")
    expect_line(page, "The computer plays")
    record = board.exchange("game")["game"]
    assert (record["rules"], record["start"].split()[1]) == ("standard", "b")


def test_the_boards_games_are_described_followed_and_stepped_through(board, visit):
    for turns in ("d2 d6 f4", "a1 a4"):
        play_on(board, turns)
        board.exchange('names {"red": "Ada", "black": "<b>Bora"}')
        with board.hands() as hands:
            hands.clear()
    play_on(board, "g7")
    page = visit(board, "#review")
    moves, kept = page.locator("#review-moves button"), page.get_by_label("From the board")
    expect(moves).to_have_text(["g7"])
    play_on(board, "g1 c3")
    expect(moves).to_have_text(["g7", "g1", "c3"])

    expect(kept.locator("option").last).to_have_text("Game 1: 3 turns, unfinished, Ada - <b>Bora")
    kept.focus()
    kept.select_option("1")
    expect(moves).to_have_text(["d2", "d6", "f4"])
    for key in ("End", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("#verdict")).to_have_text("2. Red plays f4.")
    expect(kept).to_have_value("1")


DROP = """(target, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game.pgn"));
  const options = { dataTransfer, bubbles: true, cancelable: true };
  return ["dragover", "drop"].map((type) => target.dispatchEvent(new DragEvent(type, options)));
}"""


def test_a_game_is_saved_under_its_title_and_opens_wherever_it_is_dropped(board, visit):
    page = visit(board, "#review")
    paste(page, "Club final\nRules: dokuztas\nrr./.../.../....../.../.../bbb r 6 6\n1. g7 d2")
    expect(page.locator("#game-name")).to_have_text("Club final")
    with page.expect_download() as saving:
        button(page, "Save").click()
    assert saving.value.suggested_filename == "Club final.pgn"
    expect(page.locator("#outcome")).to_contain_text("Sanmill cannot import")

    for target in ("header", "#live .board"):
        page.goto(page.url.partition("#")[0])
        expect_line(page, "Red to begin")
        left_to_the_browser = page.locator(target).evaluate(
            DROP, saving.value.path().read_text("utf-8")
        )
        assert left_to_the_browser == [False, False]
        expect(page.locator("#game-name")).to_have_text("Club final")
        expect(page.locator("#review")).to_be_visible()


def test_turns_are_tried_and_judged_and_a_mistake_becomes_a_puzzle(board, visit):
    page = visit(board, "#review")
    paste(page, SLIP)
    verdict = page.locator("#verdict")
    page.get_by_role("button", name=re.compile("^2. Black a7")).click()
    click(page, "g1")
    expect(verdict).to_contain_text(re.compile("Black tries g1, a .*mistake. b2 is better."))
    click(page, "b2")
    expect(verdict).to_contain_text("A mill! Red")
    click(page, "d6")
    expect(verdict).to_contain_text("Red tries b2xd6")
    button(page, "Take back").click()
    expect(verdict).to_contain_text("Black tries g1")
    page.keyboard.press("ArrowLeft")
    expect(verdict).to_have_text("Try a turn for black.")
    button(page, "Back to the game").click()
    expect(verdict).to_contain_text("2. Black plays a7")

    button(page, "Find the better turn: black").click()
    expect(verdict).to_have_text("Black played a7 here. Find a better turn.")
    expect(page.locator(".mark.better")).to_have_count(0)
    click(page, "a7")
    expect(verdict).to_contain_text("a7 is not it")
    click(page, "b2")
    expect(verdict).to_have_text("Well done! b2 is better.")
    assert board.exchange("game")["game"]["turns"] == ""


def test_a_file_outlasts_a_reload_with_its_name_and_gives_way_to_a_game_played_since(board, visit):
    page = visit(board, "#review")
    expect(page.locator("#verdict")).to_contain_text("No move has been played")
    choose(page, "1. d2 {güzel} d6", "cp1254")
    expect(page.locator("#comment")).to_have_text("güzel")
    page.reload()
    expect(page.locator("#game-name")).to_have_text("oyun.txt")
    expect(page.locator("#comment")).to_have_text("güzel")
    page.locator("#to-live").click()
    click(page, "a1 g7 c3")
    expect_moves(page, "a1 g7 c3")
    page.locator("#to-review").click()
    expect(page.locator("#review-moves button")).to_have_text(["a1", "g7", "c3"])
    expect(page.locator("#file-name")).to_be_hidden()


def test_pasted_moves_show_their_rules_which_the_user_may_change(board, visit):
    page, moves = (
        visit(board, "#review"),
        "d2 {? idea: güzel} d6 {? Review: a mistake; a1 was better.}",
    )
    paste(page, moves)
    expect(page.locator("#game-rules")).to_have_text("Rules: Standard")
    page.locator("#file-rules").select_option("dokuztas")
    expect(page.locator("#game-rules")).to_have_text("Rules: Dokuz Taş")
    page.reload()
    expect(page.locator("#file-rules")).to_have_value("dokuztas")
    expect(page.locator("#game-rules")).to_have_text("Rules: Dokuz Taş")
    expect(page.locator("#pasted")).to_have_value(moves)
    expect(page.locator("#comment")).to_have_text("? idea: güzel")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#comment")).to_have_text("")
