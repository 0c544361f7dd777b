"""The search at full speed on a computer, if the `fast` extra is installed."""

from importlib.util import find_spec

from ninemen.search import tree

__all__ = ["switch_on"]


def switch_on() -> bool:
    """Every search from now on is compiled, and chooses just as before. False without the extra."""
    if find_spec("numba") is None:
        return False
    from .compiled import run

    tree.run = run
    return True
