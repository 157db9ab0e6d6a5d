"""Taking the one reading that fits, or saying why there is none, or what is in doubt."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.wording import counted, listed, quoted
from minesweeper_tui.formats.notation.cuts import GAP
from minesweeper_tui.formats.notation.doubts import check_one_board
from minesweeper_tui.formats.notation.grids import Misfit, TextGrid, grids, spaced_grids
from minesweeper_tui.formats.notation.lines import row_lines
from minesweeper_tui.formats.text_rows import Alphabet, Line

_SPACES_AS_SQUARES = re.compile(r" *+[0-8F*!xm]{2,}+  [ 0-8F*!xm]*+")
_Value = TypeVar("_Value")


class Ambiguous(BadInput):
    """The text fits two readings, which give different boards or positions."""


@dataclass(frozen=True)
class Reading(Generic[_Value]):
    value: _Value
    grid: TextGrid
    meanings: Mapping[str, str]
    """What each symbol other than a number means: `hidden`, `a mine` and so on."""
    remarks: tuple[str, ...] = ()
    ours: bool = False
    """Whether this is our own notation, which is taken even if another reading fits too."""
    always_noted: bool = False
    """Whether it gets a full note even if it is ours."""

    @property
    def note(self) -> str:
        """Say how the text was read. Our own notation needs no explaining."""
        if self.ours and not self.always_noted:
            return "".join(f"Read {remark}." for remark in self.remarks)
        cells = self.grid.cells
        size = f"{counted(len(cells), 'row')} of {counted(len(cells[0]), 'square')}"
        parts = [*described(self.meanings), *self.grid.remarks, *self.remarks]
        return f"Read as {size}, with {listed(parts)}." if parts else f"Read as {size}."


def symbol_name(symbol: str) -> str:
    return "a gap" if symbol == GAP else quoted(symbol)


def described(meanings: Mapping[str, str]) -> list[str]:
    return [f"{symbol_name(symbol)} as {meaning}" for symbol, meaning in meanings.items()]


def only_reading(
    lines: Sequence[Line],
    readings: Callable[[TextGrid], Iterable[Reading[_Value] | Misfit]],
    thing: str,
    ours: Alphabet,
    variant: str | None,
) -> Reading[_Value]:
    """Find the one way to read these lines as a `thing`: "board" or "position"."""
    rows, legend = row_lines(lines, ours), ours.legend
    fits, misfits = _tried(grids(rows, lines), readings, variant)
    if fits:
        reading = _unambiguous(fits, legend)
        try:
            _check_one_board(reading, lines)
            return reading
        except BadInput as error:
            fault = error
    elif not misfits:
        fault = BadInput(f"It holds no {thing}. Write a line for each row, with {legend}.")
    elif sum(bool(_SPACES_AS_SQUARES.fullmatch(line.text)) for line in lines) > 1:
        fault = BadInput(f"Spaces seem to stand for squares, and can't be counted. Write {legend}.")
    else:
        fault = max(misfits, key=lambda misfit: (misfit.stage, misfit.choices)).error
    fits, _ = _tried(spaced_grids(rows, lines), readings, variant)
    if not fits:
        raise fault
    reading = _unambiguous(fits, legend)
    _check_one_board(reading, lines)
    return reading


def _tried(
    cut: Iterable[TextGrid | Misfit],
    readings: Callable[[TextGrid], Iterable[Reading[_Value] | Misfit]],
    variant: str | None,
) -> tuple[list[Reading[_Value]], list[Misfit]]:
    """Sort the readings into those that fit and those that don't. If ours fits, it stands alone."""
    fits: list[Reading[_Value]] = []
    misfits: list[Misfit] = []
    for grid in cut:
        if isinstance(grid, Misfit):
            misfits.append(grid)
            continue
        for found in readings(grid._replace(variant=variant)):
            if isinstance(found, Misfit):
                misfits.append(found)
            elif found.ours:
                return [found], []
            else:
                fits.append(found)
    return fits, misfits


def _unambiguous(fits: Sequence[Reading[_Value]], legend: str) -> Reading[_Value]:
    for other in fits[1:]:
        if other.value != fits[0].value:
            raise Ambiguous(f"It is ambiguous: {_doubt(fits[0], other, legend)}")
    return fits[0]


def _check_one_board(reading: Reading[_Value], lines: Sequence[Line]) -> None:
    grid, meanings = reading.grid, {*reading.meanings.values()}
    labels = grid.column_labels and grid.column_labels.squares
    others = [line for line in lines if line.squares != labels]
    has_empty = "0" in grid.symbols or meanings & {"0", "none", "empty"}
    spelled = bool(has_empty and meanings & {"a mine", "hidden"})
    check_one_board(grid.rows, grid.cells, others, whole=grid.sized, spelled=spelled)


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
