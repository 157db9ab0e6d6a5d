"""A position as text: a `.mine` file, or rows in our notation or another."""

from collections.abc import Sequence
from functools import partial

from minesweeper_tui.engine.errors import BadInput, check_argument
from minesweeper_tui.engine.position import Position
from minesweeper_tui.formats.notation import metasweeper
from minesweeper_tui.formats.notation.lines import tidy_lines, without_comments, without_fences
from minesweeper_tui.formats.notation.search import Ambiguous, Reading, only_reading
from minesweeper_tui.formats.notation.variant import stated_variant
from minesweeper_tui.formats.positions.mine_file import is_mine_file, parse_mine_file
from minesweeper_tui.formats.positions.readings import (
    A_BOARD,
    OURS,
    PlayerView,
    check_possible,
    position_readings,
)
from minesweeper_tui.formats.positions.session import last_board
from minesweeper_tui.formats.text_rows import Line, lines_of


def parse_position(text: str, mines: int | None = None) -> Position:
    """Read a position in any notation. `mines` supplies the total, or overrides the text's."""
    check_argument("text", text, str, "the text of a position")
    check_argument("mines", mines, int | None, "a whole number, or None")
    view, _ = parse_view(text, mines)
    if not view.has_total:
        raise BadInput('The number of mines is missing. Add a line like "Mines: 10".')
    return view.position


def parse_view(text: str, mines: int | None = None) -> tuple[PlayerView, str]:
    """Read a position with its flags, and a note on how it was read if that needs saying."""
    # A session's earlier boards may be of other variants.
    variant, text = stated_variant(without_fences(text), within=last_board)
    if metasweeper.is_copied_board(text):
        if not (view := metasweeper.part(text, "view")):
            raise BadInput(A_BOARD)
        return _search(view, mines, variant).value, metasweeper.NOTE.format("view")
    text = without_comments(text)
    fault = None
    if is_mine_file(lines := lines_of(text)):
        try:
            found = parse_mine_file(lines, mines, variant)
            check_possible(found, trusted="H" in text)
            return found, ""
        except BadInput as error:
            fault = error if "H" in text else None  # Other notations may have such a header too.
    try:
        reading = _search(tidy_lines(last_board(text)), mines, variant)
    except Ambiguous:
        raise
    except BadInput as error:
        raise fault or error from None
    return reading.value, reading.note


def _search(lines: Sequence[Line], mines: int | None, variant: str | None) -> Reading[PlayerView]:
    readings = partial(position_readings, lines=lines, mines=mines)
    return only_reading(lines, readings, "position", OURS, variant)
