"""The first release, taken from this repository's history, for tests of what it left on boards."""

import io
import os
import subprocess
import sys
import tarfile

from .platforms import ROOT, lacking

FIRST_RELEASE = "ec7112a"
SOURCES = ("engine", "firmware", "tools")


def unpack(folder):
    """Puts that release's source in `folder`."""
    command = ["git", "-C", ROOT, "archive", FIRST_RELEASE, *SOURCES]
    try:
        archive = subprocess.run(command, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        lacking(f"git has no commit {FIRST_RELEASE} here: clone the whole history")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in files:
            if member.isfile():
                (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
                (folder / member.name).write_bytes(files.extractfile(member).read())
    return folder


def run(folder, code, given=""):
    """What `code` prints when the packages that it imports are those in `folder`."""
    path = os.pathsep.join(str(folder / name) for name in SOURCES)
    done = subprocess.run(
        [sys.executable, "-c", code],
        input=given,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return done.stdout
