"""The games part of schema 3."""

from hashlib import shake_256

from minesweeper_tui.engine.level import Level


def version_2_race_name(rows: int, cols: int, mines: int, bitmap: bytes) -> str:
    digest = shake_256(hex(int.from_bytes(bitmap, "little")).encode()).hexdigest(8)
    return f"to beat {Level(rows, cols, mines).name} {digest}"


STATEMENTS: tuple[str, ...] = (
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
        UNIQUE (bitmap, rows, cols, result, ms, assisted)
    )""",
    # Version 2 kept one time for each board in `memory`, under a hash of its mines.
    """INSERT OR IGNORE INTO rivals (rows, cols, bitmap, result, ms, assisted)
        SELECT rows, cols, bitmap, 'won', CAST(value AS INTEGER), 0
        FROM games CROSS JOIN layouts ON game = id CROSS JOIN memory
        WHERE origin = 'file' AND name = version_2_race_name(rows, cols, mines, bitmap)
        AND value != ''""",
    "DELETE FROM memory WHERE name LIKE 'to beat %'",
)
