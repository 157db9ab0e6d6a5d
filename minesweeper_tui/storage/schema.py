"""The tables, and how a file of an older release is brought up to date.

A release never edits a migration that has shipped: it appends one.
"""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import shake_256

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.shape import shape_of
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.storage.rows import drill_key, read_events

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

# It rewrites almost no row, so that it is quick on a large file. `no_guess` now holds a grade of
# logic (see `rows.DEALING_CODES`), and `drilled` is no longer used.
_VERSION_2 = (
    # These three are NULL until the game has ended and they have been worked out.
    "ALTER TABLE games ADD bbbv INTEGER",
    "ALTER TABLE games ADD bbbv_solved INTEGER",
    "ALTER TABLE games ADD clicks INTEGER",
    # The version of the study that filled in `pattern_costs` and `drills`; 0 if none has.
    "ALTER TABLE games ADD studied INTEGER NOT NULL DEFAULT 0",
    # For imported games.
    "ALTER TABLE games ADD player TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE layouts ADD mines_could_move INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE imports (
        fingerprint BLOB PRIMARY KEY,
        game INTEGER NOT NULL  -- imported games are never deleted
    ) WITHOUT ROWID""",
    """CREATE TABLE pattern_costs (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        pattern TEXT NOT NULL,
        waits TEXT NOT NULL,  -- a JSON list of milliseconds, one for each time that it was met
        lost_ms INTEGER NOT NULL,
        mistakes INTEGER NOT NULL,
        PRIMARY KEY (game, pattern)
    ) WITHOUT ROWID""",
    """CREATE TABLE drills (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        key BLOB NOT NULL,  -- stands for the position
        cause TEXT NOT NULL,
        wait_ms INTEGER NOT NULL,
        PRIMARY KEY (game, place)
    ) WITHOUT ROWID""",
    """CREATE TABLE drill_results (
        key BLOB PRIMARY KEY,
        due INTEGER  -- when it comes back, in seconds since 1970; NULL once it is solved
    ) WITHOUT ROWID""",
    "CREATE INDEX by_key ON drills (key)",
    "CREATE INDEX by_start ON games (started)",
    # A board won by its first dig sets no best time.
    "UPDATE games SET ranked = 0 WHERE ranked AND moves = 1",
    "UPDATE memory SET name = 'dealing', value = 'normal' WHERE name = 'no_guess' AND value = 'on'",
)

_VERSION_3 = (
    # For fair games. `bitmap` stays the layout that the game began with.
    "ALTER TABLE layouts ADD latest BLOB",  # NULL until a rescue
    "ALTER TABLE layouts ADD forced TEXT NOT NULL DEFAULT ''",  # squares, such as "B3 K12"
    "ALTER TABLE layouts ADD rescued TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE games ADD rescues INTEGER NOT NULL DEFAULT 0",
    "CREATE INDEX by_mines ON layouts (bitmap)",
    "CREATE INDEX by_latest_mines ON layouts (latest) WHERE latest IS NOT NULL",
    # What each shared message told. Its board may not have been played yet.
    """CREATE TABLE rivals (
        id INTEGER PRIMARY KEY,
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        bitmap BLOB NOT NULL,
        result TEXT NOT NULL,
        ms INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        fair INTEGER NOT NULL DEFAULT 0,
        UNIQUE (bitmap, rows, cols, result, ms, assisted, fair)
    )""",
    # Version 2 kept one time for each board in `memory`, under a hash of its mines.
    """INSERT OR IGNORE INTO rivals (rows, cols, bitmap, result, ms, assisted)
        SELECT rows, cols, bitmap, 'won', CAST(value AS INTEGER), 0
        FROM games CROSS JOIN layouts ON game = id CROSS JOIN memory
        WHERE origin = 'file' AND name = version_2_race_name(rows, cols, mines, bitmap)
        AND value != ''""",
    "DELETE FROM memory WHERE name LIKE 'to beat %'",
    # The length of log that the 3BV, the clicks and the study describe. They hold only while it
    # equals `events`, even if a window of an older release plays on in the game.
    "ALTER TABLE games ADD figures_for INTEGER",
    "UPDATE games SET figures_for = events WHERE bbbv NOT NULL",
    # A study fills these in.
    "ALTER TABLE games ADD guesses INTEGER",
    "ALTER TABLE games ADD luck REAL",
    "ALTER TABLE games ADD luck_variance REAL",
    "ALTER TABLE games ADD loss TEXT",  # mistake, poor-guess or bad-luck, even if it was undone
    "CREATE INDEX by_player ON games (player, started) WHERE origin = 'imported'",
    """CREATE TABLE first_tries (
        id INTEGER PRIMARY KEY,  -- their order, which a wrong clock can't upset
        at INTEGER NOT NULL,  -- in seconds since 1970
        day TEXT NOT NULL,  -- the date whose training it is part of
        part TEXT NOT NULL,
        slot INTEGER,  -- its place in that part, from 0; NULL in practice
        topic TEXT NOT NULL,
        result TEXT NOT NULL,
        ms INTEGER NOT NULL
    )""",
    "CREATE UNIQUE INDEX by_slot ON first_tries (day, part, slot)",
    # These three are NULL for a drill that only an earlier release has set.
    "ALTER TABLE drill_results ADD last_tried INTEGER",
    "ALTER TABLE drill_results ADD stability REAL",
    "ALTER TABLE drill_results ADD difficulty REAL",
    "ALTER TABLE drill_results ADD tries INTEGER NOT NULL DEFAULT 1",
)

_LESSON_IDS = {
    "Reading numbers": "numbers",
    "Flags": "flags",
    "Chording": "chording",
    "One number at a time": "one-number",
    "The 1-1 pattern": "1-1",
    "The 1-2 pattern": "1-2",
    "Reduction": "reduction",
    "The 1-2-1 pattern": "1-2-1",
    "The 1-2-2-1 pattern": "1-2-2-1",
    "The 1-1 at a corner": "1-1-corner",
    "The 1-2 at a corner": "1-2-corner",
    "Holes": "holes",
    "Any two numbers": "two-numbers",
    "Triangles": "triangles",
    "Chains": "chains",
    "Supposing": "supposing",
    "Counting mines": "counting",
    "Choosing a guess": "guessing",
    "Counting the ways": "ways",
    "A guess that leads on": "progress",
    "A true 50/50": "fifty-fifty",
    "The last guess": "endgame",
    "Flag, then chord": "chords-pay",
    "When not to flag": "flags-cost",
}


def _key_the_solved_drills(db: sqlite3.Connection) -> None:
    """Give each drill solved in version 1 its key, by playing its game's log up to the position."""
    query = (
        "SELECT game, place, rows, cols, bitmap FROM solved_drills"
        " JOIN games ON id = game JOIN layouts USING (game)"
    )
    events = "SELECT ms, kind, row, col FROM events WHERE game = ? AND place < ? ORDER BY place"
    for game, place, height, width, bitmap in db.execute(query).fetchall():
        with suppress(ValueError, TypeError, KeyError):  # One damaged game mustn't stop the rest.
            mines = SquareSet(shape_of(height, width), int.from_bytes(bitmap, "little"))
            record = Record(mines, events=read_events(db.execute(events, (game, place))))
            key = drill_key(record.state().board)
            db.execute("INSERT OR IGNORE INTO drill_results (key) VALUES (?)", (key,))


