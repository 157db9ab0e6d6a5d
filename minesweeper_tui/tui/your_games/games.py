"""Every game played or imported, to resume or review."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.race import Race
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.assists import PEEK_WARNING
from minesweeper_tui.game.captions import race_line
from minesweeper_tui.game.game import Game
from minesweeper_tui.history import listing
from minesweeper_tui.history.charts import Tone
from minesweeper_tui.history.columns import Row
from minesweeper_tui.history.stats import in_order
from minesweeper_tui.history.study import lacking_in
from minesweeper_tui.storage.history_view import EVERY_GAME, Order
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.trends import Subject
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.dialog import ConfirmModal
from minesweeper_tui.tui.widgets.bars import Shortcut
from minesweeper_tui.tui.your_games.cards import Card, RowList, words
from minesweeper_tui.tui.your_games.luck import LOSS_TONES
from minesweeper_tui.tui.your_games.page import Page

T = TypeVar("T")

_ORDERS = {
    (Order.DATE, False): "newest",
    (Order.TIME, True): "fastest",
    (Order.SPEED, False): "best 3BV/s",
    (Order.EFFICIENCY, False): "most efficient",
    (Order.BBBV, False): "highest 3BV",
    (Order.DATE, True): "oldest",
}
_SPARE_COLUMNS = ("Moves", "Id", "At", "3BV", "Eff.", "3BV/s", "Race", "Date")
_RESULT_TONES = {
    "won": Tone.GOOD,
    "lost": Tone.BAD,
    **{f"lost: {kind.in_words}": tone for kind, tone in LOSS_TONES.items()},
}


def _tone(heading: str, cell: str) -> Tone:
    if heading in ("Result", "Race"):
        return _RESULT_TONES.get(cell.strip(), Tone.QUIET)
    return Tone.QUIET if heading in ("Id", "Date", "At", "Moves") else Tone.TEXT


class GamesPage(Page):
    TITLE = "Games"
    DEFAULT_CSS = "GamesPage .detail { height: 2; }"

    def __init__(self) -> None:
        self._detail = Card("bare detail")
        super().__init__(RowList(_SPARE_COLUMNS, _tone), self._detail)
        self._view, self._every = EVERY_GAME, 0
        self._pages: dict[int, list[Entry]] = {}
        self._races: dict[int, list[Race]] = {}

    def read(self) -> None:
        self._pages, self._races, self._every = {}, self.store.races(), self.store.count()
        total = self._every if self._view == EVERY_GAME else self.store.count(self._view)
        self.rows.fill(total, self._rows)
        self.set_empty("" if self._every else listing.nothing_counts(0))

    def show(self) -> None:
        view, entry, total = self._view, self._entry(self.rows.selected), self.rows.total
        some = "" if total == self._every else f"{total:,} of "
        states = (
            view.level.name if view.level else "",
            view.result,
            _ORDERS[view.order, view.ascending],
        )
        shown = ", ".join(state for state in states if state)
        self.rows.border_title = f"{some}{counted(self._every, 'game')}, {shown} first"
        about = self._about(entry) if entry else "No game passes these filters."
        self._detail.show(words((about, Tone.QUIET)))

    def unstudied(self) -> Collection[int]:
        # In any other order, the selected game would change under the player.
        if self._view.order not in (Order.DATE, Order.TIME):
            return ()
        return lacking_in(self.store, self._page(self.rows.selected // RowList.PAGE))

    def actions(self) -> Actions:
        filters = {"1": self._next_level, "2": self._next_result, "3": self._next_order}
        return {
            **filters,
            "choose": self._choose,
            "dig": self._choose,
            "review": self._ask_to_review,
        }

    def shortcuts(self) -> list[Shortcut]:
        entry, item = self._entry(self.rows.selected), self.owner.shortcut
        choices = [item("choose", "review")] if entry else []
        if entry and entry.can_resume:
            choices = [item("choose", "resume"), item("review")]
        filters = (
            Shortcut("1", "1", "level"),
            Shortcut("2", "2", "result"),
            Shortcut("3", "3", "sort"),
        )
        return [*choices, *filters]

    def _page(self, page: int) -> list[Entry]:
        if page not in self._pages:
            self._pages[page] = []
            with self.owner.base_app.game_store.tolerating_errors():
                self._pages[page] = self.store.history(
                    page * RowList.PAGE, RowList.PAGE, self._view
                )
        return self._pages[page]

    def _rows(self, page: int) -> list[Row]:
        return [listing.history_row(e, self._races.get(e.id, ())) for e in self._page(page)]

    def _entry(self, index: int) -> Entry | None:
        page, place = divmod(index, RowList.PAGE)
        return next(iter(self._page(page)[place:]), None)

    def _about(self, entry: Entry) -> str:
        """With what a narrow window has no column for."""
        row = listing.history_row(entry)
        when = f"{row['Date']} {row['At']}".strip()
        rescues = counted(entry.rescues, "rescue") if entry.rescues else ""
        facts = f"Game {entry.id}", when, row["Player"][:30], counted(entry.moves, "move"), rescues
        about = ", ".join(filter(None, facts))
        if races := self._races.get(entry.id):
            return f"{about}. {race_line(races[-1], first_try=False)}"
        return f"{about}.\n{listing.how_it_counts(entry)}"

    def _next_level(self) -> None:
        played = sorted((Subject(*kind) for kind in self.store.levels_played()), key=in_order)
        levels = dict.fromkeys(subject.level for subject in played)
        self._view = replace(self._view, level=_after(self._view.level, [None, *levels]))
        self._read_from_the_top()

    def _next_result(self) -> None:
        self._view = replace(self._view, result=_after(self._view.result, [None, *Result]))
        self._read_from_the_top()

    def _next_order(self) -> None:
        order, ascending = _after((self._view.order, self._view.ascending), list(_ORDERS))
        self._view = replace(self._view, order=order, ascending=ascending)
        self._read_from_the_top()

    def _read_from_the_top(self) -> None:
        self.rows.selected = 0
        self.read()

    def _choose(self) -> None:
        entry = self._entry(self.rows.selected)
        if not (entry and entry.can_resume):
            self._ask_to_review()
        elif game := self._stored(entry):
            self.owner.close(game)

    def _ask_to_review(self) -> None:
        entry = self._entry(self.rows.selected)
        if entry and entry.can_resume and not entry.assisted:
            self.owner.open(ConfirmModal(f"{PEEK_WARNING} Go on?"), partial(self._peek, entry))
        elif entry:
            self._review(entry)

    def _peek(self, entry: Entry, agreed: bool | None) -> None:
        # It may be the game on the board, which has to know at once.
        if agreed and (game := self._stored(entry)):
            game.accept_assist(EventKind.PEEK)
            self._review(entry)

    def _review(self, entry: Entry) -> None:
        from minesweeper_tui.tui.review.screen import ReviewScreen

        screen = self.owner
        try:
            screen.open(ReviewScreen(screen.base_app.game_store.revealed(entry.id)), screen.pass_on)
        except MinesweeperError as error:
            screen.base_app.warn(str(error))

    def _stored(self, entry: Entry) -> Game | None:
        try:
            return self.owner.base_app.stored_game(entry.id)
        except MinesweeperError as error:
            self.owner.base_app.warn(str(error))
            return None


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
