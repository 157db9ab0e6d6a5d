"""Which games the history lists, and in what order."""

from enum import Enum
from typing import NamedTuple

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.record import Result

DROPPED = (
    "result = 'unfinished' AND moves < 5 AND daily IS NULL"
    " AND turn < (SELECT max(turn) FROM games WHERE turn < (SELECT max(turn) FROM games))"
)


class Order(Enum):
    """Each value is SQL. A game that lacks the figure comes last, whichever way the list runs."""

    DATE = "started"
    TIME = "ms"
    BBBV = "bbbv"
    SPEED = "1.0 * bbbv_solved / ms"
    EFFICIENCY = "1.0 * bbbv_solved / clicks"


class HistoryView(NamedTuple):
    """A view filters and sorts the games. A filter that is None lets every game through."""

    level: Level | None = None
    result: Result | None = None
    order: Order = Order.DATE
    ascending: bool = False
    with_dropped: bool = True
    """Whether to list games that were left within a few moves. The last two played always are."""

    @property
    def where(self) -> str:
        """The filters as SQL. It holds only numbers and our own names, so nothing needs quoting."""
        # The + stops SQLite from using the index of levels, and then sorting them all by date.
        terms = []
        if level := self.level:
            values = level.rows, level.cols, level.mines, level.variant or ""
            terms.append(f"(+rows, +cols, +mines, +variant) = {values}")
        if self.result:
            terms.append(f"coalesce(counts_as, result) = '{self.result}'")
        if not self.with_dropped:
            terms.append(f"id NOT IN (SELECT id FROM games WHERE {DROPPED})")
        return f"WHERE {' AND '.join(terms)}" if terms else ""

    @property
    def order_by(self) -> str:
        # Wins come first, or the fastest game would be one that was lost at its second dig.
        scored = self.order not in (Order.DATE, Order.BBBV)
        wins = "coalesce(counts_as, result) != 'won', " if scored else ""
        if self.ascending:
            return f"ORDER BY {wins}{self.order.value} IS NULL, {self.order.value}, id"
        return f"ORDER BY {wins}{self.order.value} DESC, id DESC"


EVERY_GAME = HistoryView()