Step = str | Callable[[sqlite3.Connection], None]
_VERSION_4: Sequence[Step] = (
    # Minutes east of UTC. Earlier releases went by the UTC date, which 0 stands for.
    "ALTER TABLE games ADD utc_offset INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE first_tries ADD utc_offset INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD has_lost INTEGER NOT NULL DEFAULT 0",  # even if that was undone
    "ALTER TABLE games ADD shared INTEGER NOT NULL DEFAULT 0",
    """UPDATE games SET shared = 1
        WHERE id IN (SELECT game FROM rivals CROSS JOIN layouts USING (bitmap))""",
    # Some were of digs that the fair rules had protected. The next study finds the true ones.
    "DELETE FROM drills WHERE game IN (SELECT id FROM games WHERE no_guess = 4)",
    "CREATE INDEX by_few_moves ON games (turn) WHERE result = 'unfinished' AND moves < 5",
    # A variant's name also ends each of its bitmaps, so that it is never the same board as another.
    "ALTER TABLE games ADD variant TEXT NOT NULL DEFAULT ''",
    "DROP INDEX by_level",
    "DROP INDEX by_time",
    "CREATE INDEX by_level ON games (rows, cols, mines, variant, no_guess, decided, counts_as)",
    "CREATE INDEX by_time ON games (rows, cols, mines, variant, no_guess, ms) WHERE ranked",
    "ALTER TABLE games ADD stage INTEGER",
    """CREATE TABLE stars (
        stage INTEGER PRIMARY KEY,
        stars INTEGER NOT NULL,  -- the most that it has earned
        won INTEGER NOT NULL  -- rises with each win, so the latest needs no wall clock
    )""",
    # Lessons were stored under their titles.
    *(
        f"UPDATE memory SET name = 'lesson {lesson}' WHERE name = 'lesson {title}'"
        for title, lesson in _LESSON_IDS.items()
    ),
    # Version 1 kept a solved drill by its game and place, and version 2 never brought one back.
    _key_the_solved_drills,
    "DROP TABLE solved_drills",
    # These are the scheduler's figures for a drill that was easy on the player's date.
    """UPDATE drill_results SET stability = 8.2956, difficulty = 1,
        last_tried = strftime('%s', 'now', 'localtime', 'start of day'),
        due = strftime('%s', 'now', 'localtime', 'start of day', '+8 days')
        WHERE due IS NULL""",
)

MIGRATIONS: Sequence[Sequence[Step]] = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)
"""Entry N takes a file from version N to N + 1. An empty file is version 0."""


class NewerFile(Exception):
    """A later release wrote this file."""


class ForeignFile(Exception):
    """This is some other program's database."""


def is_current(db: sqlite3.Connection) -> bool:
    """Whether the file is up to date. It only reads, and raises for a newer or foreign file."""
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
    """Bring the file up to date. Every step happens, or none does."""
    db.create_function("version_2_race_name", 4, _version_2_race_name)
    db.execute("BEGIN IMMEDIATE")
    with db:
        # Another window may have got here first.
        if is_current(db):
            return
        (version,) = db.execute("PRAGMA user_version").fetchone()
        for migration in MIGRATIONS[version:]:
            for step in migration:
                if isinstance(step, str):
                    db.execute(step)
                else:
                    step(db)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _version_2_race_name(rows: int, cols: int, mines: int, bitmap: bytes) -> str:
    digest = shake_256(hex(int.from_bytes(bitmap, "little")).encode()).hexdigest(8)
    return f"to beat {Level(rows, cols, mines).name} {digest}"
