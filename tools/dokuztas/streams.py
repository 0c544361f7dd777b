"""Standard output and error, guarded so that their failures are told from every other OSError."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import IO, Any, NoReturn


class OutputLost(Exception):
    """No OSError or Problem, so nothing on the way up takes it for its own file's or board's."""

    def __init__(self, error: OSError) -> None:
        super().__init__(
            f"The output cannot be written ({error.strerror or error}); send it somewhere else."
        )
        # As after `| head`, which Windows reports as an invalid argument.
        self.unwanted = isinstance(error, BrokenPipeError) or (
            sys.platform == "win32" and error.errno == errno.EINVAL
        )


class _Guard:
    """A stream that hands a failure to `failed`, and discards all that it is given afterwards."""

    def __init__(self, stream: IO[Any], failed: Callable[[OutputLost], None]) -> None:
        self._stream, self._failed = stream, failed

    def __getattr__(self, name: str) -> object:
        found = getattr(self._stream, name)
        return _Guard(found, self._failed) if name == "buffer" else found

    def write(self, data: str | bytes) -> int:
        with self._watched():
            self._stream.write(data)
        return len(data)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextlib.contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # What is left in the buffer would fail again as Python exits, and be reported there.
            with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())
            self._failed(OutputLost(error))


def _stop(lost: OutputLost) -> NoReturn:
    raise lost


@contextlib.contextmanager
def guarded() -> Iterator[list[OutputLost]]:
    """Standard output raises OutputLost. Standard error lists it: a remark is not worth a stop."""
    remarks: list[OutputLost] = []
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = _guard(sys.stdout, _stop), _guard(sys.stderr, remarks.append)
    try:
        yield remarks
    finally:
        sys.stdout, sys.stderr = before


def _guard(stream: IO[str] | None, failed: Callable[[OutputLost], None]) -> _Guard:
    stream = stream or io.TextIOWrapper(io.BytesIO(), "utf-8")  # None if the shell closed it
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="replace")  # not every console has a "ş"
    return _Guard(stream, failed)
