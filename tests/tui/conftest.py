import asyncio
import re
from contextlib import asynccontextmanager

import pytest
from textual import events

from minesweeper_tui import Move, Square
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.tui.app import MinesweeperApp
from tests.boards import SMALL, drawn


@pytest.fixture(autouse=True)
def utf8_terminal(monkeypatch):
    monkeypatch.setattr("minesweeper_tui.tui.terminal.capabilities.has_utf8", lambda: True)


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    """What the system's clipboard was offered. The real one is never touched."""
    copied = []
    monkeypatch.setattr("minesweeper_tui.tui.clipboard.offer", copied.append)
    return copied


@pytest.fixture(autouse=True)
def frames(monkeypatch):
    """What a terminal would have been sent. Textual itself skips the writer in a headless app."""
    written = []

    def display(app, screen, frame):
        if frame is not None and not app._batch_count:
            written.append(frame.render_segments(app.console))

    monkeypatch.setattr("textual.app.App._display", display)
    return written


@pytest.fixture
def write_settings(home):
    def write(text):
        home.mkdir(exist_ok=True)
        (home / "settings.toml").write_text(text, "utf-8")

    return write


@pytest.fixture
def playing(game_store, time):
    """`async with playing() as player`: the app, by default on the small test board."""

    @asynccontextmanager
    async def run(opening=None, size=(80, 24)):
        opening = Setup.of(drawn(SMALL)) if opening is None else opening
        launch = Launch(opening) if isinstance(opening, Setup) else opening
        app = MinesweeperApp(game_store, time.clock, launch)
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.wait()
            yield player

    return run


class Player:
    """Pilot, with mouse events that come in the way a terminal's do: through the app."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.key_time = 0.0

    @property
    def game(self):
        return self.app.game_screen.game

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def lines(self):
        with self.app._context():
            update = self.app.screen._compositor.render_update(
                full=True, screen_stack=self.app._background_screens
            )
        return ["".join(strip.text for strip in line) for line in update.strips]

    @property
    def text(self):
        """Everything on the screen, with each run of spaces and line ends as one space."""
        return " ".join(" ".join(self.lines).split())

    async def wait(self):
        async with asyncio.timeout(30):
            for _ in range(2):
                await self.pilot.pause(0)
                while not self.app.input_queue.idle or len(self.app.workers) > 1:
                    await asyncio.sleep(0.002)
                await self.app.input_queue.settle()

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not condition():
                await self.pilot.pause(0.01)

    def send(self, *keys, gap=1.0):
        """Each key is stamped `gap` seconds after the last, so by default none is a slip."""
        for key in keys:
            event = events.Key(key, " " if key == "space" else key if len(key) == 1 else None)
            event.time = self.key_time = self.key_time + gap
            self.app.post_message(event)

    async def press(self, *keys, gap=1.0):
        self.send(*keys, gap=gap)
        await self.wait()

    async def play(self, *moves):
        """Walk to each square, and dig or flag it."""
        for move in moves:
            here, there = self.app.screen.view.cursor, Square.parse(move.split()[-1])
            down, across = there.row - here.row, there.col - here.col
            walk = ["down"] * down + ["up"] * -down + ["right"] * across + ["left"] * -across
            await self.press(*walk, "f" if move.startswith("f ") else "space")

    async def win(self, time):
        """Win by looking at the mines, with a second for each move."""
        screen = self.app.screen
        await screen.play(Move.dig(screen.board.start or screen.board.level.centre))
        while not screen.board.over:
            time.wait(1)
            await screen.play(Move.dig((screen.board.hidden - screen.board.mines).first()))
        await self.wait()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.wait()

    def place(self, target):
        """Of a square, of some text on the screen, or as given."""
        if isinstance(target, tuple):
            return target
        if re.fullmatch("[A-Z]+[0-9]+", target):
            return self.app.screen.view.region_of(Square.parse(target)).offset
        y = max(y for y, line in enumerate(self.lines) if target in line)
        return self.lines[y].index(target), y

    def send_mouse(self, kind, target, button=0, shift=False, meta=False, ctrl=False):
        x, y = self.place(target)
        event = getattr(events, f"Mouse{kind}")(None, x, y, 0, 0, button, shift, meta, ctrl, x, y)
        self.app.post_message(event)

    async def mouse(self, *event, **held):
        self.send_mouse(*event, **held)
        await self.wait()

    async def click(self, target, button=1, times=1):
        place = self.place(target)
        self.send_mouse("Move", place)
        for kind in ("Down", "Up") * times:
            self.send_mouse(kind, place, button)
        await self.wait()

    async def resize(self, *size):
        await self.pilot.resize_terminal(*size)
        await self.until(lambda: self.app.screen.outer_size == size)
        await self.wait()
