import pytest

LOADED = """
import sys
from dokuztas.sim import Simulation
board = Simulation({})
for point, colour in (("d2", "red"), ("d6", "black")):
    board.wait(2000)
    board.put(point, colour)
board.press("undo")
board.wait(500)
print(*sorted(name.split(".")[2] for name in sys.modules if name.startswith("millboard.contest.")))
"""


@pytest.mark.parametrize(
    ("settings", "loaded"),
    [
        ({"match": "off", "clock": "off"}, ""),
        ({"clock": "5+3"}, "game_clock timed"),
        ({"match": "on"}, "match timed"),
        ({"touch_move": "on", "series": "3"}, "match series timed touch_move"),
    ],
)
def test_micropython_loads_only_what_is_switched_on(micropython, settings, loaded):
    assert micropython(LOADED.format(settings)).strip() == loaded
