"""An explanation, a little at a time."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from minesweeper_tui.engine.square import Square

if TYPE_CHECKING:
    from minesweeper_tui.engine.position import Position
    from minesweeper_tui.solver.guessing.guess import GuessRule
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
    premise: tuple[Square, ...] = ()
    """Of the supposed squares, those that the others follow from."""
    newest: tuple[Square, ...] = ()
    """Of the supposed squares, those that this page adds."""
    broken: tuple[Square, ...] = ()
    """The number that can't be met under the supposition."""
    risks: tuple[tuple[Square, float], ...] = ()
    """Squares to show with their chance of a mine."""
    rivals: tuple[Square, ...] = ()
    """The squares that a guess is compared with."""
    better_flags: tuple[Square, ...] = ()
    better_clicks: tuple[Square, ...] = ()
    """With `better_flags`, the moves that would have taken fewer clicks."""
    pattern: Pattern | None = None
    """Of the proof that this page is part of."""
    rule: GuessRule | None = None
    """The rule for guessing that this page gives."""

    def saying(self, text: str) -> Page:
        return replace(self, text=text)


class Told(NamedTuple):
    """What a game's hints have proved so far, so that no proof is told twice."""

    safe: frozenset[Square] = frozenset()
    mines: frozenset[Square] = frozenset()

    def after(self, page: Page) -> Told:
        if page.pattern is None:
            return self
        return Told(self.safe.union(page.safe), self.mines.union(page.mines))

    def to_dig(self, position: Position) -> tuple[Square, ...]:
        return tuple(sorted(square for square in self.safe if square not in position.opened))


def hardest(pages: Iterable[Page]) -> Pattern | None:
    """The pattern of a whole explanation: that of its hardest proof."""
    patterns = [page.pattern for page in pages if page.pattern]
    return max(patterns, key=lambda pattern: pattern.rank, default=None)


def page_at(pages: Sequence[Page], index: int, more: str = "") -> Page:
    """One page with its count, as `(2 of 4, i: more)`. `more` says how to reach the next."""
    page = pages[index]
    if len(pages) == 1:
        return page
    onward = f", {more}" if more and index + 1 < len(pages) else ""
    return page.saying(f"{page.text} ({index + 1} of {len(pages)}{onward})")
