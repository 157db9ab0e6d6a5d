"""The studies part of schema 3."""

STATEMENTS: tuple[str, ...] = (
    # The length of log that the 3BV, the clicks and the study describe. They hold only while it
    # equals `events`, even if a window of an older release plays on in the game.
    "ALTER TABLE games ADD figures_for INTEGER",
    "UPDATE games SET figures_for = events WHERE bbbv NOT NULL",
)
