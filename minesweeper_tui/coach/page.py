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
    """The numbers that are the evidence for this step."""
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
    """These and `supposed_mines` would follow from a supposition. Neither is a fact."""
    premise: tuple[Square, ...] = ()
    """The supposed squares that the others follow from."""
    newest: tuple[Square, ...] = ()
    """The supposed squares that this page adds."""
    broken: tuple[Square, ...] = ()
    """The number that can't be met under the supposition."""
    risks: tuple[tuple[Square, float], ...] = ()
    """Squares to show with their chance of a mine."""
    rivals: tuple[Square, ...] = ()
    """The squares that a guess is compared with."""
    better_flags: tuple[Square, ...] = ()
    better_clicks: tuple[Square, ...] = ()
    """These and `better_flags` are the moves that would have taken fewer clicks."""
    pattern: Pattern | None = None
    """The pattern of the proof that this page is part of."""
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


class Reader:
    """Where the player has got to in an explanation."""

    def __init__(self, pages: Sequence[Page] = ()) -> None:
        self.pages, self.place = pages, 0

    def __bool__(self) -> bool:
        return bool(self.pages)

    @property
    def at_end(self) -> bool:
        return self.place + 1 >= len(self.pages)

    def turn(self, way: int = 1) -> None:
        """After the last page comes the first again, but nothing comes before the first."""
        self.place = max(0, self.place + way) % max(1, len(self.pages))

    def page(self, more: str = "") -> Page:
        """Return the page with its count, as `(2 of 4, i: more)`. `more` says how to go on."""
        page = self.pages[self.place]
        if len(self.pages) == 1:
            return page
        onward = f", {more}" if more and not self.at_end else ""
        return page.saying(f"{page.text} ({self.place + 1} of {len(self.pages)}{onward})")
