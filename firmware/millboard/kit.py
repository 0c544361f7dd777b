"""What every activity is handed: the devices, the store, the settings and the table."""

from .input import Sensors
from .output.lights import Lights
from .output.sound import Sound
from .storage.store import Store
from .table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hal import Hardware
    from .input.calibration import Calibration
    from .storage.atomic import Disk

_SENSING = ("sensors", "sensor_order")
_LIGHTING = ("sensors", "ring_leds", "ring_order", "milliamps", "brightness")


class Kit:
    def __init__(self, hardware: "Hardware", disk: "Disk", now: int) -> None:
        self.hardware = hardware
        self.store = Store(disk)
        self.settings = self.store.load_settings()
        self.sensors = Sensors(hardware, self.settings, self.store.load_calibration(), now)
        self.table = Table(self.settings, self.store, hardware)
        self.lights = Lights(hardware.chain, self.settings, now)
        self.sound = Sound(hardware.piezo)

    def change_settings(self, now: int, pairs: "dict[str, str]") -> None:
        """The one way to change a setting, which all that depends on it hears of."""
        self.settings.update(pairs)
        self.store.save_settings(self.settings, pairs)
        if any(name in pairs for name in _SENSING):
            self.sensors.reopen(now, self.sensors.calibration)
        if any(name in pairs for name in _LIGHTING):
            self.lights = Lights(self.hardware.chain, self.settings, now)
        self.lights.wake(now)
        self.table.settings_changed(now)

    def calibrate(self, now: int, calibration: "Calibration") -> None:
        self.store.save_calibration(calibration)
        self.sensors.reopen(now, calibration)
