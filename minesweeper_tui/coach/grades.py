"""Was it a mistake, or bad luck? A move is judged only by what the player could see."""

from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.chances import solve
from minesweeper_tui.solver.guess import FAIR_EXTRA_RISK, is_forced_pair
from minesweeper_tui.solver.hints import hint
from minesweeper_tui.solver.limits import TooTangled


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


class Judgement(NamedTuple):
    grade: Grade
    riskiest: Square
    """The square dug, or the riskiest of those that a chord dug."""
    chance: Fraction | None
    better: Square | None = None
    better_chance: Fraction | None = None

    @classmethod
    def safe(cls, dug: SquareSet) -> "Judgement":
        return cls(Grade.SAFE, dug.first(), Fraction(0))


def judge(position: Position, dug: SquareSet, check: Check | None = None) -> Judgement:
    try:
        odds = solve(position, check=check)
    except TooTangled as tangle:
        return _by_what_is_certain(tangle, dug)
    riskiest = max(dug, key=odds.chance)
    chance = odds.chance(riskiest)
    if chance == 0:
        return Judgement.safe(dug)
    if chance == 1:
        grade = Grade.KNOWN_MINE
    elif odds.safe:
        forced = is_forced_pair(position, riskiest, odds)
        grade = Grade.FORCED_GUESS if forced else Grade.NEEDLESS_GUESS
    elif chance - odds.lowest <= FAIR_EXTRA_RISK or is_forced_pair(position, riskiest, odds):
        grade = Grade.FORCED_GUESS
    else:
        grade = Grade.POOR_GUESS
    if not grade.is_mistake:
        return Judgement(grade, riskiest, chance)
    # Of the safe squares, the one to name is the one with the simplest reason.
    better = hint(position, riskiest, check=check).square if odds.safe else odds.safest(riskiest)
    return Judgement(grade, riskiest, chance, better, odds.chance(better))


def _by_what_is_certain(tangle: TooTangled, dug: SquareSet) -> Judgement:
    if mines := dug & tangle.mines:
        mine = mines.first()
        better = min(tangle.safe, key=mine.distance, default=None)
        return Judgement(
            Grade.KNOWN_MINE, mine, Fraction(1), better, Fraction(0) if better else None
        )
    if unproved := dug - tangle.safe:
        return Judgement(Grade.UNKNOWN, unproved.first(), None)
    return Judgement.safe(dug)
