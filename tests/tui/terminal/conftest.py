from contextlib import asynccontextmanager
from functools import cache

import pytest
from PIL import ImageChops
from textual.geometry import Size

from minesweeper_tui.tui.terminal.decoder import Decoder
from minesweeper_tui.tui.terminal.internals import TerminalApp
from minesweeper_tui.tui.terminal.pictures import picture_in, place_of
from tests.graphics import GraphicsScreen, GraphicsStream
from tests.models import MODELS

CELL = Size(7, 13)
"""It is small, and so quick to decode. Few pictures of it are a whole number of sixels high."""


@cache
def _cell_of(picture, place, cell):
    (x, y), (width, height) = place, cell
    return _drawn(picture, cell).crop((x * width, y * height, (x + 1) * width, (y + 1) * height))


@cache
def _drawn(picture, cell):
    return picture.image(cell).convert("RGBA")


def wrong_cells(screen, lines):
    """Where the screen doesn't show what these lines of segments mean, pixel for pixel."""
    # A sixel's colours are in whole percents.
    slack, verdicts = 0 if screen.kind == "kitty" else 2, {}

    def is_right(x, y, character, style):
        seen, char = screen.pixels_at(x, y), screen.buffer[y][x]
        if not (picture := picture_in(character, style)):
            is_bare = not (style and style.bgcolor and not style.bgcolor.is_default)
            return not seen and (char.data, char.bg == "default") == (character, is_bare)
        meant = _cell_of(picture, place_of(character), Size(*screen.cell))
        if seen and (id(seen), id(meant)) not in verdicts:
            worst = max(most for _, most in ImageChops.difference(seen, meant).getextrema())
            verdicts[id(seen), id(meant)] = seen.size == meant.size and worst <= slack
        return seen and verdicts[id(seen), id(meant)]

    return [
        (x, y)
        for y, line in enumerate(lines)
        for x, cell in enumerate((c, style) for text, style, _ in line for c in text)
        if not is_right(x, y, *cell)
    ]


class Wire:
    """It joins an app in this process to an emulated terminal."""

    def __init__(self, player, kind, frames):
        self.player, self.model, self._frames = player, MODELS[kind], frames
        self._screen = GraphicsScreen(player.app.size, kind, CELL)
        self._stream = GraphicsStream(self._screen)
        self._answered = self._shown = 0

    @property
    def screen(self):
        self._stream.feed("".join(self._frames[self._shown :]).encode())
        self._shown = len(self._frames)
        return self._screen

    @property
    def lines(self):
        """The whole of the app's screen, drawn afresh."""
        app = self.player.app
        with app._context():
            update = app.screen._compositor.render_update(
                full=True, screen_stack=app._background_screens
            )
        return [[part for strip in strips for part in strip] for strips in update.strips]

    @property
    def wrong_cells(self):
        return wrong_cells(self.screen, self.lines)

    async def answer(self):
        """Answer every question, until the app has no more to write."""
        app = self.player.app
        while True:
            await self.player.wait()
            await self.player.until(lambda: not app.screen._dirty_widgets)
            written, self._answered = "".join(self._frames[self._answered :]), len(self._frames)
            answers = self.model.answers(written.encode(), self._screen.cell)
            if not answers:
                return
            for reply in Decoder(0).feed(answers):
                if app.note_reply(reply):
                    app.post_message(reply)


@pytest.fixture
def wired(playing, frames, monkeypatch):
    """`async with wired("kitty") as (player, wire)`: the app, once that terminal has answered."""
    monkeypatch.setattr(TerminalApp, "send", lambda _, codes: frames.append(codes))

    @asynccontextmanager
    async def run(kind, *opening, **options):
        async with playing(*opening, **options) as player:
            wire = Wire(player, kind, frames)
            await wire.answer()
            yield player, wire

    return run
