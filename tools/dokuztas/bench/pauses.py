"""`python -m dokuztas.bench.pauses` times the rare slow ticks, on an emulated switch board.

Nothing is added to the firmware: the scans are seen on the shift registers' load pin.
"""

import itertools
from collections.abc import Callable

from dokuztas.emulator.pico import Pico
from dokuztas.emulator.saved import saved
from dokuztas.emulator.wiring import hold, wire
from dokuztas.flashing import bundle
from dokuztas.sim.chips import STONE_MT, Chips
from millboard.pins import SHIFT_LOAD
from ninemen import names_in

from .scenes import long_game


def main() -> None:
    game, chips, scans = long_game(), Chips("switch"), list[float]()
    pico = Pico(bundle.firmware() | saved({"sensors": "switch"}, game))
    wire(pico, chips)
    pico.chip.gpio[SHIFT_LOAD].add_listener(lambda *_: scans.append(pico.ms))

    def stones(millitesla: float) -> None:
        for point in names_in(game.position.own | game.position.other):
            chips.set_field(point, millitesla)

    def press(button: str) -> None:
        for down in (True, False):
            hold(pico, button, down)
            pico.run(80)

    def time(what: str, act: Callable[[], None], ms: float) -> None:
        del scans[:-1]
        act()
        pico.run(ms)
        gap = max(after - before for before, after in itertools.pairwise([*scans, pico.ms]))
        print(f"{what:<40}{gap:5.0f} ms", flush=True)

    stones(STONE_MT)
    pico.run_until(lambda: pico.leds.frames)
    pico.run(1600)
    time("The menu opens", lambda: press("menu"), 200)
    time("The menu closes", lambda: press("undo"), 200)
    time("Every stone is swept off", lambda: stones(0), 1200)
    time("The 200-turn game is put away", lambda: None, 1200)
    time("Undo brings it back", lambda: press("undo"), 800)


if __name__ == "__main__":
    main()
