"""Styled lines of text, the same on screen and in print.

A line is a Rich `Text`. Its styles are `Tone`s, which a theme turns into colours, and what a click
on a part of it does is that part's metadata. Nothing here reads markup, so any text stays text.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Text

Words = str | Text

_ROOM_FOR_A_WORD = 8
_MEASURER = Console()


class Tone(StrEnum):
    TEXT = "text"
    STRONG = "strong"
    QUIET = "quiet"
    RULE = "rule"
    ACCENT = "accent"
    GOOD = "good"
    BAD = "bad"
    WARM = "warm"
    COOL = "cool"
    CHOSEN = "chosen"  # the highlighted row or button
    BUTTON = "button"
    TRACK = "track"  # the parts of a switch that are off


def styled(words: Words, tone: Tone = Tone.TEXT, action: str = "", *, solid: bool = False) -> Text:
    """If it is `solid`, the tone fills the cells and the words are cut out of it."""
    text = Text.assemble(words)
    text.stylize_before(tone)
    if solid:
        text.stylize("reverse")
    return clickable(text, action) if action else text


def clickable(words: Words, action: str) -> Text:
    """Parts that have an action of their own keep it."""
    text = Text.assemble(words)
    text.stylize_before(_doing(action))
    return text


def action_at(line: Text, x: int) -> str | None:
    """What a click on this column of the line does."""
    if not 0 <= x < line.cell_len:
        return None
    offset = len(fitted(line, x).plain)
    styles = (span.style for span in reversed(line.spans) if span.start <= offset < span.end)
    return next((s.meta["action"] for s in styles if isinstance(s, Style) and s.meta), None)


def joined(parts: Iterable[Words], gap: str = "") -> Text:
    """Empty parts are left out."""
    return Text(gap).join(Text.assemble(part) for part in parts if part)


def fitted(words: Words, width: int, *, right: bool = False) -> Text:
    """Cut or padded to this many cells."""
    text = Text.assemble(words)
    text.truncate(max(0, width), overflow="ellipsis" if width > 0 else "crop")
    gap = " " * (width - text.cell_len)
    return Text.assemble(gap, text) if right else Text.assemble(text, gap)


def block(lines: Sequence[Words]) -> list[Text]:
    """Padded to one width, so that they stay flush left when they are centred."""
    width = max((Text.assemble(line).cell_len for line in lines), default=0)
    return [fitted(line, width) for line in lines]


def in_the_middle(lines: Sequence[Text], height: int) -> list[Text]:
    return [*blank((height - len(lines)) // 2), *lines]


def blank(rows: int = 1) -> list[Text]:
    return [Text()] * rows


def wrapped(words: Words, width: int) -> list[Text]:
    """In as few lines as fit, and of about equal length, so that no word is left alone."""
    lines: list[Text] = []
    for paragraph in Text.assemble(words).split(allow_blank=True) if words else ():
        if paragraph.cell_len <= width:
            lines.append(paragraph)
            continue
        full = paragraph.wrap(_MEASURER, max(1, width))
        narrower = paragraph.cell_len // len(full) + _ROOM_FOR_A_WORD
        even = paragraph.wrap(_MEASURER, max(1, min(width, narrower)))
        for line in even if len(even) == len(full) else full:
            line.rstrip()
            lines.append(line)
    return lines


@lru_cache(maxsize=1024)
def _doing(action: str) -> Style:
    return Style.from_meta({"action": action})
