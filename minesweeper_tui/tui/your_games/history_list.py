"""The history as a list that reads from the store only the games in view."""

from typing import cast

from rich.segment import Segment
from textual.events import Click
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip

from minesweeper_tui.history.columns import Columns
from minesweeper_tui.history.listing import history_row
from minesweeper_tui.storage.history_view import EVERY_GAME, HistoryView
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.look import cached_style

_PAGE = 100
_SPARE_COLUMNS = ("Moves", "Id", "Started", "Player", "Date")


def _row(entry: Entry) -> dict[str, str]:
    """The date alone stands in for the start in a narrow window."""
    row = history_row(entry)
    return {"Id": "", "Date": row["Started"].partition(" ")[0], **row}


class HistoryList(ScrollView):
    """Its first line is the headings, which stay put."""

    class Moved(Message):
        pass

    class Chosen(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.view, self.total, self.selected = EVERY_GAME, 0, 0
        self._pages: dict[int, list[Entry]] = {}
        self._columns: tuple[object, Columns] | None = None

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def selected_entry(self) -> Entry | None:
        return self.entry(self.selected)

    def entry(self, index: int) -> Entry | None:
        if not 0 <= index < self.total:
            return None
        page, place = divmod(index, _PAGE)
        if page not in self._pages:
            game_store, self._pages[page] = self.base_app.game_store, []
            with game_store.tolerating_errors():
                self._pages[page] = game_store.store.history(page * _PAGE, _PAGE, self.view)
        return self._pages[page][place] if place < len(self._pages[page]) else None

    def load(self, view: HistoryView) -> None:
        """Read the store again. Another view starts from its top."""
        self.selected, self.view = self.selected if view == self.view else 0, view
        self._pages, self._columns, self.total = {}, None, 0
        with self.base_app.game_store.tolerating_errors():
            self.total = self.base_app.game_store.store.count(view)
        self.virtual_size = Size(0, self.total + 1)
        self.refresh()

    def select(self, index: int) -> None:
        self.selected = max(0, min(index, self.total - 1))
        self.scroll_to_region(Region(0, self.selected, 1, 2), animate=False, immediate=True)
        self.refresh()
        self.post_message(self.Moved())

    def on_click(self, event: Click) -> None:
        index = event.y - 1 + self.scroll_offset.y
        if event.y and index == self.selected:
            self.post_message(self.Chosen())
        elif event.y and index < self.total:
            self.select(index)

    def render_line(self, y: int) -> Strip:
        look, index = self.base_app.look, y - 1 + self.scroll_offset.y
        columns, entry = self._fitting_columns(), self.entry(index) if y else None
        plain = cached_style(look.palette.text, look.palette.background, bold=not y)
        style = look.cursor_style() if entry and index == self.selected else plain
        text = columns.line(_row(entry)) if entry else "" if y else columns.headings
        margin = " " * ((self.size.width - 1 - columns.width) // 2)
        strip = Strip([Segment(margin, plain), Segment(text, style)])
        return strip.adjust_cell_length(self.size.width, plain)

    def _fitting_columns(self) -> Columns:
        """For the pages in view, so that they change little as the list scrolls."""
        top, (width, height) = self.scroll_offset.y, self.size
        pages = range(top // _PAGE, (top + height) // _PAGE + 1)
        if not self._columns or self._columns[0] != (pages, width):
            places = range(pages.start * _PAGE, pages.stop * _PAGE)
            rows = [_row(entry) for place in places if (entry := self.entry(place))]
            columns = Columns.fit(
                [row | {"Date": ""} for row in rows], width - 1, _SPARE_COLUMNS[:3]
            )
            if "Started" not in columns.widths:
                rows = [row | {"Started": ""} for row in rows]
                columns = Columns.fit(rows, width - 1, _SPARE_COLUMNS)
            self._columns = (pages, width), columns
        return self._columns[1]
