"""Patches to Textual's private parts. Each fix has a test in a real terminal.

If a later Textual drops one of these hooks, its fix does nothing.
"""

import codecs
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from rich.console import Console

_EXTRA_BUTTONS = 128  # the bit that a mouse's back and forward buttons set


def apply_fixes() -> None:
    for fix in (_write_only_what_changed, _forgive_bad_bytes, _ignore_extra_buttons):
        with suppress(ImportError, AttributeError):
            fix()


def _write_only_what_changed() -> None:
    """Textual repaints from a widget's left edge: a kilobyte for each cursor move in column AD."""
    from textual._compositor import ChopsUpdate

    original = ChopsUpdate.render_segments

    def render_segments(update: ChopsUpdate, console: Console) -> str:
        try:
            return "".join(
                f"\x1b[{y + 1};{max(x, left) + 1}H"
                + strip.crop(max(x, left) - x, min(end, right) - x).simplify().render(console)
                for y, left, right in update.spans
                for end, (x, strip) in zip(
                    update.chop_ends[y], update.chops[y].items(), strict=False
                )
                if strip is not None and x < right and end > left
            )
        except AttributeError:
            return original(update, console)

    ChopsUpdate.render_segments = render_segments  # type: ignore[method-assign, assignment]


def _forgive_bad_bytes() -> None:
    """Textual reads strict UTF-8 whatever the locale, and crashes on any other byte."""
    if sys.platform != "win32":
        from textual.drivers import linux_driver

        decoder = partial(codecs.getincrementaldecoder(sys.stdin.encoding), errors="replace")
        vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder


def _ignore_extra_buttons() -> None:
    """Textual takes the back button for the left one."""
    from textual._xterm_parser import XTermParser

    original = XTermParser.parse_mouse_code

    def parse_mouse_code(parser: XTermParser, code: str) -> Any:
        buttons = code.removeprefix("\x1b[<").partition(";")[0]
        extra = buttons.isdecimal() and int(buttons) & _EXTRA_BUTTONS
        return None if extra else original(parser, code)

    XTermParser.parse_mouse_code = parse_mouse_code  # type: ignore[method-assign, assignment]
