"""The base of the widgets that draw their own lines."""

from collections.abc import Iterable
from typing import cast

from rich.segment import Segment
from textual.strip import Strip
from textual.widget import Widget

from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.look import Look, cached_style


class Painted(Widget):
    @property
    def look(self) -> Look:
        return cast(BaseApp, self.app).look

    def line(self, segments: Iterable[Segment], on: str) -> Strip:
        """Cut or filled to the widget's width."""
        return Strip(segments).adjust_cell_length(
            self.size.width, cached_style(self.look.palette.text, on)
        )
