"""Patches to Textual's private parts. Each fix has a test in a real terminal.

If a later Textual renames one of these hooks, or calls it with more arguments, the game still
runs: at worst without that fix.
"""

import codecs
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any

from minesweeper_tui.tui.terminal.capabilities import input_encoding

OnCrash = Callable[[Exception], None]

# The module with the thread that reads the terminal.
_READER = "textual.drivers." + ("win32" if sys.platform == "win32" else "linux_driver")


def apply_fixes(on_crash: OnCrash) -> None:
    """`on_crash` is called in the input thread, with the error that has stopped it."""
    for fix in (
        _write_only_what_changed,
        _forgive_bad_bytes,
        partial(_read_whole_sequences, on_crash),
        partial(_report_input_crashes, on_crash),
    ):
        with suppress(ImportError, AttributeError):
            fix()


def _write_only_what_changed() -> None:
    """Textual repaints from a widget's left edge: a kilobyte for each cursor move in column AD."""
    from textual._compositor import ChopsUpdate

    original = ChopsUpdate.render_segments

    def render_segments(*args: Any, **options: Any) -> str:
        if not options:
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                return _changed_spans(*args)
        return original(*args, **options)

    ChopsUpdate.render_segments = render_segments  # type: ignore[method-assign]


def _changed_spans(update: Any, console: Any) -> str:
    return "".join(
        f"\x1b[{y + 1};{max(x, left) + 1}H"
        + strip.crop(max(x, left) - x, min(end, right) - x).simplify().render(console)
        for y, left, right in update.spans
        for end, (x, strip) in zip(update.chop_ends[y], update.chops[y].items(), strict=False)
        if strip is not None and x < right and end > left
    )


def _forgive_bad_bytes() -> None:
    """Textual reads strict UTF-8 whatever the locale, and crashes on any other byte."""
    decoder = codecs.getincrementaldecoder(input_encoding())

    def forgiving(*_: Any, **__: Any) -> codecs.IncrementalDecoder:
        return decoder("surrogateescape")

    vars(import_module(_READER))["getincrementaldecoder"] = lambda *_, **__: forgiving


def _read_whole_sequences(on_crash: OnCrash) -> None:
    """Textual replays a sequence that it doesn't know, or that comes slowly, as letters."""
    from textual._xterm_parser import XTermParser
    from textual.constants import ESCAPE_DELAY

    from minesweeper_tui.tui.terminal.decoder import Decoder

    # With only one of the two replaced, nothing would deliver a lone Esc.
    if not (hasattr(XTermParser, "feed") and hasattr(XTermParser, "tick")):
        return

    class Parser(XTermParser):
        def __init__(self, *args: Any, **options: Any) -> None:
            super().__init__(*args, **options)
            decoder = Decoder(ESCAPE_DELAY)
            self._our_feed = _reporting(decoder.feed, on_crash)
            self._our_tick = _reporting(decoder.tick, on_crash)

        def feed(self, data: str, *_: Any, **__: Any) -> Any:
            return self._our_feed(data)

        def tick(self, *_: Any, **__: Any) -> Any:
            return self._our_tick()

    vars(import_module(_READER))["XTermParser"] = Parser


def _report_input_crashes(on_crash: OnCrash) -> None:
    """Textual exits with status 0, or on Windows runs on and hears no more keys."""
    reader = import_module(_READER)
    if sys.platform != "win32":
        driver = reader.LinuxDriver
        driver.run_input_thread = _reporting(driver.run_input_thread, on_crash)
        return
    original = reader.EventMonitor.run

    def run(monitor: Any) -> None:
        original(monitor)  # which keeps any error to itself
        if hasattr(monitor, "exit_event") and not monitor.exit_event.is_set():
            on_crash(RuntimeError("Textual's input thread has stopped."))

    reader.EventMonitor.run = run


def _reporting(function: Callable[..., Any], on_crash: OnCrash) -> Callable[..., Any]:
    def reporting(*args: Any, **options: Any) -> Any:
        try:
            return function(*args, **options)
        except Exception as error:
            on_crash(error)
            raise

    return reporting
