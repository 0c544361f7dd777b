"""The files of a board that has been set up and played on, made without running it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from millboard.contest.game_clock import wound
from millboard.referee import Referee
from millboard.settings import Settings
from millboard.storage.atomic import Disk
from millboard.storage.store import Store
from millboard.table.sitting import Sitting
from ninemen import Game

FOLDER = "dokuztas"


def saved(
    settings: dict[str, str], game: Game | None = None, about: dict[str, Any] | None = None
) -> dict[str, bytes]:
    """By path on the Pico."""
    with TemporaryDirectory() as folder:
        store, chosen = Store(Disk(folder)), Settings(settings)
        store.save_settings(chosen)
        if game:
            about = dict(about or {})
            if chosen["clock"] and "clock" not in about:  # with a second for each turn
                about["clock"] = wound(chosen["clock"], 0) | {"times": "000a" * game.length}
            store.save("game", Sitting(Referee(game), 0, about).record())
        store.flush()
        files = (path for path in Path(folder).iterdir() if path.is_file())
        return {f"{FOLDER}/{path.name}": path.read_bytes() for path in files}
