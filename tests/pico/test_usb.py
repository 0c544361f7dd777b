"""Nothing that comes down the cable stalls the game, and mpremote always gets in."""

import itertools
import json
import random

import pytest

from dokuztas.emulator.saved import saved

from .desk import Desk, said

SWITCH = {"sensors": "switch"}  # the build that is quicker to emulate


@pytest.fixture
def desk(firmware):
    return Desk(firmware | saved(SWITCH), "switch")


def longest_wait_for_a_frame(desk, since_ms):
    times = [frame.ms for frame in desk.pico.leds.frames if frame.ms > since_ms]
    return max(b - a for a, b in itertools.pairwise([since_ms, *times, desk.pico.ms]))


def test_garbage_long_lines_and_an_unread_port_do_not_stall_the_game(desk):
    pico, usb = desk.start().pico, desk.pico.usb
    assert not usb.from_pico  # it speaks only when asked
    desk.ask("view")  # The first one loads a module.
    began = pico.ms

    usb.to_pico += bytes(range(256)) + random.Random(3).randbytes(1500) + b"\x03" * 40
    desk.put("d2", "red")
    usb.to_pico += b"\r\x03\rnoise\x03\x01\x04" + b"x" * 9000 + b"\n"
    pico.run_until(lambda: not usb.to_pico)
    desk.put("d6", "black")

    usb.reading = False
    usb.to_pico += b"view\n" * 3
    desk.put("f4", "red", ms=1200)
    assert len(usb.from_pico) < 300  # the port really was blocked
    usb.reading = True
    pico.run(200)

    assert desk.status()["moves"] == ["d2", "d6", "f4"]
    assert longest_wait_for_a_frame(desk, began) < 70  # the limit for any answer of the lights


def test_a_stone_is_answered_in_time_while_a_computer_asks_for_the_view(desk):
    pico = desk.start().pico
    desk.ask("view")  # The first one loads a module.
    began = pico.ms
    for delay, point, colour in ((1, "d2", "red"), (9, "d6", "black"), (17, "f4", "red")):
        pico.usb.to_pico += b"view\n"
        pico.run(delay)
        desk.put(point, colour)
    assert longest_wait_for_a_frame(desk, began) < 60


def test_mpremote_gets_in_and_status_starts_the_game_again(desk):
    desk.start().put("d2", "red", ms=340)  # counted, and only just being saved
    desk.pico.usb.to_pico += b"half a line of noise"
    assert "main.py" in said(desk.mpremote("ls"))
    assert not any(desk.pico.leds.frames[-1].data)
    assert json.loads(said(desk.dokuztas("status", "--json")))["moves"] == ["d2"]


@pytest.mark.parametrize("ms", [100, 350])
def test_mpremote_gets_in_at_once_while_the_firmware_is_loading(desk, ms):
    desk.pico.run(ms)
    assert desk.pico.execute("print(6 * 7)") == "42\n"
    assert desk.pico.ms < ms + 100


def test_noise_while_loading_is_ignored_but_a_persons_ctrl_c_is_not(desk):
    pico = desk.pico
    pico.run(350)
    pico.usb.to_pico += b"noise\x03noise\x03more noise"
    assert desk.start().ask("hello")["product"] == "dokuztas"
    pico.run(300)
    pico.usb.to_pico += b"\x03"
    pico.read_until(b">>> ", within_ms=500)
    # Thonny lists the disk in this way, and fails if an entry raises anything but OSError.
    listed = pico.execute("import os; print([n for n in os.listdir('/') if os.stat('/' + n)])")
    assert "'main.py'" in listed


def test_a_pico_without_the_firmware_is_told_apart():
    done = Desk({}).dokuztas("status")
    assert done.returncode == 1
    assert done.stderr.endswith("is not running the game: run `dokuztas flash`.\n")
