"""Which reasoning each move of a game took, with each piece charged to the first that used it."""

from typing import NamedTuple

from minesweeper_tui.coach.review.grader import catch_up, squares_dug
from minesweeper_tui.coach.review.grades import Grade, Judgement
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.incremental import Knowledge
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.solver.proof.reasoning import Reasoning, easiest


class _Charge(NamedTuple):
    """What one piece of reasoning settled."""

    opened: int
    """How many squares were open. An undo to fewer takes the reasoning back."""
    safe: list[int]
    mines: list[int]


class PatternFinder:
    """It knows only what the player has shown they know: single numbers, and what was charged."""

    def __init__(self, check: CancelCheck | None = None) -> None:
        self._check = check
        self._known: Knowledge | None = None
        self._charges: list[_Charge] = []
        self._cleared: set[int] = set()

    def charge(self, before: Board, square: Square) -> tuple[Pattern | None, bool]:
        """The pattern of a safe move, and whether an earlier move has been charged for it."""
        known, squares = self._knowledge(before), squares_dug(before, square)
        if not known.all_proved_safe(squares):
            catch_up(known, before)
        paid = known.all_proved_safe(squares)
        if paid and self._cleared.isdisjoint(squares):
            return Pattern.ONE_NUMBER, False
        catch_up(known, before)
        found = self._easiest(before, before.targets(Move.dig(square)))
        if found is None:
            return None, False
        if not paid:
            charge = _Charge(len(before.opened), [*found.safe.indices()], [*found.mines.indices()])
            self._charges.append(charge)
            self._cleared.update(charge.safe)
            known.learn(found.safe, found.mines)
        return found.pattern, paid and found.pattern is not Pattern.ONE_NUMBER

    def missed(self, before: Board, mistake: Judgement) -> Pattern | None:
        """What proved the mine that a mistake dug, or else the safe square that it passed over."""
        square = mistake.riskiest if mistake.grade is Grade.KNOWN_MINE else mistake.better
        if square is None or mistake.grade is Grade.POOR_GUESS:
            return None
        catch_up(self._knowledge(before), before)
        found = self._easiest(before, before.level.shape.only(square))
        return found.pattern if found else None

    def go_back(self, board: Board) -> None:
        """An undo has hidden numbers again."""
        self._known, opened = None, len(board.opened)
        while self._charges and self._charges[-1].opened > opened:
            self._charges.pop()
        self._cleared = {square for charge in self._charges for square in charge.safe}

    def _easiest(self, board: Board, squares: SquareSet) -> Reasoning | None:
        known = self._knowledge(board).certain.mines - squares
        return easiest(board.position, squares, known, self._check)

    def _knowledge(self, board: Board) -> Knowledge:
        if self._known is None:
            shape = board.level.shape
            mines = shape.at(square for charge in self._charges for square in charge.mines)
            self._known = Knowledge(board.position, Certain(shape.at(self._cleared), mines))
        return self._known
