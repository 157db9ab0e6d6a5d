"""The hint and the odds of the board in play. The solver runs in a thread, and keys never wait."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.page import Page, page_at
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui import background
from minesweeper_tui.tui.background import in_thread
from minesweeper_tui.tui.board.view import BoardView


class HintController:
    def __init__(self, view: BoardView, changed: Callable[[], None]) -> None:
        self.odds_on = False
        self.risks: Risks | None = None
        self._view, self._cursor_when_asked = view, view.cursor
        self._changed = changed
        self._pages: list[Page] = []
        self._times_asked = 0

    @property
    def hinting(self) -> bool:
        return self._times_asked > 0

    def page(self) -> Page | None:
        """The part of the hint that the player has got to."""
        if not self._pages:
            return Page("Thinking...") if self.hinting else None
        keymap = self._view.base_app.keymap
        number = (self._times_asked - 1) % len(self._pages)
        pattern, more = self._pages[number].pattern, f"{keymap.key('hint')}: more"
        # The lesson is offered once, on the first page of each pattern.
        if pattern and not (number and self._pages[number - 1].pattern == pattern):
            more += f", {keymap.key('lesson')}: lesson"
        return page_at(self._pages, number, more)

    def press_hint(self, game: Game) -> None:
        self._times_asked += 1
        near = self._cursor_when_asked = self._view.cursor
        if self._times_asked == 1:
            find = partial(self._find_hint, game.board, near, game.setup.dealing.no_guess)
            background.start(self._view, "hint", find)
        self._turn_to_page()

    def turn_back(self) -> None:
        if self._pages:
            self._times_asked = max(1, (self._times_asked - 1) % len(self._pages))
            self._cursor_when_asked = self._view.cursor
            self._turn_to_page()

    def _turn_to_page(self) -> None:
        self._changed()
        view, page = self._view, self.page()
        # A late answer must not take the cursor from a player who is already aiming elsewhere.
        if page and view.takes_moves and view.cursor == self._cursor_when_asked:
            view.reveal(page)
            if named := page.safe or page.guess:
                view.go_to(named[0], follow=False)

    def switch_odds(self, board: Board, on: bool) -> None:
        self.odds_on, self.risks = on, None
        background.stop(self._view, "odds")
        if on:
            background.start(self._view, "odds", partial(self._find_odds, board))

    def drop_hint(self) -> None:
        if self.hinting:
            background.stop(self._view, "hint")
            self._pages, self._times_asked = [], 0

    def board_changed(self, before: Board, after: Board) -> None:
        """Answers about the old board are dropped."""
        self.drop_hint()
        if self.odds_on and (before.opened != after.opened or after.over):
            self.switch_odds(after, on=bool(after.opened) and not after.over)

    async def _find_hint(self, board: Board, near: Square, no_guess: bool) -> None:
        def work(check: CancelCheck) -> list[Page]:
            from minesweeper_tui.coach.hints.pages import hint_pages
            from minesweeper_tui.solver.analysis import Analysis

            return hint_pages(Analysis(board.position, check), board.flags, near, no_guess=no_guess)

        self._pages = await in_thread(work)
        self._turn_to_page()

    async def _find_odds(self, board: Board) -> None:
        def work(check: CancelCheck) -> Risks:
            from minesweeper_tui.solver.analysis import Analysis

            analysis = Analysis(board.position, check)
            best = None if analysis.safe or not analysis.odds else analysis.guess()
            return Risks.from_analysis(analysis)._replace(best=best)

        self.risks = await in_thread(work)
        self._changed()
