"""Patches to Textual's private parts, which is why only one minor version of it is allowed.

Each fix has a test in a real terminal, and a name that Textual no longer has raises an error.
"""

import codecs
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._xterm_parser import XTermParser
from textual.constants import ESCAPE_DELAY
from textual.screen import Screen

from minesweeper_tui.tui.terminal import output, web
from minesweeper_tui.tui.terminal.capabilities import input_encoding
from minesweeper_tui.tui.terminal.decoder import Decoder

OnCrash = Callable[[Exception], None]

# The module with the thread that reads the terminal.
_READER = "textual.drivers." + ("win32" if sys.platform == "win32" else "linux_driver")


def apply_fixes(on_crash: OnCrash) -> None:
    """`on_crash` is called in the input thread, with the error that has stopped it."""
    reader = import_module(web.DRIVER if web.is_served() else _READER)
    writer = output.Writer()
    _replace(ChopsUpdate, "render_segments", lambda *frame: writer.changes(*frame))
    _replace(LayoutUpdate, "render_segments", lambda *frame: writer.whole(*frame))
    _replace(Screen, "_render_content", output.render_see_through)
    _replace(Screen, "_compositor_refresh", output.pass_changes_up)
    _replace(reader, "XTermParser", _parser_of_whole_sequences(on_crash))
    if web.is_served():
        return
    if sys.platform == "win32":
        _report_a_stopped_monitor(reader.EventMonitor, on_crash)
    else:
        # Textual reads strict UTF-8 whatever the locale, and crashes on any other byte.
        forgiving = partial(codecs.getincrementaldecoder(input_encoding()), "surrogateescape")
        _replace(reader, "getincrementaldecoder", lambda _: forgiving)
        # After a crash in that thread, Textual exits with status 0.
        driver = reader.LinuxDriver
        _replace(driver, "run_input_thread", _reporting(driver.run_input_thread, on_crash))
        # A suspension or a resize can clear the terminal and leave its size the same.
        for name in ("start_application_mode", "_get_terminal_size"):
            _replace(driver, name, writer.forgetting_at(getattr(driver, name)))


def _replace(owner: object, name: str, ours: object) -> None:
    getattr(owner, name)  # Setting a name that has gone would do nothing, in silence.
    setattr(owner, name, ours)


def _parser_of_whole_sequences(on_crash: OnCrash) -> type[XTermParser]:
    """Textual replays a sequence that it doesn't know, or that comes slowly, as letters."""

    class Parser(XTermParser):
        def __init__(self, debug: bool = False) -> None:
            super().__init__(debug)
            decoder = Decoder(ESCAPE_DELAY)
            _replace(self, "feed", _reporting(decoder.feed, on_crash))
            _replace(self, "tick", _reporting(decoder.tick, on_crash))

    return Parser


def _report_a_stopped_monitor(monitor_class: Any, on_crash: OnCrash) -> None:
    """On Windows the input thread keeps its error to itself, and the app runs on without keys."""
    original = monitor_class.run

    def run(monitor: Any) -> None:
        original(monitor)
        if not monitor.exit_event.is_set():
            on_crash(RuntimeError("Textual's input thread has stopped."))

    _replace(monitor_class, "run", run)


def _reporting(function: Callable[..., Any], on_crash: OnCrash) -> Callable[..., Any]:
    def reporting(*args: Any, **options: Any) -> Any:
        try:
            return function(*args, **options)
        except Exception as error:
            on_crash(error)
            raise

    return reporting
