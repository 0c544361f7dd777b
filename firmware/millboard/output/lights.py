"""Turns a scene into bytes for the LED chain: animated, faded, and within the current limit."""

from struct import pack_into

from ninemen.board import POINTS, points_in
from ninemen.viper import micropython, ptr8

from ..clock import since
from .power import BLUE_MA, GREEN_MA, RED_MA, dark_draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..hal import Chain
    from ..settings import Settings
    from .patterns import Pattern, Scene

FRAME_MS = 18  # a little under 20, so that a few lost frames still leave 50 a second
CHAIN_MS = 10  # a new scene waits only until the last frame has left
FADE_MS = 180
IDLE_MS = 180_000

_CIRCLE = 1 << 16  # from one arc to the next
FULL_GAIN = 1024
_RESERVE_MA = 2  # for the faintest pixels, which keep a cue from going dark
_GAMMA = bytes([round(255 * (level / 64) ** 2.2) for level in range(65)])
_STEADY, _RISING, _FALLING = 0, 1, 2
_BEAT_MS = 400
_SHAPE_LEDS = 8  # fewer show a shape badly, and half as many none at all
USUAL_BRIGHTNESS = 5


@micropython.viper
def _paint(
    ring: object, leds: int, angle: int, step: int, reach: int, slope: int, glow: int, grb: int
) -> int:
    """Fill `ring` with arcs that slope off over one LED, so they glide. 0 if all came out dark."""
    pixels = ptr8(ring)
    green = grb >> 16
    red = grb >> 8 & 255
    blue = grb & 255
    lit = 0
    at = 0
    while at < 3 * leds:
        away = angle & 0xFFFF
        if away > 0x8000:
            away = 0x10000 - away
        level = (reach - away) * slope >> 12
        if level < 0:
            level = 0
        if level > 256:
            level = 256
        level = glow + (level * (256 - glow) >> 8)
        pixels[at] = green * level >> 8
        pixels[at + 1] = red * level >> 8
        pixels[at + 2] = blue * level >> 8
        lit |= pixels[at] | pixels[at + 1] | pixels[at + 2]
        angle += step
        at += 3
    return lit


