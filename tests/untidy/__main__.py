"""usage: python -m tests.untidy GAMES [FIRST_SEED]"""

import sys

from dokuztas.sim import Simulation
from dokuztas.sim.simulation import TICK_MS
from millboard.clock import TICKS
from millboard.input.debounce import HOLD_MS

from . import first_fault


class Hurried(Simulation):
    """The same firmware, less the scans in which nothing can happen but animation."""

    def __init__(self, settings):
        self._due = set()
        super().__init__(settings)

    def _expect(self, *spans):
        tick = self.now - self.now % TICK_MS
        for start, scans in spans:
            self._due.update(tick + start + TICK_MS * n for n in range(1, scans + 1))

    def put(self, point, stone):
        super().put(point, stone)
        self._expect((0, 2), (HOLD_MS, 3))  # seen and glimpsed; settled and shown

    def press(self, button):
        super().press(button)
        self._expect((0, 15))

    def power(self, on):
        super().power(on)
        self._expect((0, 2), (HOLD_MS, 3))

    def wait(self, ms):
        end = self.now + ms
        while self._due and (now := min(self._due)) <= end:
            self._due.remove(now)
            self.now = now
            self._release_buttons()
            if self.board:
                self.board.tick(now & TICKS)
                if self.board.store.saving:
                    self._expect((0, 1))
        self.now = end

    def lit(self):
        return {}


def main(games, first=0):
    wrong = 0
    for seed in range(first, first + games):
        if fault := first_fault(seed, Hurried):
            wrong += 1
            print(fault, flush=True)
    print(f"{games - wrong} of {games} untidy games have every record right")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
