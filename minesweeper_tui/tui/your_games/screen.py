"""Your games: a row of tabs over one page, which reads the store only when it is turned to."""

import asyncio
import threading
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.containers import Middle, Vertical
from textual.strip import Strip

from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.charts import ChartTone
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store
from minesweeper_tui.tui import background
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.widgets.bars import Shortcut
from minesweeper_tui.tui.widgets.painted import Painted
from minesweeper_tui.tui.your_games.cards import style_of
from minesweeper_tui.tui.your_games.games import GamesPage
from minesweeper_tui.tui.your_games.luck import LuckPage
from minesweeper_tui.tui.your_games.page import Levels, TabPage
from minesweeper_tui.tui.your_games.patterns import PatternsPage, TrainingPage
from minesweeper_tui.tui.your_games.progress import ProgressPage

_TITLE = " Your games "
_SECONDS_BEFORE_STUDYING = 0.1  # so that the page is drawn first, and a held key starts nothing
_WHEEL: dict[type, str] = {events.MouseScrollUp: "up", events.MouseScrollDown: "down"}


class Tabs(Painted):
    def __init__(self, titles: list[str]) -> None:
        super().__init__()
        self._labels = [f" {title} " for title in titles]
        self.current = 0

    def title_at(self, x: int) -> str | None:
        under = (label.strip() for at, label in self._placed() if 0 <= x - at < len(label))
        return next(under, None)

    def render_line(self, y: int) -> Strip:
        look, x = self.look, len(_TITLE)
        if y != (self.size.height - 1) // 2:
            return self.line([], look.palette.background)
        segments, quiet = (
            [Segment(_TITLE, style_of(ChartTone.ACCENT, look))],
            style_of(ChartTone.QUIET, look),
        )
        for number, (start, label) in enumerate(self._placed()):
            style = look.cursor_style() if number == self.current else quiet
            segments += [Segment(" " * (start - x), quiet), Segment(label, style)]
            x = start + len(label)
        return self.line(segments, look.palette.background)

    def _placed(self) -> Iterator[tuple[int, str]]:
        x = max(len(_TITLE), (self.size.width - len(" ".join(self._labels))) // 2)
        for label in self._labels:
            yield x, label
            x += len(label) + 1


class YourGamesScreen(BaseScreen[Setup | Game]):
    NEEDS = (64, 16)
    DEFAULT_CSS = """
    YourGamesScreen {
        Tabs { height: 1; }
        &.tall Tabs { height: 3; }
        Middle { align-horizontal: center; width: 100%; }
        #frame { max-width: 160; max-height: 48; }
    }
    """

    def __init__(self) -> None:
        super().__init__()
        levels = Levels()
        self._pages = [
            GamesPage(),
            ProgressPage(levels),
            LuckPage(),
            PatternsPage(levels),
            TrainingPage(),
        ]
        self._tabs = Tabs([page.TITLE for page in self._pages])
        self._frame = Vertical(self._tabs, self.page, id="frame")
        self._idle = threading.Event()
        """The study waits for it, or it would slow each key that reads the store."""
        self._idle.set()

    @property
    def page(self) -> TabPage:
        return self._pages[self._tabs.current]

    def compose(self) -> ComposeResult:
        yield from (Middle(self._frame), self.footer)

    def on_screen_resume(self) -> None:
        """It is just opened, or back from a review or a practice, which may have changed things."""
        self._show(read=True)

    def on_resize(self) -> None:
        self.set_class(self.page.tall, "tall")
        self._show()

    def action_for(self, event: events.Key) -> str | None:
        return event.key if event.key.isdigit() else super().action_for(event)

    def actions(self) -> Actions:
        page, tab = self.page, self._tabs.current
        own = {} if page.is_empty else page.moves() | page.actions()
        return {
            **super().actions(),
            **dict.fromkeys(("right", "next_number"), partial(self._turn_to, tab + 1)),
            **dict.fromkeys(("left", "previous_number"), partial(self._turn_to, tab - 1)),
            **{page.TITLE: partial(self._turn_to, n) for n, page in enumerate(self._pages)},
            **{name: partial(self._do, action) for name, action in own.items()},
        }

    def action_at(self, x: int, y: int) -> str | None:
        if self._tabs.region.contains(x, y):
            return self._tabs.title_at(x - self._tabs.region.x)
        return self.page.action_at(x, y) or super().action_at(x, y)

    async def handle_input(self, event: events.Event) -> bool:
        self._idle.clear()
        try:
            if type(event) in _WHEEL and not self.too_small:
                return await self.perform(_WHEEL[type(event)])
            return await super().handle_input(event)
        finally:
            self._idle.set()

    async def _turn_to(self, tab: int) -> None:
        self.page.display = False
        self._tabs.current = tab % len(self._pages)
        self._tabs.refresh()
        with self.app.batch_update():
            if not self.page.is_attached:
                await self._frame.mount(self.page)
            self.page.display = True
            self._show(read=True)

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
            if not page.is_empty:
                page.show()
                own = page.shortcuts()
                if study and self.is_active and (games := page.unstudied()):
                    background.start(self, "study", partial(self._study, games))
        general = [item("back"), item("help", rank=1), item("quit", rank=2)]
        self.footer.show([Shortcut("right", "◂▸", "page"), *own, *general])

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            self.page.set_empty(str(error))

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
