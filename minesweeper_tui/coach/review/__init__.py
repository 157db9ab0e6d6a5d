"""A finished game's grades, pace and summary, and their words."""
