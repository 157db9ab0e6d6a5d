"""Getting the write-ahead log onto the disk, in a thread, so that no move waits for it.

A commit only writes to the log. SQLite itself waits for the disk at two moments: when it folds the
log into the file, and when it begins a fresh log. The thread does both before a commit has to.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from threading import Lock, Timer

from minesweeper_tui.storage import file_system, schema

_SECONDS_TO_SYNC = 1
_LONGEST_LOG = 4_000_000  # bytes

PRAGMAS = (
    "PRAGMA synchronous = NORMAL",
    f"PRAGMA journal_size_limit = {_LONGEST_LOG}",
    # Only a writer that never pauses, such as an import, gets this far and folds the log itself.
    "PRAGMA wal_autocheckpoint = 10000",
    "PRAGMA checkpoint_fullfsync = ON",  # Only macOS needs it, or heeds it.
)
"""For every connection that writes to the log."""


class Syncer:
    def __init__(self, log: Path, connect: Callable[[], sqlite3.Connection]) -> None:
        self._log, self._connect = log, connect
        self._timer: Timer | None = None
        self._due = False
        self._working = Lock()

    def sync_soon(self, *, at_once: bool = False) -> None:
        if not self._due:
            self._due = True
            self._timer = Timer(0 if at_once else _SECONDS_TO_SYNC, self._sync)
            self._timer.daemon = True
            self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            if self._timer.is_alive():
                self._timer.join()
        with self._working:
            if self._due:
                file_system.sync(self._log)

    def _sync(self) -> None:
        with self._working:
            self._due = False
            file_system.sync(self._log)
            # If this fails, the next sync tries again.
            with suppress(sqlite3.Error, OSError):
                if not 0 < self._log.stat().st_size <= _LONGEST_LOG:
                    self._begin_a_fresh_log()

    def _begin_a_fresh_log(self) -> None:
        with closing(self._connect()) as db:
            for pragma in (*PRAGMAS, "PRAGMA wal_checkpoint(PASSIVE)"):
                db.execute(pragma).fetchall()
            # The first write after a checkpoint begins the log. This one changes nothing.
            db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
