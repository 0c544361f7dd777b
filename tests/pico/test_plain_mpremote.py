"""The route in docs/build/flashing.md that needs mpremote alone."""

import re

from tests.platforms import ROOT

from .desk import Desk, said


def test_the_manuals_commands_install_a_board_that_plays():
    manual = (ROOT / "docs/build/flashing.md").read_text("utf-8")
    section = manual.partition("## With mpremote alone")[2]
    install, reset = re.findall(r"^mpremote (.*)$", section.split("```")[1], re.MULTILINE)
    desk = Desk(None)
    said(desk.mpremote(*install.split(), cwd=ROOT))
    said(desk.mpremote(*reset.split()))
    desk.start().put("d2", "black")
    assert desk.status()["moves"] == ["d2"]

    # What is loaded late is compiled in the middle of a game.
    for button in ("menu", "undo", "hint"):
        desk.press(button)
        desk.ask("hello")
    assert "to" in desk.advice()
    assert "dokuztas/crash.txt" not in desk.pico.files()
