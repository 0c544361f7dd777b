"""All that a page shows of a board at one instant, be it the virtual board or a real one."""

from dataclasses import dataclass
from typing import Protocol

from millboard.settings import Settings
from ninemen import POINTS

from .errors import Problem
from .sim.parts import LedChain
from .wire import Reply


@dataclass(frozen=True)
class Snapshot:
    view: Reply  # the board's answer to `view`
    settings: Settings
    trouble: str | None  # "off" or "unplugged", while the view is an old one
    stones: dict[str, str]  # point to colour; "unknown" where the sensors cannot tell
    trays: dict[str, dict[str, int]]
    pixels: bytes
    held: tuple[str, str] | None = None  # the colour of the stone in hand, and where it came from
    tones: tuple[tuple[int, int], ...] = ()  # the piezo's latest changes: ms and hertz
    lasting: bool = True


class Shown(Protocol):
    """A board that a page can show."""

    mode: str

    def snapshot(self) -> Snapshot: ...
    def exchange(self, line: str) -> Reply: ...


def ask(board: Shown, line: str) -> Reply:
    """The board's answer. Its refusal is a Problem."""
    reply = board.exchange(line)
    if "error" in reply:
        raise Problem(str(reply["error"]))
    return reply


def pixels_of(chain: LedChain) -> bytes:
    """The chain's bytes (green, red, blue) with the rings in reading order, however it is wired."""
    size = 3 * chain.leds
    starts = (chain.order.index(point) * size for point in POINTS)
    return b"".join(chain.frame[start : start + size].ljust(size, b"\0") for start in starts)
