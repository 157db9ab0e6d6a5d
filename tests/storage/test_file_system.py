import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from unittest.mock import Mock

import pytest

from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.storage import file_system
from minesweeper_tui.storage.store import Store
from tests.games import WIN, small_game


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/a b/c?#%.db"), "file:///a%20b/c%3F%23%25.db"),
        (PureWindowsPath(r"C:\Users\Zoë\g.db"), "file:///C:/Users/Zo%C3%AB/g.db"),
        (PureWindowsPath(r"\\server\share\g.db"), "file:////server/share/g.db"),
        (PureWindowsPath(r"\\?\UNC\server\share\g.db"), "file:////server/share/g.db"),
        (PureWindowsPath(r"\\?\C:\g.db"), "file:///C:/g.db"),
    ],
)
def test_a_uri_never_has_a_host(path, uri):
    assert file_system.uri_of(path) == uri


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX takes //a for /a")
def test_a_path_that_starts_like_a_unc_one_saves(tmp_path, time):
    with closing(Store(Path(f"/{tmp_path}/50% #1/games.sqlite3"))) as store:
        game = small_game(GameStore(store), time, *WIN)
        assert store.load(game.id) == game.record


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no table of mounts")
@pytest.mark.parametrize(
    ("mounted", "on_a_network"),
    [
        ({r"my\040share": "nfs4"}, True),
        ({r"my\040share": "ext4"}, False),
        ({r"my\040shar": "nfs4"}, False),
        ({r"my\040share/below": "nfs4"}, False),
        ({r"my\040share": "ext4", "": "nfs4"}, False),
        ({r"my\040share": "cifs", "": "ext4"}, True),
    ],
)
def test_the_innermost_mount_says_whether_a_file_is_on_a_network(mounted, on_a_network, tmp_path):
    top, mounts = tmp_path.resolve(), tmp_path / "mounts"
    escaped = str(top).replace(" ", r"\040")
    lines = [f"disk {escaped}/{folder} {kind} rw 0 0\n" for folder, kind in mounted.items()]
    mounts.write_text("".join(lines) + "/dev/a / ext4 rw 0 0\n")
    assert file_system.is_on_a_network(top / "my share/games.sqlite3", mounts) is on_a_network


def test_a_file_has_a_write_ahead_log_only_while_it_is_off_a_network(tmp_path, monkeypatch, time):
    path, modes = tmp_path / "games.sqlite3", []
    for on_a_network in (False, True, False):
        monkeypatch.setattr(file_system, "is_on_a_network", Mock(return_value=on_a_network))
        with closing(Store(path)) as store:
            small_game(GameStore(store), time, *WIN)
        with closing(sqlite3.connect(path)) as db:
            modes += db.execute("PRAGMA journal_mode").fetchone()
    assert modes == ["wal", "delete", "wal"]
    with closing(Store(path)) as store:
        assert store.count() == 3


def test_a_game_saved_through_a_link_goes_to_the_file_that_it_names(tmp_path, time):
    link, target = tmp_path / "games.sqlite3", tmp_path / "elsewhere.sqlite3"
    try:
        link.symlink_to(target)
    except OSError:
        pytest.skip("This account may not make links.")
    with closing(Store(link)) as store:
        game = small_game(GameStore(store), time, *WIN)
    assert link.is_symlink()
    with closing(Store(target)) as store:
        assert store.load(game.id) == game.record


def test_sqlite_is_told_to_wait_for_the_disk_at_every_commit(game_store):
    # Only a power cut could show the difference, so this reads the setting.
    full = 2
    with game_store.store.database.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (full,)
