"""A table with a selected row. It asks only for the rows near those in view."""

from collections.abc import Callable, Sequence
from functools import partial

from rich.text import Text

from minesweeper_tui.history.columns import Column, Columns, Row
from minesweeper_tui.styled import Tone, clickable, joined, styled
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.sheet import first_in_view

PAGE = 100
_MARGIN = 2  # on each side of a row; the left one holds the pointer


class Table:
    def __init__(self, spare: Sequence[Column] = ()) -> None:
        """`spare` are the columns to drop first."""
        self.total = self.selected = 0
        self._spare, self._in_view = spare, range(1)
        self._read_page: Callable[[int], Sequence[Row]] = lambda page: ()
        self._fitted: tuple[object, Sequence[Row], Columns] | None = None

    def fill(self, total: int, read_page: Callable[[int], Sequence[Row]]) -> None:
        self.total, self._read_page, self._fitted = total, read_page, None
        self.select(self.selected)

    def fill_with(self, rows: Sequence[Row]) -> None:
        self.fill(len(rows), lambda page: rows[page * PAGE : (page + 1) * PAGE])

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, self.total - 1))

    def actions(self) -> Actions:
        page = len(self._in_view)
        steps = {"up": -1, "down": 1, "top_edge": -page, "bottom_edge": page}
        steps |= {"left_edge": -self.total, "right_edge": self.total}
        targets = {name: self.selected + step for name, step in steps.items()}
        targets |= {f"row {row}": row for row in self._in_view}
        return {name: partial(self.select, row) for name, row in targets.items()}

    def lines(self, width: int, most_rows: int) -> list[Text]:
        """The headings, and the rows. A click selects a row, and a second one chooses it."""
        if not self.total:
            return []
        room = max(1, most_rows)
        top = first_in_view(self._in_view.start, self.selected, room, self.total)
        shown = self._in_view = range(top, min(self.total, top + room))
        # Columns are fitted to whole pages, so that they change little as the list scrolls.
        pages = range(shown.start // PAGE, (shown.stop - 1) // PAGE + 1)
        if not self._fitted or self._fitted[0] != (pages, width):
            read = [row for page in pages for row in self._read_page(page)]
            self._fitted = (pages, width), read, Columns.fit(read, width - 2 * _MARGIN, self._spare)
        _, rows, columns = self._fitted
        lines = [styled(joined(["  ", columns.headings, "  "]), Tone.QUIET)]
        for index, row in zip(shown, rows[shown.start % PAGE :], strict=False):
            line = joined(
                [styled(f"{self._pointer(index)} ", Tone.ACCENT), columns.line(row), "  "]
            )
            if index == self.selected:
                lines.append(
                    styled(line.plain, Tone.CHOSEN, "dig")
                    if self.total > 1
                    else clickable(line, "dig")
                )
            else:
                lines.append(clickable(line, f"row {index}"))
        return lines

    def _pointer(self, index: int) -> str:
        if 0 < index == self._in_view.start:
            return "▴"
        return "▾" if self._in_view.stop - 1 == index < self.total - 1 else " "
