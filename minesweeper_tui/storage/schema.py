"""The tables, and how a file of an older release is brought up to date.

A release never edits a migration that has shipped: it appends one.
"""

import sqlite3
from collections.abc import Sequence

APPLICATION_ID = int.from_bytes(b"MINE")

_VERSION_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    # The columns from `events` on are a summary of the log, so that lists needn't replay games.
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        no_guess INTEGER NOT NULL,
        origin TEXT NOT NULL,
        daily TEXT,
        started TEXT,
        forked_from INTEGER,
        ms INTEGER NOT NULL,
        turn INTEGER NOT NULL,  -- rises with each move, so the latest game needs no wall clock
        decided INTEGER NOT NULL,  -- the turn when counts_as last changed: the order of streaks
        events INTEGER NOT NULL,
        result TEXT NOT NULL,
        moves INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        counts_as TEXT,  -- won, lost or unfinished; NULL if it is left out of the statistics
        ranked INTEGER NOT NULL,  -- may be a best time
        drilled INTEGER NOT NULL DEFAULT 0  -- has no unsolved mistake left
    )""",
    """CREATE TABLE layouts (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        bitmap BLOB NOT NULL,  -- little-endian; a mine sets bit row * (cols + 1) + col
        start TEXT
    )""",
    """CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        row INTEGER,
        col INTEGER,
        PRIMARY KEY (game, place)
    ) WITHOUT ROWID""",
    """CREATE TABLE solved_drills (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        PRIMARY KEY (game, place)
    ) WITHOUT ROWID""",
    "CREATE TABLE memory (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    "CREATE INDEX by_turn ON games (turn)",
    "CREATE INDEX by_level ON games (rows, cols, mines, no_guess, decided, counts_as)",
    "CREATE INDEX by_time ON games (rows, cols, mines, no_guess, ms) WHERE ranked",
    "CREATE INDEX by_day ON games (daily) WHERE daily IS NOT NULL",
)

MIGRATIONS: Sequence[Sequence[str]] = (_VERSION_1,)
"""Entry N takes a file from version N to N + 1. An empty file is version 0."""


class NewerFile(Exception):
    """A later release wrote this file."""


class ForeignFile(Exception):
    """This is some other program's database."""


def is_current(db: sqlite3.Connection) -> bool:
    """Whether the file needs no migration. Only reads, and raises if we must keep our hands off."""
    version, owner, tables = db.execute(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_user_version, pragma_application_id"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerFile
    if tables and owner != APPLICATION_ID:
        raise ForeignFile
    return bool(version == len(MIGRATIONS))


def migrate(db: sqlite3.Connection) -> None:
    """Every step happens, or none does."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        # Another window may have got here first.
        if is_current(db):
            return
        (version,) = db.execute("PRAGMA user_version").fetchone()
        for migration in MIGRATIONS[version:]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
