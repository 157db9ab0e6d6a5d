"""What a new game is to be played on, and a custom level as it is typed in."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime

from minesweeper_tui.dealer.daily import daily_board
from minesweeper_tui.dealer.deal import check_dealable, check_side
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import Origin
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.game.clock import latest_date_anywhere
from minesweeper_tui.storage.boards import KnownBoard


@dataclass(frozen=True)
class Setup:
    """A level to deal at the first dig, or a board that is given."""

    level: Level
    dealing: Dealing = Dealing.CLASSIC
    seed: int | None = None
    given: Board | None = None
    daily: date | None = None
    rival: Finish | None = None
    """How the game went for the friend who shared this board."""
    stage: int | None = None

    @classmethod
    def of(cls, board: Board, rival: Finish | None = None, *, fair: bool = False) -> Setup:
        return cls(board.level, Dealing.FAIR if fair else Dealing.CLASSIC, given=board, rival=rival)

    @classmethod
    def of_day(cls, day: date) -> Setup:
        board = daily_board(day)
        return cls(board.level, Dealing.NORMAL, given=board, daily=day)

    @property
    def origin(self) -> Origin:
        if self.daily:
            return Origin.DAILY
        if self.stage:
            return Origin.JOURNEY
        if self.given:
            return Origin.FILE
        return Origin.DEALT if self.seed is None else Origin.SEED

    @property
    def is_fresh(self) -> bool:
        """Whether its board is dealt at random, so that the player can't have seen it."""
        return self.origin in (Origin.DEALT, Origin.JOURNEY)

    def origin_on(self, known: KnownBoard, now: datetime, *, seen: bool = False) -> Origin:
        """Say what a game begun `now` counts as. A board that has been seen never counts again."""
        if not self.daily:
            return Origin.RETRY if seen or known.seen else self.origin
        if seen or known.games or self.daily > latest_date_anywhere(now):
            return Origin.PRACTICE
        return Origin.LATE if self.daily < now.date() else Origin.DAILY

    def again(self, dealing: Dealing, variant: str | None) -> Setup:
        """A fresh board of the same size, or this one if that size can't be dealt."""
        for level in (self.level.with_variant(variant), self.level):
            with suppress(BadInput):
                check_dealable(level)
                return Setup(level, dealing)
        return self


def read_side(name: str, text: str, variant: str | None) -> int:
    length = _whole_number(name, text)
    check_side(name, length, variant)
    return length


def read_level(rows: str, cols: str, mines: str, variant: str | None) -> Level:
    sides = read_side("Rows", rows, variant), read_side("Columns", cols, variant)
    level = Level(*sides, _whole_number("Mines", mines), variant)
    check_dealable(level)
    return level


def _whole_number(name: str, text: str) -> int:
    text = text.strip()
    if not re.fullmatch(r"[-+]?\d{1,30}", text):
        raise BadInput(
            f"{name} must be a whole number" + (f", not {quoted(text)}." if text else ".")
        )
    return int(text)
