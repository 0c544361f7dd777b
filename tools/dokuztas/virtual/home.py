"""The folder that holds the virtual board's flash, which one program at a time may use."""

import contextlib
import os
import time
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from millboard.storage.atomic import Disk


class Taken(Exception):
    """Another program has the virtual board. If that is `dokuztas play`, it serves `http_port`."""

    def __init__(self, http_port: int | None) -> None:
        self.http_port = http_port


class Home:
    def __init__(self) -> None:
        named = os.environ.get("DOKUZTAS_HOME")
        self.folder = Path(named).expanduser() if named else user_data_path("dokuztas", False)
        self._notice = self.folder / "http-port"
        self._lock: FileLock | None = None

    def claim(self, patience: float = 5) -> Disk:
        """The flash, ours until `release`. Raises Taken, or OSError if it cannot be written."""
        flash = self.folder / "flash"
        flash.mkdir(parents=True, exist_ok=True)
        # The system frees this lock however its holder ends, so a crash leaves nothing to clean.
        lock = FileLock(self.folder / "lock", thread_local=False)
        deadline = time.monotonic() + patience
        while not lock.is_locked:
            try:
                lock.acquire(timeout=0.1)
            except Timeout:
                http_port = self._announced()
                if http_port or time.monotonic() > deadline:
                    raise Taken(http_port) from None
        self._lock = lock
        try:
            self._notice.write_bytes(b"")
        except OSError:
            self.release()
            raise
        return Disk(str(flash))

    def announce(self, http_port: int) -> None:
        """Tell other programs where to reach the board while we have it."""
        if self._lock:
            with contextlib.suppress(OSError):
                self._notice.write_text(f"{http_port}\n", "ascii")

    def release(self) -> None:
        if self._lock:
            with contextlib.suppress(OSError):
                self._notice.unlink()
            self._lock.release()
            self._lock = None

    def _announced(self) -> int | None:
        try:
            http_port = int(self._notice.read_bytes())
        except (OSError, ValueError):
            return None
        return http_port if 0 < http_port < 1 << 16 else None
