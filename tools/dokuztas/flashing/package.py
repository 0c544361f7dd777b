"""Writes the two lists of files that `mpremote mip install` copies.

The knowledge has a list of its own, because it does not fit beside the source on a Pico W.
"""

import json
from pathlib import Path

from millboard import VERSION

from . import bundle

ROOT = bundle.MAIN.parents[2]


def listings() -> dict[str, str]:
    # mip installs into lib/, and main.py belongs one level up. It goes last, as in `flash`.
    program = [*bundle.sources(), *bundle.DATA.items(), ("../main.py", bundle.MAIN)]
    knowledge = list(bundle.KNOWLEDGE.items())
    return {"package.json": _listing(program), "knowledge.json": _listing(knowledge)}


def _listing(files: list[tuple[str, Path]]) -> str:
    urls = ",\n    ".join(
        json.dumps([path.removeprefix("lib/"), source.relative_to(ROOT).as_posix()])
        for path, source in files
    )
    return f'{{\n  "version": "{VERSION}",\n  "urls": [\n    {urls}\n  ]\n}}\n'


if __name__ == "__main__":
    for name, listing in listings().items():
        (ROOT / name).write_text(listing, encoding="utf-8", newline="\n")
