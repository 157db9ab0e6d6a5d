"""The best ten times of each level, kind and variant. Each opens its review."""

from rich.text import Text

from minesweeper_tui.history import listing
from minesweeper_tui.history.columns import Column
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.your_games.page import Levels, TabPage, lead


class RecordsPage(TabPage):
    TITLE = "Records"
    SPARE = (Column.ID, Column.EFFICIENCY, Column.BBBV, Column.AT)

    def __init__(self, owner: BaseScreen[NextGame], levels: Levels) -> None:
        super().__init__(owner)
        self._levels = levels
        self._top: list[Entry] = []

    def read(self) -> None:
        levels = self._levels
        self.nothing = levels.read(self.store)
        if not self.nothing and not self._with_records:
            self.nothing = (
                "No best times yet.\nWin a level from the menu with no help, and it will be here."
            )
        if self.nothing:
            return
        if levels.chosen not in self._with_records:
            levels.chosen = self._with_records[0]
        self._top = self.store.best_games(levels.subject.level, levels.subject.dealing)
        figures = self.owner.base_app.settings.expert_figures
        self.table.fill_with(listing.record_rows(self._top, figures=figures))

    def lines(self, width: int, height: int) -> list[Text]:
        lines = lead(f"Your best times: {listing.subject_name(self._levels.subject)}", width)
        return lines + self.table.lines(width, height - len(lines) - 1)

    def actions(self) -> Actions:
        return {"1": self._next_level, **dict.fromkeys(("choose", "dig", "review"), self._review)}

    def shortcuts(self) -> list[Shortcut]:
        others = [Shortcut("1", "1", "next level")] if self._with_records[1:] else []
        return [self.owner.shortcut("choose", "review"), *others]

    @property
    def _with_records(self) -> list[int]:
        return [place for place, stats in enumerate(self._levels.stats) if stats.top]

    def _next_level(self) -> None:
        later = [place for place in self._with_records if place > self._levels.chosen]
        self._levels.chosen, self.table.selected = (later or self._with_records)[0], 0
        self.read()

    def _review(self) -> None:
        self.open_review(self._top[self.table.selected])
