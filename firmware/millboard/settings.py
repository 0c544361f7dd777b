"""Every setting, declared once: its check, its help and its row in the manual come from here."""

from ninemen.board import POINTS
from ninemen.rules import CHOICES, PRESETS, Rules

from .output.power import dark_draw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

DEFAULT = "default"  # the value that forgets a change


class SettingError(ValueError):
    """A setting that does not exist, or a value that it cannot have."""


def as_text(value: "Any") -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ",".join(value)
    return DEFAULT if value is None else str(value)


def whole_number(text: str, most_digits: int) -> "int | None":
    """Unlike `int`, this takes no sign, space or other script's digit."""
    return int(text) if 0 < len(text) <= most_digits and not text.strip("0123456789") else None


class Choice:
    def __init__(self, name: str, values: "Iterable[Any]", default: "Any", meaning: str) -> None:
        self.name, self.values, self.default, self.meaning = name, tuple(values), default, meaning

    def allowed(self) -> str:
        words = [as_text(value) for value in self.values]
        return ", ".join(words[:-1]) + " or " + words[-1]

    def read(self, text: str) -> "Any":
        for value in self.values:
            if as_text(value) == text:
                return value
        raise self.refusal(text)

    def refusal(self, text: str) -> SettingError:
        return SettingError(f"{self.name} cannot be '{text[:40]}'; use {self.allowed()}.")


class Number(Choice):
    """`values` holds the lowest and the highest."""

    def allowed(self) -> str:
        return f"a whole number from {self.values[0]} to {self.values[1]}"

    def read(self, text: str) -> int:
        number = whole_number(text, 11)
        if number is None or not self.values[0] <= number <= self.values[1]:
            raise self.refusal(text)
        return number


class Order(Choice):
    def allowed(self) -> str:
        return "each of the 24 points once, with commas"

    def read(self, text: str) -> "tuple[str, ...]":
        names = tuple(name.strip() for name in text.split(","))
        faults = [f"has '{name[:8]}', which is no point" for name in names if name not in POINTS]
        faults = faults or [f"repeats {name}" for name in POINTS if names.count(name) > 1]
        faults = faults or [f"lacks {name}" for name in POINTS if name not in names]
        if faults:
            raise SettingError(f"{self.name} {faults[0]}; use {self.allowed()}.")
        return names


def _rule(name: str, meaning: str) -> Choice:
    return Choice(name, CHOICES[name], None, meaning)  # None: as the preset has it


_SWITCH = (True, False)
_HINTS = ("off", "moves", "mills", "coach")
_HELP = "Help for {}: none, legal moves, also mills to close and block, or also graded moves"

SETTINGS = (
    Choice("rules", sorted(PRESETS), "dokuztas", "The preset that the next seven start from"),
    _rule("blocked", "A player with no move waits, or loses"),
    _rule("mills", "When every stone is in a mill: nothing is taken, or any may be"),
    _rule("flying", "With three stones left and none in hand, move anywhere"),
    _rule("double_mill", "Stones taken for two mills closed at once"),
    _rule("first", "Who starts; with either, the first stone down, or red on a switch board"),
    _rule("draw_repetition", "Call a draw when a position stands for the third time"),
    _rule("draw_quiet", "Call a draw after 100 turns, 50 each, with no placement or capture"),
    Choice("takebacks", _SWITCH, True, "The last turn may be changed or taken back by hand"),
    Choice("red_hints", _HINTS, "mills", _HELP.format("red")),
    Choice("black_hints", _HINTS, "mills", _HELP.format("black")),
    Choice("opponent", ("off", "red", "black"), "off", "The colour that the computer plays"),
    Number("level", (1, 8), 3, "How well the computer plays"),
    Number(
        "seed", (0, (1 << 30) - 1), None, "Makes the computer repeat its play; unset, it varies"
    ),
    Number("brightness", (1, 8), 5, "How bright the rings are, as far as milliamps allows"),
    Choice("sound", _SWITCH, True, "Short sounds for a turn, a mill, a mistake and a win"),
    Choice("sensors", ("colour", "switch"), "colour", "Linear hall sensors, or switches"),
    Number("ring_leds", (1, 32), 12, "LEDs in each ring"),
    Number("milliamps", (100, 10000), 500, "Caps the board's draw; at most 1500 with a 2 A fuse"),
    Order("sensor_order", (), POINTS, "The points in the order that their sensors are wired"),
    Order("ring_order", (), POINTS, "The points in the order that their rings are chained"),
)
BY_NAME = {setting.name: setting for setting in SETTINGS}


def setting_named(name: str) -> Choice:
    if name not in BY_NAME:
        names = ", ".join([setting.name for setting in SETTINGS])
        raise SettingError(f"'{name[:40]}' is not a setting; use one of {names}.")
    return BY_NAME[name]


def read_pairs(words: "Iterable[str]") -> "dict[str, str]":
    """Turn words such as `level=4` into names and texts, refusing any that is wrong."""
    pairs = {}
    for word in words:
        name, equals, text = [part.strip() for part in word.lower().partition("=")]
        if not equals:
            raise SettingError(f"'{word[:40]}' is not KEY=VALUE; write it like level=4.")
        setting = setting_named(name)
        pairs[name] = text if text == DEFAULT else as_text(setting.read(text))
    return pairs


class Settings:
    """The defaults, and whatever has been chosen on top of them."""

    def __init__(self, chosen: "dict[str, str] | None" = None) -> None:
        self._chosen: dict[str, Any] = {}
        self.revision = 0  # counts the updates
        self.update(chosen or {})

    def update(self, pairs: "dict[str, str]") -> None:
        """Take all of these texts, or raise SettingError and take none."""
        chosen = dict(self._chosen)
        for name, text in pairs.items():
            setting = setting_named(name)
            if text == DEFAULT:
                chosen.pop(name, None)
            else:
                chosen[name] = setting.read(text)
        self._chosen = chosen
        self.revision += 1

    def __getitem__(self, name: str) -> "Any":
        if name in CHOICES:
            return getattr(self.rules(), name)
        return self._chosen.get(name, BY_NAME[name].default)

    def chosen(self) -> "dict[str, str]":
        """What departs from the defaults, as texts that `update` takes."""
        return {name: as_text(value) for name, value in self._chosen.items()}

    def rules(self) -> Rules:
        changes = {name: value for name, value in self._chosen.items() if name in CHOICES}
        return Rules(self["rules"], **changes)

    def warning(self) -> "str | None":
        """A sentence if these settings cannot all be honoured."""
        dark = dark_draw(self["sensors"], self["ring_leds"])
        if dark + 10 <= self["milliamps"]:
            return None
        return (
            f"With every LED dark this board draws about {dark} mA, so the lights stay at their "
            f"faintest; use a stronger supply and raise milliamps from {self['milliamps']}."
        )
