"""A timed round of one pattern, and how it compares with the last."""

from __future__ import annotations

from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.solver.proof.patterns import Pattern

BOARDS_IN_A_ROUND = 10


class RoundResult(NamedTuple):
    right: int
    """Boards solved with no wrong move and no help."""
    boards: int
    ms: int
    """The median time of those boards, or 0 if there were none."""

    @property
    def brief(self) -> str:
        speed = f", {seconds(self.ms)} a board" if self.right else ""
        return f"{self.right} of {self.boards} right{speed}"

    def against(self, last: RoundResult) -> str:
        """`0.4 s faster than your last round, and 2 more right.`"""
        more, tenths = self.right - last.right, _tenths(last.ms) - _tenths(self.ms)
        right = f"{abs(more)} {'more' if more > 0 else 'fewer'} right" if more else "as many right"
        if not (self.right and last.right):
            return f"{right.capitalize()} {'than' if more else 'as'} in your last round."
        speed = f"{seconds(100 * abs(tenths))} {'faster' if tenths > 0 else 'slower'} than"
        return f"{speed if tenths else 'As fast as'} your last round, and {right}."


@dataclass
class Round:
    pattern: Pattern
    boards: int = 0
    times: list[int] = field(default_factory=list)
    helped: int = 0
    """Boards that took "show me"."""

    @property
    def over(self) -> bool:
        return self.boards >= BOARDS_IN_A_ROUND

    @property
    def result(self) -> RoundResult:
        return RoundResult(len(self.times), self.boards, int(median(self.times or [0])))

    def add(self, ms: int, *, right: bool, helped: bool = False) -> None:
        self.boards += 1
        self.helped += helped
        if right:
            self.times.append(ms)

    def summary(self, last: RoundResult | None) -> str:
        this = f"This round: {self.result.brief}"
        if self.helped:
            this += f", and {self.helped} solved with help"
        if last is None:
            return f"{this}\n\nYour next round will be compared with it."
        return f"{this}\nLast round: {last.brief}\n\n{self.result.against(last)}"

    def save(self, game_store: GameStore) -> None:
        game_store.remember(f"practice {self.pattern}", " ".join(map(str, self.result)))


def last_result(game_store: GameStore, pattern: Pattern) -> RoundResult | None:
    try:
        return RoundResult(*map(int, game_store.recall(f"practice {pattern}").split()))
    except (TypeError, ValueError):
        return None


def seconds(ms: int) -> str:
    return f"{_tenths(ms) / 10:.1f} s"


def _tenths(ms: int) -> int:
    return round(ms / 100)
