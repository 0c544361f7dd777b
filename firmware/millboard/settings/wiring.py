"""Works out the wiring from the settings that were chosen, and finds those that clash."""

from ..input.readers import reader_named
from ..messages import Message
from ..output.power import dark_draw
from ..output.squares import points_named
from ..pins import NO_PIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .own_parts import Clash
    from .values import Values

# Our wiring orders: clockwise round the outer, middle and inner squares, and panel by panel.
_WIRED = "a7 d7 g7 g4 g1 d1 a1 a4 b6 d6 f6 f4 f2 d2 b2 b4 c5 d5 e5 e4 e3 d3 c3 c4"
_PANELS = "c5 c4 b4 a4 b6 a7 c3 d3 d2 d1 b2 a1 e3 e4 f4 g4 f2 g1 e5 d5 d6 d7 f6 g7"
# The first board's reeds go quarter by quarter, and its strip to and fro along the rows.
_REEDS = "a7 a4 b4 b6 c5 c4 g7 d7 d6 f6 e5 d5 g1 g4 f4 f2 e3 e4 a1 d1 d2 b2 c3 d3"
_STRIP = "a7 d7 g7 f6 d6 b6 c5 d5 e5 g4 f4 e4 c4 b4 a4 c3 d3 e3 f2 d2 b2 a1 d1 g1"
_STRIP_GAPS = tuple(map(int, "088055022022522022055088"))
# Each build's values for these settings. Those that it leaves out keep their defaults.
_SET_BY_BUILD = ("sensors", "ring_leds", "sensor_order", "ring_order", "reader", "led_gaps")
BUILDS = {
    "paper": ("switch", 1, _REEDS, _STRIP, "matrix", _STRIP_GAPS),
    "wired-colour": ("colour", 12, _WIRED, _WIRED),
    "wired-switch": ("switch", 8, _WIRED, _WIRED),
    "panels-colour": ("colour", 12, _PANELS, _PANELS),
    "panels-switch": ("switch", 12, _PANELS, _PANELS),
}
OUR_READERS = {"colour": "4051", "switch": "165"}
LEAST_LIGHT_MA = 48  # the least current for the lights: 2 mA for each point

# With none of these the parts are our own, which cannot clash.
_OWN_PARTS = "reader sensor_pins i2c_addresses led_pin button_pins piezo_pin"


def resolve_wiring(
    chosen: "Values", defaults: "Values", named: "Values"
) -> "tuple[Values, Values, list[Clash]]":
    """The values that `chosen` implies, the values that override `chosen`, and the clashes.

    `named` has every setting that the user named, even with a wrong value. A part is turned off if
    its value was wrong or clashes, so that no pin is ever driven by mistake.
    """
    implied = _implied(chosen)
    values = dict(dict(defaults, **implied), **chosen)
    name = values["reader"] or OUR_READERS[values["sensors"]]
    reader, wiring = reader_named(name), dict(implied, reader=name)
    given = values["sensor_pins"] or tuple(pin for _, pin in reader.PINS)
    wiring["sensor_pins"] = () if given == (NO_PIN,) else given
    wiring["i2c_addresses"] = reader.ADDRESSES and (values["i2c_addresses"] or reader.ADDRESSES)
    values.update(wiring)
    ours = not any(name in named or name in chosen for name in _OWN_PARTS.split())
    if ours and values["sensors"] in reader.KINDS:
        return implied, wiring, []
    from .own_parts import find_clashes

    turned_off, clashes = find_clashes(reader, values, chosen, named)
    return implied, dict(wiring, **turned_off), clashes


def _implied(chosen: "Values") -> "Values":
    """The values that follow from `build` and `reader`, unless they were chosen too."""
    implied = {}
    for name, value in zip(_SET_BY_BUILD, BUILDS[chosen["build"]] if "build" in chosen else ()):
        implied[name] = points_named(value) if name.endswith("_order") else value
    kinds = reader_named(chosen["reader"]).KINDS if "reader" in chosen else ()
    if kinds and implied.get("sensors") not in kinds:
        implied["sensors"] = kinds[0]
    for name in chosen:
        implied.pop(name, None)
    return implied


def supply_warning(values: "Values") -> "Message | None":
    """A note if the dark LEDs alone draw nearly all that `milliamps` allows."""
    dark = dark_draw(values["sensors"], values["ring_leds"], values["led_gaps"])
    if dark + LEAST_LIGHT_MA <= values["milliamps"]:
        return None
    return Message("weak-supply", dark=dark, milliamps=values["milliamps"])
