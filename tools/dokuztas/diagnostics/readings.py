"""Samples of what the sensors read, and what those readings mean in stones."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from millboard.input.calibration import (
    LEAST_ON_COUNTS,
    MEASURED_ON_COUNTS,
    MID_RAIL,
    OFF_COUNTS,
    ON_COUNTS,
    RAIL_COUNTS,
    release_level,
)
from ninemen import POINTS

from ..language import _, translate_note
from ..sim.chips import COUNTS_PER_MT
from .pinout import Chips, Pinout

# In counts from the empty reading, on our own sensors.
WEAK = ON_COUNTS * 3 // 2  # the game sees less than this, but not once the stone is off centre
STRONG = round(17 * COUNTS_PER_MT)  # between a usual Y10 ferrite and a usual Y25
FAR = round(22 * COUNTS_PER_MT)  # beyond any ferrite stone, and any sound sensor's empty reading
CLOSED = 2 * WEAK  # the strength given to a closed switch: that of a good stone

NEAR_RAIL = 2 * RAIL_COUNTS  # a saturated sensor stops 248 counts short
NOISY_SWINGS = 6  # in one sample; a hand that moves a stone makes up to four


def decimal(number: float) -> str:
    """The number to one decimal place, with the language's decimal mark."""
    whole, tenths = f"{number:.1f}".split(".")
    return _("{whole}.{tenths}", whole=whole, tenths=tenths)


@dataclass(frozen=True)
class Reading:
    """One sensor's levels during a sample. `swings` counts the large changes of direction."""

    low: int
    high: int
    mean: float
    swings: int

    @property
    def deviation(self) -> int:
        """The furthest that the level went from its mean."""
        return round(max(self.high - self.mean, self.mean - self.low))


@dataclass(frozen=True)
class Sample:
    """The readings over `span` ms of the board's clock, for both kinds of sensor."""

    span: int
    readings: dict[str, list[Reading]]
    down: frozenset[str]  # the buttons that were held throughout
    silent: dict[int, tuple[str, str]]  # for each chip that did not answer: a code and a sentence

    @classmethod
    def of(cls, reply: dict[str, Any]) -> "Sample":
        """Make a sample from a board's answer to `readings` or `borrow`."""
        columns = ("low", "high", "mean", "swings")
        readings = {
            kind: [Reading(*row) for row in zip(*(reply[kind][c] for c in columns), strict=True)]
            for kind in ("colour", "switch")
        }
        silent = {
            chip: (record["code"], translate_note(sentence, record))
            for (chip, sentence), record in zip(reply["silent"], reply["silent_codes"], strict=True)
        }
        return cls(reply["span"], readings, frozenset(reply["down"]), silent)

    def __add__(self, later: "Sample") -> "Sample":
        """One sample that covers this one and the later one."""
        span = self.span + later.span
        share = later.span / span if span else 1

        def both(a: Reading, b: Reading) -> Reading:
            mean = a.mean + (b.mean - a.mean) * share
            return Reading(min(a.low, b.low), max(a.high, b.high), mean, a.swings + b.swings)

        readings = {
            kind: list(map(both, earlier, later.readings[kind]))
            for kind, earlier in self.readings.items()
        }
        return Sample(span, readings, self.down & later.down, self.silent | later.silent)

    def shows_linear_sensors(self, wired: int) -> bool:
        """Whether linear sensors are fitted. Only they hold an ADC pin near mid-rail."""
        steady = [r for r in self.readings["colour"][:wired] if r.high - r.low < WEAK]
        near = [r for r in steady if abs(r.mean - MID_RAIL) < 2 * WEAK]
        return len(near) >= min(wired, 3)


