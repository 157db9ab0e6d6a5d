"""A page of "Your games": what it knows in a sentence, over a table and perhaps a chart."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar

from rich.text import Text

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.history.charts import MEAN_OF, Point, scatter
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.listing import nothing_counts
from minesweeper_tui.history.stats import LevelStats, every_row, latest_of
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.trends import Subject
from minesweeper_tui.styled import Tone, blank, block, joined, styled
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.status import prose
from minesweeper_tui.tui.kit.table import Table
from minesweeper_tui.tui.screens.base import BaseScreen

_FEWEST_TO_CHART = 3
_TALLEST_CHART, _WIDEST_CHART = 22, 120


class TabPage:
    TITLE: ClassVar[str]
    ROW: ClassVar = "level"
    """What a row of its table is."""
    SPARE: ClassVar[Sequence[Column]] = ()

    def __init__(self, owner: BaseScreen[NextGame]) -> None:
        self.owner, self.table = owner, Table(self.SPARE)
        self.store = owner.base_app.game_store.store
        self.nothing = ""
        """Why there is nothing to show, if there isn't."""

    def read(self) -> None:
        """Read the store, as the page is turned to. It may raise `StoreError`."""

    def read_row(self) -> None:
        """Read what there is to say of the selected row. It may raise `StoreError`."""

    def lines(self, width: int, height: int) -> list[Text]:
        raise NotImplementedError

    def unstudied(self) -> Collection[int]:
        """The games that would show more if they were studied."""
        return ()

    def actions(self) -> Actions:
        return {}

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("down", "▴▾", self.ROW)] if self.table.total > 1 else []

    def open_review(self, entry: Entry) -> None:
        with self._warning():
            record = self.owner.base_app.game_store.revealed(entry.id)
            self.owner.open(doors.review(record), self.owner.pass_on)

    @contextmanager
    def _warning(self) -> Iterator[None]:
        """Turn an error into a warning, so that one bad game leaves the rest of the list in use."""
        try:
            yield
        except MinesweeperError as error:
            self.owner.base_app.warn(str(error))


def lead(words: str, width: int) -> list[Text]:
    return [*prose(styled(words, Tone.STRONG), width, 3), *blank()]


def note(words: str, width: int) -> list[Text]:
    return prose(styled(words, Tone.QUIET), width, 2)


def chart(
    title: str, points: Sequence[Point], tick: Callable[[float], str], width: int, height: int
) -> list[Text]:
    """Draw a titled chart, or nothing if there are too few points or too little room."""
    if len(points) < _FEWEST_TO_CHART:
        return []
    lines = scatter(points, tick, min(width - 4, _WIDEST_CHART), min(height - 2, _TALLEST_CHART))
    key = f"  ── mean of the last {MEAN_OF}" if len(points) >= MEAN_OF else ""
    return [*blank(), joined([title, styled(key, Tone.ACCENT)]), *block(lines)] if lines else []


class Levels:
    """The rows of the statistics, and the one that is chosen. Two pages share them."""

    def __init__(self) -> None:
        self.stats: list[LevelStats] = []
        self.chosen = 0

    def read(self, store: Store) -> str:
        """Read the statistics once. Return why there are none, or "" if there are some."""
        if not self.stats and (stats := every_row(store)):
            self.stats, self.chosen = stats, stats.index(latest_of(stats, store))
        return "" if self.stats else nothing_counts(store.count())

    @property
    def subject(self) -> Subject:
        return self.stats[self.chosen].subject
