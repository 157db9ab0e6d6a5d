"""Reads a position a square at a time, so that a proof costs the same on a board of any size."""

from collections.abc import Iterable

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.counting.clues import Clue


class Frontier:
    """Gives the clues near any square, with the mines that are known so far taken off.

    A *plain* mine is one beside a number that has no hidden square to spare. Plain mines are
    always known.
    """

    def __init__(self, position: Position, known: SquareSet) -> None:
        self._shown = position.table
        self._opened = _Nearby(position.opened)
        self._hidden = _Nearby(position.hidden)
        self._known = _Nearby(known)
        self._is_mine: dict[int, bool] = {}

    def numbers_by(self, square: int) -> tuple[int, ...]:
        return self._opened[square]

    def full_numbers_by(self, square: int) -> list[int]:
        """The numbers that make this square a plain mine."""
        shown, hidden = self._shown, self._hidden
        return [at for at in self._opened[square] if shown[at] == len(hidden[at])]

    def is_mine(self, square: int) -> bool:
        mine = self._is_mine.get(square)
        if mine is None:
            mine = self._known.has(square) or bool(self.full_numbers_by(square))
            self._is_mine[square] = mine
        return mine

    def add_mines(self, squares: Iterable[int]) -> None:
        self._is_mine.update(dict.fromkeys(squares, True))

    def mines_by(self, numbers: Iterable[int]) -> tuple[int, ...]:
        hidden = {square for at in numbers for square in self._hidden[at]}
        return tuple(sorted(filter(self.is_mine, hidden)))

    def unreduced(self, at: int) -> Clue:
        return Clue(at, self._hidden[at], self._shown[at])

    def clue(self, at: int) -> Clue:
        hidden = self._hidden[at]
        unknown = tuple([square for square in hidden if not self.is_mine(square)])
        return Clue(at, unknown, self._shown[at] - len(hidden) + len(unknown))

    def linked(self, squares: Iterable[int]) -> list[Clue]:
        """The clues that a chain of shared squares leads to from these, fewest links first."""
        found: dict[int, Clue] = {}
        queue = [square for square in squares if not self.is_mine(square)]
        for square in queue:
            for at in self._opened[square]:
                if at not in found:
                    found[at] = clue = self.clue(at)
                    queue += clue.squares
        return list(found.values())


class _Nearby(dict[int, tuple[int, ...]]):
    """The members of one set that are next to each square, worked out when first asked for."""

    def __init__(self, squares: SquareSet) -> None:
        self._steps = squares.shape.steps
        self._packed = squares.bits.to_bytes(squares.shape.size // 8 + 1, "little")

    def has(self, index: int) -> bool:
        return bool(self._packed[index >> 3] >> (index & 7) & 1)

    def __missing__(self, index: int) -> tuple[int, ...]:
        packed, steps = self._packed, self._steps[index]
        found = self[index] = tuple(
            [near for step in steps if packed[(near := index + step) >> 3] >> (near & 7) & 1]
        )
        return found
