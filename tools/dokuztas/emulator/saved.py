"""The files of a board that has been set up and played on, made without running it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from millboard.referee import Referee
from millboard.settings import Settings
from millboard.storage.atomic import Disk
from millboard.storage.store import Store
from millboard.table.sitting import Sitting
from ninemen import Game

FOLDER = "dokuztas"


def saved(settings: dict[str, str], game: Game | None = None) -> dict[str, bytes]:
    """By path on the Pico."""
    with TemporaryDirectory() as folder:
        store, chosen = Store(Disk(folder)), Settings(settings)
        store.save_settings(chosen)
        if game:
            store.save("game", Sitting(Referee(game), seed=0).record())
        store.flush()
        files = (path for path in Path(folder).iterdir() if path.is_file())
        return {f"{FOLDER}/{path.name}": path.read_bytes() for path in files}
