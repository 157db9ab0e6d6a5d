"""The SQLite file: opening it without harm, and saying what went wrong with it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.storage import file_system, schema

_WAIT_FOR_LOCK_MS = 3000
_WAIT_FOR_LOCK_AGAIN_MS = 20
# Checking reads the whole file. In a larger one, damage is found when it is met.
_CHECK_FILES_UP_TO = 1_000_000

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
        self._refusal: str | None = None
        self._wait_ms = _WAIT_FOR_LOCK_MS
        self.is_only_reading = False

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A read transaction. A value that can't be converted in it is reported as damage."""
        with self._transaction("BEGIN") as db:
            try:
                yield db
            except (ValueError, TypeError, KeyError, AttributeError, OverflowError) as error:
                raise DamagedData from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        assert not self.is_only_reading, "a write that may fail belongs in `GameStore.write`"
        if self._refusal:
            raise StoreError(self._refusal)
        with self._transaction("BEGIN IMMEDIATE") as db:
            yield db
        self._wait_for_locks(_WAIT_FOR_LOCK_MS)

    @contextmanager
    def only_reading(self) -> Iterator[None]:
        """Forbid writes, in a block that goes on after a failure and so could lose one."""
        before, self.is_only_reading = self.is_only_reading, True
        try:
            yield
        finally:
            self.is_only_reading = before

    def change_mark(self) -> int:
        """A number that changes whenever another connection writes to the file."""
        with self.reading() as db:
            return int(db.execute("PRAGMA data_version").fetchone()[0])

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        if self._refusal and not self._connection:
            raise StoreError(self._refusal)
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
            raise self._explained(error) from error

    def _explained(self, error: Exception) -> StoreError:
        if _means_damage(error):
            # Damage met later may be missed by the next launch, which would then write.
            untouched = "" if self._connection else ", and is left as it is"
            return self._give_up(f"is damaged{untouched}. Move it away to start a new one.")
        if _code(error) == sqlite3.SQLITE_BUSY:
            # One long wait is enough: the moves after it must not each hang too.
            self._wait_for_locks(_WAIT_FOR_LOCK_AGAIN_MS)
        unlisted = (
            f"can't be used ({printable(str(error))}). If that lasts, set MINESWEEPER_HOME to "
            "another folder."
        )
        return StoreError(self._say(_ADVICE.get(_code(error), unlisted)))

    def _wait_for_locks(self, ms: int) -> None:
        if ms != self._wait_ms and self._connection:
            self._connection.execute(f"PRAGMA busy_timeout = {ms}")
        self._wait_ms = ms

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            if self.path.exists() and Path(f"{os.path.realpath(self.path)}-wal").exists():
                # A connection that may write would, as it closed, fold the log into a file that
                # we had refused.
                with closing(self._connect("mode=ro")) as db:
                    self._check(db)
            return self._open_to_write()
        except sqlite3.OperationalError as error:
            unwritable = _ADVICE.get(_code(error)) == _UNWRITABLE
            if not (unwritable and self.path.is_file()):
                raise
        return self._open_to_read()

    def _open_to_write(self) -> sqlite3.Connection:
        with _closed_on_error(self._connect("mode=rwc")) as db:
            current = self._check(db)
            # The write-ahead log needs shared memory, which two computers don't have.
            self._set_journal(db, "delete" if file_system.is_on_a_network(self.path) else "wal")
            # Each commit is on the disk before it returns.
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA checkpoint_fullfsync = ON")  # Only macOS needs it, or heeds it.
            if not current:
                schema.migrate(db)
            db.execute("PRAGMA foreign_keys = ON")
        return db

    def _open_to_read(self) -> sqlite3.Connection:
        # Even reading makes side files, which a read-only folder forbids.
        with _closed_on_error(self._connect("immutable=1")) as db:
            if self._check(db):
                return db
            # An older file can't be migrated where it is, so a temporary copy is.
            with closing(db), _closed_on_error(sqlite3.connect("", isolation_level=None)) as copy:
                db.backup(copy)
                schema.migrate(copy)
                copy.execute("PRAGMA query_only = ON")
        return copy

    def _connect(self, options: str) -> sqlite3.Connection:
        uri = f"{file_system.uri_of(self.path.absolute())}?{options}"
        return sqlite3.connect(uri, timeout=self._wait_ms / 1000, isolation_level=None, uri=True)

    def _check(self, db: sqlite3.Connection) -> bool:
        """Whether the file needs no migration. Raises if it is newer, foreign or damaged."""
        current = schema.is_current(db)
        small = self.path.stat().st_size <= _CHECK_FILES_UP_TO
        if small and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedData
        return current

    def _set_journal(self, db: sqlite3.Connection, mode: str) -> None:
        # This pragma doesn't wait for a lock, and two windows may be making the file at once.
        deadline = time.monotonic() + self._wait_ms / 1000
        while True:
            try:
                db.execute(f"PRAGMA journal_mode = {mode}").fetchall()
                return
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(_WAIT_FOR_LOCK_AGAIN_MS / 1000)

    def _give_up(self, advice: str) -> StoreError:
        self._refusal = self._say(advice)
        return StoreError(self._refusal)

    def _say(self, advice: str) -> str:
        return f"{printable(str(self.path))} {advice}"


@contextmanager
def _closed_on_error(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _means_damage(error: Exception) -> bool:
    return (
        isinstance(error, DamagedData | UnicodeDecodeError)
        or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or str(error).startswith("Could not decode")  # Python's own, for text that isn't UTF-8
    )
