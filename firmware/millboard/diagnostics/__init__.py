"""Requests for a board on the workbench: what `setup`, `doctor` and `record` need.

Only this file is loaded at power-on. The rest waits for its first request (docs/build/doctor.md).
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..app import App
    from ..protocol.framing import Reply
    from .handlers import Tools

REQUESTS = ("health", "readings", "borrow", "light", "release", "calibration", "log")


class Diagnostics:
    def __init__(self, board: "App") -> None:
        self._board = board
        self._tools: Tools | None = None
        for name in REQUESTS:
            board.requests.handlers[name] = self._handler(name)

    def take_over(self, now: int, red: int, black: int) -> bool:
        """Sees every scan. True while a maker has borrowed the board, and the game must wait."""
        return self._tools is not None and self._tools.follow(now, red, black)

    def _handler(self, name: str) -> "Callable[[int, str], Reply]":
        def handle(now: int, argument: str) -> "Reply":
            if self._tools is None:
                from .handlers import Tools

                self._tools = Tools(self._board)
            return getattr(self._tools, name)(now, argument)

        return handle
