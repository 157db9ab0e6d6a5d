"""The errors that are shown to the player as a message, never as a traceback."""


class MinesweeperError(Exception):
    """Something failed, and the message says what and why."""


class BadInput(MinesweeperError, ValueError):
    """What was typed, or what a file holds, can't be used."""


class Cancelled(Exception):
    """Raised by a caller's `check` or `progress` callback to abandon long work."""
