"""The programs that some tests need besides Python: a browser, and MicroPython's unix port."""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tools.manual.chromium import MISSING, chromium_path

ROOT = Path(__file__).resolve().parent.parent
MICROPYTHON = "micropython ==1.29.0"


def lacking(why, everywhere=False):
    """Skip for want of something, except in CI on Linux, where nothing may be skipped.

    What every system can have is wanted in CI `everywhere`.
    """
    if os.environ.get("CI") and (everywhere or sys.platform == "linux"):
        pytest.fail(why)
    pytest.skip(why)


def find_chromium():
    return chromium_path() or lacking(MISSING, everywhere=True)


def find_micropython():
    """The one named in MICROPYTHON, or else conda-forge's build, fetched once into the venv."""
    if named := os.environ.get("MICROPYTHON"):
        return named
    if sys.platform == "win32":
        lacking("MicroPython's unix port does not run on Windows")
    home = Path(sys.prefix) / "micropython"
    if not home.exists():
        try:
            _fetch_micropython(home)
        except Exception as error:
            lacking(f"no MicroPython for this platform ({error}): name one in MICROPYTHON")
    return str(home / "bin" / "micropython")


def _fetch_micropython(home):
    from rattler import VirtualPackage, install, solve

    async def fetch(prefix):
        records = await solve(
            ["conda-forge"], [MICROPYTHON], virtual_packages=VirtualPackage.detect()
        )
        await install(records, prefix, show_progress=False)

    # Several test processes may be doing this at once; the first to finish wins.
    with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
        asyncio.run(fetch(Path(scratch, "prefix")))
        try:
            Path(scratch, "prefix").rename(home)
        except OSError:
            if not home.exists():
                raise


def run_micropython(program, code, heap="8M", folder=None):
    """What `code` prints, with the project's packages importable."""
    path = os.pathsep.join(
        [".frozen", *(str(ROOT / name) for name in ("engine", "firmware", "tools", ""))]
    )
    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "script.py")
        script.write_text(code, "utf-8")
        done = subprocess.run(
            [program, "-X", f"heapsize={heap}", script],
            env=os.environ | {"MICROPYPATH": path},
            cwd=folder or scratch,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout
