import json
import re

from playwright.sync_api import expect

from millboard.output.sound import TUNES
from millboard.storage.codec import to_record
from ninemen import Game

from ..virtual.desk import OPENING, SLIDING
from .pages import button, centre, click, expect_line, expect_moves, play_on, point

# Which of red, green and blue the page has drawn most of round a point.
LIGHT = """(name) => {
  const canvas = document.querySelector("#live .lights");
  const board = canvas.getBoundingClientRect(), scale = canvas.width / board.width;
  const box = document.querySelector(`#live [data-place=${name}]`).getBoundingClientRect();
  const [x, y, size] = [box.x - board.x, box.y - board.y, box.width].map((n) => n * scale);
  const { data } = canvas.getContext("2d").getImageData(x, y, size, size);
  const sums = [0, 0, 0];
  data.forEach((part, at) => at % 4 < 3 && (sums[at % 4] += part * data[at | 3]));
  return Math.max(...sums) ? ["red", "green", "blue"][sums.indexOf(Math.max(...sums))] : "dark";
}"""


def expect_light(page, name, hue):
    for _ in range(600):
        if page.evaluate(LIGHT, name) == hue:
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"{name} never turned {hue}")


def set_up(board, position):
    game = Game(start=position)
    board.exchange("load " + json.dumps(to_record(game)))
    with board.hands() as hands:
        hands.arrange(game.position)


def test_a_game_with_a_capture_is_clicked_and_lit_and_outlasts_a_reload(board, visit):
    page = visit(board)
    expect_light(page, "a1", "red")
    click(page, "d2 d6 f4 b4 f2 f6 b2")
    expect_line(page, "A mill! Red")
    expect(point(page, "b4")).to_have_accessible_name("b4, black stone, this stone may be taken")
    click(page, "b4 b4 g4 c4")
    expect_moves(page, OPENING)
    expect_light(page, "e4", "green")

    page.reload()
    expect_moves(page, OPENING)
    expect(point(page, "black")).to_have_accessible_name("Black's tray: 4 to place, 1 lost")
    button(page, "Undo").click()
    expect_line(page, "Take the stone off c4")
    button(page, "Do it for me").click()
    expect_line(page, "Black's turn")
    expect_light(page, "c4", "blue")
    button(page, "New game").click()
    expect_line(page, "Red to begin")


def test_stones_are_dragged_rightly_and_wrongly_to_a_win(board, visit):
    set_up(board, "rr./.../.../b....r/b../.../..b r 0 0")
    page = visit(board)

    def drag(source, *way):
        expect(point(page, source)).to_have_accessible_name(re.compile(r"^\w+, (red|black) stone"))
        page.mouse.move(*centre(page, source))
        page.mouse.down()
        for place in way:
            page.mouse.move(*centre(page, place), steps=3)
        page.mouse.up()

    drag("g4", "d5")
    expect_line(page, "take the stone on d5 back to g4")
    drag("d5", "g4")
    expect_line(page, "Red's turn")
    drag("g4", "g7")
    expect_line(page, "A mill!")
    drag("c3", "d3", "c3")  # second thoughts, and not a click that takes it
    drag("a4", "black")
    expect_line(page, "Red wins!")
    expect_moves(page, "g4-g7xa4")


def test_the_keyboard_plays_and_a_double_click_places_one_stone(board, visit):
    page = visit(board)
    point(page, "a7").focus()
    for key in ["Enter", "ArrowRight", "ArrowDown", "Space", "ArrowUp", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    expect(point(page, "a7")).to_have_accessible_name(re.compile("red stone in hand"))
    page.keyboard.press("Escape")
    expect(point(page, "a7")).to_have_accessible_name("a7, red stone")
    page.mouse.dblclick(*centre(page, "g1"))
    click(page, "d1")
    expect_moves(page, "a7 d6 g1 d1")


def test_fingers_tap_and_drag_on_a_turkish_phone(board, visit):
    set_up(board, SLIDING)
    page = visit(board, width=320, height=600, locale="tr-TR", has_touch=True, is_mobile=True)
    expect_line(page, "Kırmızı, sıra sende")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert point(page, "a1").bounding_box()["width"] >= 40

    touch = page.context.new_cdp_session(page)
    for kind, place in [("Start", "f4"), ("Move", "g1"), ("Move", "f2"), ("End", None)]:
        fingers = [dict(zip("xy", centre(page, place), strict=True))] if place else []
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    expect_line(page, "Üçlü!")
    point(page, "g7").tap()
    expect_moves(page, "f4-f2xg7")
    for name in ("Geri al", "İpucu", "Menü"):
        expect(button(page, name)).to_be_visible()

    button(page, "English").click()
    expect_line(page, "Black's turn")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect_line(page, "Black's turn")


def test_the_menu_the_settings_and_the_computer(board, visit):
    page = visit(board)
    button(page, "Menu").click()
    expect_line(page, "Computer: Does not play")
    expect(point(page, "f6")).to_have_accessible_name("f6, empty, Plays black")
    for name in ("Hint", "Hint", "Undo"):
        button(page, name).click()
    expect(page.get_by_label("Computer", exact=True)).to_have_value("black")

    page.get_by_label("Level").select_option("1")
    page.get_by_label("Sensors").select_option("switch")
    page.get_by_text("More settings").click()
    page.get_by_label("Computer's seed").fill("7")
    page.get_by_label("Flying with three").select_option("on")
    page.get_by_label("Rules", exact=True).select_option("standard")
    click(page, "d2")
    expect_line(page, "The computer plays")
    chosen = board.exchange("settings")["settings"]
    assert chosen.items() >= {"level": "1", "seed": "7", "rules": "standard"}.items()
    assert "flying" not in chosen
    page.get_by_label("Move the computer's stones for me").check()
    expect(page.locator("#moves span")).to_have_count(2)


def test_the_piezo_sounds_and_the_power_switch_loses_nothing(board, visit):
    page = visit(board)
    page.evaluate(
        """() => {
          const set = AudioParam.prototype.setValueAtTime;
          AudioParam.prototype.setValueAtTime = function (hertz, at) {
            document.body.dataset.hertz = hertz;
            return set.call(this, hertz, at);
          };
        }"""
    )
    click(page, "d2")
    expect(page.locator("body")).to_have_attribute("data-hertz", str(TUNES["turn"][0][0] // 4))

    power = page.get_by_role("switch", name="Power")
    power.click()
    expect(power).not_to_be_checked()
    expect_light(page, "a1", "dark")
    play_on(board, "d6")
    power.click()
    expect_moves(page, "d2 d6")
