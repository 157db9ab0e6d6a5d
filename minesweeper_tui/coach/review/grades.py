"""Was it a mistake, or bad luck? A move is judged only by what the player could see."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction

from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.odds import nearest

SOUND_EXTRA_RISK = Fraction(5, 100)
"""A guess this much riskier than the safest is poor, bar a true 50/50 or the hint's own."""
_EVEN = Fraction(1, 2)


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
    """The chance that any square dug was a mine, or None if it couldn't be worked out."""
    better: Square | None = None
    better_chance: Fraction | None = None
    together: bool = False
    """Whether a chord's squares were riskier together than `riskiest` alone."""
    better_alone: bool = False
    """Whether the chord did dig `better`, but others with it."""
    fifty_fifty: bool = False
    """Whether the move was in a 50/50 that nothing could ever settle."""
    protected: bool = False
    """Whether the fair rules kept the move from hitting a mine, whatever its `chance`."""
    known: Certain | None = field(default=None, compare=False)
    """What was certain to the grader, which may have needed earlier moves to work it out."""

    @property
    def risk(self) -> float:
        """The chance that was really run, or 0 if that isn't known."""
        return float(self.chance) if self.chance and not self.protected else 0

    @property
    def needless_risk(self) -> float:
        """How much more risk was run than the better square had."""
        return self.risk - float(self.better_chance or 0)

    @property
    def passed_over(self) -> tuple[Square, ...]:
        """The safe square that could have been dug instead, if there was one."""
        return (self.better,) if self.better and not self.better_chance else ()

    @property
    def loss(self) -> Loss | None:
        """What kind of loss this move is, if it hits a mine."""
        if self.grade is Grade.POOR_GUESS:
            return Loss.POOR_GUESS
        if self.grade is Grade.SOUND_GUESS:
            return Loss.BAD_LUCK
        return Loss.MISTAKE if self.grade.is_mistake else None


def judge_protected(analysis: Analysis, dug: SquareSet) -> Judgement:
    """Judge a move that the fair rules protected. It was forced, whatever is known of it now."""
    unproved = dug - analysis.safe
    if not unproved:
        return Judgement(Grade.SAFE, dug.first(), Fraction(0))
    riskiest = max(unproved, key=lambda square: analysis.chance(square) or 0)
    chance = analysis.chance_of_any(dug)
    even = chance == _EVEN and bool(analysis.fifty_fifty(riskiest))
    return Judgement(Grade.SOUND_GUESS, riskiest, chance, fifty_fifty=even, protected=True)


def judge(analysis: Analysis, dug: SquareSet) -> Judgement:
    """Judge a dig or a chord as a whole, by the chance that any square it dug was a mine."""
    odds, unproved = analysis.odds, dug - analysis.safe
    if not unproved:
        return Judgement(Grade.SAFE, dug.first(), Fraction(0))
    chance = analysis.chance_of_any(dug)
    if chance is None:
        return Judgement(Grade.UNKNOWN, unproved.first(), None)
    riskiest = max(dug, key=odds.chance) if odds else (dug & analysis.mines).first()
    together = chance != analysis.chance(riskiest)
    if chance == 1 or odds is None:
        grade = Grade.KNOWN_MINE
    else:
        if chance == _EVEN and not together and analysis.fifty_fifty(riskiest):
            return Judgement(Grade.SOUND_GUESS, riskiest, chance, fifty_fifty=True)
        sound = not odds.safe and chance - odds.lowest <= SOUND_EXTRA_RISK
        if sound or (not together and analysis.is_best_guess(riskiest)):
            return Judgement(Grade.SOUND_GUESS, riskiest, chance, together=together)
        grade = Grade.NEEDLESS_GUESS if odds.safe else Grade.POOR_GUESS
    better = _better(analysis, dug, riskiest)
    if better is None:
        return Judgement(grade, riskiest, chance)
    return Judgement(
        grade, riskiest, chance, better, analysis.chance(better), together, better in dug
    )


def _better(analysis: Analysis, dug: SquareSet, near: Square) -> Square | None:
    """Find the safe square with the simplest reason, or else the safest, preferring one not dug."""
    if argument := analysis.simplest_safe(near, analysis.safe - dug or analysis.safe):
        return argument.square
    if analysis.odds is None:
        return None
    safest = analysis.odds.at_chance(analysis.odds.lowest)
    return nearest(safest - dug or safest or dug, near)
