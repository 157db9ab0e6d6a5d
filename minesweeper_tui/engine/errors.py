"""The errors that are shown to the player as a message, never as a traceback."""

from collections.abc import Callable
from types import UnionType

from minesweeper_tui.engine.wording import quoted

CancelCheck = Callable[[], object]
"""Long work calls this often, so that its caller can raise `Cancelled`."""


class MinesweeperError(Exception):
    """Something failed, and the message says what and why."""


class BadInput(MinesweeperError, ValueError):
    """What was typed, or what a file holds, can't be used."""


class WrongArgument(BadInput, TypeError):
    """A public function was given the wrong kind of thing."""

    @classmethod
    def of(cls, name: str, value: object, wanted: str) -> "WrongArgument":
        given = quoted(value) if isinstance(value, str) else f"of type {type(value).__name__}"
        return cls(f"`{name}` must be {wanted}, but it is {given}.")


class Cancelled(Exception):
    """The caller no longer wants the answer."""


def check_argument(name: str, value: object, kind: type | UnionType, wanted: str) -> None:
    """Raise `WrongArgument` unless `value` is a `kind`. The message asks for `wanted`."""
    if not isinstance(value, kind):
        raise WrongArgument.of(name, value, wanted)
