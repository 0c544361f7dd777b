"""Reed or hall switches behind three 74HC165 shift registers. A stone reads low."""

from ... import pins
from . import Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ...hal import Hardware
    from ..calibration import Calibration


class ShiftRegisters(Reader):
    def __init__(
        self, hardware: "Hardware", order: "Sequence[str]", calibration: "Calibration"
    ) -> None:
        super().__init__(hardware, order, calibration)
        self._load = hardware.output(pins.SHIFT_LOAD)
        self._spi = hardware.spi(pins.SHIFT_CLOCK, pins.SHIFT_DATA)
        self._bytes = bytearray(3)
        self._inputs = -1
        self._stones = (0, 0)
        self._load(1)

    def read(self, now: int) -> "tuple[int, int]":
        self._load(0)
        self._load(1)
        self._spi.readinto(self._bytes)
        inputs = self._bytes[0] | self._bytes[1] << 8 | self._bytes[2] << 16
        if inputs != self._inputs:
            self._inputs = inputs
            occupied = 0
            for n in range(24):
                self.levels[n] = inputs >> n & 1
                if not self.levels[n]:
                    occupied |= self.bits[n]
            self._stones = (occupied, occupied)
        return self._stones


READER = ShiftRegisters
