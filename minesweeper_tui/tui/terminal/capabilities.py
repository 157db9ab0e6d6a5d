"""What the terminal can show, and stand-ins for the glyphs that it can't."""

import locale
import os
import sys
from functools import lru_cache

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter


def has_utf8() -> bool:
    if sys.platform == "win32":
        return True
    witnesses = [locale.getencoding(), sys.__stderr__.encoding if sys.__stderr__ else "utf-8"]
    if sys.flags.utf8_mode:
        # In the C locale, or one that isn't installed, Python switches itself to UTF-8.
        witnesses.append(os.environ.get("LC_ALL") or os.environ.get("LANG") or "utf-8")
    return all("utf" in witness.lower() for witness in witnesses)


_STAND_INS = str.maketrans("▢⚑✱◂▸▴▾∙─━│┃▁▂▃▔▕▏▎▊…", "#F*<>^v.--||__.-||||.")


@lru_cache(maxsize=4096)
def in_ascii(text: str) -> str:
    def stand_in(character: str) -> str:
        if "─" <= character <= "╿":
            return "+"
        return "#" if "▀" <= character <= "▟" else "?" * Segment(character).cell_length

    return "".join(c if c.isascii() else stand_in(c) for c in text.translate(_STAND_INS))


class AsciiFilter(LineFilter):
    """Catches every glyph on its way out, Textual's own borders and scrollbars too."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(in_ascii(text), style) for text, style, _ in segments]
