"""An option that an engine offers, and the values that it takes."""

import re
from typing import NamedTuple


class Option(NamedTuple):
    name: str
    kind: str  # check, spin, combo, string or button
    choices: list[str]
    limits: range | None

    @staticmethod
    def read(line: str) -> "Option | None":
        found = re.fullmatch(r"option name (.+?) type (\w+)(.*)", line)
        if not found:
            return None
        name, kind, rest = found.groups()
        ends = re.search(r" min (-?[0-9]{1,18}) max (-?[0-9]{1,18})", rest)
        limits = range(int(ends[1]), int(ends[2]) + 1) if ends else None
        choices = ["true", "false"] if kind == "check" else rest.split(" var ")[1:]
        return Option(name, kind, choices, limits)

    def wants(self, value: str) -> str | None:
        """What it takes, if `value` is not that: an engine would ignore it without a word."""
        if self.choices and value not in self.choices:
            return " or ".join(self.choices)
        if self.kind != "spin":
            return None
        if not re.fullmatch("-?[0-9]{1,18}", value):
            return "a whole number"
        if self.limits and int(value) not in self.limits:
            return f"{self.limits[0]} to {self.limits[-1]}"
        return None
