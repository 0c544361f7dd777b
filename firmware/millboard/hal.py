"""What the firmware needs from the thing it runs on: a Pico, or the simulator.

Only type checkers read this file. Nothing that it describes may block.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    Output = Callable[[int], object]
    Input = Callable[[], int]

    class Adc(Protocol):
        def read_u16(self) -> int: ...

    class Spi(Protocol):
        def readinto(self, buffer: bytearray, /) -> object: ...

    class Chain(Protocol):
        def show(self, frame: bytearray, /) -> object:
            """Send green, red, blue for each LED. The caller reuses `frame` 10 ms later."""

    class Piezo(Protocol):
        def tone(self, hertz: int, /) -> object:
            """Sound until told otherwise; 0 is silence."""

    class Usb(Protocol):
        def read(self) -> bytes:
            """Some of what has arrived, or nothing."""
            ...

        def write(self, data: bytes, /) -> int:
            """Send as much as there is room for, and say how much that was."""
            ...

    class Hardware(Protocol):
        @property
        def chain(self) -> Chain: ...
        @property
        def piezo(self) -> Piezo: ...
        @property
        def usb(self) -> Usb: ...
        @property
        def small_heap(self) -> bool: ...
        @property
        def most_turns(self) -> int:
            """The longest game that there is memory for."""
            ...

        def output(self, pin: int, /) -> Output: ...
        def pulled_up(self, pin: int, /) -> Input: ...
        def adc(self, pin: int, /) -> Adc: ...
        def spi(self, clock: int, data: int, /) -> Spi: ...
        def collect_garbage(self, now: int, /) -> bool:
            """Now is a good moment to collect garbage. True if that was done."""
            ...

        def make_room(self) -> None:
            """The search is about to take its tables."""

        def random(self) -> int:
            """30 random bits."""
            ...
