"""A bound on the solver's work over a whole game. Its own bound is on one position at a time."""

from math import inf

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.level import Level

_FOR_EACH_MOVE = 20
_FOR_A_GAME = 2500
_SQUARES_FOR_ONE_MORE = 10


class AllowanceSpent(Exception):
    """This move takes more work than the game has left."""


class Allowance:
    """An allowance counts work in calls of `check`, which the solver makes every so many steps.

    Each move has a little of its own, which is enough for nearly all. The harder ones share a
    reserve. So a tangled game takes a second or two, and its easy moves are still judged.
    """

    def __init__(self, level: Level, check: CancelCheck | None) -> None:
        self._check = check
        self._reserve = _FOR_A_GAME + level.area // _SQUARES_FOR_ONE_MORE
        self._own: float = 0
        self._gave_up = False

    def begin_move(self, *, unlimited: bool) -> None:
        """Give a move its own share. One after a move given up gets none: it is the same tangle."""
        self._own = inf if unlimited else 0 if self._gave_up else _FOR_EACH_MOVE
        self._gave_up = False
        if self._check:
            self._check()

    def check(self) -> None:
        if self._own:
            self._own -= 1
        elif self._reserve:
            self._reserve -= 1
        else:
            self._gave_up = True
            raise AllowanceSpent
        if self._check:
            self._check()
