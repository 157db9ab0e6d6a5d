"""Every game played or imported, to resume or review."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import TypeVar

from rich.text import Text

from minesweeper_tui.engine.race import Race
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.assists import PEEK_WARNING
from minesweeper_tui.game.captions import race_line
from minesweeper_tui.history import listing
from minesweeper_tui.history.columns import Column, Row
from minesweeper_tui.history.stats import in_order
from minesweeper_tui.history.study import lacking_in
from minesweeper_tui.storage.history_view import HistoryView, Order
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.trends import Subject
from minesweeper_tui.styled import blank
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.table import PAGE
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.dialog import ConfirmModal
from minesweeper_tui.tui.your_games.page import TabPage, lead, note

T = TypeVar("T")

_ORDERS = {
    (Order.DATE, False): "newest",
    (Order.TIME, True): "fastest",
    (Order.SPEED, False): "best 3BV/s",
    (Order.EFFICIENCY, False): "most efficient",
    (Order.BBBV, False): "highest 3BV",
    (Order.DATE, True): "oldest",
}
_FILTERS = {"1": "level", "2": "result", "3": "sort"}
_REAL_GAMES = HistoryView(with_dropped=False)


class GamesPage(TabPage):
    TITLE = "Games"
    SPARE = (
        Column.MOVES,
        Column.ID,
        Column.AT,
        Column.BBBV,
        Column.RACE,
        Column.EFFICIENCY,
        Column.PLAYER,
        Column.SPEED,
        Column.DATE,
    )

    def __init__(self, owner: BaseScreen[NextGame]) -> None:
        super().__init__(owner)
        self._view, self._every = _REAL_GAMES, 0
        self._pages: dict[int, list[Entry]] = {}
        self._races: dict[int, list[Race]] = {}

    def read(self) -> None:
        self._pages, self._races, self._every = {}, self.store.races(), self.store.count()
        self.table.fill(self.store.count(self._view), self._rows)
        self.nothing = "" if self._every else listing.nothing_counts(0)

    def lines(self, width: int, height: int) -> list[Text]:
        view, entry, total = self._view, self._entry(self.table.selected), self.table.total
        order = f"{_ORDERS[view.order, view.ascending]} first"
        states = filter(None, (view.level.title.lower() if view.level else "", view.result, order))
        shown = f"{counted(total, 'game')}: {', '.join(states)}."
        if total < self._every and not (view.level or view.result):
            shown += f" {self._every - total:,} barely begun: filter by result to see them."
        lines = lead(shown, width)
        about = self._about(entry) if entry else "No game passes these filters."
        return [
            *lines,
            *self.table.lines(width, height - len(lines) - 4),
            *blank(),
            *note(about, width),
        ]

    def unstudied(self) -> Collection[int]:
        # In any other order, the selected game would change under the player.
        if self._view.order not in (Order.DATE, Order.TIME):
            return ()
        return lacking_in(self.store, self._page(self.table.selected // PAGE))

    def actions(self) -> Actions:
        return {
            **{key: partial(self._next_view, key) for key in _FILTERS},
            **dict.fromkeys(("choose", "dig"), self._choose),
            "review": self._ask_to_review,
        }

    def shortcuts(self) -> list[Shortcut]:
        entry, item = self._entry(self.table.selected), self.owner.shortcut
        choices = [item("choose", "review")] if entry else []
        if entry and entry.can_resume:
            choices = [item("choose", "resume"), item("review")]
        return [*choices, *(Shortcut(key, key, name) for key, name in _FILTERS.items())]

    def _page(self, page: int) -> list[Entry]:
        if page not in self._pages:
            self._pages[page] = []
            with self.owner.base_app.game_store.reading():
                self._pages[page] = self.store.history(page * PAGE, PAGE, self._view)
        return self._pages[page]

    def _rows(self, page: int) -> list[Row]:
        wanted = self.owner.base_app.settings.expert_figures or self._view.order not in (
            Order.DATE,
            Order.TIME,
        )
        hidden: Row = {} if wanted else dict.fromkeys(listing.FIGURES, "")
        return [
            {**listing.history_row(e, self._races.get(e.id, ())), **hidden}
            for e in self._page(page)
        ]

    def _entry(self, index: int) -> Entry | None:
        page, place = divmod(index, PAGE)
        return next(iter(self._page(page)[place:]), None)

    def _about(self, entry: Entry) -> str:
        """Describe the selected game, with the facts that a narrow window has no column for."""
        row = listing.history_row(entry)
        when = f"{row[Column.DATE]} {row[Column.AT]}".strip()
        rescues = counted(entry.rescues, "rescue") if entry.rescues else ""
        facts = (
            f"Game {entry.id}",
            when,
            str(row[Column.PLAYER])[:30],
            counted(entry.moves, "move"),
            rescues,
        )
        about = ", ".join(filter(None, facts))
        if races := self._races.get(entry.id):
            return f"{about}. {race_line(races[-1])}"
        return f"{about}.\n{listing.how_it_counts(entry)}"

    def _next_view(self, key: str) -> None:
        view = self._view
        if _FILTERS[key] == "level":
            played = sorted((Subject(*kind) for kind in self.store.levels_played()), key=in_order)
            levels = dict.fromkeys(subject.level for subject in played)
            view = view._replace(level=_after(view.level, [None, *levels]))
        elif _FILTERS[key] == "result":
            result = _after(view.result, [None, *Result])
            view = view._replace(result=result, with_dropped=result is Result.UNFINISHED)
        else:
            order, ascending = _after((view.order, view.ascending), list(_ORDERS))
            view = view._replace(order=order, ascending=ascending)
        self._view, self.table.selected = view, 0
        self.read()

    def _choose(self) -> None:
        entry = self._entry(self.table.selected)
        if entry and entry.can_resume:
            with self._warning():
                self.owner.close(self.owner.base_app.stored_game(entry.id))
        else:
            self._ask_to_review()

    def _ask_to_review(self) -> None:
        entry = self._entry(self.table.selected)
        if entry and entry.can_resume and not entry.assisted:
            self.owner.open(ConfirmModal(f"{PEEK_WARNING} Go on?"), partial(self._peek, entry))
        elif entry:
            self.open_review(entry)

    def _peek(self, entry: Entry, agreed: bool | None) -> None:
        if agreed:
            with self._warning():
                # It may be the game on the board, which has to know at once.
                self.owner.base_app.stored_game(entry.id).accept_assist(EventKind.PEEK)
                self.open_review(entry)


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
