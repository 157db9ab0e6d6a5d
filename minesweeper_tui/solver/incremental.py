"""What is certain as a game goes on, kept up a square at a time.

Solving each position afresh costs more the larger the board. Here a move costs only as much as
the numbers that it changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import permutations

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.recount import Components
from minesweeper_tui.solver.limits import SolverBudget

_NUMBERS_PAIRED = 8


class Knowledge:
    """What single numbers prove so far in a game. Squares are `Shape` indices."""

    def __init__(self, position: Position, known: Certain | None = None) -> None:
        self._shape = position.level.shape
        self.opened, self._total = position.opened, position.level.mines
        self._components = Components()
        self._certain = safe, mines = settle(position, known)
        unknown = position.hidden - safe - mines
        self._is_unknown, self._is_mine = bytearray(unknown.table()), bytearray(mines.table())
        self._new_safe: list[int] = []
        self._new_mines: list[int] = []
        self._squares_by: dict[int, set[int]] = {}
        """The unknown squares that each number touches."""
        self._needs: dict[int, int] = {}
        """How many mines each number still needs among its unknown squares."""
        self._numbers_by: dict[int, list[int]] = defaultdict(list)
        self._read((position.opened & unknown.spread()).indices(), position.table)

    @property
    def certain(self) -> Certain:
        safe, mines = self._certain
        safe = (safe | self._shape.at(self._new_safe)) - self.opened
        self._certain = Certain(safe, mines | self._shape.at(self._new_mines))
        self._new_safe, self._new_mines = [], []
        return self._certain

    def all_proved_safe(self, squares: Iterable[int]) -> bool:
        return not any(self._is_unknown[square] or self._is_mine[square] for square in squares)

    def see(self, opened: SquareSet, fresh: Mapping[int, int]) -> None:
        """Catch up with a later position, given the numbers that have been opened since.

        A whole `Position` would take time in proportion to the board, at every move.
        """
        self.opened = opened
        self._settle([(square, False) for square in fresh if self._is_unknown[square]])
        self._read(fresh, fresh)

    def learn(self, safe: SquareSet, mines: SquareSet) -> None:
        known = self.certain
        self._settle([(square, False) for square in (safe - known.safe).indices()])
        self._settle([(square, True) for square in (mines - known.mines).indices()])

    def prove_by_pairs(self, squares: Sequence[int]) -> bool:
        """Whether pairs of numbers near these squares clear them all."""
        while self._settle_a_pair(self._linked(squares, _NUMBERS_PAIRED)):
            if self.all_proved_safe(squares):
                return True
        return False

    def chance(self, square: int, budget: SolverBudget) -> Fraction:
        """The exact chance of a mine in a hidden square. Raises `OverBudget`."""
        if not self._is_unknown[square]:
            return Fraction(1 if self._is_mine[square] else 0)
        safe, mines = self.certain
        unknown = len(self._shape.all) - len(self.opened) - len(safe) - len(mines)
        fresh = self._components.recount(set(map(self._clue, self._needs)), budget)
        self._settle([pair for count in fresh for pair in count.certainties()])
        return self._components.chance(square, unknown, self._total - len(mines), budget)

    def _clue(self, at: int) -> Clue:
        return Clue(at, tuple(self._squares_by[at]), self._needs[at])

    def _settle_a_pair(self, numbers: list[int]) -> bool:
        """Find an `Overlap` among these numbers, and take in what it settles."""
        squares_by, needs = self._squares_by, self._needs
        for heavy, light in permutations(numbers, 2):
            mines = squares_by[heavy] - squares_by[light]
            if len(mines) == needs[heavy] - needs[light] and (
                unshared := squares_by[heavy] ^ squares_by[light]
            ):
                self._settle([(square, square in mines) for square in unshared])
                return True
        return False

    def _read(self, numbers: Iterable[int], shown: bytes | Mapping[int, int]) -> None:
        is_unknown, is_mine, steps = self._is_unknown, self._is_mine, self._shape.steps
        for at in numbers:
            squares, needs = set(), shown[at]
            for step in steps[at]:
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
        """Record each square as a mine or as safe, and then all that single numbers prove."""
        for square, mine in queue:
            if not self._is_unknown[square]:
                continue
            self._is_unknown[square], self._is_mine[square] = False, mine
            (self._new_mines if mine else self._new_safe).append(square)
            for at in self._numbers_by.pop(square, ()):
                if rest := self._squares_by.get(at):
                    rest.remove(square)
                    if mine:
                        self._needs[at] -= 1
                    needs = self._needs[at]
                    if needs == 0 or needs == len(rest):
                        del self._squares_by[at], self._needs[at]
                        queue += [(other, needs > 0) for other in rest]

    def _linked(self, squares: Iterable[int], most: int) -> list[int]:
        """The numbers that a chain of shared squares leads to from these, fewest links first."""
        found: list[int] = []
        queue = list(squares)
        for square in queue:
            for at in self._numbers_by.get(square, ()):
                if at not in found:
                    found.append(at)
                    queue += self._squares_by[at]
            if len(found) >= most:
                break
        return found
