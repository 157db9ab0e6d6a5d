"""What a new game is to be played on."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from minesweeper_tui.dealer.limits import check_dealable
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.record import Origin

_DEALT_AT_ONCE = 2500  # squares


@dataclass(frozen=True)
class Setup:
    """A level to deal at the first dig, or a board that is given."""

    level: Level
    no_guess: bool = False
    seed: int | None = None
    given: Board | None = None
    daily: date | None = None

    @classmethod
    def of(cls, board: Board) -> Setup:
        return cls(board.level, given=board)

    @classmethod
    def of_day(cls, day: date) -> Setup:
        from minesweeper_tui.dealer.daily import daily_board

        board = daily_board(day)
        return cls(board.level, no_guess=True, given=board, daily=day)

    @property
    def origin(self) -> Origin:
        if self.daily:
            return Origin.DAILY
        if self.given:
            return Origin.FILE
        return Origin.DEALT if self.seed is None else Origin.SEED

    @property
    def may_be_slow(self) -> bool:
        """Whether dealing could take long enough for the player to notice."""
        return self.no_guess or self.level.area > _DEALT_AT_ONCE

    def again(self) -> Setup:
        """A fresh board of the same size, or this one if that size can't be dealt."""
        try:
            check_dealable(self.level)
        except BadInput:
            return self
        return Setup(self.level, self.no_guess)
