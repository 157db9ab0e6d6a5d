"""What a grid's symbols may mean, if it is a position. Some layout must fit the numbers."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, listed
from minesweeper_tui.formats.notation.grids import Misfit, ReadingStage, TextGrid
from minesweeper_tui.formats.notation.search import Ambiguous, Reading, described, symbol_name
from minesweeper_tui.formats.notation.statements import (
    Total,
    bare_numbers,
    stated_meanings,
    stated_total,
)
from minesweeper_tui.formats.notation.symbols import (
    BOMB,
    DIGITS,
    EMPTY,
    EXPLOSION,
    FLAG,
    HIDDEN,
    meanings_in_a_position,
    wrong_numbers,
)
from minesweeper_tui.formats.text_rows import Alphabet, Line
from minesweeper_tui.solver.counting.chances import solve, solve_numbers
from minesweeper_tui.solver.limits import TooTangled

LEGEND = "# for hidden, F for a flag, and . or a number up to 8 for open"
OURS = Alphabet("#Ff?.0123456789", LEGEND)  # A row's label may have a 9.
A_BOARD = "It is a board file or a finished game, which shows the mines, not a position."
_OUR_MEANINGS = {"#": "hidden", "?": "hidden", "F": "a flag", "f": "a flag", ".": "empty"}
_SHOWN_MINES = {"*", "m", "x", "9", "-1", BOMB}


class PlayerView(NamedTuple):
    """What a player sees."""

    position: Position
    flags: SquareSet
    has_total: bool = True
    """Whether the total is known. If not, the level has 0 mines, and only the numbers count."""


def view_of(
    cells: Sequence[Sequence[str]], hidden: SquareSet, flags: SquareSet, total: Total | None
) -> PlayerView:
    """Build a position from cells. `hidden` includes the flags, and other non-digits are empty."""
    if total and total.unclear and flags:
        raise total.unclear.fault(
            'It may or may not count the flagged mines. Write "Mines: 10" or "Mines left: 9".'
        )
    shape, mines = hidden.shape, total.mines if total else 0
    if total and total.after_flags:
        mines += len(flags)
    if not 0 <= mines <= len(hidden):
        room = counted(len(hidden), "hidden square")
        raise BadInput(f"{counted(mines, 'mine')} can't lie in {room}.")
    numbers = bytes(int(cell) if cell in DIGITS else 0 for row in cells for cell in (*row, ""))
    position = Position(Level.of(shape, mines), shape.all - hidden, numbers)
    return PlayerView(position, flags, has_total=total is not None)


def check_possible(view: PlayerView, *, trusted: bool) -> None:
    """Raise if no layout fits. One that is too tangled to tell gets the benefit of the doubt.

    A `trusted` position is not solved if each number touches enough hidden squares. That keeps a
    slip in one number from turning it into some other reading.
    """
    position = view.position
    if trusted and all(map(int.__le__, position.table, position.hidden.neighbour_counts())):
        return
    with suppress(TooTangled):
        (solve if view.has_total else solve_numbers)(position)


def _total_remarks(total: Total | None, flags: SquareSet) -> tuple[str, ...]:
    if not total or not total.after_flags:
        return ()
    left, flagged = counted(total.mines, "remaining mine"), counted(len(flags), "flag")
    return (f"{left} and {flagged} as a total of {total.mines + len(flags):,}",)


def _against_legend(meanings: Mapping[str, str], legend: Mapping[str, str]) -> list[str]:
    """List the symbols that the legend explains otherwise. A mine that a player marks is a flag."""
    return [
        symbol
        for symbol, meaning in meanings.items()
        if legend.get(symbol.lower(), meaning).replace("mine", "flag") != meaning
    ]


def position_readings(
    grid: TextGrid, lines: Sequence[Line], mines: int | None
) -> Iterator[Reading[PlayerView] | Misfit]:
    stated = stated_total(lines, grid.rows) if mines is None else Total(mines)
    bare = grid.heading[-1] if len(grid.heading) in (1, 3) else None
    total = stated or (None if bare is None else Total(bare))
    if len(grid.heading) == 1 and not _may_head(grid, total, overridden=mines is not None):
        return
    if shown := _shown_mines(grid, total, lines):
        yield grid.misfit(ReadingStage.STATEMENTS, shown)
        return
    ways = list(meanings_in_a_position(grid.symbols))
    if ours := _our_meanings(grid, lines, has_total=stated is not None):
        ways = [*ours, *(way for way in ways if way not in ours)]
    if not ways:
        yield _no_meaning(grid)
    elif not stated and grid.heading == (len(grid.cells),) == (len(grid.cells[0]),):
        raise Ambiguous(
            f"It is ambiguous: the {bare} above its rows may be the size or the total. "
            'Add a line like "Mines: 10", or --mines.'
        )
    legend = stated_meanings(lines, grid.rows)
    for meanings in ways:
        if wrong := _against_legend(meanings, legend):
            said = f"{symbol_name(wrong[0])} as {legend[wrong[0].lower()]}"
            cause = f"It can't be read with {said}, as its legend asks. Use {LEGEND}."
            yield grid.misfit(ReadingStage.SYMBOLS, cause)
        else:
            yield _reading(grid, meanings, total, lines, ours=meanings in ours)


def _our_meanings(
    grid: TextGrid, lines: Sequence[Line], *, has_total: bool
) -> list[dict[str, str]]:
    """List our own meanings for its symbols, if it is in our notation. Ours may mix `.` and `0`."""
    signs = [symbol for symbol in grid.symbols if symbol not in DIGITS]
    if not grid.plain or not all(sign in _OUR_MEANINGS for sign in signs):
        return []
    # With no total stated, numbers at the top may be it or a row, so every reading is weighed.
    if not has_total and any(
        bare_numbers(line) for line in lines if line.number <= grid.rows[0].number
    ):
        return []
    return [{sign: _OUR_MEANINGS[sign] for sign in signs}]


def _may_head(grid: TextGrid, total: Total | None, *, overridden: bool) -> bool:
    """Whether a lone number above the rows can be the total or the size, and not a row."""
    [number], rows, cols = grid.heading, len(grid.cells), len(grid.cells[0])
    if number == rows == cols or (total and (total.after_flags or total.mines == number)):
        return True
    return overridden and abs(len(str(number)) - cols) > 1


def _reading(
    grid: TextGrid,
    meanings: Mapping[str, str],
    total: Total | None,
    lines: Sequence[Line],
    *,
    ours: bool,
) -> Reading[PlayerView] | Misfit:
    hidden = grid.squares(*(symbol for symbol in meanings if meanings[symbol] != "empty"))
    flags = grid.squares(*(symbol for symbol in meanings if meanings[symbol] == "a flag"))
    if not hidden:
        return grid.misfit(ReadingStage.SYMBOLS, f"It has no hidden square. Write {LEGEND}.")
    try:
        found = view_of(grid.cells, hidden, flags, total)
        # Without a #, the dots may be hidden. A first row that starts `0 1` can only be labels.
        check_possible(
            found, trusted=ours and "#" in grid.symbols and grid.cells[0][:2] != ("0", "1")
        )
    except BadInput as error:
        if ours:
            return grid.misfit(ReadingStage.NUMBERS, error)
        return grid.misfit(
            ReadingStage.NUMBERS, f"{error} It was read with {listed(described(meanings))}."
        )
    # A line of digits that was not taken for a row is worth a note.
    skips_digits = bool(grid.heading) and any(
        line.squares.isdigit() for line in lines if line.number < grid.rows[0].number
    )
    return Reading(found, grid, meanings, _total_remarks(total, flags), ours, skips_digits)


def _shown_mines(grid: TextGrid, total: Total | None, lines: Sequence[Line]) -> BadInput | None:
    """Give the error to raise if the grid shows its mines, as a board or a finished game does."""
    symbols = {symbol.lower(): symbol for symbol in grid.symbols}
    covered = symbols.keys() & (HIDDEN - EMPTY - _SHOWN_MINES)
    fatal = symbols.keys() & {EXPLOSION, "@", *(["x"] if covered - {"?"} else [])}
    for symbol in map(symbols.__getitem__, sorted(fatal)):
        cause = f"{symbol_name(symbol)} belongs to a finished game, whose mines are shown."
        return grid.fault(grid.squares(symbol).first(), f"{cause} If it is a flag, write F.")
    mines = [symbols[symbol] for symbol in symbols.keys() & _SHOWN_MINES]
    zeros = [symbols[symbol] for symbol in symbols.keys() & EMPTY]
    if not mines or len(zeros) > 1 or symbols.keys() - _SHOWN_MINES - EMPTY - DIGITS:
        return None
    # Alone, x is more often hidden than a mine, but never where our own game wrote it.
    ours = any("Flags: 0" in line.text for line in lines) and mines == ["X"]
    if symbols.keys() & _SHOWN_MINES == {"x"} and not ours:
        return None
    numbered = symbols.keys() & (DIGITS - {"0"})
    if numbered and wrong_numbers(grid, mines, zeros):
        return None
    if total and numbered and total.mines != len(grid.squares(*mines)):
        return None
    return BadInput(f"{A_BOARD} If some squares are hidden, write them as #.")


def _no_meaning(grid: TextGrid) -> Misfit:
    """Name the first symbol that the commoner ones leave no meaning for."""
    kept: list[str] = []
    for symbol, _ in grid.symbols.most_common():
        if not list(meanings_in_a_position([*kept, symbol])):
            break
        kept.append(symbol)
    cause = f"{symbol_name(symbol)} is not a square"
    if symbol.lower() in HIDDEN | FLAG | EMPTY:
        cause += (
            f" here, with {listed(described(next(meanings_in_a_position(kept))) or ['0 as empty'])}"
        )
    return grid.misfit(
        ReadingStage.SYMBOLS, grid.fault(grid.squares(symbol).first(), f"{cause}. Use {LEGEND}.")
    )
