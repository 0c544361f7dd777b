"""Keeps a damaged file out of the way. This is loaded only when one has been found."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .atomic import Files


def set_aside(files: "Files", path: str) -> bool:
    try:
        taken, name, number = files.disk.names("damaged"), path.replace("/", "-"), 1
        while f"{name}.{number}" in taken:
            number += 1
        aside = f"damaged/{name}.{number}"
        files.disk.rename(path, aside)
    except OSError:
        files.note(f"{path} cannot be read, and is left as it is.")
        return False
    files.note(f"{path} was damaged, and is kept as {aside}.")
    return True
