import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from queue import SimpleQueue
from threading import current_thread

import pytest

from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.storage import file_system, syncing
from minesweeper_tui.storage.store import Store
from tests.games import WIN, play, small_game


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


@pytest.fixture
def syncs(monkeypatch):
    """The file and the thread of each of our own syncs."""
    made = SimpleQueue()
    monkeypatch.setattr(os, "fsync", lambda file: made.put((os.fstat(file), current_thread())))
    return made


def log_of(game_store):
    return Path(f"{game_store.store.path}-wal")


def test_each_move_is_synced_soon_and_in_another_thread(game_store, time, syncs, monkeypatch):
    monkeypatch.setattr(syncing, "_SECONDS_TO_SYNC", 0.01)
    game = small_game(game_store, time)
    for move in ("C5", "F3"):
        play(game, time, move)
        file, thread = syncs.get(timeout=30)
        assert file.st_ino == log_of(game_store).stat().st_ino
        assert thread is not current_thread()


def test_closing_syncs_what_was_still_waiting(game_store, time, syncs, monkeypatch):
    monkeypatch.setattr(syncing, "_SECONDS_TO_SYNC", 60)
    small_game(game_store, time, "C5")
    assert syncs.empty()
    game_store.store.close()
    assert syncs.qsize() == 1


def sync_now(game_store):
    """What the thread does when its time comes."""
    syncer = game_store.store.database._syncer
    syncer._timer.cancel()
    syncer._sync()


def test_the_thread_folds_a_long_log_and_begins_the_next(game_store, time, syncs):
    game = small_game(game_store, time, "C5")
    while log_of(game_store).stat().st_size <= syncing._LONGEST_LOG:
        play(game, time, "f A3")
    sync_now(game_store)
    header = log_of(game_store).read_bytes()[:32]
    assert log_of(game_store).stat().st_size <= syncing._LONGEST_LOG
    play(game, time, "F3")
    assert log_of(game_store).read_bytes()[:32] == header
    assert game_store.store.load(game.id) == game.record


def test_a_launch_begins_the_log_before_the_first_move(game_store, time):
    game_store.store.count()
    game_store.store.close()
    Launch().game(game_store, time.clock)
    game_store.store.database._syncer._timer.join()
    assert log_of(game_store).stat().st_size


def test_checkpoints_reach_the_disk_on_macos_too(game_store):
    with game_store.store.database.reading() as db:
        assert db.execute("PRAGMA checkpoint_fullfsync").fetchone() == (1,)
