"""Skill apart from luck: how well a game's decisions were made, and how its risks fell."""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.wording import counted, percent
from minesweeper_tui.solver.proof.patterns import Pattern

_RAREST_TOLD = 1_000_000
_LEAST_IN_PERCENT = 0.28


@dataclass(frozen=True)
class Assessment:
    risks: tuple[float, ...]
    """Of each dig or chord that could have hit a mine."""
    hits: int
    """How many of those did. Only undo allows more than one."""
    decisions: int
    good: int
    loss: Loss | None
    """None unless the game ended lost, by a move that could be judged."""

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
        """Of `luck`. It adds up over games, and says how much luck is ordinary."""
        return sum((risk * (1 - risk) for risk in self.risks), 0.0)

    @property
    def survival(self) -> float:
        """The chance of getting through all the risks."""
        return prod((1 - risk for risk in self.risks), start=1.0)

    @property
    def guesses(self) -> int:
        return len(self._guessed)

    def line(self) -> str:
        """Accuracy, survival and luck in one sentence."""
        if not self.decisions:
            return "There was no real decision to judge, and so no luck to measure."
        played = f"You played {self._tally} well"
        if not self.guesses:
            return f"{played}, and left nothing to luck."
        guesses = "a guess" if self.guesses == 1 else "guesses"
        get = "gets" if self._games.startswith(("1 game", "under")) else "get"
        return (
            f"{played}, and {'survived' if self._survived else 'took'} {guesses} "
            f"that {self._games} {get} through (luck {self.luck:+.2f})."
        )

    def short(self) -> str:
        """For the result of a game. Empty if there was no real decision."""
        if not self.decisions:
            return ""
        if not self.guesses:
            return f"{self._tally} right; no luck involved."
        if self.guesses == 1:  # If it lost the game, the verdict gives its risk.
            risk = f"; one guess, with a risk of {percent(self._guessed[0])}"
            return f"{self._tally} right{risk * self._survived}."
        return f"{self._tally} right; {self._games} would survive your {self.guesses} guesses."

    @property
    def _guessed(self) -> list[float]:
        """Digging a certain mine is no guess."""
        return [risk for risk in self.risks if risk < 1]

    @property
    def _survived(self) -> bool:
        """Whether no guess hit a mine."""
        return self.hits == len(self.risks) - self.guesses

    @property
    def _tally(self) -> str:
        return f"{self.good:,} of {counted(self.decisions, 'hard decision')}"

    @property
    def _games(self) -> str:
        """`1 game in 4`, or `80% of games` where the other form would be too rough."""
        chance = prod(1 - risk for risk in self._guessed)
        if chance * _RAREST_TOLD < 1:
            return "under 1 game in a million"
        if chance < _LEAST_IN_PERCENT or (1 / chance).is_integer():
            return f"1 game in {round(1 / chance):,}"
        return f"{min(99, round(100 * chance))}% of games"


def _is_a_decision(move: TimedMove) -> bool:
    """Counting the moves that one number settles would make every game 99% accurate."""
    if move.judgement.grade is Grade.SAFE:
        return move.charged_to not in (None, Pattern.ONE_NUMBER)
    return move.judgement.grade is not Grade.UNKNOWN
