"""The two ways in which a position can have no exact chances."""

from minesweeper_tui.engine.errors import BadInput, MinesweeperError
from minesweeper_tui.engine.squareset import SquareSet


class ImpossiblePosition(BadInput):
    """No layout fits. The message names the numbers that disagree, or the total."""


class TooTangled(MinesweeperError):
    """The bound on work was reached. `safe` and `mines` are certain all the same."""

    def __init__(self, safe: SquareSet, mines: SquareSet) -> None:
        super().__init__(safe, mines)
        self.safe = safe
        self.mines = mines

    def __str__(self) -> str:
        return "This position is too tangled to work out its exact chances."
