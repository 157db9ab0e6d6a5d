"""A page of "Your games": a list, over cards about its selected row."""

from collections.abc import Collection
from functools import partial
from typing import ClassVar, cast

from textual.containers import Vertical
from textual.widget import Widget

from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.charts import ChartTone
from minesweeper_tui.history.listing import SPARE_STATS, nothing_counts, stats_rows
from minesweeper_tui.history.stats import LevelStats, every_row, latest_of
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Subject
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Shortcut
from minesweeper_tui.tui.your_games.cards import Card, RowList, words


class TabPage(Vertical):
    DEFAULT_CSS = """
    TabPage {
        & > .empty, &.is-empty > Widget { display: none; }
        &.is-empty > .empty { display: block; }
    }
    """
    TITLE: ClassVar[str]
    ROW: ClassVar = "level"
    """What a row of its list is."""

    def __init__(self, rows: RowList, *cards: Widget) -> None:
        self._empty = Card("bare empty")
        super().__init__(rows, *cards, self._empty, classes="is-empty")  # until it has been read
        self.rows = rows

    @property
    def owner(self) -> BaseScreen[Setup | Game]:
        return cast(BaseScreen[Setup | Game], self.screen)

    @property
    def store(self) -> Store:
        return self.owner.base_app.game_store.store

    @property
    def tall(self) -> bool:
        return self.app.size.height >= 34

    @property
    def is_empty(self) -> bool:
        return self.has_class("is-empty")

    def read(self) -> None:
        """Read the store, as the page is turned to. It may raise `StoreError`."""

    def show(self) -> None:
        """Draw the cards, for the selected row and the window's size."""

    def unstudied(self) -> Collection[int]:
        """The games that would show more if they were studied."""
        return ()

    def actions(self) -> Actions:
        return {}

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("down", "▴▾", self.ROW)] if self.rows.total > 1 else []

    def action_at(self, x: int, y: int) -> str | None:
        """A click selects a row, and then does what the dig key does."""
        if (row := self.rows.row_at(x, y)) is None:
            return None
        return "dig" if row == self.rows.selected else f"row {row}"

    def moves(self) -> Actions:
        rows, page = self.rows, len(self.rows.in_view)
        steps = {"up": -1, "down": 1, "top_edge": -page, "bottom_edge": page}
        steps |= {"left_edge": -rows.total, "right_edge": rows.total}
        targets = {name: rows.selected + step for name, step in steps.items()}
        targets |= {f"row {row}": row for row in rows.in_view}
        return {name: partial(rows.select, row) for name, row in targets.items()}

    def set_empty(self, why: str) -> None:
        """Show these words in place of the cards; or, with none, the cards."""
        first, _, rest = why.partition("\n")
        self._empty.show(words((f"{first}\n", ChartTone.STRONG), (rest, ChartTone.QUIET)))
        self.set_class(bool(why), "is-empty")


class Levels:
    """The rows of the statistics, and the one that is chosen. Two pages share them."""

    def __init__(self) -> None:
        self.stats: list[LevelStats] = []
        self.chosen = 0

    def read(self, store: Store) -> None:
        if not self.stats and (stats := every_row(store)):
            self.stats, self.chosen = stats, stats.index(latest_of(stats, store))


class LevelPage(TabPage):
    """Its list is the statistics."""

    def __init__(self, levels: Levels, *cards: Widget) -> None:
        super().__init__(RowList(SPARE_STATS), *cards)
        self.levels = levels

    @property
    def subject(self) -> Subject:
        return self.levels.stats[self.rows.selected].subject

    def read(self) -> None:
        self.levels.read(self.store)
        self.set_empty("" if self.levels.stats else nothing_counts(self.store.count()))
        self.rows.selected = self.levels.chosen

    def show(self) -> None:
        self.rows.fill_with(stats_rows(self.levels.stats), most=self.app.size.height // 6)
        self.levels.chosen = self.rows.selected
