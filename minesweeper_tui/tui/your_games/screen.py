"""Your games: a row of tabs over one page, which reads the store only when it is turned to."""

import asyncio
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from rich.text import Text
from textual import events
from textual.app import ComposeResult

from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store
from minesweeper_tui.styled import Tone, blank, in_the_middle, joined, styled
from minesweeper_tui.tui import background
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.kit.header import Header, Heading, titles
from minesweeper_tui.tui.kit.sheet import Sheet
from minesweeper_tui.tui.screens.base import WHEEL_ACTIONS, BaseScreen
from minesweeper_tui.tui.your_games.games import GamesPage
from minesweeper_tui.tui.your_games.luck import LuckPage
from minesweeper_tui.tui.your_games.page import Levels, TabPage, lead, note
from minesweeper_tui.tui.your_games.patterns import PatternsPage, TrainingPage
from minesweeper_tui.tui.your_games.progress import ProgressPage
from minesweeper_tui.tui.your_games.records import RecordsPage

_SECONDS_BEFORE_STUDYING = 0.1  # so that the page is drawn first, and a held key starts nothing


class YourGamesScreen(BaseScreen[Setup | Game]):
    NEEDS = (64, 16)
    DEFAULT_CSS = "YourGamesScreen #page { height: 1fr; }"

    def __init__(self) -> None:
        super().__init__()
        levels = Levels()
        self._pages = [
            GamesPage(self),
            RecordsPage(self, levels),
            ProgressPage(self, levels),
            LuckPage(self),
            PatternsPage(self, levels),
            TrainingPage(self),
        ]
        self.page: TabPage = self._pages[0]
        self.page.nothing = " "  # until it has been read
        self.header, self._sheet = Header(), Sheet(self._lines, id="page")
        self._idle = threading.Event()
        """The study waits for this event, or it would slow each key that reads the store."""
        self._idle.set()

    def compose(self) -> ComposeResult:
        yield from (self.header, self._sheet, self.footer)

    def on_screen_resume(self) -> None:
        """Read the store afresh, since a review or a practice may have changed it."""
        self._show(read=True)

    def action_for(self, event: events.Key) -> str | None:
        return event.key if event.key.isdigit() else super().action_for(event)

    def actions(self) -> Actions:
        page, tab = self.page, self._pages.index(self.page)
        own = {} if page.nothing else page.table.actions() | page.actions()
        return {
            **super().actions(),
            **dict.fromkeys(("right", "next_number"), partial(self._turn_to, tab + 1)),
            **dict.fromkeys(("left", "previous_number"), partial(self._turn_to, tab - 1)),
            **{f"tab {n}": partial(self._turn_to, n) for n in range(len(self._pages))},
            **{name: partial(self._do, action) for name, action in own.items()},
        }

    async def handle_input(self, event: events.Event) -> bool:
        self._idle.clear()
        try:
            if type(event) in WHEEL_ACTIONS and not self.too_small:
                return await self.perform(WHEEL_ACTIONS[type(event)])
            return await super().handle_input(event)
        finally:
            self._idle.set()

    def _turn_to(self, tab: int) -> None:
        self.page = self._pages[tab % len(self._pages)]
        self._show(read=True)

    def _lines(self, width: int, height: int) -> list[Text]:
        if not self.page.nothing:
            return [*blank(), *self.page.lines(width, height - 1)]
        first, _, rest = self.page.nothing.partition("\n")
        return in_the_middle([*lead(first, width), *note(rest, width)], height)

    def _do(self, action: Callable[[], object]) -> None:
        with self._reading():
            action()
        self._show()

    def _show(self, *, read: bool = False, study: bool = True) -> None:
        page, item, own = self.page, self.shortcut, []
        background.stop(self, "study")
        with self._reading():
            if read:
                page.read()
            if not page.nothing:
                page.read_row()
                own = page.shortcuts()
                if study and self.is_active and (games := page.unstudied()):
                    background.start(self, "study", partial(self._study, games))
        tabs = (
            styled(f" {each.TITLE} ", Tone.CHOSEN if each is page else Tone.QUIET, f"tab {n}")
            for n, each in enumerate(self._pages)
        )
        self.header.show(Heading(titles("Your games", ""), [joined(tabs, " ")]))
        self._sheet.redraw()
        general = [item("back"), item("help", rank=1), item("quit", rank=2)]
        self.footer.show([Shortcut("right", "◂▸", "page"), *own, *general])

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.page.nothing = str(error)

    async def _study(self, games: Collection[int]) -> None:
        def work(check: CancelCheck) -> None:
            def give_way() -> None:
                time.sleep(0)  # Let a key have the interpreter.
                self._idle.wait()
                check()

            with closing(Store(self.base_app.game_store.store.path)) as store:
                catch_up(store, games, check=give_way)

        await asyncio.sleep(_SECONDS_BEFORE_STUDYING)
        with suppress(MinesweeperError):  # What is stored already is on the screen.
            await background.in_thread(work)
            self._show(read=True, study=False)
