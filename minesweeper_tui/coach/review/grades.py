"""Was it a mistake, or bad luck? A move is judged only by what the player could see."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.odds import nearest

SOUND_EXTRA_RISK = Fraction(5, 100)
"""A guess is poor if it is this much riskier than the safest, unless `_is_worth_it`."""


class Grade(StrEnum):
    SAFE = "safe"
    SOUND_GUESS = "forced-guess"
    POOR_GUESS = "poor-guess"
    NEEDLESS_GUESS = "needless-guess"
    KNOWN_MINE = "known-mine"
    UNKNOWN = "unknown"

    @property
    def in_words(self) -> str:
        return "certain mine" if self is Grade.KNOWN_MINE else self.replace("-", " ")

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.POOR_GUESS, Grade.NEEDLESS_GUESS, Grade.KNOWN_MINE)


@dataclass(frozen=True, slots=True)
class Judgement:
    grade: Grade
    riskiest: Square
    """The square dug, or the riskiest of those that a chord dug."""
    chance: Fraction | None
    """That any square dug was a mine."""
    better: Square | None = None
    better_chance: Fraction | None = None
    together: bool = False
    """A chord's squares were riskier together than `riskiest` alone."""
    better_alone: bool = False
    """The chord did dig `better`, but others with it."""

    @classmethod
    def safe(cls, dug: SquareSet) -> "Judgement":
        return cls(Grade.SAFE, dug.first(), Fraction(0))


def judge(analysis: Analysis, dug: SquareSet) -> Judgement:
    """A chord is judged as a whole, by the chance that any square it dug was a mine."""
    odds, unproved = analysis.odds, dug - analysis.safe
    if not unproved:
        return Judgement.safe(dug)
    chance = analysis.chance_of_any(dug)
    if chance is None:
        return Judgement(Grade.UNKNOWN, unproved.first(), None)
    riskiest = max(dug, key=odds.chance) if odds else (dug & analysis.mines).first()
    together = chance != analysis.chance(riskiest)
    if chance == 1 or odds is None:
        grade = Grade.KNOWN_MINE
    else:
        sound = not odds.safe and chance - odds.lowest <= SOUND_EXTRA_RISK
        if sound or (not together and _is_worth_it(analysis, riskiest)):
            return Judgement(Grade.SOUND_GUESS, riskiest, chance, together=together)
        grade = Grade.NEEDLESS_GUESS if odds.safe else Grade.POOR_GUESS
    better = _better(analysis, dug, riskiest)
    if better is None:
        return Judgement(grade, riskiest, chance)
    return Judgement(
        grade, riskiest, chance, better, analysis.chance(better), together, better in dug
    )


def _is_worth_it(analysis: Analysis, square: Square) -> bool:
    """Whether a risk well above the lowest has a reason all the same."""
    return analysis.is_forced_pair(square) or analysis.is_best_guess(square)


def _better(analysis: Analysis, dug: SquareSet, near: Square) -> Square | None:
    """The safe square with the simplest reason, or else the safest. One not dug is preferred."""
    if argument := analysis.simplest_safe(near, analysis.safe - dug or analysis.safe):
        return argument.square
    if analysis.odds is None:
        return None
    safest = analysis.odds.at_chance(analysis.odds.lowest)
    return nearest(safest - dug or safest or dug, near)
