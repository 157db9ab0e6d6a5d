"""Two results on one board: yours, and the one that a friend's message told."""

from enum import StrEnum
from math import inf
from typing import NamedTuple

from minesweeper_tui.engine.record import Result


class Finish(NamedTuple):
    result: Result
    ms: int
    assisted: bool = False
    fair: bool = False

    @property
    def clean_win(self) -> bool:
        return self.result is Result.WON and not self.assisted

    @property
    def seconds(self) -> float:
        """The time, rounded to the hundredth of a second as it is in a shared message."""
        return round(self.ms / 1000, 2)


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    TIE = "tie"
    NEITHER = "neither"  # nobody won unaided


class Race(NamedTuple):
    theirs: Finish
    yours: Finish | None
    """Your first game on the board that ended, if one has."""

    @property
    def verdict(self) -> Verdict | None:
        if self.yours is None:
            return None
        yours, theirs = (end.seconds if end.clean_win else inf for end in (self.yours, self.theirs))
        if yours == theirs:
            return Verdict.NEITHER if yours == inf else Verdict.TIE
        return Verdict.WON if yours < theirs else Verdict.LOST
