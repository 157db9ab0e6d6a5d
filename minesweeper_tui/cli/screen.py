"""Whether the full-screen game can run here, and loading it."""

from __future__ import annotations

import gc
import os
import sys
from typing import TYPE_CHECKING

from minesweeper_tui.tui.terminal.web import is_served

if TYPE_CHECKING:
    from minesweeper_tui.tui.app import MinesweeperApp


# Textual reads these as it is imported.
_TEXTUAL_OPTIONS = {
    "TEXTUAL_FPS": "240",  # at the default, a key that follows another waits 14 ms for its frame
    "TEXTUAL_SMOOTH_SCROLL": "0",  # or some terminals are left reporting the mouse in pixels
    # Textual would ask for every key in that protocol's form, and Shift alone would be one.
    "TEXTUAL_DISABLE_KITTY_KEY": "1",
    "ESCDELAY": "50",
}


def can_fill_the_screen() -> bool:
    if is_served():
        return True
    # Textual draws on standard error, and spins if standard input is at its end.
    streams = (sys.stdin, sys.stdout, sys.stderr)
    term = os.environ.get("TERM", "windows" if sys.platform == "win32" else "")
    return all(stream and stream.isatty() for stream in streams) and term not in ("", "dumb")


def full_screen_app() -> type[MinesweeperApp]:
    for name, value in _TEXTUAL_OPTIONS.items():
        os.environ.setdefault(name, value)
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)  # Textual takes even an empty one to mean no colour.
    # Importing makes no garbage, and looking for some is a good part of its time.
    gc.disable()
    from minesweeper_tui.tui.app import MinesweeperApp

    gc.freeze()
    gc.enable()
    return MinesweeperApp
