"""Taking the one reading that fits, or saying why there is none, or what is in doubt."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import listed, quoted
from minesweeper_tui.formats.notation.cuts import GAP
from minesweeper_tui.formats.notation.doubts import doubts, size_in_words
from minesweeper_tui.formats.notation.grids import Misfit, TextGrid, grids, spaced_grids
from minesweeper_tui.formats.text_rows import Line

_SPACES_AS_SQUARES = re.compile(r" *+[0-8F*!xm]{2,}+  [ 0-8F*!xm]*+")
_Value = TypeVar("_Value")


class Ambiguous(BadInput):
    """Two readings fit."""


@dataclass(frozen=True)
class Reading(Generic[_Value]):
    value: _Value
    grid: TextGrid
    meanings: Mapping[str, str]
    """For each symbol that isn't a number: `hidden`, `a mine` and so on."""
    remarks: tuple[str, ...] = ()
    doubts: Sequence[str] = ()

    @property
    def note(self) -> str:
        size = size_in_words(self.grid.cells)
        parts = [*described(self.meanings), *self.grid.remarks, *self.remarks]
        read = f"Read as {size}, with {listed(parts)}." if parts else f"Read as {size}."
        return " ".join([read, *self.doubts])


def symbol_name(symbol: str) -> str:
    return "a gap" if symbol == GAP else quoted(symbol)


def described(meanings: Mapping[str, str]) -> list[str]:
    return [f"{symbol_name(symbol)} as {meaning}" for symbol, meaning in meanings.items()]


def only_reading(
    lines: Sequence[Line],
    readings: Callable[[TextGrid], Iterable[Reading[_Value] | Misfit]],
    thing: str,
    legend: str,
) -> Reading[_Value]:
    """`thing` is what is being read, and `legend` how our own notation writes it."""
    fits: list[Reading[_Value]] = []
    misfits: list[Misfit] = []
    for grid in grids(lines):
        for found in readings(grid) if isinstance(grid, TextGrid) else [grid]:
            if isinstance(found, Misfit):
                misfits.append(found)
            else:
                fits.append(found)
    for grid in () if fits else spaced_grids(lines):
        fits += [found for found in readings(grid) if isinstance(found, Reading)]
    if not fits and not misfits:
        raise BadInput(f"It holds no {thing}. Write a line for each row, with {legend}.")
    if not fits:
        if sum(bool(_SPACES_AS_SQUARES.fullmatch(line.text)) for line in lines) > 1:
            raise BadInput(
                f"Spaces seem to stand for squares, and can't be counted. Write {legend}."
            )
        raise max(misfits, key=lambda misfit: (misfit.stage, misfit.choices)).error
    for other in fits[1:]:
        if other.value != fits[0].value:
            raise Ambiguous(f"It is ambiguous: {_doubt(fits[0], other, legend)}")
    grid = fits[0].grid
    labels = grid.column_labels and grid.column_labels.squares
    others = [line for line in lines if line.squares != labels]
    return replace(fits[0], doubts=doubts(grid.rows, grid.cells, others, whole=grid.sized))


def _doubt(one: Reading[_Value], other: Reading[_Value], legend: str) -> str:
    if one.grid.cells == other.grid.cells:
        for symbol, meaning in one.meanings.items():
            if (instead := other.meanings.get(symbol, "a number")) != meaning:
                return f"{symbol_name(symbol)} may be {meaning} or {instead}. Write {legend}."
    if choices := sorted({*one.grid.remarks} ^ {*other.grid.remarks}):
        return (
            f"it fits both with and without {choices[0]}. "
            'Leave only the rows, and a line like "Mines: 10".'
        )
    if GAP in one.grid.symbols + other.grid.symbols:
        return f"the gaps at its edges may be squares or margins. Write {legend}."
    return f"its rows can be cut into squares in two ways. Write {legend}."
