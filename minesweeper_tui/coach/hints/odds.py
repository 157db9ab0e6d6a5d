"""The odds as they are shown. Drawing a board needs this, but not the solver."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.wording import percent

if TYPE_CHECKING:
    from minesweeper_tui.solver.analysis import Analysis

TOO_TANGLED = "Too tangled for exact odds, so only what is certain is shown."
NO_TOTAL = "With no mine total, only what the numbers prove is shown. For odds, add --mines N."


class Risks(NamedTuple):
    """`of` has each hidden square's chance of a mine. If not `exact`, it has only certainties."""

    of: Mapping[Square, float]
    near: Mapping[Square, float]
    """`of` without the squares that touch no number. Those all have the chance `far`."""
    far: float | None = None
    exact: bool = True
    best: Square | None = None
    """The best guess, if nothing is safe and someone has worked it out."""
    why_inexact: str = TOO_TANGLED

    @classmethod
    def from_analysis(cls, analysis: Analysis) -> Risks:
        odds = analysis.odds
        if odds is None:
            certain = dict.fromkeys(analysis.safe, 0.0) | dict.fromkeys(analysis.mines, 1.0)
            why = TOO_TANGLED if analysis.use_total else NO_TOTAL
            return cls(certain, certain, exact=False, why_inexact=why)
        every = {square: odds.risk(square) for square in odds.hidden}
        far = odds.loose - odds.safe - odds.mines
        near = {square: every[square] for square in odds.hidden - far}
        return cls(every, near, every[far.first()] if far else None)

    def sentence(self, square: Square, name: Namer = str) -> str:
        risk = self.of.get(square)
        if risk is None:
            return f"{name(square)} is open." if self.exact else self.why_inexact
        if risk in (0, 1):
            return f"{name(square)} is {'a certain mine' if risk else 'safe'}."
        return f"{name(square)}: {percent(risk)} chance of a mine."


def working(share: float) -> str:
    """The message to show while `Analysis.patient` runs long. It may finish before its limit."""
    return f"A tangled position. Counting: {share:.0%} of the limit."


def two_digits(risk: float) -> str:
    """A chance in two characters, to fit a square: `07`, or `ok` if safe and `**` if a mine."""
    if risk in (0, 1):
        return "**" if risk else "ok"
    return f"{min(99, max(1, round(risk * 100))):02}"