class Brush:
    """A pattern, worked out for one size of ring."""

    def __init__(self, pattern: "Pattern", leds: int) -> None:
        self.pattern = pattern
        self.step = _CIRCLE * pattern.arcs // leds
        # Whole LEDs in each arc, so that a still one has crisp ends.
        length = max(1, int(pattern.cover * leds / pattern.arcs + 0.5))
        self.reach, self.angle = self.step * (length + 1) // 2, 0 if length & 1 else self.step // 2
        self.slope = (256 << 12) // self.step
        whole = pattern.cover == 1 or 2 * leds < _SHAPE_LEDS
        self.glow = 256 if whole else pattern.glow * 256 // 100
        self.pulse = 0 if pattern.calm and leds >= _SHAPE_LEDS else pattern.pulse
        red, green, blue = pattern.colour
        self.strongest = (green, red, blue).index(max(pattern.colour))
        # Such arcs hold the same light at any angle, which makes this a bound for every frame.
        arcs = min(leds, pattern.arcs * length + 0.05)
        lit = arcs + (leds - arcs) * self.glow / 256
        colour = (red * RED_MA + green * GREEN_MA + blue * BLUE_MA) / 255
        self.level = pattern.level * 64 // 100
        self.milliamps = lit * colour * _GAMMA[self.level] / 256

    def paint(self, ring: bytearray, now: int, fade: int, gain: int) -> int:
        pattern = self.pattern
        level = self.level * fade >> 6
        if self.pulse:
            # A smooth swell between 55% and all of the level.
            swell, at = _BEAT_MS if pattern.beats else self.pulse, now % self.pulse
            resting = at >= swell * (pattern.beats or 1)
            phase = 0 if resting else 64 - abs(at % swell * 128 // swell - 64)
            level = level * (35 + (29 * phase * phase * (192 - 2 * phase) >> 18)) >> 6
        angle = self.angle
        if pattern.spin:
            angle = _CIRCLE - now % pattern.spin * _CIRCLE // pattern.spin
        amount = _GAMMA[level] * gain
        red, green, blue = pattern.colour
        grb = (green * amount >> 18) << 16 | (red * amount >> 18) << 8 | blue * amount >> 18
        return _paint(
            ring, len(ring) // 3, angle, self.step, self.reach, self.slope, self.glow, grb
        )


def gain_at(brightness: int) -> int:
    return _GAMMA[24 + 5 * brightness] * FULL_GAIN // 255


def spare_milliamps(settings: "Settings") -> int:
    dark = dark_draw(settings["sensors"], settings["ring_leds"], settings["led_gaps"])
    return settings["milliamps"] - dark - _RESERVE_MA


class Lights:
    def __init__(self, chain: "Chain", settings: "Settings", now: int) -> None:
        self._leds = leds = settings["ring_leds"]
        colours, gaps = settings["led_colours"], settings["led_gaps"]
        if colours != "grb" or any(gaps):
            from .strip import Strip

            chain = Strip(chain, leds, colours, gaps)
        self._chain = chain
        self.frame = bytearray(24 * 3 * leds)
        self._whole_frame = f"{len(self.frame)}s"
        self._ring = bytearray(3 * leds)
        self._whole_ring = f"{3 * leds}s"
        order = settings["ring_order"]
        self._offsets = [order.index(name) * 3 * leds for name in POINTS]
        self._bright = gain_at(settings["brightness"])
        # A lower step takes a smaller share of the limit, or it would be no dimmer when at it.
        share = min(1, self._bright / gain_at(USUAL_BRIGHTNESS))
        self._spare = spare_milliamps(settings) * share
        self._brushes: dict[Pattern, Brush] = {}
        self._scene: Scene = []
        self._layers: list[tuple[Brush, int, list[int]]] = []
        self._gain = self._most_gain = FULL_GAIN
        self._fading = self._fresh = self._idle = False
        self._late = 0
        self._shown_at = self._drawn_at = self._woken_at = now

    def wake(self, now: int) -> None:
        if self._idle:
            self._gain, self._fresh = self._most_gain, True
        self._woken_at, self._idle = now, False

    def show(self, now: int, scene: "Scene") -> None:
        """Fade from what is showing to `scene`."""
        if scene == self._scene:
            return
        before, lit, layers = dict(self._scene), 0, []
        for pattern, mask in scene:
            held = mask & before.get(pattern, 0)
            layers += [(pattern, _STEADY, held), (pattern, _RISING, mask ^ held)]
            lit |= mask
        layers += [(pattern, _FALLING, mask & ~lit) for pattern, mask in self._scene]
        self._scene, self._shown_at = scene, now
        self._fading = self._fresh = True
        self._lay_out(layers)

    def _lay_out(self, layers: "list[tuple[Pattern, int, int]]") -> None:
        self._layers = []
        milliamps = 0.001
        for pattern, fade, mask in layers:
            if mask:
                if pattern not in self._brushes:
                    self._brushes[pattern] = Brush(pattern, self._leds)
                offsets = [self._offsets[point] for point in points_in(mask)]
                self._layers.append((self._brushes[pattern], fade, offsets))
                milliamps += self._brushes[pattern].milliamps * len(offsets)
        # The limit is set by each pattern at its peak, so that breathing never makes the rest pump.
        self._most_gain = int(max(0, min(self._bright, FULL_GAIN * self._spare / milliamps)))
        self._gain = min(self._gain, self._most_gain)

    def draw(self, now: int) -> bool:
        """Send a frame if one is due. True if it was."""
        waited = since(now, self._drawn_at)
        if waited < CHAIN_MS or (waited + self._late < FRAME_MS and not self._fresh):
            return False
        self._late = max(0, min(FRAME_MS, waited + self._late - FRAME_MS))  # to be made up
        self._drawn_at, self._fresh = now, False
        faded = since(now, self._shown_at) * 64 // FADE_MS if self._fading else 64
        if self._fading and faded >= 64:
            self._fading, faded = False, 64
            self._lay_out([(pattern, _STEADY, mask) for pattern, mask in self._scene])
        self._ease_gain(now)
        frame, ring, whole_ring = self.frame, self._ring, self._whole_ring
        pack_into(self._whole_frame, frame, 0, b"")  # which pads it with zeros
        for brush, fade, offsets in self._layers:
            share = (
                64 if fade == _STEADY else 36 + faded * 28 // 64 if fade == _RISING else 64 - faded
            )
            if not brush.paint(ring, now, share, self._gain) and fade != _FALLING:
                ring[brush.strongest] = 1
            for offset in offsets:
                pack_into(whole_ring, frame, offset, ring)  # unlike a slice, leaves no garbage
        self._chain.show(frame)
        return True

    def _ease_gain(self, now: int) -> None:
        self._idle = self._idle or since(now, self._woken_at) >= IDLE_MS
        wanted = self._most_gain // 4 if self._idle else self._most_gain
        step = 1 + self._gain // 32
        self._gain += max(-step, min(step, wanted - self._gain))
