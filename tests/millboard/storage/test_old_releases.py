"""Everything that earlier releases stored or recorded opens whole."""

import pytest

from dokuztas.flashing import bundle
from dokuztas.old_levels import old_player
from dokuztas.sim import Simulation
from dokuztas.sim.parts import MemoryDisk
from dokuztas.trace import read_trace, replay
from dokuztas.wire import SimulatedWire
from millboard.storage.atomic import decode
from ninemen import Game, Rules
from ninemen.search.blocking import finish
from tests import released

TRACES = sorted(released.FOLDER.glob("*/*.trace"))


def board_with(files):
    disk = MemoryDisk()
    disk.files = {path.removeprefix("dokuztas/"): data for path, data in files.items()}
    return Simulation(disk=disk)


@pytest.mark.parametrize("release", released.RELEASES)
def test_a_board_in_the_middle_of_a_game_plays_on(release):
    board = board_with(released.stored(release))

    def put(point, stone):
        board.put(point, stone)
        board.wait(600)

    for point, stone in released.STONES[release].items():
        board.put(point, stone)
    board.wait(2000)
    released.assert_plays_on(release, board.ask, put)


@pytest.mark.parametrize("release", released.RELEASES)
def test_every_shape_of_saved_game_opens_whole(release):
    saves = [text.encode() for text in released.fixture(release, "saves.json")]
    assert any(decode(save)["undone"] for save in saves)
    for save in saves:
        board = board_with({"game": save})
        before, status = decode(save), board.status()
        assert (status["game"]["turns"], status["notes"]) == (before["turns"], [])
        if before["turns"]:
            SimulatedWire(board).close()  # which lets the board finish saving
            after = decode(board.disk.files["game"])
            keys = ("start", "turns", "final", "open", "seed", "result", "unfinished")
            assert [after.get(key) for key in keys] == [before.get(key) for key in keys]
            assert after["undone"] in (before["undone"], before["undone"].removesuffix("...."))


@pytest.mark.parametrize("trace", TRACES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_trace_against_the_computer_replays_to_its_game(trace):
    text = trace.read_text("utf-8")
    (look,) = replay(read_trace(text), Simulation())
    assert look["moves"] == text.splitlines()[0].split()[1:]


@pytest.mark.parametrize("release", released.RELEASES)
def test_flash_knows_the_old_main_py_by_its_size_at_least(release):
    """A changed main.py would be taken for another program's, and be kept as main.py.bak."""
    assert released.fixture(release, "firmware.json")["source"]["main.py"] == len(bundle.main_py())


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("operation", ["write", "rename", "remove"])
def test_a_power_cut_while_contest_is_merged_into_settings_loses_no_setting(operation):
    files = {
        path.removeprefix("dokuztas/"): data for path, data in released.stored("e3b3833").items()
    }
    assert "contest" in files
    disk = MemoryDisk()
    disk.files = files

    def cut(name, *more):
        if operation == "remove" and name == "new":  # This is the tidying at power-on.
            raise OSError
        raise PowerCut

    setattr(disk, operation, cut)
    with pytest.raises(PowerCut):
        Simulation(disk=disk).wait(2000)
    delattr(disk, operation)
    for _ in range(2):
        board = Simulation(disk=disk)
        board.wait(2000)
        assert board.ask("settings")["settings"] == released.SETTINGS | released.MATCH_SETTINGS
        assert "contest" not in disk.files


@pytest.mark.parametrize(
    ("rules", "moves", "seed", "played"),
    [
        ("dokuztas", "f4 a4", 0, "b4"),
        ("standard", "d6 f4 b4 d5", 1, "a1"),
        ("standard", "d6 f4 b4 d5 a1 d1 g7 a4 g4 g1", 1, "d2"),
        ("standard", "d6 f4 b4 d5 a1 d1 g7 a4 g4 g1 d2 b6 e3 f2", 1, "c3"),
    ],
)
def test_a_seeded_trace_gets_the_released_level_8_in_its_book_and_out(rules, moves, seed, played):
    game, (level, search, _) = Game(Rules(rules)), old_player(8, is_first=False)
    for turn in moves.split():
        game.play(turn)
    search.start(game, level, seed)
    assert str(finish(search).turn) == played
