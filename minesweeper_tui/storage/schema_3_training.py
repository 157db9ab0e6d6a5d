"""The training part of schema 3."""

STATEMENTS: tuple[str, ...] = (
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
