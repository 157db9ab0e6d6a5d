"""Which reasoning each move of a game took, with each piece charged to the first that used it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from minesweeper_tui.coach.review.grader import catch_up, squares_dug
from minesweeper_tui.coach.review.grades import Grade, Judgement
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.incremental import Knowledge
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.reasoning import easiest


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Charge:
    """What one piece of reasoning settled. It links to the one before, so moves share a list."""

    opened: int
    """How many squares were open. An undo to fewer takes the reasoning back."""
    safe: list[int]
    mines: list[int]
    earlier: Charge | None


def settled_by(charge: Charge | None, shape: Shape) -> Certain:
    """All that this charge and the earlier ones settled."""
    safe: list[int] = []
    mines: list[int] = []
    while charge:
        safe += charge.safe
        mines += charge.mines
        charge = charge.earlier
    return Certain(shape.at(safe), shape.at(mines))


class PatternFinder:
    """A finder names each move's pattern, knowing only single numbers and what it has charged."""

    def __init__(self, check: CancelCheck | None = None) -> None:
        self.latest: Charge | None = None
        self._check = check
        self._known: Knowledge | None = None
        self._cleared: set[int] = set()

    def charge(self, before: Board, square: Square) -> tuple[Pattern | None, bool]:
        """The pattern of a safe move, and whether an earlier move has been charged for it."""
        known, squares = self._known or self._start_from(before), squares_dug(before, square)
        if not known.all_proved_safe(squares):
            catch_up(known, before)
        paid = known.all_proved_safe(squares)
        if paid and self._cleared.isdisjoint(squares):
            return Pattern.ONE_NUMBER, False
        catch_up(known, before)
        dug = before.targets(Move.dig(square))
        found = easiest(before.position, dug, known.certain.mines, self._check)
        if found is None:
            return None, False
        if not paid:
            safe, mines = list(found.safe.indices()), list(found.mines.indices())
            self.latest = Charge(len(before.opened), safe, mines, self.latest)
            self._cleared.update(safe)
            known.learn(found.safe, found.mines)
        return found.pattern, paid and found.pattern is not Pattern.ONE_NUMBER

    def go_back(self, board: Board) -> None:
        """Forget the reasoning that rested on numbers which an undo has hidden again."""
        self._known, opened = None, len(board.opened)
        while self.latest and self.latest.opened > opened:
            self.latest = self.latest.earlier

    def _start_from(self, board: Board) -> Knowledge:
        settled = settled_by(self.latest, board.level.shape)
        self._cleared = set(settled.safe.indices())
        self._known = Knowledge(board.position, settled)
        return self._known


class Overlooked(NamedTuple):
    square: Square
    pattern: Pattern
    known: SquareSet
    """The hard mines on the way that the player had flagged. They count as found."""


def overlooked(
    before: Board, mistake: Judgement, check: CancelCheck | None = None
) -> Overlooked | None:
    """The mine that a mistake dug, or else the safe square that it passed over.

    The summary's advice and the move's pages both come from this, so they name one pattern.
    """
    dug_a_mine = mistake.grade is Grade.KNOWN_MINE and not mistake.together
    square = mistake.riskiest if dug_a_mine else mistake.better
    if square is None or (mistake.better_chance and not dug_a_mine):
        return None
    position, only = before.position, before.level.shape.only(square)
    found = easiest(position, only, None, check)
    known = (found.mines & before.flags) - only if found else only.shape.none
    if known:
        found = easiest(position, only, known, check)
    return Overlooked(square, found.pattern, known) if found else None
