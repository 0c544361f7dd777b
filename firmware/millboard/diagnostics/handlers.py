"""The workshop's requests, one method for each. Whatever they start ends by itself."""

import json

from ninemen.board import names_in

from ..activities.override import Loan
from ..clock import since
from ..input.sensors import Calibration
from ..settings import read_pairs
from .log import Log
from .meter import Meter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App
    from ..protocol.framing import Reply

METER_MS = 3000  # without a request, after which the computer is taken to be gone
LOG_MS = 30_000
CRASH_FILE, LONGEST_CRASH = "crash.txt", 1024


class Tools:
    def __init__(self, board: "App") -> None:
        self._board = board
        self._loan = Loan(board)
        self._meter: Meter | None = None
        self._log: Log | None = None

    def follow(self, now: int, red: int, black: int) -> bool:
        if self._meter:
            self._meter.scan()
            if since(now, self._meter.read_at) >= METER_MS:
                self._meter = None
        if self._log:
            self._log.follow(now, red, black)
            if since(now, self._log.read_at) >= LOG_MS:
                self._log = None
        return self._loan.follow(now)

    def health(self, now: int, argument: str) -> "Reply":
        stones = self._board.stones
        try:
            text = self._board.store.files.disk.read(CRASH_FILE)[-LONGEST_CRASH:]
            # A power cut may have left any bytes there.
            crash = bytes([byte if byte < 128 else ord("?") for byte in text]).decode()
        except (OSError, MemoryError):
            crash = None
        return {"distrusted": names_in(stones.ever_distrusted), "crash": crash or None}

    def readings(self, now: int, argument: str) -> "Reply":
        self._meter = self._meter or Meter(self._board.hardware, now)
        return self._meter.read(now)

    def borrow(self, now: int, argument: str) -> "Reply":
        self._loan.renew(now)
        return self.readings(now, "")

    def light(self, now: int, argument: str) -> "Reply":
        try:
            wanted = json.loads(argument)
            return {"whole": self._loan.light(now, wanted["leds"], wanted["spans"])}
        except (ValueError, KeyError, TypeError):
            raise ValueError("light needs leds, and spans of [first, count, red, green, blue].")

    def release(self, now: int, argument: str) -> "Reply":
        self._meter = None
        self._loan.end(now)
        return {}

    def calibration(self, now: int, argument: str) -> "Reply":
        """A new calibration comes with its settings, so that a pulled cable cannot part them."""
        board = self._board
        if argument:
            try:
                given = json.loads(argument)
                calibration = Calibration(given["empty"], given["sign"])
                pairs = read_pairs(given.get("set", "").split())
            except (KeyError, TypeError, AttributeError):
                raise ValueError("A calibration needs 24 empty readings and 24 signs.")
            board.calibrate(now, calibration)
            board.change_settings(now, pairs)
            board.store.flush()
        empty, sign = board.calibration.empty, board.calibration.sign
        return {"empty": empty, "sign": sign, "saved": not board.store.failing}

    def log(self, now: int, argument: str) -> "Reply":
        if argument == "start":
            self._log = Log(self._board, now)
            return self._log.opening(now)
        if argument not in ("", "stop"):
            raise ValueError("log takes start, stop or nothing.")
        if self._log is None:
            raise ValueError("The board is not recording: it has restarted, or was left too long.")
        reply = self._log.read(now)
        if argument and not reply["more"]:
            self._log = None
            reply["turns"] = self._board.table.game.pack().decode()
        return reply
