"""Turkish without its own letters, as people type it where a keyboard or console lacks them."""

import unicodedata


def plain(text: str) -> str:
    """This also drops the stray dot that `lower` makes of an İ."""
    apart = unicodedata.normalize("NFD", text.replace("ı", "i"))
    return "".join(char for char in apart if not unicodedata.combining(char))
