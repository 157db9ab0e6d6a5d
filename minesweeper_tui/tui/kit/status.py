"""The words under a board."""

from rich.text import Text

from minesweeper_tui.styled import Tone, Words, blank, joined, styled, wrapped
from minesweeper_tui.tui.kit.sheet import Sheet

_READABLE_WIDTH = 96
_BAR_WIDTH = 10


def progress_bar(share: float) -> str:
    """Draw a share, as in `███▁▁▁▁▁▁▁ 30%`."""
    return f"{'█' * int(share * _BAR_WIDTH):▁<{_BAR_WIDTH}} {share:.0%}"


def prose(words: Words, width: int, rows: int) -> list[Text]:
    """Wrap words at a width that is easy to read, unless that would take more than `rows`."""
    lines = wrapped(words, min(width - 2, _READABLE_WIDTH))
    return lines if len(lines) <= rows else wrapped(words, width - 2)


class StatusLine(Sheet):
    def __init__(self) -> None:
        super().__init__(self._lines)
        self.text: Words = ""

    def show(self, text: Words) -> None:
        if text != self.text:
            self.text = text
            self.redraw()

    def _lines(self, width: int, height: int) -> list[Text]:
        words = self.text
        if isinstance(words, str) and "\n" in words:  # The newest paragraph stands out.
            earlier, gap, newest = words.rpartition("\n")
            words = joined([styled(earlier, Tone.QUIET), gap, newest])
        lines = prose(words, width, height)
        return [*blank(min(1, height - len(lines))), *lines]
