"""Finds the Pico's serial port and opens it, or says what to do about it."""

import errno
import os
import string
import sys
import time
from pathlib import Path

import serial
from serial.tools.list_ports import comports

from dokuztas.errors import Problem
from dokuztas.language import _

MICROPYTHON = (0x2E8A, 0x0005)  # USB vendor and product, the same on every model of Pico
RASPBERRY_PI = MICROPYTHON[0]
BOOTSEL_LABELS = ("RPI-RP2", "RP2350")
INSTALL = "download it from micropython.org and run `dokuztas flash --uf2 FILE`"
# Installing MicroPython again keeps the files, and so keeps the program that is in the way.
ERASE = (
    "erase its flash, which erases its games and settings too "
    "('Erasing the flash' in docs/build/troubleshooting.md)"
)


def boards() -> list[str]:
    """The ports of all the Picos that run MicroPython."""
    return sorted(port.device for port in comports() if (port.vid, port.pid) == MICROPYTHON)


def find_port(named: str | None) -> str:
    """The port that was named, or else that of the only Pico."""
    if named:
        return named
    found = boards()
    if len(found) == 1:
        return found[0]
    if found:
        raise Problem(
            _("There are boards on {ports}: choose one with --port.", ports=_(" and ").join(found))
        )
    if bootsel_drives() or _unmounted_bootsel():
        raise Problem(
            "The Pico is in BOOTSEL mode: plug it in again without holding the button, "
            f"or if it has no MicroPython yet, {INSTALL}."
        )
    if others := [port.device for port in comports() if port.vid == RASPBERRY_PI]:
        raise Problem(
            f"The Pico on {others[0]} is not running MicroPython: "
            f"hold BOOTSEL while you plug it in, then {INSTALL}."
        )
    raise Problem(
        "No board was found: plug the Pico in with a USB cable that carries data "
        "(some only charge), or name its port with --port. "
        f"A Pico whose boot.py never returns has no port at all: {ERASE}."
    )


def open_port(name: str) -> serial.Serial:
    """The port, for this program alone. A read waits a twentieth of a second at most."""
    try:
        return serial.Serial(name, 115200, timeout=0.05, exclusive=True)
    except (OSError, ValueError) as error:
        raise Problem(_remedy(name, error)) from error


def patience(name: str) -> float:
    """Seconds to wait for an answer. An emulated board may run 90 times slower than a real one."""
    path = os.path.realpath(name)
    return 240 if path.startswith(("/dev/pts/", "/dev/ttys")) else 10


def at_prompt(received: bytes | bytearray) -> bool:
    """Whether MicroPython itself is answering, as it does once mpremote has stopped the game."""
    return received.endswith((b"\n>>> ", b"\n... ", b"to exit\r\n>"))


def restart_firmware(port: serial.Serial) -> None:
    """From either of MicroPython's prompts, runs main.py again."""
    port.write(b"\x03\x02\x04")  # drop the line, leave the raw prompt, soft reset


class Returning:
    """Made before a Pico is reset, this finds it again, under a new name if need be."""

    def __init__(self, name: str) -> None:
        self._name = name
        path = os.path.realpath(name)
        self._serial_number = next(
            (port.serial_number for port in comports() if port.device in (name, path)), None
        )

    def wait(self, seconds: float = 15) -> str:
        deadline = time.monotonic() + seconds
        time.sleep(1)  # for it to leave the bus
        while True:
            name = self.present_name()
            try:
                open_port(name).close()
            except Problem:  # a port that has just appeared is busy or forbidden for a moment
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.2)
            else:
                return name

    def present_name(self) -> str:
        ports = comports() if self._serial_number else []
        same = (port.device for port in ports if port.serial_number == self._serial_number)
        return next(same, self._name)


def bootsel_drives() -> list[Path]:
    """The drives as which Picos in BOOTSEL mode appear."""
    return [drive for drive in _drives() if _is_bootsel(drive)]


def _drives() -> list[Path]:
    if sys.platform == "win32":
        return [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    if sys.platform == "darwin":
        return sorted(Path("/Volumes").iterdir())
    mounts = Path("/proc/mounts")
    lines = mounts.read_text("utf-8", "replace").splitlines() if mounts.exists() else []
    fields = [line.split() for line in lines]
    return [Path(f[1].replace("\\040", " ")) for f in fields if f[2] in ("vfat", "msdos")]


def _is_bootsel(drive: Path) -> bool:
    try:
        info = (drive / "INFO_UF2.TXT").read_text("utf-8", "replace")
    except OSError:
        return False
    return any(f"Board-ID: {label}" in info for label in BOOTSEL_LABELS)


def _unmounted_bootsel() -> bool:
    return any(Path("/dev/disk/by-label", label).exists() for label in BOOTSEL_LABELS)


def _remedy(name: str, error: Exception) -> str:
    number = getattr(error, "errno", None)
    # On Windows pyserial gives no number, and a port in use is "access denied".
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        return f"{name} is in use: close Thonny, mpremote or whatever else has it open."
    if number in (errno.EACCES, errno.EPERM):
        return f"You have no permission to use {name}: {_join_group(name)}."
    if number in (errno.ENOENT, errno.ENXIO, errno.ENODEV) or "FileNotFoundError" in str(error):
        return f"There is no port {name}: check the cable, or leave out --port to find the board."
    return f"{name} does not open as a serial port: leave out --port to find the board."


def _join_group(name: str) -> str:
    try:
        group = Path(name).group()
    except (OSError, KeyError, NotImplementedError):
        group = "root"
    group = "dialout" if group == "root" else group
    return f"run `sudo usermod -aG {group} $USER`, then log out and in again"
