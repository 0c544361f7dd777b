"""The Pico's half of `dokuztas bench`: the real firmware, playing in a scratch folder.

It imports no more than main.py does, so that the firmware loads just as it does at power-on.
"""

import os

from . import FOLDER, clock, open_app, play
from .hal import PicoHardware
from .usb import Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..storage.codec import Record

SCRATCH = "/dokuztas-bench"
KEPT_SETTINGS = ("sensors", "ring_leds", "milliamps", "sensor_order", "ring_order", "brightness")


class Bench:
    """A board with this one's wiring, and otherwise the usual settings."""

    def __init__(self) -> None:
        _remove(SCRATCH)
        self.hardware = PicoHardware()
        self.app = open_app(self.hardware, SCRATCH)
        from ..storage.atomic import Disk
        from ..storage.store import Store

        own = Store(Disk(FOLDER)).load_settings().chosen()
        wiring = {name: own[name] for name in KEPT_SETTINGS if name in own}
        self.app.kit.change_settings(clock(), wiring)

    def load(self, game: "Record", settings: "dict[str, str]") -> None:
        from ..storage.codec import from_record

        kit = self.app.kit
        kit.change_settings(clock(), settings)
        kit.table.load(clock(), from_record(game))
        kit.store.flush()

    def play(self) -> None:
        """Runs the main loop until the stopwatch stops it."""
        try:
            play(self.app)
        except Stop:
            pass
        except BaseException:
            self.close()
            raise
        finally:
            self.hardware.halt()

    def close(self) -> None:
        _remove(SCRATCH)


def _remove(path: str) -> None:
    try:
        if os.stat(path)[0] & 0x4000:
            for name in os.listdir(path):
                _remove(f"{path}/{name}")
        os.remove(path)
    except OSError:
        pass  # it was not there
