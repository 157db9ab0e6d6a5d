import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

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


@pytest.mark.skipif(sys.platform == "win32", reason="a table of mounts")
def test_a_network_folder_has_no_write_ahead_log(tmp_path, monkeypatch, time):
    path, mounts = tmp_path.resolve() / "my share/games.sqlite3", tmp_path / "mounts"
    monkeypatch.setattr(file_system, "_MOUNTS", mounts)
    share = str(path.parent).replace(" ", r"\040")
    modes = []
    for folder in (share[:-1], share, f"{share}/below"):
        mounts.write_text(f"box:/home {folder} nfs4 rw 0 0\n/dev/a / ext4 rw 0 0\n")
        with closing(Store(path)) as store:
            assert small_game(GameStore(store), time, *WIN).id == len(modes) + 1
        with closing(sqlite3.connect(path)) as db:
            modes += db.execute("PRAGMA journal_mode").fetchone()
    assert modes == ["wal", "delete", "wal"]


def test_every_commit_waits_for_the_disk_even_through_a_link(tmp_path, time):
    link = tmp_path / "games.sqlite3"
    try:
        link.symlink_to(tmp_path / "elsewhere.sqlite3")
    except OSError:
        pytest.skip("This account may not make links.")
    with closing(Store(link)) as store:
        small_game(GameStore(store), time, "C5")
        with store.database.reading() as db:
            full = 2
            assert db.execute("PRAGMA synchronous").fetchone() == (full,)
