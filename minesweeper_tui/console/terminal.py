"""Lines in and lines out."""

import atexit
import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeVar

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.game.game_store import GameStore

if sys.platform == "win32":
    from ctypes import byref, windll, wintypes
    from msvcrt import get_osfhandle

T = TypeVar("T")

_LONGEST_LINE = 20_000  # room for the share code of the largest board
_QUIET_SECONDS = 0.7
_SECONDS_BETWEEN_NOTICES = 2
_WINDOWS_OBEYS_CODES = 0x5  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING
_COLOURS = {
    "1": "bright_blue",
    "2": "green",
    "3": "bright_red",
    "4": "magenta",
    "5": "yellow",
    "6": "cyan",
    "7": "bright_magenta",
    "8": "bright_yellow",
    "F": "bold red",
    "*": "bold",
    "X": "bold reverse red",
    "-": "bold yellow",
    ".": "dim",
}


class Quit(Exception):
    """The player has asked to stop, or the input has ended."""


def width() -> int | None:
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def say(text: str) -> None:
    """Print prose, wrapped if the output is a terminal."""
    columns = width()
    show(textwrap.fill(text, max(20, columns - 1), break_on_hyphens=False) if columns else text)


def show(text: str) -> None:
    print(text, flush=True)


def show_commands(commands: Mapping[str, str]) -> None:
    for command, meaning in commands.items():
        show(f"  {command:<10} {meaning}")


def print_warnings(game_store: GameStore) -> None:
    game_store.save_unsaved()
    while warning := game_store.take_warning():
        print(warning, file=sys.stderr, flush=True)


def patiently(work: Callable[[Callable[[float], None]], T], notice: Callable[[float], str]) -> T:
    """Run work that reports its share done. If it is slow, print notices; Ctrl+C stops it."""
    due = time.monotonic() + _QUIET_SECONDS

    def progress(share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _SECONDS_BETWEEN_NOTICES
            say(f"{notice(share)} Ctrl+C cancels.")

    try:
        return work(progress)
    except KeyboardInterrupt:
        show("")
        raise MinesweeperError("Cancelled.") from None


def ask(prompt: str) -> str:
    """Read a line from the player. Raise `Quit` for `quit`, and at the end of input."""
    print(prompt, end="", flush=True)
    line = _read_line()
    answer = " ".join(line.replace("\ufeff", "").split())
    # Nothing echoes a piped line, and without its line end the next board would be askew.
    if not (line.endswith("\n") and sys.stdin.isatty() and sys.stdout.isatty()):
        show(printable(answer[:80]))
    if not line or answer.lower() in ("q", "quit", "exit"):
        raise Quit
    return answer


def in_colour() -> bool:
    unwanted = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return sys.stdout.isatty() and not unwanted and _obeys_colour_codes()


@cache
def _obeys_colour_codes() -> bool:
    """Whether the terminal obeys colour codes. On Windows, try to turn them on first."""
    obeys = True
    if sys.platform == "win32":
        kernel, mode = windll.kernel32, wintypes.DWORD()
        console = wintypes.HANDLE(get_osfhandle(sys.stdout.fileno()))
        if obeys := kernel.GetConsoleMode(console, byref(mode)):
            atexit.register(kernel.SetConsoleMode, console, mode.value)
            obeys = kernel.SetConsoleMode(console, mode.value | _WINDOWS_OBEYS_CODES)
    return bool(obeys)


@cache
def coloured(face: str) -> str:
    return in_style(face, _COLOURS[face]) if face in _COLOURS else face


def in_style(text: str, style: str) -> str:
    from rich.style import Style  # A game in a pipe never needs it.

    return Style.parse(style).render(text)


def _read_line() -> str:
    try:
        line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
        while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)
    except OSError:  # the terminal has gone
        return ""
    return line
