"""Every private name of Textual's that we use, which is why only one minor version is allowed.

| Name                                  | What it is for                                        |
|---------------------------------------|-------------------------------------------------------|
| `App._display`, overridden            | Handing each frame to our own writer                  |
| `textual._compositor`                 | The types of those frames                             |
| `App._exception`                      | Reporting a crash ourselves                           |
| `App._driver`                         | Asking the terminal what it can draw                  |
| `App._driver._writer_thread._queue`   | Dropping frames on a slow link                        |
| `textual._styles_cache`               | Letting go of the lines of closed screens             |
| A reader's `XTermParser`, patched     | Our decoder, on Windows and in a browser              |
| `EventMonitor.run`, patched           | Noticing that Windows' input thread has crashed       |

Each has a test, and a name that Textual no longer has raises an error.
"""

import sys
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

from rich.console import Console, RenderableType
from textual._compositor import ChopsUpdate, CompositorUpdate, LayoutUpdate
from textual._styles_cache import StylesCache
from textual.app import App
from textual.constants import ESCAPE_DELAY
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message
from textual.screen import Screen

from minesweeper_tui.tui.terminal import web
from minesweeper_tui.tui.terminal.abilities import QUESTIONS, Abilities, Graphics, Reply, Survey
from minesweeper_tui.tui.terminal.decoder import Decoder
from minesweeper_tui.tui.terminal.konsole import KonsoleWriter
from minesweeper_tui.tui.terminal.link import Link
from minesweeper_tui.tui.terminal.output import Stretch, Writer
from minesweeper_tui.tui.terminal.placeholders import PlaceholderWriter
from minesweeper_tui.tui.terminal.sixel import SixelWriter

_WRITERS: dict[Graphics, Callable[[str | None, Link, Size], Writer]] = {
    Graphics.SIXEL: SixelWriter,
    Graphics.KONSOLE_SIXEL: KonsoleWriter,
    Graphics.PLACEHOLDERS: PlaceholderWriter,
}


class TerminalApp(App[None]):
    """An app that reads the terminal with our decoder, and writes to it with our frame writer."""

    def __init__(self, *, ansi_color: bool | None) -> None:
        super().__init__(ansi_color=ansi_color)
        self.link, self.survey = Link(), Survey()
        self.writer = Writer(self.console.color_system, self.link)
        self.abilities = Abilities()
        """Frames are drawn for these. The survey's may be newer."""
        self.window: Size | None = None
        """The terminal's size, which Textual is a moment slower to take up."""
        self._input_error: Exception | None = None

    @property
    def crash(self) -> BaseException | None:
        """What stopped the app, if it didn't end by itself."""
        return self._input_error or self._exception

    @property
    def is_backed_up(self) -> bool:
        """Whether a frame is still waiting to be written, as on a slow link."""
        if self.is_headless or self.is_web:
            return False
        driver: Any = self._driver
        behind = self.writer.owes or self.link.room <= 0
        return behind or not driver._writer_thread._queue.empty()

    def send(self, codes: str) -> None:
        """Write to the terminal, outside any frame."""
        if codes and self._driver and not self.is_headless:
            self._driver.write(codes)

    def ask_the_terminal(self) -> None:
        """Ask what it can draw. Its answers come as `Reply` messages, if they ever do."""
        self.send(self.link.ended(QUESTIONS))

    def note_reply(self, reply: Reply) -> bool:
        """Take a reply as it comes, on the input thread. Return True if the app should act now."""
        self.survey.take(reply)
        if reply.is_last:
            self.link.answered()
        return reply.is_last

    def write_with(self, graphics: Graphics | None) -> None:
        """Change to the writer for these graphics. The next frame must be a whole one."""
        self.send(self.writer.clear())
        colours, cell = self.console.color_system, self.abilities.cell
        if graphics and cell:
            self.writer = _WRITERS[graphics](colours, self.link, cell)
        else:
            self.writer = Writer(colours, self.link)

    def input_crashed(self, error: Exception) -> None:
        """Stop the app for a crash of the input thread, which Textual would keep quiet."""
        self._input_error = self._input_error or error
        self.call_later(self.exit)

    def get_driver_class(self) -> type[Driver]:
        if web.is_served():
            _use_our_decoder(import_module(web.DRIVER), self)
        elif sys.platform == "win32":
            reader = import_module("textual.drivers.win32")
            _use_our_decoder(reader, self)
            _report_a_stopped_monitor(reader.EventMonitor, self.input_crashed)
        else:
            from minesweeper_tui.tui.terminal.posix import PosixDriver

            return _attending(self, PosixDriver)
        return _attending(self, super().get_driver_class())

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        resized = self.window not in (None, screen.outer_size)
        if resized or self.survey.abilities != self.abilities:
            # It is about to be drawn again. Too large a frame could scroll the screen.
            renderable = None
        if isinstance(renderable, ChopsUpdate | LayoutUpdate):
            frame: Any = _Frame(self.writer, renderable)
            renderable = frame
        super()._display(screen, renderable)


def forget_closed_widgets() -> None:
    """Empty a cache that holds a thousand widgets' lines, which make garbage collection stall."""
    StylesCache.get_inner_outer.cache_clear()


class _Frame(CompositorUpdate):
    """A frame whose escape codes are made only if Textual is really going to write them."""

    def __init__(self, writer: Writer, update: ChopsUpdate | LayoutUpdate) -> None:
        self._writer, self._update = writer, update

    def render_segments(self, console: Console) -> str:
        return self._writer.frame(self._stretches())

    def _stretches(self) -> Iterator[Stretch]:
        update = self._update
        if isinstance(update, LayoutUpdate):
            region = update.region
            for y, strips in enumerate(update.strips, region.y):
                segments = [segment for strip in strips for segment in strip]
                yield Stretch(y, region.x, segments, region.column_range)
            return
        for y, left, right in update.spans:
            for x, strip in update.chops[y].items():
                if strip:
                    yield Stretch(y, x, strip, range(left, right))


def _attending(app: TerminalApp, base: type[Driver]) -> type[Driver]:
    """Make a driver that notes replies as they come, and leaves nothing behind when it stops."""

    class Attending(base):  # type: ignore[valid-type, misc]
        def process_message(self, message: Message) -> None:
            if not isinstance(message, Reply) or app.note_reply(message):
                super().process_message(message)

        def stop_application_mode(self) -> None:
            app.send(app.writer.clear())
            app.link.drain()
            super().stop_application_mode()

    return Attending


def _use_our_decoder(reader: Any, app: TerminalApp) -> None:
    """Replace Textual's parser, which replays a slow or unknown sequence as letters."""

    class Parser:
        def __init__(self, debug: bool = False) -> None:
            self._decoder = Decoder(ESCAPE_DELAY, link=app.link)

        def feed(self, text: str) -> list[Message]:
            return self._reporting(lambda: self._decoder.feed(text))

        def tick(self) -> list[Message]:
            return self._reporting(self._decoder.tick)

        def _reporting(self, decode: Callable[[], list[Message]]) -> list[Message]:
            try:
                return decode()
            except Exception as error:
                app.input_crashed(error)
                raise

    del reader.XTermParser  # Setting a name that has gone would do nothing, in silence.
    reader.XTermParser = Parser


def _report_a_stopped_monitor(monitor_class: Any, on_crash: Callable[[Exception], None]) -> None:
    original = monitor_class.run

    def run(monitor: Any) -> None:
        original(monitor)
        if not monitor.exit_event.is_set():
            on_crash(RuntimeError("Textual's input thread has stopped."))

    monitor_class.run = run
