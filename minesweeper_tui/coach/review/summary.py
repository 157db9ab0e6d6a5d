"""A whole game in figures: how it ended, its clicks and its pace, and what to practise."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from minesweeper_tui.coach.review.pace import Pace, PatternCost, TimedMove, pace
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.par import par_moves
from minesweeper_tui.engine.record import EventKind, Record, Result
from minesweeper_tui.engine.score import Score

LEAST_WORTH_PRACTISING_MS = 1000


class Clicks(NamedTuple):
    """They add up to `Score.clicks`."""

    dig: int
    flag: int
    """Marks put on or taken off."""
    chord: int
    wasted: int
    """Those that changed nothing."""


@dataclass(frozen=True)
class Summary:
    record: Record
    result: Result
    assisted: bool
    score: Score
    par: int
    """A number of clicks that really clears the whole board."""
    pace: Pace

    @classmethod
    def of(cls, record: Record, check: CancelCheck | None = None) -> "Summary":
        paced, state = pace(record, check), record.state()
        score, par = Score.of(state, record.ms), len(par_moves(record.mines, record.start, check))
        return cls(record, Result.of(state.board), state.assisted, score, par, paced)

    @property
    def clicks(self) -> Clicks:
        kinds = Counter(event.kind for event in self.record.events)
        chords = sum(move.chord for move in self.pace.moves)
        marks = kinds[EventKind.FLAG] + kinds[EventKind.QUESTION]
        return Clicks(len(self.pace.moves) - chords, marks, chords, kinds[EventKind.WASTED])

    @property
    def losing_move(self) -> TimedMove | None:
        return self.pace.moves[-1] if self.result is Result.LOST else None

    @property
    def to_practise(self) -> PatternCost | None:
        """The pattern that would have saved the game, or lost most time, or was missed most."""
        costs, last = self.pace.costs, self.losing_move
        if last and last.missed:
            return next(cost for cost in costs if cost.pattern is last.missed)
        if costs and costs[0].lost_ms >= LEAST_WORTH_PRACTISING_MS:
            return costs[0]
        missed = [cost for cost in costs if cost.mistakes]
        return max(missed, key=lambda cost: cost.mistakes, default=None)
