"""Was it a mistake, or bad luck? A move is judged only by what the player could see."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.guess import FAIR_EXTRA_RISK


class Grade(StrEnum):
    SAFE = "safe"
    FORCED_GUESS = "forced-guess"
    POOR_GUESS = "poor-guess"
    NEEDLESS_GUESS = "needless-guess"
    KNOWN_MINE = "known-mine"
    UNKNOWN = "unknown"

    @property
    def in_words(self) -> str:
        return self.replace("-", " ")

    @property
    def is_mistake(self) -> bool:
        return self in (Grade.POOR_GUESS, Grade.NEEDLESS_GUESS, Grade.KNOWN_MINE)


@dataclass(frozen=True, slots=True)
class Judgement:
    grade: Grade
    riskiest: Square
    """The square dug, or the riskiest of those that a chord dug."""
    chance: Fraction | None
    better: Square | None = None
    better_chance: Fraction | None = None

    @classmethod
    def safe(cls, dug: SquareSet) -> "Judgement":
        return cls(Grade.SAFE, dug.first(), Fraction(0))


def judge(analysis: Analysis, dug: SquareSet) -> Judgement:
    odds, unproved = analysis.odds, dug - analysis.safe
    if not unproved:
        return Judgement.safe(dug)
    if mines := dug & analysis.mines:
        grade, riskiest = Grade.KNOWN_MINE, mines.first()
    elif odds is None:
        return Judgement(Grade.UNKNOWN, unproved.first(), None)
    else:
        riskiest = max(dug, key=odds.chance)
        fair = not odds.safe and odds.chance(riskiest) - odds.lowest <= FAIR_EXTRA_RISK
        if fair or analysis.is_forced_pair(riskiest):
            return Judgement(Grade.FORCED_GUESS, riskiest, odds.chance(riskiest))
        grade = Grade.NEEDLESS_GUESS if odds.safe else Grade.POOR_GUESS
    # Of the safe squares, the one to name is the one with the simplest reason.
    argument = analysis.simplest_safe(riskiest)
    better = argument.square if argument else odds.safest(riskiest) if odds else None
    better_chance = analysis.chance(better) if better else None
    return Judgement(grade, riskiest, analysis.chance(riskiest), better, better_chance)
