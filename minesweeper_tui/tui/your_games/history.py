"""Every game played or imported, to resume or review."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.widgets import Static

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.level import PRESETS, Level
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.assists import PEEK_WARNING
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.starting import Retry
from minesweeper_tui.history.listing import NO_GAMES, history_row, how_it_counts
from minesweeper_tui.storage.history_view import EVERY_GAME, Order
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.review.screen import ReviewScreen
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.dialog import ConfirmModal
from minesweeper_tui.tui.widgets.bars import Footer, Header, Heading, Shortcut, StatusLine
from minesweeper_tui.tui.your_games.history_list import HistoryList

T = TypeVar("T")

_ORDERS = {
    (Order.DATE, False): "newest",
    (Order.TIME, True): "fastest",
    (Order.SPEED, False): "best 3BV/s",
    (Order.EFFICIENCY, False): "most efficient",
    (Order.BBBV, False): "highest 3BV",
    (Order.DATE, True): "oldest",
}
_FILTER_KEYS = {"1": "level", "2": "result", "3": "sort"}
_FILTER_ROW = 1
_SECONDS_BETWEEN_LOOKS = 2


class HistoryScreen(BaseScreen[Game | Retry]):
    NEEDS = (72, 12)
    DEFAULT_CSS = """
    HistoryScreen {
        #filters { margin-bottom: 1; }
        HistoryList { height: 1fr; overflow-x: hidden; scrollbar-size-vertical: 1; }
        #empty { height: 1fr; content-align: center middle; text-align: center; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._header, self._games, self._status = Header(), HistoryList(), StatusLine()
        self._filters = Footer()
        self._filters.id, self._status.styles.height = "filters", 2
        self._games.load(EVERY_GAME)
        self._every = self._games.total

    def compose(self) -> ComposeResult:
        yield self._header
        if self._every:
            yield from (self._filters, self._games, self._status)
        else:
            yield Static(
                str(self.base_app.game_store.trouble or NO_GAMES), id="empty", markup=False
            )
        yield self.footer
        self._show()

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_BETWEEN_LOOKS, self._look_for_figures)

    def on_history_list_moved(self) -> None:
        self._show()

    def on_history_list_chosen(self) -> None:
        self._choose()

    def action_for(self, event: events.Key) -> str | None:
        return _FILTER_KEYS.get(event.character or "") or super().action_for(event)

    def actions(self) -> Actions:
        games, page = self._games, self._games.size.height - 1
        steps = {"up": -1, "down": 1, "top_edge": -page, "bottom_edge": page}
        steps |= {"left_edge": -games.total, "right_edge": games.total}
        return {
            **super().actions(),
            **{name: partial(games.select, games.selected + step) for name, step in steps.items()},
            **dict.fromkeys(("choose", "dig"), self._choose),
            "review": self._ask_to_review,
            **{name: partial(self._turn, name) for name in _FILTER_KEYS.values() if self._every},
        }

    def other_keys(self) -> dict[str, str]:
        return {"1 2 3": "Filter by level, filter by result, and sort"}

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseDown) and event.y == _FILTER_ROW and not self.too_small:
            return await self.perform(self._filters.action_at(event.x) or "")
        return await super().handle_input(event)

    def _show(self) -> None:
        games, item = self._games, self.shortcut
        view, entry = games.view, games.selected_entry
        some = "" if games.total == self._every else f"{games.total:,} of "
        self._header.show(Heading([f"History: {some}{counted(self._every, 'game')}"]))
        # Padded, so that nothing moves from under the mouse.
        states = (
            f"Level: {view.level.name if view.level else 'all':<13}",
            f"Result: {view.result or 'all':<10}",
            f"Sort: {_ORDERS[view.order, view.ascending]:<14}",
        )
        filters = zip(_FILTER_KEYS.items(), states, strict=True)
        self._filters.show([Shortcut(name, key, state) for (key, name), state in filters])
        self._status.show(_in_full(entry) if entry else "No game passes these filters.")
        choices = [item("review")] if entry else []
        if entry and entry.can_resume:
            choices.insert(0, item("choose", "resume"))
        self.footer.show([*choices, item("back"), item("help"), item("quit")])

    def _turn(self, name: str) -> None:
        view = self._games.view
        if name == "level":
            view = replace(view, level=_after(view.level, [None, *self._levels()]))
        elif name == "result":
            view = replace(view, result=_after(view.result, [None, *Result]))
        else:
            order, ascending = _after((view.order, view.ascending), list(_ORDERS))
            view = replace(view, order=order, ascending=ascending)
        self._games.load(view)
        self._games.select(0)

    def _levels(self) -> list[Level]:
        played: set[Level] = set()
        with self.base_app.game_store.tolerating_errors():
            played = {level for level, _ in self.base_app.game_store.store.levels_played()}
        return sorted(played, key=lambda at: (at not in PRESETS.values(), at.area, at.name))

    def _look_for_figures(self) -> None:
        """Those of older games arrive in the background."""
        games = self._games
        in_view = range(games.scroll_offset.y, games.scroll_offset.y + games.size.height - 1)
        lacking = any((entry := games.entry(at)) and entry.lacks_figures for at in in_view)
        # In any other order, the selected game would change under the player.
        if lacking and self.is_active and games.view.order in (Order.DATE, Order.TIME):
            games.load(games.view)

    def _choose(self) -> None:
        entry = self._games.selected_entry
        if not (entry and entry.can_resume):
            self._ask_to_review()
        elif game := self._stored(entry):
            self.close(game)

    def _ask_to_review(self) -> None:
        entry = self._games.selected_entry
        if entry and entry.can_resume and not entry.assisted:
            self.open(ConfirmModal(f"{PEEK_WARNING} Go on?"), partial(self._review, entry))
        elif entry:
            self._review(entry)

    def _review(self, entry: Entry, agreed: bool | None = True) -> None:
        if not agreed:
            return
        # It may be the game on the board, which has to know at once.
        if entry.can_resume and (game := self._stored(entry)) and game.peek_would_assist:
            game.accept_assist(EventKind.PEEK)
        try:
            self.open(ReviewScreen(self.base_app.game_store.revealed(entry.id)), self.pass_on)
        except MinesweeperError as error:
            self.base_app.warn(str(error))
        self._games.load(self._games.view)
        self._show()

    def _stored(self, entry: Entry) -> Game | None:
        try:
            return self.base_app.stored_game(entry.id)
        except MinesweeperError as error:
            self.base_app.warn(str(error))
            return None


def _after(current: T, choices: Sequence[T]) -> T:
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]


def _in_full(entry: Entry) -> str:
    """With what a narrow window has no column for."""
    row = history_row(entry)
    facts = f"Game {entry.id}", row["Started"], row["Player"][:30], counted(entry.moves, "move")
    return f"{', '.join(filter(None, facts))}.\n{how_it_counts(entry)}"
