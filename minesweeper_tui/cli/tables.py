"""Printing a Rich table."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from minesweeper_tui.history.columns import fitting_widths

_WIDTH_IN_A_PIPE = 400
_GAP = 2


def print_table(
    rows: Sequence[Mapping[str, str]], left: Collection[str], spare: Iterable[str] = ()
) -> None:
    """Each row maps headings to cells. Empty columns go, and `spare` ones until the rest fit."""
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    widths = fitting_widths(rows, console.width, spare, _GAP)
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in widths:
        table.add_column(heading, justify="left" if heading in left else "right", overflow="fold")
    for row in rows:
        table.add_row(*(row[heading] for heading in widths))
    console.print(table)
