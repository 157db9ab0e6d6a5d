"""Printing a Rich table."""

from collections.abc import Collection, Mapping, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

_WIDTH_IN_A_PIPE = 200


def print_table(rows: Sequence[Mapping[str, str]], left: Collection[str]) -> None:
    """Each row maps headings to cells. A column with nothing in it is left out."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    headings = [heading for heading in rows[0] if any(row[heading] for row in rows)]
    for heading in headings:
        if heading in left:
            table.add_column(heading, overflow="fold")
        else:
            table.add_column(heading, justify="right", no_wrap=True)
    for row in rows:
        table.add_row(*(row[heading] for heading in headings))
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _WIDTH_IN_A_PIPE
    console.print(table)
