"""An outside engine that speaks UCI, as an opponent or as a judge."""

from .engine import Engine
from .process import EngineFailed

__all__ = ["Engine", "EngineFailed"]
