import errno
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper_tui import BadInput, Square
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.wording import listed
from minesweeper_tui.formats.files import check_export, export_game, read_game, read_position
from minesweeper_tui.formats.given import read_given, read_paste
from minesweeper_tui.formats.replays.game_json import write_game
from minesweeper_tui.formats.suffixes import EXPORT_SUFFIXES, GAME_SUFFIXES, games_at
from minesweeper_tui.formats.table import BY_SUFFIX, WRITERS
from tests.boards import SMALL, drawn, recorded
from tests.formats.replay_files import avf, evf, mvf, rawvf, rmv

GAME = recorded(SMALL, "C5", "f A3", "F3", "F2", "F1", start=Square.parse("C5"))
MBF = bytes([6, 6, 0, 4, 4, 0, 4, 1, 0, 2, 5, 3])
READERS = [read_given, read_position, read_game]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX's special files")


@pytest.mark.parametrize("name", ["x", "x.txt", "x.MBF", "x.avf", "x.evf", "x.json", "x.mvf"])
def test_the_content_picks_the_format_whatever_the_suffix(saved, name):
    for content in (
        SMALL,
        SMALL.encode("utf-16"),
        MBF,
        evf(),
        avf(),
        rmv(),
        mvf(),
        rawvf(),
        write_game(GAME),
    ):
        assert read_given(saved(content, name)).board.mines == GAME.mines


@pytest.mark.parametrize(
    ("read", "content", "name", "message"),
    [
        (read_given, b"", "x.txt", "x.txt: It is empty"),
        (read_given, "..\n*x", "x.txt", 'x.txt, line 2, column 2: "x" is not a square'),
        (read_given, bytes(8_000_001), "x", "too large: the limit is 8 MB"),
        (read_given, MBF[:-1], "x.abf", "should have 12 bytes, not 11"),
        (read_given, MBF[:2], "x.mbf", "cut short"),
        (read_given, MBF[:-1] + b"\6", "x.mbf", "a mine off its 6x6 board"),
        (read_given, MBF[:-2] + b"\4\0", "x.mbf", "two mines on one square"),
        (read_given, str(drawn(SMALL, "C5")), "x", "It is a position"),
        (read_given, "2x2x1\n1H\nHH", "x", "It is a position"),
        (read_given, b"\x89PNG\r\n\x1a\n\0\0", "x.txt", "PNG picture"),
        (read_given, bytes(range(5, 99)), "x", "not a board, a position or a replay"),
        (read_position, SMALL, "x", "It is a board file"),
        (read_position, evf(), "x", "It is an EVF replay, not a position"),
        (read_game, MBF, "x", "It is an MBF board, not a game"),
        (read_game, SMALL, "x.evf", "It is text, not a game"),
        (read_game, b"\x11Minesweeper Clone" + bytes(99), "x.avf", "a version of MVF other than"),
        (read_game, b"\x08\x08" + bytes(9), "x.mvf", "This MVF replay is cut short"),
        (read_game, "RawVF_Version: Rev5\nWidth: 3", "x.txt", "This RAWVF replay is cut short"),
        (read_game, evf(version=5), "x.evf", "version 0 to 4"),
        (read_game, rmv(version=3), "x", "version 3 of RMV"),
        (read_game, evf(extra=b"\x0d\0"), "x", "event of unknown type 13"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named_with_its_cause(saved, read, content, name, message):
    path = saved(content, name)
    with pytest.raises(BadInput, match=message) as error:
        read(path)
    assert str(error.value).startswith(path)


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("name", ["gone.txt", "ms1.txt", "gone", "a\0b", "\x1b[2J\n.txt"])
def test_a_missing_file_is_reported_as_one(read, name):
    with pytest.raises(BadInput, match="There is no such file") as error:
        read(name)
    assert str(error.value).isprintable()


@pytest.mark.parametrize("read", READERS)
def test_a_folder_is_not_a_file(read, tmp_path):
    with pytest.raises(BadInput, match="It is a folder"):
        read(str(tmp_path))


@posix_only
def test_an_endless_file_is_too_large():
    with pytest.raises(BadInput, match="too large"):
        read_game("/dev/zero")


@posix_only
def test_a_pipe_is_read_to_its_end():
    script = "import sys, time; print('*.', flush=True); time.sleep(0.1); print('..')"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as writer:
        assert read_given(f"/dev/fd/{writer.stdout.fileno()}").board == drawn("*. ..")


@posix_only
def test_a_named_pipe_in_a_folder_is_passed_over(tmp_path, saved):
    os.mkfifo(tmp_path / "pipe.evf")
    game = saved(evf(), "game.evf")
    assert games_at(str(tmp_path)) == ([game], {})


def test_the_suffixes_that_help_prints_are_the_tables():
    games = sorted(suffix for suffix, row in BY_SUFFIX.items() if row.read_game)
    assert (listed(games, "or"), listed(WRITERS, "or")) == (GAME_SUFFIXES, EXPORT_SUFFIXES)


def test_a_dash_is_standard_input(monkeypatch):
    board = drawn(SMALL, "C5", "f A3")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(str(board).encode("utf-16"))))
    assert read_position("-")[0] == (board.position, board.flags, True)
    with pytest.raises(BadInput, match="standard input: It is empty"):
        read_position("-")


def test_a_board_file_does_not_load_chardet(saved):
    script = (
        "import sys; from minesweeper_tui.formats.given import read_given; "
        "read_given(sys.argv[1]); print(*(name.split('.')[-1] for name in sys.modules))"
    )
    command = [sys.executable, "-c", script, saved("\n".join(SMALL.split()))]
    loaded = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[2]).split()
    assert "board_file" in loaded
    assert "chardet" not in loaded


