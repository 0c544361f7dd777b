"""The kinds of board, and what a healthy one of each kind achieves."""

from dataclasses import dataclass, replace

PICO_HEAP_KB, PICO_W_HEAP_KB = 236, 180  # free before the firmware loads, on MicroPython 1.25
NEWER_TAKES_KB = 12  # at most; 1.29 keeps its interpreter in RAM
ERASE_MS = 400  # the longest for which such flash is rated


@dataclass(frozen=True)
class Kind:
    """What the benchmark found itself running on."""

    micropython: str
    heap_kb: float
    small_heap: bool
    source: bool

    def __str__(self) -> str:
        heap = "a small heap" if self.small_heap else "a full heap"
        form = "uncompiled source" if self.source else "compiled"
        return f"MicroPython {self.micropython}, {heap} of {self.heap_kb:.0f} KB, {form}"


@dataclass(frozen=True)
class Limits:
    ready_ms: float = 1500
    typical_ms: float = 40
    worst_ms: float = 60
    scans: float = 100
    gap_ms: float = 30
    frames: float = 50
    free_kb: float = 112
    thinking_ms: float = 5000
    thinking_kb: float = 60
    loading_ms: float = 1000
    loading_step_ms: float = 80


_SMALL = Limits(scans=80, free_kb=48, thinking_kb=20, loading_step_ms=90)
_COMPILING = {"ready_ms": 5500, "thinking_ms": 5500, "loading_ms": 2500, "loading_step_ms": 360}

# By small heap, and source.
LIMITS = {
    (False, False): Limits(),
    (False, True): replace(Limits(), free_kb=102, thinking_kb=50, **_COMPILING),
    (True, False): _SMALL,
    (True, True): replace(_SMALL, **_COMPILING),
}


def limits_for(kind: Kind) -> Limits:
    """The firmware is not blamed for heap that a newer MicroPython has kept for itself."""
    limits = LIMITS[kind.small_heap, kind.source]
    usual = PICO_W_HEAP_KB if kind.small_heap else PICO_HEAP_KB
    less = max(0, min(NEWER_TAKES_KB, round(usual - kind.heap_kb)))
    if kind.small_heap and less:  # with so little left, collections also fall on other work
        limits = replace(limits, gap_ms=45)
    return replace(limits, free_kb=limits.free_kb - less, thinking_kb=limits.thinking_kb - less)
