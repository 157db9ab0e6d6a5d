"""What `history`, `stats` and `progress` share: studying games first, and printing tables."""

import shutil
import sys
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress

from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.history.columns import Column, Columns, Row
from minesweeper_tui.history.study import MOST_GAMES, catch_up
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store
from minesweeper_tui.styled import Words

_SIZE_OF_A_PIPE = 400, 24
_IN_ASCII = str.maketrans("┤│└─╭╮╰╯•·…▴", "+|+-++++*.~^")


def study_first(store: Store, among: Collection[int] | None = None, *, own: bool = False) -> None:
    """Study the games that need it. If the store can't be written, leave them as they are."""
    with suppress(StoreError), Waiting("Studying your games") as waiting:
        catch_up(store, among, own=own, check=waiting)


def note_unstudied(games: Collection[int]) -> None:
    if games:
        some = counted(len(games), "game") + (" or more" if len(games) >= MOST_GAMES else "")
        print(f"Not studied yet: {some}. Each run does some more.", file=sys.stderr)


def print_table(rows: Sequence[Row], spare: Iterable[Column] = ()) -> None:
    columns = Columns.fit(rows, shutil.get_terminal_size(_SIZE_OF_A_PIPE).columns, spare)
    columns = columns._replace(gap=min(2, columns.gap))
    print_drawn([columns.headings, "─" * columns.headings.cell_len, *map(columns.line, rows)])


def print_drawn(lines: Iterable[Words]) -> None:
    """Print a table or a chart, in ASCII if the output's encoding may lack its characters."""
    has_them = "utf" in (sys.stdout.encoding or "utf-8").lower()
    for line in map(str, lines):
        print((line if has_them else line.translate(_IN_ASCII)).rstrip())
