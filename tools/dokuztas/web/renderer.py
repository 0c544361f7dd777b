"""The firmware's own renderer, on a chain of its own: for the legend, and for a mirrored board."""

from millboard.output.lights import FADE_MS, Lights
from millboard.output.patterns import PATTERNS, Pattern, scene_for
from millboard.settings import Settings

from ..sim.parts import LedChain
from ..snapshot import pixels_of

Scene = list[tuple[Pattern, int]]

_NAMED = {
    name: list(pattern.values()) if isinstance(pattern, dict) else [pattern]
    for name, pattern in PATTERNS
}


class Renderer:
    def __init__(self, leds: int = 12) -> None:
        self.leds = leds
        self._chain = LedChain(leds)
        settings = Settings({"ring_leds": str(leds), "milliamps": "10000"})
        self._lights = Lights(self._chain, settings, 0)

    def pixels(self, now: int, scene: Scene) -> bytes:
        self._lights.wake(now)
        self._lights.show(now, scene)
        self._lights.draw(now)
        return pixels_of(self._chain)


def legend() -> dict[str, list[list[int]]]:
    """For each pattern, its ring at its brightest; two rings where red's and black's differ."""
    return {name: [_still(pattern) for pattern in patterns] for name, patterns in _NAMED.items()}


def showing(masks: dict[str, int], turn: str) -> list[str]:
    """The names of the patterns that these cues put on the rings."""
    drawn = {pattern for pattern, _ in scene_for(masks, turn)}
    return [name for name, patterns in _NAMED.items() if drawn.intersection(patterns)]


def _still(pattern: Pattern) -> list[int]:
    rings, scene = Renderer(), [(pattern, 1)]
    rings.pixels(0, scene)
    times = range(FADE_MS, FADE_MS + 4000, 100)
    frames = [rings.pixels(now, scene)[: 3 * rings.leds] for now in times]
    return list(max(frames, key=lambda ring: (max(ring), sum(ring))))
