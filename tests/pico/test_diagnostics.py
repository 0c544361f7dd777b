"""`doctor` and `record` on the emulated Pico, through its serial port."""

import json

from dokuztas.sim.faults import FaultyChips

from .desk import Desk, said


def test_a_joint_is_named_a_game_recorded_and_a_ring_lent(
    firmware, monkeypatch, tmp_path, dokuztas
):
    monkeypatch.setattr("tests.pico.desk.Chips", FaultyChips)
    desk = Desk(firmware | {"dokuztas/crash.txt": b"ValueError: long ago\n"})
    desk.chips.open([11])
    desk.chips.set_field("d2", 12)
    desk.start()

    trace = tmp_path / "stone.trace"
    assert "same game" in said(desk.dokuztas("record", trace, "--seconds", "0.05"))
    assert json.loads(dokuztas("replay", trace, "--json").out)["moves"] == ["d2"]

    done = desk.dokuztas("doctor")
    assert "1 fault found:\n- c4 (sensor 11): open" in done.stdout, done.stdout + done.stderr
    assert "R 12.0" in done.stdout
    assert "ValueError: long ago" in done.stdout
    assert done.returncode == 1

    assert desk.ask('light {"leds": 12, "spans": [[12, 12, 0, 90, 0]]}')["whole"]
    desk.pico.run(60)
    assert desk.lit(desk.pico.leds.frames[-1]) == {"d7": (0, 90, 0)}
