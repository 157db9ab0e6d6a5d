"""A whole game in figures: how it ended, its clicks and its pace, and what to practise."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from minesweeper_tui.coach.review.advice import Advice, advise
from minesweeper_tui.coach.review.click_losses import ClickLoss, click_losses
from minesweeper_tui.coach.review.luck import Assessment
from minesweeper_tui.coach.review.pace import Pace, pace
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.par import par_moves
from minesweeper_tui.engine.record import FLAGS, EventKind, Record, Result
from minesweeper_tui.engine.score import Score

_GRADING_SHARE = 0.8  # of the work, roughly; the rest is par


class Clicks(NamedTuple):
    """A game's clicks, counted by what they did. They add up to `Score.clicks`."""

    dig: int
    flag: int
    """The clicks that put a mark on or took one off."""
    chord: int
    wasted: int
    """The clicks that changed nothing."""


@dataclass(frozen=True)
class Summary:
    record: Record
    board: Board
    """The board as the game left it."""
    assisted: bool
    score: Score
    par_moves: Sequence[Move]
    pace: Pace
    click_losses: Sequence[ClickLoss] = ()

    @classmethod
    def of(
        cls,
        record: Record,
        check: CancelCheck | None = None,
        progress: Callable[[float], None] | None = None,
    ) -> "Summary":
        """Sum up a game. The JSON needs no click losses, so `with_click_losses` adds them."""
        paced = pace(record, check, progress and (lambda share: progress(share * _GRADING_SHARE)))
        state, par = record.state(), par_moves(record.mines, record.start, check)
        return cls(record, state.board, state.assisted, Score.of(state, record.ms), par, paced)

    def with_click_losses(self, check: CancelCheck | None = None) -> "Summary":
        return replace(self, click_losses=click_losses(self.record, self.pace, check))

    @property
    def result(self) -> Result:
        return Result.of(self.board)

    @property
    def par(self) -> int:
        return len(self.par_moves)

    @property
    def clicks(self) -> Clicks:
        kinds = Counter(event.kind for event in self.record.events)
        chords = sum(move.chord for move in self.pace.moves)
        marks = sum(kinds[kind] for kind in (*FLAGS, EventKind.QUESTION))
        return Clicks(len(self.pace.moves) - chords, marks, chords, kinds[EventKind.WASTED])

    @cached_property
    def assessment(self) -> Assessment:
        return Assessment.of(self.pace)

    @cached_property
    def advice(self) -> Advice | None:
        return advise(self.pace, self.score, self.par)
