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


def built(kind="colour", sensors=SENSORS, rings=RINGS, leds=12, told=True, chain=None, **settings):
    """A sound board, with the reader that `settings` name.

    Unless it has been `told` how it is built, it has the default settings for all else.
    """
    chips = FaultyChips(kind, sensors, {name: str(text) for name, text in settings.items()})
    if told:
        settings |= {"sensors": kind, "ring_leds": leds}
        settings |= {"sensor_order": ",".join(sensors), "ring_order": ",".join(rings)}
    return Table(chips=chips, chain=FaultyChain(leds, rings, **chain or {}), **settings)


def typed(board, text):
    """The board after a restart with this board.txt."""
    board.pico.typed = text.encode()
    board.restart()
    return board


def plays_a_game(board, lit=True):
    board.wait(1000)
    board.lift(" ".join(board.stones()))
    board.restart()
    board.play("a7 b6 d7 d6")
    board.place("g7")
    return board.cue("capture") == {"b6", "d6"} and ({"b6", "d6"} <= board.lit().keys()) == lit


def hue(pixel):
    return "w" if len(set(pixel)) == 1 else "rgb"[pixel.index(max(pixel))]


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
        self.stone = 12  # mT of the stone that walks
        self.odd_stones = {}
        self.placements = 0
        self.answers = []  # every line that was typed
        self._doing = iter(())
        self._lit_under_stone = []

    def forget(self):
        pass

    def line(self):
        if new := " ".join(self._capsys.readouterr().out.split()):
            self.said += f" {new}"
            self._doing = self._react(new) or self._doing
        assert self.board.now < 600_000, f"stuck after: {self.said[-300:]}"
        line = next(self._doing, None)
        self.answers += [line] * (line is not None)
        return line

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

    def hues(self):
        """The colour of each lit LED, by its place on the wire."""
        return {n: hue(pixel) for n, pixel in enumerate(self.board.chain.leds_seen()) if any(pixel)}

    def size_ring(self, lit):
        seen = ""
        for _ in range(6):
            yield None
            seen += "".join(set(self.hues().values()))
        chain = self.board.chain
        if not seen:
            yield "0"
        elif sorted(seen) != list("gggggr") or chain.gaps[0] != min(self.hues()):
            yield "f"
        else:
            yield "" if int(lit or 1) == chain.leds else str(chain.leds)

    def name_colour(self):
        yield None
        seen = set(self.hues().values())
        yield "m" if len(seen) > 1 else min(seen, default="0")

    def count_a_points_leds(self):
        yield str(self.board.chain.leds)

    def count_unused(self, point):
        """By eye alone: one LED at a time, until the light is on its point."""
        yield None
        chain, ring = self.board.chain, int(point) - 1
        first = ring * chain.leds + sum(chain.gaps[: ring + 1])
        green = min([n for n, seen in self.hues().items() if seen == "g"], default=9999)
        yield "" if green == first else "+" if green < first else "-"

    def only_points_lit(self):
        yield None
        yield (
            "y"
            if len(self.hues()) == sum(self.lit().values()) == 24 * self.board.chain.leds
            else "n"
        )

    def all_lit(self, rings, all_round):
        assert self.board.chain.leds > 1 or not all_round, "One LED cannot be lit all round."
        yield None
        yield (
            "y"
            if (self.whole_rings() if all_round else len(self.lit())) == int(rings or 1)
            else "n"
        )

    def count_rings(self, may_survey):
        chain = self.board.chain
        yield (
            "f"
            if may_survey and (any(chain.gaps) or "w" in chain.colours)
            else str(self.whole_rings())
        )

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

    def lay_out(self, reds, blacks):
        self.move(None)
        self.board.wait(50)
        fields = {p: 12 if red > blue else -12 for p, (red, _, blue) in self.board.lit().items()}
        if "rings" not in reds:
            fields = dict.fromkeys(reds.split(), 12) | dict.fromkeys(blacks.split(), -12)
        for point, field in fields.items():
            self.board.chips.set_field(point, field * self.odd_stones.get(point, 1))
        yield from [None] * self.PATIENCE
        yield ""

    PROMPTS = {  # noqa: RUF012
        "Take every stone off|Take them off": clear,
        "really empty|red stones on the red rings\\?": yes,
        r"The first (\d+)? ?LED.*exactly one whole ring": size_ring,
        "Which colour": name_colour,
        "does each point have": count_a_points_leds,
        r"Point (\d+) along": count_unused,
        "no LED between": only_points_lit,
        r"(?:Are all (\d+) rings|Is the ring) lit( all round)?": all_lit,
        r"How many rings are\?( Or type f)?": count_rings,
        "How many single LEDs": count_leds,
        "Which rings": name_dark_rings,
        r"Put the stone on ([\w ]+)\.$": walk_to,
        "on the lit ring": walk_to_light,
        "press Enter; if not|press Enter again": insist,
        "A light now runs": watch_chase,
        "always light": recall,
        r"nine red stones on (.*), and the nine black on (.*?)\.": lay_out,
    }
