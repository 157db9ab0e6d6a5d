"""The base of the widgets that draw their own lines."""

from collections.abc import Iterable
from typing import Self, cast

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.look import Look, cached_style


class Painted(Widget):
    _last_rendered: tuple[object, list[Strip]] | None = None

    @property
    def base_app(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def look(self) -> Look:
        return self.base_app.look

    def line(self, segments: Iterable[Segment], on: str) -> Strip:
        """Make a line of these segments, cut or filled to the widget's width."""
        return Strip(segments).adjust_cell_length(
            self.size.width, cached_style(self.look.palette.text, on)
        )

    def refresh(self, *regions: Region, **options: bool) -> Self:
        self._last_rendered = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Every frame asks every widget for its lines. Textual's own cache is slow to say "no
        # change": that was half the time of an arrow key.
        asked = crop, self.outer_size, self.look
        if not self._last_rendered or self._last_rendered[0] != asked:
            self._last_rendered = asked, super().render_lines(crop)
        return self._last_rendered[1]
