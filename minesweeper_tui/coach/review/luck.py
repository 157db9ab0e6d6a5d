"""Skill apart from luck: how well a game's decisions were made, and how its risks fell."""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.solver.proof.patterns import Pattern


@dataclass(frozen=True)
class Assessment:
    risks: tuple[float, ...]
    """The risk of each dig or chord that could have hit a mine."""
    hits: int
    """How many of those moves hit a mine. Only undo allows more than one."""
    decisions: int
    good: int
    loss: Loss | None
    """Why the game was lost. It is None if it wasn't, or if the last move couldn't be judged."""

    @classmethod
    def of(cls, pace: Pace) -> Assessment:
        risky = [move for move in pace.moves if move.judgement.risk]
        decisions = sum(map(_is_a_decision, pace.moves))
        return cls(
            risks=tuple(move.judgement.risk for move in risky),
            hits=sum(move.fatal for move in risky),
            decisions=decisions,
            good=decisions - len(pace.mistakes),
            loss=pace.losing_move.judgement.loss if pace.losing_move else None,
        )

    @property
    def accuracy(self) -> float | None:
        return self.good / self.decisions if self.decisions else None

    @property
    def luck(self) -> float:
        """The mines that these risks hit on average, less those that they did hit."""
        return sum(self.risks, 0.0) - self.hits

    @property
    def variance(self) -> float:
        """The variance of `luck`. It adds up over games, and says how much luck is ordinary."""
        return sum((risk * (1 - risk) for risk in self.risks), 0.0)

    @property
    def survival(self) -> float:
        """The chance of getting through all the risks."""
        return prod((1 - risk for risk in self.risks), start=1.0)

    @property
    def guesses(self) -> int:
        return len(self._guessed)

    @property
    def guesses_survived(self) -> float:
        """The chance of getting through the guesses alone."""
        return prod((1 - risk for risk in self._guessed), start=1.0)

    @property
    def _guessed(self) -> list[float]:
        """List the risks of the guesses. Digging a certain mine is no guess."""
        return [risk for risk in self.risks if risk < 1]


def _is_a_decision(move: TimedMove) -> bool:
    """Whether a move counts for accuracy. With the easy ones, every game would score 99%."""
    if move.judgement.grade is Grade.SAFE:
        return move.charged_to not in (None, Pattern.ONE_NUMBER)
    return move.judgement.grade is not Grade.UNKNOWN
