"""The targets hold. Emulated time is the same on every run, however busy the computer is."""

import json

from dokuztas.emulator.saved import saved

from .desk import Desk, said


def missed(line):
    figures = json.loads(line)["figures"]
    assert len(figures) == 16
    return {name: figure["value"] for name, figure in figures.items() if not figure["met"]}


def test_the_colour_build_meets_every_target_with_a_clock_and_erases_that_take_time(dokuztas):
    flags = ("--turns", "3", "--erase-ms", "45", "--set", "clock=15+10", "--json")
    done = dokuztas("bench", "--emulated", "colour", *flags)
    assert missed(done.out) == {}
    assert done.status == 0
    report = json.loads(done.out)
    value = {name: figure["value"] for name, figure in report["figures"].items()}
    assert 45 <= value["Longest erase"] < 46 < value["Longest gap with erases"]
    assert 0 < value["Longest step of loading"] < value["Loading the search"]
    assert report["figures"]["Longest gap between scans"]["target"] == "at most 30"
    assert (report["kind"]["small_heap"], report["kind"]["source"]) == (False, False)


def test_a_pico_w_keeps_20_kb_free_at_level_8_in_a_long_game(dokuztas):
    done = dokuztas("bench", "--emulated", "switch", "--turns", "2", "--like", "pico-w", "--json")
    assert missed(done.out) == {}
    report = json.loads(done.out)
    assert (report["kind"]["small_heap"], round(report["kind"]["heap_kb"])) == (True, 236 - 56)
    assert report["figures"]["Free heap while thinking"]["target"] == "at least 20"


def test_so_does_a_switch_build_behind_a_port_whose_own_files_are_left_alone(firmware):
    desk = Desk(firmware | saved({"sensors": "switch", "opponent": "black"}), "switch").start()
    desk.pico.run(100)
    files = desk.pico.files()
    done = desk.dokuztas("bench", "--turns", "2", "--json")
    assert missed(done.stdout) == {}
    assert json.loads(said(done))["build"] == "switch, 12-LED rings"
    assert desk.pico.files() == files
