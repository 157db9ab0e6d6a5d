"""What the terminal can show, and stand-ins for the glyphs that it can't."""

# ruff: noqa: RUF001 (glyphs that look like ASCII are the subject)

import codecs
import locale
import os
import sys
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

from minesweeper_tui.tui.terminal.web import is_served

_PYTHONS_OWN_LOCALES = ("C.UTF-8", "C.utf8", "UTF-8")
_FIRST_ENVIRONMENT = Path("/proc/self/environ")


def is_linux_console() -> bool:
    return os.environ.get("TERM", "").removeprefix("screen.").startswith("linux")


def forget_false_colour_claims() -> None:
    """Ignore `COLORTERM` in GNU screen, which inherits it but garbles RGB colours."""
    # Over ssh only `TERM` arrives. tmux calls itself `screen` too, but never with a dot.
    in_screen = os.environ.get("STY") or os.environ.get("TERM", "").startswith("screen.")
    if in_screen or is_linux_console():
        os.environ.pop("COLORTERM", None)


def has_utf8() -> bool:
    if sys.platform == "win32" or is_served():
        return True
    if sys.__stderr__ and "utf" not in sys.__stderr__.encoding.lower():
        return False
    given = _locale_variables()
    name = given.get("LC_ALL") or given.get("LC_CTYPE") or given.get("LANG") or "UTF-8"
    if "utf" in name.lower():
        return True
    # A name such as `en_IN` leaves the encoding to the system, unless Python has replaced it.
    replaced = given.get("LC_CTYPE") != os.environ.get("LC_CTYPE")
    return "." not in name and not replaced and "utf" in locale.getencoding().lower()


def input_encoding() -> str:
    """Return the terminal's encoding. That of `sys.stdin` is always UTF-8 from Python 3.15."""
    encoding = locale.getencoding()
    return "utf-8" if codecs.lookup(encoding).name == "ascii" else encoding


def _locale_variables() -> Mapping[str, str]:
    """Read the locale's variables as the player set them, before Python overwrote `LC_CTYPE`."""
    if os.environ.get("LC_CTYPE") not in _PYTHONS_OWN_LOCALES:
        return os.environ
    try:
        entries = os.fsdecode(_FIRST_ENVIRONMENT.read_bytes()).split("\0")
    except OSError:
        # Until 3.15, Python turned its UTF-8 mode on only in that case.
        overwritten = sys.flags.utf8_mode and sys.version_info < (3, 15)
        return {**os.environ, "LC_CTYPE": ""} if overwritten else os.environ
    return {name: value for name, _, value in (entry.partition("=") for entry in entries)}


def _table(*pairs: tuple[str, str]) -> dict[str, str]:
    return {old: new for olds, news in pairs for old, new in zip(olds, news, strict=True)}


_IN_ASCII = _table(
    ("▢⚑✱✓✗∙·•●○■×…–—‘’“”", "#F*+x..**o#x.--''\"\""),
    ("✦", "*"),
    ("◂▸▴▾◀▶▲▼←→↑↓", "<>^v<>^v<>^v"),
    ("─━═╌┄╴╶╸╺│┃║╎┆╱╲╳", "--=------|||||/\\X"),
    ("▁▂▃▄▅▆▇█", "__:-==%#"),  # the odds use every other one, among hidden and empty squares
    ("░▒▓▔▕▏▎▊", "/&%-||||"),
)
# Nearly all of Debian's console fonts have these.
_CONSOLE_HAS = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝░▒█■·•◀▶▲▼←→↑↓"
_ON_THE_CONSOLE = _table(
    ("▢∙◂▸▴▾", "■·◀▶▲▼"),
    ("╭╮╰╯┏┓┗┛━╸╺╴╶┃", "┌┐└┘┌┐└┘─────│"),
    ("▁▂▃▄▅▆▇▓▕▏▎▊", "__░░▒▒██││││"),
)


def _ascii_for(char: str) -> str:
    if char.isascii() or char in _IN_ASCII:
        return _IN_ASCII.get(char, char)
    if "─" <= char <= "╿":
        return "+"
    if "▀" <= char <= "▟":
        return "#"
    if "\u2800" <= char <= "\u28ff":  # braille, as charts use it: the more dots, the more ink
        return " ..::::##"[(ord(char) & 0xFF).bit_count()]
    return "?" * Segment(char).cell_length


def _console_glyph_for(char: str) -> str:
    # Letters stay: the font was chosen for the player's language.
    if char in _CONSOLE_HAS or char.isalpha():
        return char
    return _ON_THE_CONSOLE.get(char) or _ascii_for(char)


@lru_cache(maxsize=4096)
def in_ascii(text: str) -> str:
    return "".join(map(_ascii_for, text))


@lru_cache(maxsize=4096)
def on_the_console(text: str) -> str:
    return "".join(map(_console_glyph_for, text))


class AsciiFilter(LineFilter):
    """This turns every glyph into ASCII on its way out, even in Textual's own borders."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]


class ConsoleFilter(LineFilter):
    """This replaces each glyph that the Linux console's small fonts lack."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(on_the_console(text), style) for text, style, _ in segments]
