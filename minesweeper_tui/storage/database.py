"""The SQLite file: opening it without harm, and saying what went wrong with it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage import schema

_WAIT_FOR_LOCK_MS = 3000
_WAIT_FOR_LOCK_AGAIN_MS = 20
# Checking reads the whole file. In a larger one, damage is found when it is met.
_CHECK_FILES_UP_TO = 1_000_000

_DAMAGED = "is damaged, and is left as it is. Move it away to start a new one."
_UNWRITABLE = "can't be written. Fix its folder's permissions, or set MINESWEEPER_HOME."
_ADVICE = {
    sqlite3.SQLITE_FULL: "can't grow: the disk is full. Free some space.",
    sqlite3.SQLITE_IOERR: "can't be read or written. Check that the disk has space.",
    sqlite3.SQLITE_BUSY: "is locked. Close the other program that is using it.",
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
}


class StoreError(MinesweeperError):
    """The file can't be used just now. The message names it, and says what to do."""


class DamagedData(Exception):
    """SQLite read a row, but it makes no sense."""


class Database:
    """A connection that opens on first use. It belongs to one thread."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection: sqlite3.Connection | None = None
        self._off_limits: str | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._transaction("BEGIN") as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        if self._off_limits:
            raise StoreError(self._off_limits)
        with self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        if self._off_limits and not self._connection:
            raise StoreError(self._off_limits)
        try:
            db = self._connection = self._connection or self._open()
            db.execute(begin)
            with db:
                yield db
        except schema.NewerFile:
            advice = "is from a newer release, and is left as it is. Upgrade the game."
            raise self._give_up(advice) from None
        except schema.ForeignFile:
            raise self._give_up("is another program's file. Move it away.") from None
        except OSError as error:
            advice = f"can't be made ({error.strerror}). Fix its folder, or set MINESWEEPER_HOME."
            raise StoreError(self._say(advice)) from error
        except (sqlite3.Error, DamagedData, UnicodeDecodeError) as error:
            if (code := _code(error)) not in _ADVICE:
                raise self._give_up(_DAMAGED) from error
            if code == sqlite3.SQLITE_BUSY and self._connection:
                # One long wait is enough: the moves after it must not each hang too.
                self._connection.execute(f"PRAGMA busy_timeout = {_WAIT_FOR_LOCK_AGAIN_MS}")
            raise StoreError(self._say(_ADVICE[code])) from error

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return self._connect("mode=rwc")
        except sqlite3.OperationalError as error:
            unwritable = _ADVICE.get(_code(error)) == _UNWRITABLE
            if not (unwritable and self.path.is_file()):
                raise
        # Even reading makes side files, which a read-only folder forbids.
        return self._connect("immutable=1")

    def _connect(self, options: str) -> sqlite3.Connection:
        uri = f"{self.path.absolute().as_uri()}?{options}"
        db = sqlite3.connect(uri, timeout=_WAIT_FOR_LOCK_MS / 1000, isolation_level=None, uri=True)
        try:
            current = schema.is_current(db)
            small = self.path.stat().st_size <= _CHECK_FILES_UP_TO
            if small and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedData
            if not current:
                _use_write_ahead_log(db)
                schema.migrate(db)
            # With the log, this survives a killed process without a disk flush for every move.
            db.execute("PRAGMA synchronous = NORMAL")
            db.execute("PRAGMA foreign_keys = ON")
        except BaseException:
            db.close()
            raise
        return db

    def _give_up(self, advice: str) -> StoreError:
        self._off_limits = self._say(advice)
        return StoreError(self._off_limits)

    def _say(self, advice: str) -> str:
        return f"{printable(str(self.path))} {advice}"


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    # This pragma doesn't wait for a lock, and two windows may be making the file at once.
    for waited in range(0, _WAIT_FOR_LOCK_MS + 1, _WAIT_FOR_LOCK_AGAIN_MS):
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or waited == _WAIT_FOR_LOCK_MS:
                raise
            time.sleep(_WAIT_FOR_LOCK_AGAIN_MS / 1000)
