"""The names of what can cost a player time or a game. They are stored, and appear in JSON."""

from enum import StrEnum

from minesweeper_tui.solver.proof.patterns import Pattern


class Habit(StrEnum):
    """What there is to work on, besides the patterns."""

    GUESS = "guess"
    CLICKS = "clicks"
    TRAVEL = "travel"
    SLIPS = "slips"

    @property
    def label(self) -> str:
        return "Guessing" if self is Habit.GUESS else self.capitalize()


Topic = Pattern | Habit


class Loss(StrEnum):
    """Why a game was lost."""

    MISTAKE = "mistake"
    POOR_GUESS = "poor-guess"
    BAD_LUCK = "bad-luck"

    @property
    def in_words(self) -> str:
        return self.replace("-", " ")

    @property
    def cause(self) -> str:
        return self.in_words if self is Loss.BAD_LUCK else f"a {self.in_words}"
