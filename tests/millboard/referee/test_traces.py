"""Moments that were once misread. Each trace's `look` says how the record must end."""

from pathlib import Path

import pytest

from dokuztas.sim import Simulation
from dokuztas.trace import read_trace, replay

TRACES = sorted(Path(__file__).with_name("traces").glob("*.trace"))


@pytest.mark.parametrize("path", TRACES, ids=lambda path: path.stem)
def test_the_record_ends_right_and_the_lights_are_content(path):
    text = path.read_text("utf-8")
    ending = text.rpartition("# ends ")[2].split()
    (look,) = replay(read_trace(text), Simulation())
    assert look["moves"][-len(ending) :] == ending
    assert not {"remove", "restore", "capture"} & look["cues"].keys()
