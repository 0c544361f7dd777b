"""The whole product: sensors, settled stones, referee, cues, light and sound."""

from ninemen.board import ALL

from .activities.menu import NEW_GAME, Menu
from .clock import since
from .diagnostics import Diagnostics
from .input.buttons import Buttons
from .input.debounce import Stones
from .input.sensors import open_sensors
from .output.cues import find_cues
from .output.lights import Lights
from .output.patterns import GREETING, scene_for
from .output.sound import Sound
from .protocol.framing import Port
from .protocol.handlers import Requests
from .storage.store import Store
from .table import Table
from .table.adviser import Adviser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hal import Hardware
    from .input.sensors import Calibration
    from .storage.atomic import Disk

GREETING_MS = 1500
_SENSING = ("sensors", "sensor_order")
_LIGHTING = ("sensors", "ring_leds", "ring_order", "milliamps", "brightness")


class App:
    def __init__(self, hardware: "Hardware", disk: "Disk", now: int) -> None:
        self.hardware = hardware
        self.store = Store(disk)
        self.settings = self.store.load_settings()
        self.calibration = self.store.load_calibration()
        self._open_sensors(now)
        self.table = Table(self.settings, self.store, hardware.random)
        self.adviser = Adviser(self.settings, self.table)
        self.buttons = Buttons(hardware, now)
        self.menu = Menu(self.settings)
        self.lights = Lights(hardware.chain, self.settings, now)
        self.sound = Sound(hardware.piezo)
        self.requests = Requests(self)
        self.port = Port(hardware.usb, self.requests.answer)
        self.workshop = Diagnostics(self)
        self.cues: dict[str, int] = {}
        self._greeting_since: int | None = now
        self._stale = True

    def tick(self, now: int) -> None:
        """One pass of the main loop, every few milliseconds. It does at most one slow thing."""
        # Sensors.
        red, black = self.sensors.read()
        if self.workshop.take_over(now, red, black):
            self.port.serve(now)
            return
        # Settled stones go to the referee; buttons and timers to the menu and the table.
        if self.stones.follow(now, red, black):
            self._stones_moved(now)
        button = self.buttons.pressed(now)
        if button:
            self._press(now, button)
        if self.table.wait(now) or self.menu.wait(now) or self._greeting_ends(now):
            self.refresh()
        self.sound.play(now)
        if self.stones.settled or button:
            return  # judging was this tick's slow thing
        # Cues and lights; and in the time left, USB, saving and the computer's thinking.
        if self._stale:
            self._show_cues(now)
            self.lights.draw(now)
        elif not self.stones.arriving:  # else keep the next tick and the LED wire free to answer
            busy = not self.lights.draw(now) and self._chore(now)
            if not busy and self.adviser.think():
                self.refresh()

    def _chore(self, now: int) -> bool:
        """Do one thing that could wait. False if there was none."""
        return self.port.serve(now) or self.store.work() or self.hardware.tidy(now)

    def refresh(self) -> None:
        """Something has changed that the lights may need to show."""
        self._stale = True

    def _stones_moved(self, now: int) -> None:
        stones = self.stones
        self.refresh()
        if stones.ready and stones.touched:
            self.lights.wake(now)
            self._greeting_since = None
        if stones.settled:
            self.menu.page = None
            tune = self.table.see(now, stones.red, stones.black)
            if tune and self.settings["sound"] and self._greeting_since is None:
                self.sound.start(now, tune)

    def _press(self, now: int, button: str) -> None:
        self.refresh()
        self.lights.wake(now)
        self._greeting_since = None
        if self.menu.page or button == "menu":
            change = self.menu.press(now, button)
            if NEW_GAME in change:
                self.table.start()
            elif change:
                self.change_settings(now, change)
        elif button == "undo":
            self.table.undo()
        elif not self.table.cancel_undo():
            self.adviser.want_hint()

    def _greeting_ends(self, now: int) -> bool:
        if self._greeting_since is None or since(now, self._greeting_since) < GREETING_MS:
            return False
        self._greeting_since = None
        return True

    def _show_cues(self, now: int) -> None:
        self._stale = False
        self.adviser.follow()
        self.cues = find_cues(self.table.referee, self.stones, self.adviser, self.settings)
        if self._greeting_since is not None:
            scene = [(GREETING, ALL)]
        elif self.menu.page:
            scene = self.menu.scene(self.menu.page)
        else:
            scene = scene_for(self.cues, self.table.game.position.turn)
        self.lights.show(now, scene)

    def change_settings(self, now: int, pairs: "dict[str, str]") -> None:
        self.settings.update(pairs)
        self.store.save_settings(self.settings)
        if any(name in pairs for name in _SENSING):
            self._open_sensors(now)
        if any(name in pairs for name in _LIGHTING):
            self.lights = Lights(self.hardware.chain, self.settings, now)
        self.table.settings_changed()
        self.lights.wake(now)
        self.refresh()

    def calibrate(self, now: int, calibration: "Calibration") -> None:
        self.calibration = calibration
        self.store.save_calibration(calibration)
        self._open_sensors(now)

    def _open_sensors(self, now: int) -> None:
        kind, order = self.settings["sensors"], self.settings["sensor_order"]
        self.sensors = open_sensors(self.hardware, kind, order, self.calibration)
        self.stones = Stones(now)
