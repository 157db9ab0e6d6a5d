"""The best ten times of each level, kind and variant. Each opens its review."""

from rich.text import Text

from minesweeper_tui.history import listing
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.stats import LevelStats
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.your_games.page import Levels, TabPage, lead

_NO_RECORDS = "No best times yet.\nWin a level from the menu with no help, and it will be here."


class RecordsPage(TabPage):
    TITLE = "Records"
    SPARE = (Column.ID, Column.EFFICIENCY, Column.BBBV, Column.AT)

    def __init__(self, owner: BaseScreen[NextGame], levels: Levels) -> None:
        super().__init__(owner)
        self._levels = levels
        self._ranked: list[LevelStats] = []
        self._place = 0

    def read(self) -> None:
        self.nothing = self._levels.read(self.store)
        if not (self.nothing or self._ranked):
            self._ranked = [stats for stats in self._levels.stats if stats.top]
            subjects, latest = [stats.subject for stats in self._ranked], self._levels.subject
            self._place = subjects.index(latest) if latest in subjects else 0
        if self._ranked:
            figures = self.owner.base_app.settings.expert_figures
            self.table.fill_with(listing.record_rows(self._stats.top, figures=figures))
        elif not self.nothing:
            self.nothing = _NO_RECORDS

    def lines(self, width: int, height: int) -> list[Text]:
        lines = lead(f"Your best times: {listing.subject_name(self._stats.subject)}", width)
        return lines + self.table.lines(width, height - len(lines) - 1)

    def actions(self) -> Actions:
        return {"1": self._next_level, **dict.fromkeys(("choose", "dig", "review"), self._review)}

    def shortcuts(self) -> list[Shortcut]:
        others = [Shortcut("1", "1", "next level")] if len(self._ranked) > 1 else []
        return [self.owner.shortcut("choose", "review"), *others]

    @property
    def _stats(self) -> LevelStats:
        return self._ranked[self._place]

    def _next_level(self) -> None:
        self._place, self.table.selected = (self._place + 1) % len(self._ranked), 0
        self.read()

    def _review(self) -> None:
        self.open_review(self._stats.top[self.table.selected])
