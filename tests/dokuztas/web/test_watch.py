import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from dokuztas.web.mirror import POLL_SECONDS, Mirror

from ..virtual.desk import OPENING
from .pages import expect_line, expect_moves, play_on


@pytest.fixture
def mirror(cable):
    with closing(Mirror(cable.port)) as mirror:
        yield mirror


def test_the_page_catches_up_after_the_cable_is_pulled(cable, mirror, visit):
    page = visit(mirror)
    play_on(cable.board, "d2 d6 f4")
    expect_moves(page, "d2 d6 f4")
    expect(page.get_by_role("img", name="d6, black stone")).to_be_visible()
    expect(page.get_by_role("button", name="New game")).to_be_hidden()

    cable.pull()
    expect_line(page, "check its cable")
    play_on(cable.board, OPENING.removeprefix("d2 d6 f4 "))
    cable.plug()
    expect_moves(page, OPENING)
    expect_line(page, "Red's turn")
    assert set(cable.heard) == {"hello", "view", "settings"}

    page.get_by_role("link", name="Review").click()
    expect(page.locator("#review-moves button")).to_have_text(OPENING.split())


def test_the_lights_are_drawn_here_so_the_board_is_seldom_asked(cable, mirror):
    before, started, frames = cable.heard.count("view"), time.monotonic(), set()
    play_on(cable.board, OPENING)
    while len(frames) < 30:
        frames.add(mirror.snapshot().pixels)
        time.sleep(0.02)
        assert time.monotonic() < started + 90
    assert cable.heard.count("view") - before <= 1 + (time.monotonic() - started) / POLL_SECONDS


def test_a_switch_boards_stones_get_their_colours_from_the_game(cable):
    play_on(cable.board, "d2 d6 f4 b4")
    with cable.board.hands() as hands:
        hands.press("undo")
        hands.rest()
    with closing(Mirror(cable.port)) as mirror:
        assert mirror.snapshot().stones == {
            "d2": "red",
            "d6": "black",
            "f4": "red",
            "b4": "unknown",
        }
