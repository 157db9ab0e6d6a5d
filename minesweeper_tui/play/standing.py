"""What a game counts for, and its figures."""

from typing import NamedTuple

from minesweeper_tui.engine.record import Origin, Progress, Result
from minesweeper_tui.storage.rows import Standing

_PRACTICE = (Origin.RETRY, Origin.PRACTICE)


def standing(progress: Progress, origin: Origin, ms: int) -> Standing:
    result = Result.of(progress.board)
    counts_as: Result | None = result
    if origin in _PRACTICE:
        counts_as = None
    elif progress.has_lost:
        counts_as = Result.LOST
    elif result is Result.WON and progress.assisted:
        counts_as = None
    # Any other board is one that the player could have seen before.
    ranked = counts_as is Result.WON and origin is Origin.DEALT
    return Standing(ms, result, progress.trail.moves, progress.assisted, counts_as, ranked)


class Score(NamedTuple):
    ms: int
    clicks: int
    bbbv: int
    bbbv_done: int

    @classmethod
    def of(cls, progress: Progress, ms: int) -> "Score":
        board = progress.board
        if board.layout is None:
            return cls(ms, progress.clicks, 0, 0)
        bbbv = board.layout.bbbv
        cleared = board.opened == board.layout.safe
        return cls(
            ms, progress.clicks, bbbv, bbbv if cleared else board.layout.bbbv_done(board.opened)
        )

    @property
    def per_second(self) -> float | None:
        return self.bbbv_done * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float:
        """3BV per click."""
        return self.bbbv_done / max(1, self.clicks)

    def __str__(self) -> str:
        done = "" if self.bbbv_done == self.bbbv else f"{self.bbbv_done}/"
        rate = "-" if self.per_second is None else f"{self.per_second:.2f}"
        return f"3BV {done}{self.bbbv}, {rate} 3BV/s, {self.efficiency:.0%} efficiency"