@dataclass
class Sensors:
    """The wired sensors and their calibration, which together give a sample its meaning.

    `names` has the point above each wired sensor, or "" where that is not known.
    """

    pinout: Pinout
    names: list[str]
    empty: list[int] = field(default_factory=lambda: [MID_RAIL] * 24)
    sign: list[int] = field(default_factory=lambda: [1] * 24)
    on: int = ON_COUNTS  # the game's threshold
    used_by_game: bool = True  # False for a kind that is only tried beside the game's reader

    def calibrate(self, reply: dict[str, Any]) -> None:
        """Take the calibration from a board's answer to `calibration`."""
        self.empty, self.sign, self.on = reply["empty"], reply["sign"], reply["on"]

    @property
    def kind(self) -> str:
        return self.pinout.kind

    @property
    def off(self) -> int:
        return release_level(self.on)

    @property
    def swing(self) -> int:
        """The least change that counts as a swing. It allows for noise of half the threshold."""
        return min(OFF_COUNTS, 2 * self.off)

    @property
    def faint(self) -> int:
        """The lowest strength that is taken for a magnet."""
        return max(LEAST_ON_COUNTS, self.off * 2 // 3)

    @property
    def weak(self) -> int:
        """The strength below which a stone is reported as weak. Duller sensors scale it down."""
        return WEAK if self.on >= MEASURED_ON_COUNTS else self.on * WEAK // ON_COUNTS

    @property
    def in_millitesla(self) -> bool:
        """Whether strengths can be given in mT. A low threshold means sensors of unknown scale."""
        return 2 * self.on >= ON_COUNTS

    def too_strong(self, strength: int) -> bool:
        """Whether a magnet may be unsafe. The limit is higher for sensors that are not ours."""
        return self.kind == "colour" and abs(strength) >= (STRONG if self.pinout.ours else FAR)

    def amount(self, counts: float) -> str:
        """A strength in words, with its unit."""
        if self.in_millitesla:
            return f"{decimal(abs(counts) / COUNTS_PER_MT)} mT"
        return _("{count} counts", count=abs(round(counts)))

    @property
    def wired(self) -> range:
        return range(len(self.names))

    def on_chip(self, chip: int) -> list[int]:
        return [n for n in self.wired if n // self.pinout.reader.PER_CHIP == chip]

    @property
    def chips(self) -> list[int]:
        """The chips that have a wired sensor."""
        chips = self.pinout.chips if isinstance(self.pinout, Chips) else ()
        return [chip for chip in chips if self.on_chip(chip)]

    def points(self, sensors: Iterable[int]) -> str:
        """These sensors' points in brackets, or "" if any is in doubt."""
        points = [self.names[n] for n in sensors if self.names[n]]
        return f" ({' '.join(points)})" if points and set(points) <= set(POINTS) else ""

    def name(self, n: int) -> str:
        sensor = _("sensor {n}", n=n)
        return f"{self.names[n]} ({sensor})" if self.names[n] else sensor

    def reading(self, sample: Sample, n: int) -> Reading:
        return sample.readings[self.kind][n]

    def strength(self, sample: Sample, n: int) -> int:
        """Sensor `n`'s mean in counts from its empty reading. Red is positive."""
        return self._strength(n, self.reading(sample, n).mean)

    def held(self, sample: Sample, n: int, faint: int = 0) -> bool:
        """Whether a magnet stood over the sensor for the whole sample."""
        reading = self.reading(sample, n)
        least, most = sorted(self._strength(n, level) for level in (reading.low, reading.high))
        return max(least, -most) >= (faint or self.faint) and not self.rail(sample, n)

    def rail(self, sample: Sample, n: int) -> str | None:
        """`open` or `stuck` if a linear sensor stays at 0 V or at 3.3 V, or else None."""
        reading = self.reading(sample, n)
        if self.kind == "colour" and reading.high < NEAR_RAIL:
            return "open"
        return "stuck" if reading.low > 4095 - NEAR_RAIL else None

    def disconnected(self, sample: Sample, n: int) -> bool:
        """Whether the sensor gives no real reading, because of its own wire or its chip."""
        silent = self.used_by_game and n // self.pinout.reader.PER_CHIP in sample.silent
        return silent or bool(self.rail(sample, n))

    def noisy(self, sample: Sample, n: int) -> bool:
        return self.reading(sample, n).swings >= NOISY_SWINGS

    def stone(self, sample: Sample, n: int) -> str | None:
        """What the game would see: `red`, `black`, or on a switch `stone`."""
        strength = self.strength(sample, n)
        if abs(strength) < self.on or self.disconnected(sample, n) or self.noisy(sample, n):
            return None
        return "stone" if self.kind == "switch" else "red" if strength > 0 else "black"

    def _strength(self, n: int, level: float) -> int:
        if self.kind == "switch":
            return CLOSED * (1 - round(level))
        return round(level - self.empty[n]) * self.sign[n]
