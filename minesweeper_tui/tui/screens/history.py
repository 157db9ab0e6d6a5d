"""Every game played, to resume or review."""

from functools import partial

from textual.app import ComposeResult
from textual.widgets import Static

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.game.assists import PEEK_WARNING
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.starting import Retry
from minesweeper_tui.history.listing import HISTORY_HEADINGS, NO_GAMES
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.screens.dialog import ConfirmModal
from minesweeper_tui.tui.screens.review import ReviewScreen
from minesweeper_tui.tui.widgets.bars import Header
from minesweeper_tui.tui.widgets.history_list import HistoryList, history_line


class HistoryScreen(BaseScreen[Game | Retry]):
    NEEDS = (70, 12)
    DEFAULT_CSS = """
    HistoryScreen {
        align-horizontal: center;
        #headings { height: 1; margin-top: 1; text-style: bold; text-wrap: nowrap; }
        HistoryList { height: 1fr; overflow-x: hidden; scrollbar-size-vertical: 1; }
        #empty { height: 1fr; content-align: center middle; text-align: center; }
    }
    """

    def compose(self) -> ComposeResult:
        game_store, total = self.shell.game_store, 0
        with game_store.tolerating_errors():
            total = game_store.store.count()
        self._games = HistoryList(total)
        yield Header(f"History: {counted(total, 'game')}")
        if total:
            yield Static(history_line(HISTORY_HEADINGS, self._games.id_width), id="headings")
            yield self._games
        else:
            yield Static(str(game_store.trouble or NO_GAMES), id="empty", markup=False)
        yield self.footer
        self.on_history_list_moved()

    def on_history_list_moved(self) -> None:
        entry = self._games.selected_entry
        item = self.shortcut
        choices = [item("review")] if entry else []
        if entry and entry.result is Result.UNFINISHED:
            choices.insert(0, item("choose", "resume"))
        self.footer.show([*choices, item("back"), item("quit")])

    def on_history_list_chosen(self) -> None:
        self._choose()

    def actions(self) -> Actions:
        games, page = self._games, self._games.size.height
        steps = {"up": -1, "down": 1, "top_edge": -page, "bottom_edge": page}
        steps |= {"left_edge": -games.total, "right_edge": games.total}
        return {
            **super().actions(),
            **{name: partial(games.select, games.selected + step) for name, step in steps.items()},
            **dict.fromkeys(("choose", "dig"), self._choose),
            "review": self._ask_to_review,
        }

    def _choose(self) -> None:
        if game := self._selected():
            (self._review if game.board.over else self.close)(game)

    def _ask_to_review(self) -> None:
        game = self._selected()
        if game and game.has_secrets:
            self.open(ConfirmModal(f"{PEEK_WARNING} Go on?"), partial(self._peek, game))
        elif game:
            self._review(game)

    def _peek(self, game: Game, agreed: bool | None) -> None:
        if agreed:
            game.accept_assist(EventKind.PEEK)
            self._games.reload()
            self._review(game)

    def _review(self, game: Game) -> None:
        self.open(ReviewScreen(game.record), self.pass_on)

    def _selected(self) -> Game | None:
        entry = self._games.selected_entry
        try:
            return self.shell.stored_game(entry.id) if entry else None
        except MinesweeperError as error:
            self.shell.warn(str(error))
            return None
