"""The studies part of schema 3."""

STATEMENTS: tuple[str, ...] = (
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
)
