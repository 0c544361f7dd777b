"""Which language is spoken, and on what console."""

import ctypes
import io
import sys
from types import SimpleNamespace

import pytest

from dokuztas.cli import main
from dokuztas.language.choice import language_for

from .english import english_in


@pytest.fixture
def computer(monkeypatch):
    def set_up(variables, terminal=True, encoding="utf-8"):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for pair in variables.split():
            monkeypatch.setenv(*pair.split("="))
        console = io.TextIOWrapper(io.BytesIO(), encoding)
        console.isatty = lambda: terminal
        monkeypatch.setattr("sys.stdout", console)
        return console.buffer

    return set_up


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("LANG=tr_TR.UTF-8", "tr"),
        ("LANG=de_DE.UTF-8", "en"),
        ("LANG=tr_TR LC_MESSAGES=en_GB", "en"),
        ("LANG=en_GB LC_MESSAGES=en_GB LC_ALL=tr_CY", "tr"),
        ("LANG=tr_TR LC_ALL=", "tr"),
        ("LANG=en_GB LANGUAGE=ku:tr:en", "tr"),
        ("LANG=tr_TR LANGUAGE=en:tr", "en"),
        ("LC_ALL=C LANGUAGE=tr", "en"),
    ],
)
def test_a_terminal_follows_the_computer(computer, variables, language):
    computer(variables)
    assert language_for([]) == language


@pytest.mark.parametrize(("identifier", "language"), [(0x041F, "tr"), (0x0409, "en")])
def test_windows_is_asked(computer, monkeypatch, identifier, language):
    computer("")
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert language_for([]) == language


def test_a_pipe_gets_english_and_the_flag_outranks_all(computer):
    computer("LANG=tr_TR", terminal=False)
    assert (language_for([]), language_for(["--once", "--lang=TR"])) == ("en", "tr")
    computer("LANG=tr_TR")
    assert language_for(["--lang", "en"]) == "en"


def test_other_commands_stay_english(capsys, computer, monkeypatch):
    computer("LANG=tr_TR")
    monkeypatch.setattr("dokuztas.ports.boards", lambda: ["COM3", "COM4"])
    assert (main(["doctor"]), main(["status"])) == (1, 1)
    turkish, english = capsys.readouterr().err.splitlines()
    assert "(COM3 ve COM4)" in turkish
    assert english == "There are boards on COM3 and COM4: choose one with --port."


@pytest.mark.parametrize(
    ("encoding", "said"), [("ascii", "bulunmadi"), ("cp1252", "bulunmadi"), ("cp857", "bulunmadı")]
)
def test_a_console_without_turkish_letters_gets_plain_ones(computer, encoding, said):
    written = computer("", terminal=False, encoding=encoding)
    assert main(["doctor", "--port", "virtual", "--lang", "tr"]) == 0
    assert f"Sorun {said}." in written.getvalue().decode(encoding)
    assert b"?" not in written.getvalue()


@pytest.mark.parametrize("command", ["setup", "doctor"])
def test_the_help_and_a_wrong_flag(dokuztas, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        dokuztas(command, "--help", "--lang", "tr")
    assert english_in(capsys.readouterr().out) <= {"colour", "switch"}  # what --sensors takes
    assert "--points seçeneği" in dokuztas(command, "--points", 0, "--lang", "tr").err
    assert "invalid choice: 'de'" in dokuztas(command, "--lang", "de").err
