"""A board built in some way, and a maker who knows only what is printed and what lights up."""

import random
import re

from dokuztas.diagnostics.walk import PATH
from dokuztas.sim.faults import FaultyChain, FaultyChips
from ninemen import POINTS
from tests.table import Table


def shuffled(seed):
    return tuple(random.Random(seed).sample(POINTS, 24))


SENSORS, RINGS = shuffled(1), shuffled(2)


def built(kind="colour", sensors=SENSORS, rings=RINGS, leds=12, told=True, **settings):
    """A sound board. Unless it has been `told` how it is built, it has the default settings."""
    if told:
        settings |= {"sensors": kind, "ring_leds": leds}
        settings |= {"sensor_order": ",".join(sensors), "ring_order": ",".join(rings)}
    return Table(chips=FaultyChips(kind, sensors), chain=FaultyChain(leds, rings), **settings)


class Maker:
    """Stands in for the keyboard. Each method answers the prompt that its pattern matches.

    `instead` maps some words to what happens, once, when they are printed.
    """

    at_terminal = False
    PATIENCE = 4  # glances, after which a maker presses Enter

    def __init__(self, board, capsys):
        self.board, self._capsys = board, capsys
        self.said = ""
        self.instead = {}
        self.stone = 19  # mT of the stone that walks
        self.odd_stones = {}
        self.placements = 0
        self._doing = iter(())
        self._lit_under_stone = []

    def forget(self):
        pass

    def line(self):
        if new := " ".join(self._capsys.readouterr().out.split()):
            self.said += f" {new}"
            self._doing = self._react(new) or self._doing
        assert self.board.now < 600_000, f"stuck after: {self.said[-300:]}"
        return next(self._doing, None)

    def _react(self, text):
        for words in list(self.instead):
            if words in text:
                return iter(self.instead.pop(words)())
        for pattern, answer in self.PROMPTS.items():
            if found := re.search(pattern, text):
                return answer(self, *found.groups())
        return None

    def lit(self):
        """How many LEDs are lit in each ring that is not dark."""
        counts = {p: sum(map(any, self.board.chain.pixels(p))) for p in POINTS}
        return {point: count for point, count in counts.items() if count}

    def whole_rings(self):
        return sum(count == self.board.chain.leds for count in self.lit().values())

    def move(self, point, field=None):
        for other in self.board.stones():
            self.board.put(other, "empty")
        self.board.wait(20)
        if point:
            self.board.chips.set_field(point, field or self.stone)
            self.placements += 1

    def clear(self):
        self.move(None)
        yield ""

    def size_ring(self):
        yield None
        exact = self.whole_rings() == len(self.lit()) == 1
        yield "" if exact else str(self.board.chain.leds) if self.lit() else "0"

    def all_lit(self, rings, all_round):
        yield None
        yield (
            "y"
            if (self.whole_rings() if all_round else len(self.lit())) == int(rings or 1)
            else "n"
        )

    def count_rings(self):
        yield str(self.whole_rings())

    def count_leds(self):
        yield None
        yield str(sum(self.lit().values()))

    def name_dark_rings(self):
        yield None
        yield " ".join(p for p in POINTS if self.lit().get(p) != self.board.chain.leds)

    def walk_to(self, point):
        self._lit_under_stone.append(self.lit().keys() == self.board.stones().keys())
        self.move(self.board.chips.order[0] if point == "the sensor" else point)
        yield from [None] * self.PATIENCE
        yield ""

    def walk_to_light(self):
        self.board.wait(50)
        yield from self.walk_to(*self.lit())

    def insist(self):
        yield ""

    def yes(self):
        yield "y"

    def watch_chase(self):
        seen = []
        for _ in PATH:
            yield None
            seen += self.lit()
        yield "y" if tuple(seen) == PATH else "n"

    def recall(self):
        yield "y" if all(self._lit_under_stone[-22:]) else "n"

    def lay_out(self):
        self.move(None)
        self.board.wait(50)
        for point, (red, _, blue) in self.board.lit().items():
            field = 12 if red > blue else -12
            self.board.chips.set_field(point, field * self.odd_stones.get(point, 1))
        yield from [None] * self.PATIENCE
        yield ""

    PROMPTS = {  # noqa: RUF012
        "Take every stone off|Take them off": clear,
        "really empty|red stones on the red rings\\?": yes,
        "exactly one whole ring": size_ring,
        r"(?:Are all (\d+) rings|Is the ring) lit( all round)?": all_lit,
        "How many rings": count_rings,
        "How many single LEDs": count_leds,
        "Which rings": name_dark_rings,
        r"Put the stone on ([\w ]+)\.$": walk_to,
        "on the lit ring": walk_to_light,
        "press Enter; if not|press Enter again": insist,
        "A light now runs": watch_chase,
        "always light": recall,
        "Put the nine red": lay_out,
    }
