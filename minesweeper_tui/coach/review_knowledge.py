"""What is certain as a game goes on, kept up a square at a time.

Solving each position afresh costs more the larger the board. Here a move costs only as much as
the numbers that it changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.clues import Clue
from minesweeper_tui.solver.count import count_all
from minesweeper_tui.solver.limits import OverBudget, SolverBudget

# Most reasoning takes two or three numbers, so the nearest few are tried before more.
_NUMBERS_TRIED = (5, 40)
_MOST_STEPS = 20_000


class Knowledge:
    """All that single numbers prove, given what it has been told. Squares are `Shape` indices."""

    def __init__(self, board: Board, known: Certain | None = None) -> None:
        position = board.position
        shape = self._shape = position.level.shape
        row = shape.stride
        self._steps = (-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1)
        self._opened = position.opened
        self._certain = safe, mines = settle(position, known)
        unknown = position.hidden - safe - mines
        # A step off the bottom lands in the padding, and so does a negative index off the top.
        self._is_unknown = bytearray(unknown.table() + bytes(row + 1))
        self._is_mine = bytearray(mines.table() + bytes(row + 1))
        self._new_safe: list[int] = []
        self._new_mines: list[int] = []
        self._squares_by: dict[int, set[int]] = {}
        self._needs: dict[int, int] = {}
        self._numbers_by: dict[int, list[int]] = defaultdict(list)
        self._read((position.opened & unknown.spread()).indices(), position.numbers)

    @property
    def certain(self) -> Certain:
        safe, mines = self._certain
        safe = (safe | self._shape.at(self._new_safe)) - self._opened
        self._certain = Certain(safe, mines | self._shape.at(self._new_mines))
        self._new_safe, self._new_mines = [], []
        return self._certain

    def clears(self, squares: Iterable[int]) -> bool:
        for square in squares:  # noqa: SIM110 - a generator would double the cost of most moves
            if self._is_unknown[square] or self._is_mine[square]:
                return False
        return True

    def see(self, board: Board) -> None:
        """Catch up with a later board. It reads only the numbers that are open."""
        assert board.layout
        fresh = list((board.opened - self._opened).indices())
        self._opened = board.opened
        self._settle([(square, False) for square in fresh if self._is_unknown[square]])
        self._read(fresh, board.layout.numbers)

    def learn(self, safe: SquareSet, mines: SquareSet) -> None:
        known = self.certain
        self._settle([(square, False) for square in (safe - known.safe).indices()])
        self._settle([(square, True) for square in (mines - known.mines).indices()])

    def work_out(self, squares: Sequence[int], check: Check | None) -> bool:
        """Whether the numbers near these squares clear them all, taken together."""
        with suppress(OverBudget):
            for most in _NUMBERS_TRIED:
                clues = self._linked(squares, most)
                for count in count_all(clues, SolverBudget(_MOST_STEPS, check)):
                    self._settle(list(count.certainties()))
                if len(clues) < most or self.clears(squares):
                    break
        return self.clears(squares)

    def _read(self, numbers: Iterable[int], shown: bytes) -> None:
        is_unknown, is_mine, steps = self._is_unknown, self._is_mine, self._steps
        for at in numbers:
            squares, needs = set(), shown[at]
            for step in steps:
                if is_unknown[at + step]:
                    squares.add(at + step)
                elif is_mine[at + step]:
                    needs -= 1
            if 0 < needs < len(squares):
                self._squares_by[at], self._needs[at] = squares, needs
                for square in squares:
                    self._numbers_by[square].append(at)
            elif squares:
                self._settle([(square, needs > 0) for square in squares])

    def _settle(self, queue: list[tuple[int, bool]]) -> None:
        """Take in these squares, each a mine or not, and all that single numbers make of them."""
        for square, mine in queue:
            if not self._is_unknown[square]:
                continue
            self._is_unknown[square], self._is_mine[square] = False, mine
            (self._new_mines if mine else self._new_safe).append(square)
            for at in self._numbers_by.pop(square, ()):
                if rest := self._squares_by.get(at):
                    rest.remove(square)
                    self._needs[at] = needs = self._needs[at] - mine
                    if needs == 0 or needs == len(rest):
                        del self._squares_by[at], self._needs[at]
                        queue += [(other, needs > 0) for other in rest]

    def _linked(self, squares: Iterable[int], most: int) -> list[Clue]:
        """The clues that a chain of shared squares leads to from these, fewest links first."""
        found: dict[int, Clue] = {}
        queue = list(squares)
        for square in queue:
            for at in self._numbers_by.get(square, ()):
                if at not in found and len(found) < most:
                    found[at] = clue = Clue(at, tuple(self._squares_by[at]), self._needs[at])
                    queue += clue.squares
        return list(found.values())
