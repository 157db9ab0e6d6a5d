"""An explanation, a little at a time."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from minesweeper_tui.engine.square import Square

if TYPE_CHECKING:
    from minesweeper_tui.solver.proof.patterns import Pattern


@dataclass(frozen=True)
class Page:
    """Words, and the squares to mark while they show."""

    text: str
    numbers: tuple[Square, ...] = ()
    """The evidence."""
    mines: tuple[Square, ...] = ()
    safe: tuple[Square, ...] = ()
    guess: tuple[Square, ...] = ()
    group: tuple[Square, ...] = ()
    """The squares that this step is about, to be shaded."""
    earlier: tuple[Square, ...] = ()
    """The groups of earlier steps that this one uses, to be shaded more quietly."""
    known: tuple[Square, ...] = ()
    """The mines that a count takes off the total, to be drawn quietly."""
    played: Square | None = None
    """The move in question, in a review or a drill."""
    wrong_flags: tuple[Square, ...] = ()
    supposed_mines: tuple[Square, ...] = ()
    supposed_safe: tuple[Square, ...] = ()
    """With `supposed_mines`, what would follow from a supposition. Neither is a fact."""
    pattern: Pattern | None = None
    """Whose lesson goes with this page."""

    def saying(self, text: str) -> Page:
        return replace(self, text=text)


def page_at(pages: Sequence[Page], index: int, more: str = "") -> Page:
    """One page with its count, as `(2 of 4, i: more)`. `more` says how to reach the next."""
    page = pages[index]
    if len(pages) == 1:
        return page
    onward = f", {more}" if more and index + 1 < len(pages) else ""
    return page.saying(f"{page.text} ({index + 1} of {len(pages)}{onward})")
