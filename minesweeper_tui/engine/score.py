"""A game's figures: 3BV, speed and efficiency."""

from typing import NamedTuple

from minesweeper_tui.engine.record import GameState


class Score(NamedTuple):
    ms: int
    clicks: int
    bbbv: int
    bbbv_done: int

    @classmethod
    def of(cls, state: GameState, ms: int) -> "Score":
        board = state.board
        if board.layout is None:
            return cls(ms, state.clicks, 0, 0)
        layout = board.layout
        done = layout.bbbv if board.opened == layout.safe else layout.bbbv_done(board.opened)
        return cls(ms, state.clicks, layout.bbbv, done)

    @property
    def per_second(self) -> float | None:
        return self.bbbv_done * 1000 / self.ms if self.ms else None

    @property
    def efficiency(self) -> float:
        """3BV per click."""
        return self.bbbv_done / max(1, self.clicks)

    @property
    def projected_ms(self) -> int | None:
        """The time that the whole board would have taken at this pace."""
        return self.ms * self.bbbv // self.bbbv_done if self.ms and self.bbbv_done else None

    def __str__(self) -> str:
        done = "" if self.bbbv_done == self.bbbv else f"{self.bbbv_done}/"
        rate = "-" if self.per_second is None else f"{self.per_second:.2f}"
        return f"3BV {done}{self.bbbv}, {rate} 3BV/s, {self.efficiency:.0%} efficiency"
