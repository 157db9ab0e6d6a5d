"""Puts a proof into a sentence or two for a beginner."""

from collections.abc import Iterable

from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.wording import counted, listed
from minesweeper_tui.solver.clues import Clue
from minesweeper_tui.solver.phrases import some_of, the_number, the_numbers
from minesweeper_tui.solver.proofs import Proof

_MOST_MINES_NAMED = 4
_MOST_NUMBERS_NAMED = 3


def reason(position: Position, proof: Proof, name: Namer = str) -> str:
    words = _Words(position, proof, name)
    if proof.uses_total:
        text = words.total()
    elif len(proof.clues) == 1:
        text = words.one_number(*proof.clues)
    elif len(proof.clues) == 2:
        text = words.given_mines() + words.two_numbers()
    else:
        text = words.given_mines() + words.many_numbers()
    return text[0].upper() + text[1:]


class _Words:
    def __init__(self, position: Position, proof: Proof, name: Namer) -> None:
        self._position, self._proof, self._name = position, proof, name
        self._square_at = position.level.shape.square
        self._square = name(self._square_at(proof.square))
        self._verdict = f"{self._square} is {'a mine' if proof.mine else 'safe'}"

    def one_number(self, clue: Clue) -> str:
        number, mines = self._number(clue), self._names(self._proof.relies_on)
        if self._proof.mine:
            if clue.mines == 1:
                return f"{number} touches only one hidden square, so {self._verdict}."
            return f"{number} touches only {clue.mines} hidden squares, so {self._verdict}."
        if not mines:
            return f"{number} touches no mines, so {self._verdict}."
        its_mines = "its mine" if len(mines) == 1 else "its mines"
        return (
            f"{number} already has {its_mines} at {listed(mines)}, "
            f"so its other neighbours are safe: dig {self._square}."
        )

    def given_mines(self) -> str:
        mines = self._squares(self._proof.relies_on)
        if not mines:
            return ""
        if len(mines) == 1:
            return f"with a mine at {self._name(mines[0])}, "
        return f"with mines at {some_of(mines, _MOST_MINES_NAMED, self._name)}, "

    def two_numbers(self) -> str:
        """See `Overlap` for why two numbers only ever settle a square in this one way."""
        first, second = self._proof.clues
        own, other = (first, second) if self._proof.square in first.squares else (second, first)
        shared = self._names(square for square in own.squares if square in other.squares)
        if self._proof.mine:
            return self._too_little_room(other, own, shared)
        if len(shared) == len(other.squares):
            both = {1: "that square", 2: "both"}.get(len(shared), "all of them")
            return (
                f"{self._number(other)} has {self._its_mines(other)} {_within(own.mines, shared)}. "
                f"{self._subject(own)} touches {both}, "
                f"so its other neighbours are safe: dig {self._square}."
            )
        return (
            f"{self._number(other)} can fit only {_mines(other.mines - own.mines)} elsewhere, "
            f"so it needs {_mines(own.mines)} {_within(own.mines, shared)}. "
            f"That completes {self._number(own)}: dig {self._square}."
        )

    def many_numbers(self) -> str:
        outcome = f"puts a mine at {self._square}"
        if not self._proof.mine:
            outcome = f"leaves no mine in {self._square}, so it is safe"
        return f"every way to complete {self._numbers()} {outcome}."

    def total(self) -> str:
        proof, total = self._proof, self._position.level.mines
        left = total - len(proof.relies_on)
        if not total:
            return f"this board has no mines, so {self._verdict}."
        if not left:
            found = "the only mine is" if total == 1 else f"all {total:,} mines are"
            return f"count the mines: {found} accounted for, so {self._verdict}."
        count = f"count the mines: {left:,} {'is' if left == 1 else 'are'} left to find"
        if not proof.clues:
            return f"{count}, and there is no square to spare, so {self._verdict}."
        if any(proof.square in clue.squares for clue in proof.clues):
            return f"{count}. With that many, {self.many_numbers()}"
        if proof.mine:
            return f"{count}. Too few fit next to {self._numbers()}, so {self._verdict}."
        them = {1: "It", 2: "Both"}.get(left, "They all")
        return f"{count}. {them} must be next to {self._numbers()}, so {self._verdict}."

    def _too_little_room(self, light: Clue, heavy: Clue, shared: list[str]) -> str:
        more = heavy.mines - light.mines
        rest = "one other square" if more == 1 else f"{more} other squares"
        allowed = f"only {_mines(light.mines)}" if light.mines else "no mine"
        return (
            f"{self._number(light)} allows {allowed} {_within(light.mines, shared)}. "
            f"{self._subject(heavy)} needs {'one' if more == 1 else more} more "
            f"and has just {rest}, so {self._verdict}."
        )

    def _its_mines(self, clue: Clue) -> str:
        """`its mine`, `its 2 mines`, `its last mine`."""
        last = "last " if clue.mines < self._position.numbers[clue.at] else ""
        return f"its {last}{'mine' if clue.mines == 1 else counted(clue.mines, 'mine')}"

    def _number(self, clue: Clue) -> str:
        return the_number(self._position, self._square_at(clue.at), self._name)

    def _subject(self, clue: Clue) -> str:
        return "The" + self._number(clue).removeprefix("the")

    def _numbers(self) -> str:
        squares = self._squares(clue.at for clue in self._proof.clues)
        return the_numbers(self._position, squares, _MOST_NUMBERS_NAMED, self._name)

    def _names(self, indices: Iterable[int]) -> list[str]:
        return [self._name(square) for square in self._squares(indices)]

    def _squares(self, indices: Iterable[int]) -> list[Square]:
        return [self._square_at(index) for index in indices]


def _mines(count: int) -> str:
    return "one mine" if count == 1 else f"{count} mines"


def _within(mines: int, squares: list[str]) -> str:
    """`in A1 or B1` for one mine, `among A1, B1 and C1` for more."""
    return f"in {listed(squares, 'or')}" if mines < 2 else f"among {listed(squares)}"
