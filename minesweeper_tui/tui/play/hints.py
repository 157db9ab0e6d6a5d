"""The hint and the odds of the board in play. The solver runs in a thread, and keys never wait."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from minesweeper_tui.coach.hints.odds import Risks, working
from minesweeper_tui.coach.page import Page, Reader, Told
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui import background
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.doors import ask_coach

if TYPE_CHECKING:
    from minesweeper_tui.tui.play.coaching import Coach

T = TypeVar("T")


class HintController:
    def __init__(self, view: BoardView, changed: Callable[[], None]) -> None:
        self.odds_on = False
        self.risks: Risks | None = None
        self.proved_safe: tuple[Square, ...] = ()
        """What hints have shown to be safe, and the player has yet to dig."""
        self._view, self._cursor_when_asked = view, view.cursor
        self._changed = changed
        self._told = Told()
        self.hinting = False
        self._reader = Reader()
        self._early_presses = 0  # made while the hint was still being worked out
        self._share_of_limit: float | None = None  # of the solver's steps, once it is slow

    @property
    def thinking(self) -> bool:
        """Whether the player can see that they are waiting for the solver."""
        if self.hinting:
            return not self._reader
        return self.odds_on and not self.risks and self._share_of_limit is not None

    def page(self) -> Page | None:
        """The part of the hint that the player has got to, or what they are waiting for."""
        if self.thinking:
            share = self._share_of_limit
            return Page("Thinking..." if share is None else f"{working(share)} Esc stops it.")
        if not self._reader:
            return None
        key = self._view.base_app.keymap.key
        pages, place, more = self._reader.pages, self._reader.place, f"{key('hint')}: more"
        # The lesson is offered once, on the first page of each pattern.
        earlier = pages[place - 1].pattern if place else None
        if key("lesson") and pages[place].pattern not in (None, earlier):
            more += f", {key('lesson')}: lesson"
        return self._reader.page(more)

    def press_hint(self, game: Game) -> None:
        near = self._cursor_when_asked = self._view.cursor
        if not self.hinting:
            self.hinting, self._early_presses = True, 0
            background.start(self._view, "hint", partial(self._find_hint, game, near))
        elif self._reader:
            self._reader.turn()
        elif self._share_of_limit is None:  # An impatient press during a long wait skips nothing.
            self._early_presses += 1
        self._turn_to_page()

    def turn_back(self) -> None:
        self._reader.turn(-1)
        self._cursor_when_asked = self._view.cursor
        self._turn_to_page()

    def switch_odds(self, board: Board, on: bool) -> None:
        self.odds_on, self.risks, self._share_of_limit = on, None, None
        background.stop(self._view, "odds")
        if on:
            background.start(self._view, "odds", partial(self._find_odds, board))

    def drop_hint(self) -> None:
        if self.hinting:
            background.stop(self._view, "hint")
            self._reader, self.hinting, self._share_of_limit = Reader(), False, None

    def stop_thinking(self) -> None:
        self.drop_hint()
        if not self.risks:
            self.switch_odds(self._view.board, on=False)

    def reset(self) -> None:
        """Forget the hint and the odds, for another game."""
        self.drop_hint()
        self.switch_odds(self._view.board, on=False)
        self._told, self.proved_safe = Told(), ()

    def board_changed(self, before: Board, after: Board) -> None:
        """Drop the answers about the old board. What was proved holds until an undo."""
        self.drop_hint()
        if before.opened - after.opened or after.over:
            self._told, self.proved_safe = Told(), ()
        elif self.proved_safe:
            self.proved_safe = self._told.to_dig(after.position)
        if self.odds_on and (before.opened != after.opened or after.over):
            self.switch_odds(after, on=bool(after.opened) and not after.over)

    def _turn_to_page(self) -> None:
        view, page = self._view, self.page()
        if page:
            self._told = self._told.after(page)
            self.proved_safe = self._told.to_dig(view.board.position)
        self._changed()
        # A late answer must not take the cursor from a player who is already aiming elsewhere.
        if page and view.takes_moves and view.cursor == self._cursor_when_asked:
            view.reveal(page)
            if named := page.safe or page.guess:
                view.go_to(named[0], follow=False)

    async def _find_hint(self, game: Game, near: Square) -> None:
        board, told = game.board, self._told

        self._reader = Reader(await self._solve(lambda coach: coach.hint(game, board, near, told)))
        for _ in range(self._early_presses):
            self._reader.turn()
        self._turn_to_page()

    async def _find_odds(self, board: Board) -> None:
        self.risks = await self._solve(lambda coach: coach.odds(board))
        self._changed()

    async def _solve(self, question: Callable[[Coach], T]) -> T:
        loop, wanted = asyncio.get_running_loop(), True

        def show_progress(share: float) -> None:
            if wanted:
                self._share_of_limit = share
                self._changed()

        def progress(share: float) -> None:
            loop.call_soon_threadsafe(show_progress, share)

        try:
            return await ask_coach(question, progress)
        finally:
            wanted = False
