"""What a grid's symbols may mean, if it is a board: which of them is the mine."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.formats.notation.cuts import GAP
from minesweeper_tui.formats.notation.grids import Misfit, ReadingStage, TextGrid
from minesweeper_tui.formats.notation.search import Reading, symbol_name
from minesweeper_tui.formats.notation.statements import stated_meanings, stated_total
from minesweeper_tui.formats.notation.symbols import (
    DIGITS,
    EMPTY,
    FLAG,
    HIDDEN,
    MINE,
    meanings_in_a_position,
    wrong_numbers,
)
from minesweeper_tui.formats.text_rows import Alphabet, Line

OURS = Alphabet("*.", "* for a mine and . for none")
A_POSITION = "It is a position, which doesn't say where the mines are. Try analyze."
_COVERS = {"#", "x"}  # Some draw every safe square as covered.


def board_readings(grid: TextGrid, lines: Sequence[Line]) -> Iterator[Reading[Board] | Misfit]:
    """Try each symbol as the mine. The rest must be one other symbol, or right numbers."""
    symbols, tried = grid.symbols, False
    legend = stated_meanings(lines, grid.rows)
    for mine in symbols:
        others = [symbol for symbol in symbols if symbol != mine]
        blanks = [symbol for symbol in others if symbol not in DIGITS - {"0"}]
        explained = mine.lower() in legend or (mine == "0" and "1" in legend)
        if len(others) == 1 and (blanks or explained):
            if not _is_pair(mine.lower(), others[0].lower(), legend):
                continue
            meanings = {mine: "a mine", others[0]: "none"}
        elif others and mine not in DIGITS | EMPTY and _are_zeros(blanks):
            meanings = {mine: "a mine"} | {blank: "0" for blank in blanks if blank != "0"}
            if wrong := wrong_numbers(grid, [mine], blanks):
                yield _wrong_number(grid, mine, wrong)
                tried = True
                continue
        else:
            continue
        tried = True
        ours = grid.plain and meanings == {"*": "a mine", ".": "none"}
        yield _counted(Reading(Board.laid(grid.squares(mine)), grid, meanings, ours=ours), lines)
    if not tried:
        yield _no_meaning(grid)


def _is_pair(mine: str, safe: str, legend: Mapping[str, str]) -> bool:
    said = legend.get(mine), legend.get(safe)
    if said[0] == "empty" or said[1] == "a mine":
        return False
    if said[0] == "a mine" or (said[1] == "empty" and mine in MINE | EMPTY):
        return True
    return mine in MINE and (safe in EMPTY or (safe in _COVERS and not mine[-1].isdigit()))


def _are_zeros(blanks: Sequence[str]) -> bool:
    return len(blanks) <= 1 and all(blank.lower() in EMPTY for blank in blanks)


def _counted(reading: Reading[Board], lines: Sequence[Line]) -> Reading[Board] | Misfit:
    """Check a reading against any stated total. A lone number may be a side's length instead."""
    grid, mines = reading.grid, reading.value.mines
    stated = []
    with suppress(BadInput):  # The rows show the mines, so "Mines: many" does no harm.
        if (total := stated_total(lines, grid.rows)) and not total.after_flags:
            stated.append(total.mines)
    is_side = [grid.heading == (side,) for side in (mines.shape.rows, mines.shape.cols)]
    if all(is_side) or (reading.ours and any(is_side)):
        remarks = tuple(remark.replace("the total", "the size") for remark in grid.remarks)
        reading = replace(reading, grid=grid._replace(remarks=remarks))
    elif len(grid.heading) != 2:
        stated += grid.heading[-1:]
    for count in stated:
        if count != len(mines):
            mine = symbol_name(next(iter(reading.meanings)))
            cause = f"It says {counted(count, 'mine')}, but {mine} marks {len(mines):,}."
            return grid.misfit(ReadingStage.NUMBERS, cause)
    if stated and reading.ours:  # A right total shows that blank lines don't part two boards.
        return replace(reading, grid=grid._replace(sized=True))
    return reading


def _wrong_number(grid: TextGrid, mine: str, wrong: SquareSet) -> Misfit:
    square = wrong.first()
    around = grid.squares(mine) & wrong.shape.neighbours(square)
    number = symbol_name(grid.cells[square.row][square.col])
    cause = f"{number} touches {len(around)} of {symbol_name(mine)}"
    if mine.lower() not in MINE and mine.lower() in HIDDEN | FLAG:
        return grid.misfit(ReadingStage.NUMBERS, A_POSITION)
    if mine.lower() in HIDDEN and len(wrong) > 1:
        cause = f"It is a position, or a board with wrong numbers: {cause}. Try analyze."
    else:
        cause = f"This number is wrong: {cause}."
    return grid.misfit(ReadingStage.NUMBERS, grid.fault(square, cause))


def _no_meaning(grid: TextGrid) -> Misfit:
    """Name the first symbol that the commonest ones leave no meaning for."""
    common = [symbol for symbol, _ in grid.symbols.most_common()]
    if len(common) == 1:
        lacking = "safe square" if common[0].lower() in MINE else "mines"
        return grid.misfit(ReadingStage.SYMBOLS, f"The board has no {lacking}.")
    numbered = bool((DIGITS - {"0", "1"}) & {*common})
    ways = meanings_in_a_position(common)
    hides = any("hidden" in way.values() and way.get(GAP) != "hidden" for way in ways)
    if hides and len({square.row for square in grid.squares(*DIGITS - {"0"})}) > 1:
        return grid.misfit(ReadingStage.SYMBOLS, A_POSITION)
    mines = sorted((s for s in common if s.lower() in MINE), key=lambda s: (s == "1", s != "*"))[:1]
    safes = [symbol for symbol in common if symbol.lower() in EMPTY][:1]
    numbers = DIGITS - {"0"} if mines != ["1"] and (numbered or safes == ["0"]) else set()
    odd = grid.squares(*({*common} - {*mines, *safes} - numbers))
    if not odd:
        return grid.misfit(ReadingStage.SYMBOLS, "No symbol in it is a mine. Write * for a mine.")
    square = odd.first()
    cause = f"{symbol_name(grid.cells[square.row][square.col])} is not a square"
    if mines and safes:
        cause += (
            f" here, where {symbol_name(mines[0])} is a mine and {symbol_name(safes[0])} is none"
        )
    return grid.misfit(ReadingStage.SYMBOLS, grid.fault(square, f"{cause}. Use {OURS.legend}."))
