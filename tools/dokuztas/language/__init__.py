"""Messages in the maker's language. The English is in the source, and the rest in `tr.po`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .catalogue import Catalogue
from .letters import plain

LANGUAGES = ("en", "tr")
_ENGLISH = Catalogue({})
_in_use = ContextVar("catalogue", default=_ENGLISH)


@contextmanager
def speaking(language: str, encoding: str | None = None) -> Iterator[None]:
    """`encoding` is that of the console, which may lack some of the language's letters."""
    token = _in_use.set(_ENGLISH if language == "en" else Catalogue.load(language, encoding))
    try:
        yield
    finally:
        _in_use.reset(token)


def _(message: str, /, **fields: object) -> str:
    """A whole sentence or a name, translated, with its named fields filled in."""
    return _in_use.get().translation(message).format(**fields)


def relayed(sentence: str) -> str:
    """One that came ready-made in English, as the board's do. If it is unknown, it stays so."""
    return _in_use.get().recognise(sentence)


def typed(answers: str) -> set[str]:
    """The words that give one answer: the English `answers`, and the language's own."""
    return set(plain(f"{answers} {_in_use.get().translation(answers)}").split())
