"""The history as a list that reads from the store only the games in view."""

from collections.abc import Sequence
from typing import cast

from rich.segment import Segment
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from minesweeper_tui.history.listing import history_row
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.look import pen

_PAGE = 100


def history_line(cells: Sequence[str], id_width: int) -> str:
    game, started, level, result, time, moves = cells
    return f"{game:>{id_width}} {started:<16} {level:<21.21} {result:<20}{time:>9}{moves:>6}"


class HistoryList(ScrollView):
    class Moved(Message):
        pass

    class Chosen(Message):
        pass

    def __init__(self, total: int) -> None:
        super().__init__()
        self.total = total
        self.selected = 0
        self.virtual_size = Size(0, total)
        self._pages: dict[int, list[Entry]] = {}

    def entry(self, index: int) -> Entry | None:
        page, place = divmod(index, _PAGE)
        if page not in self._pages:
            game_store = cast(BaseApp, self.app).game_store
            self._pages[page] = []
            with game_store.tolerating_errors():
                self._pages[page] = game_store.store.history(page * _PAGE, _PAGE)
        return self._pages[page][place] if place < len(self._pages[page]) else None

    @property
    def selected_entry(self) -> Entry | None:
        return self.entry(self.selected) if self.total else None

    @property
    def id_width(self) -> int:
        newest = self.entry(0)
        return max(3, len(str(newest.id if newest else "")))

    def reload(self) -> None:
        self._pages.clear()
        self.refresh()

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, self.total - 1))
        self.scroll_to_region(Region(0, self.selected, 1, 1), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())

    def on_click(self, event: Click) -> None:
        index = event.y + self.scroll_offset.y
        if index == self.selected:
            self.post_message(self.Chosen())
        elif index < self.total:
            self.select(index)

    def render_line(self, y: int) -> Strip:
        look, index = cast(BaseApp, self.app).look, y + self.scroll_offset.y
        entry = self.entry(index) if index < self.total else None
        plain = pen(look.palette.text, look.palette.background)
        style = look.cursor_style() if entry and index == self.selected else plain
        text = history_line(history_row(entry), self.id_width) if entry else ""
        return Strip([Segment(text, style)]).adjust_cell_length(self.size.width, style)