@pytest.mark.parametrize("name", ["a.txt", "a.MBF", "a.evf", "a.Json"])
def test_an_export_gives_the_board_away(tmp_path, name):
    assert check_export(tmp_path / name, force=False)
    export_game(GAME, tmp_path / name, force=False)
    start = None if name == "a.MBF" else "C5"
    assert read_given(str(tmp_path / name)).board == drawn(SMALL, start=start)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_mbf_lists_columns_before_rows(tmp_path):
    export_game(recorded("..* ...", "A1"), tmp_path / "a.mbf", force=False)
    assert (tmp_path / "a.mbf").read_bytes() == bytes([3, 2, 0, 1, 2, 0])


@pytest.mark.parametrize("last", [(), ("E1",), ("E1", "undo"), ("F1",)])
def test_a_mine_file_holds_the_last_position_in_play(tmp_path, last):
    moves, path = ("C5", "f A3", "F3", "F2"), tmp_path / "a.mine"
    assert not check_export(path, force=False)
    export_game(recorded(SMALL, *moves, *last), path, force=False)
    board = drawn(SMALL, *moves)
    assert read_position(str(path))[0] == (board.position, board.flags, True)


def test_only_force_overwrites(saved):
    path = Path(saved("precious", "a.json"))
    with pytest.raises(BadInput, match=r"a\.json: It already exists\. Add --force"):
        export_game(GAME, path, force=False)
    assert path.read_text() == "precious"
    export_game(GAME, path, force=True)
    assert read_game(str(path)) == GAME


@posix_only
def test_a_replaced_file_keeps_its_permissions_and_its_link(saved, tmp_path):
    path, link = Path(saved("old")), tmp_path / "link.json"
    path.chmod(0o600)
    link.symlink_to(path)
    export_game(GAME, link, force=True)
    assert (read_game(str(path)), path.stat().st_mode & 0o777) == (GAME, 0o600)


@pytest.mark.parametrize(
    ("name", "message"),
    [("a.avf", "use .txt, .mbf"), ("gone/a.txt", "no folder"), ("folder.txt", "It is a folder")],
)
def test_a_bad_target_is_refused_beforehand(tmp_path, name, message):
    (tmp_path / "folder.txt").mkdir()
    with pytest.raises(BadInput, match=message):
        check_export(tmp_path / name, force=True)


def fail(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_write_leaves_the_old_file_and_nothing_else(saved, tmp_path, monkeypatch):
    path = Path(saved("precious", "a.txt"))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(MinesweeperError, match="can't be written: no space") as error:
        export_game(GAME, path, force=True)
    assert not isinstance(error.value, BadInput)
    assert [found.read_text() for found in tmp_path.iterdir()] == ["precious"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_text_reads_the_same_however_it_was_saved(saved, encoding, line_end):
    def save(text):
        return saved(text.replace("\n", line_end).encode(encoding))

    board, replay = drawn(SMALL, "C5"), rawvf(name="Jürgen".encode()).decode()
    assert read_given(save(f"Café\n{SMALL}\x1a")).board == drawn(SMALL)
    assert read_given(save(SMALL.replace("...", "\u2026"))).board == drawn(SMALL)
    assert read_given(save(SMALL.replace(".", "\u00b7"))).board == drawn(SMALL)
    assert read_position(save(f"Café\n{board}"))[0].position == board.position
    assert read_game(save(replay)).player == "Jürgen"
    assert read_game(save(write_game(GAME))) == GAME


def test_the_manuals_examples_are_read(saved):
    manual = (Path(__file__).parents[2] / "docs" / "formats.md").read_text("utf-8")
    board, position, game = re.findall(r"```\w*\n(.*?)```", manual, re.DOTALL)
    code = re.search(r"`(ms1\w+)`", manual)[1]
    assert read_given(saved(board)).board == read_given(code).board == drawn(SMALL, start="C5")
    message = read_paste(re.search(r"Minesweeper, .*", manual)[0])
    assert (message.board, message.rival.ms) == (drawn(SMALL, start="C5"), 4200)
    assert read_position(saved(position))[0].position == drawn(SMALL, "C5").position
    assert read_game(saved(game)).state().board == drawn(SMALL, "C5", "E1", start="C5")
