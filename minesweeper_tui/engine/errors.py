"""The errors that are shown to the player as a message, never as a traceback."""

from collections.abc import Callable

Check = Callable[[], object]
"""Long work calls this often, so that its caller can raise `Cancelled`."""


class MinesweeperError(Exception):
    """Something failed, and the message says what and why."""


class BadInput(MinesweeperError, ValueError):
    """What was typed, or what a file holds, can't be used."""


class Cancelled(Exception):
    """The caller no longer wants the answer."""
