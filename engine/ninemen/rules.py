"""The points on which families and clubs differ, and the two usual sets of answers."""

RED, BLACK = "red", "black"
STONES = 9
FEWEST = 3  # stones that a player needs, on the board and in hand together
QUIET_TURNS = 100  # with no placement or capture, before a draw is called

CHOICES: "dict[str, tuple[str | int | bool, ...]]" = {
    "blocked": ("pass", "lose"),
    "mills": ("immune", "last-resort"),
    "flying": (False, True),
    "double_mill": (1, 2),
    "first": ("either", RED, BLACK),
    "draw_repetition": (True, False),
    "draw_quiet": (True, False),
}

# Each preset lists where it departs from the first choices above.
PRESETS: "dict[str, dict[str, str | int | bool]]" = {
    "dokuztas": {},
    "standard": {"blocked": "lose", "mills": "last-resort", "flying": True},
}


def opponent_of(colour: str) -> str:
    return BLACK if colour == RED else RED


class Rules:
    """A preset with any changes on top: `Rules("standard", flying=False)`."""

    blocked: str
    mills: str
    flying: bool
    double_mill: int
    first: str
    draw_repetition: bool
    draw_quiet: bool

    def __init__(self, preset: str = "dokuztas", **changes: "str | int | bool") -> None:
        wrong = [name for name in changes if changes[name] not in CHOICES.get(name, ())]
        if wrong or preset not in PRESETS:
            from .wrong_rules import complaint

            raise ValueError(complaint(preset, changes, PRESETS, CHOICES))
        self.preset = preset
        self.changes: dict[str, str | int | bool] = {}  # only where they depart from the preset
        for name, choices in CHOICES.items():
            usual = PRESETS[preset].get(name, choices[0])
            value = choices[choices.index(changes.get(name, usual))]
            setattr(self, name, value)
            if value != usual:
                self.changes[name] = value

    def _values(self) -> "tuple[object, ...]":
        return tuple(getattr(self, name) for name in CHOICES)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        changes = "".join([f", {name}={value!r}" for name, value in sorted(self.changes.items())])
        return f"Rules({self.preset!r}{changes})"
