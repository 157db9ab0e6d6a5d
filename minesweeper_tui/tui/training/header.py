"""The line over a puzzle: where you are, a mark for each puzzle, the mines left and the clock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.learn.endings import MARKS
from minesweeper_tui.storage.training import TryResult
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.themes import Palette
from minesweeper_tui.tui.widgets.bars import counter_segments
from minesweeper_tui.tui.widgets.painted import Painted

_GAP = 3


def colour_of(result: TryResult, palette: Palette) -> str:
    return {TryResult.RIGHT: palette.good, TryResult.WRONG: palette.bad}.get(result, palette.accent)


class PuzzleHeading(NamedTuple):
    titles: Sequence[str] = ("",)
    """The same thing from longest to shortest. The first that fits is shown."""
    parts: Sequence[Sequence[TryResult | None]] = ()
    """For each puzzle of each part, its first try, if it has had one."""
    mines_left: int | None = None
    clock: str = ""


class PuzzleHeader(Painted):
    def __init__(self) -> None:
        super().__init__()
        self.heading, self._over = PuzzleHeading(), Region()

    def show(self, heading: PuzzleHeading, over: Region) -> None:
        """It is as wide as the squares in `over`, or wider if its words need it."""
        if (heading, over) != (self.heading, self._over):
            self.heading, self._over = heading, over
            self.refresh()

    def render_line(self, y: int) -> Strip:
        palette, width, length = self.look.palette, self.size.width, Segment.get_line_length
        if y != self.size.height // 2:
            return self.line([], palette.background)
        titles, _, mines_left, clock = self.heading
        counters = [] if mines_left is None else [("Mines left", mines_left)]
        right = counter_segments(counters, "", self.look)
        if clock:
            right.append(self._ink(f"  {clock}", palette.text, bold=True))
        room = width - length(right) - 1
        title = next((title for title in titles if len(title) <= room), "")
        marks = list(self._marks())
        if len(title) + length(marks) + 2 * _GAP > room:
            marks = []
        used = len(title) + length(marks) + length(right)
        wide = min(width, max(self._over.width, used + _GAP * (1 + bool(marks))))
        left = max(0, min(self._over.x + (self._over.width - wide) // 2, width - wide))
        spare = wide - used
        segments = [
            self._ink(" " * left + title + " " * (spare // 2), palette.accent, bold=True),
            *marks,
            self._ink(" " * (spare - spare // 2), palette.text),
            *right,
        ]
        return self.line(segments, palette.background)

    def _marks(self) -> Iterator[Segment]:
        palette = self.look.palette
        for number, part in enumerate(self.heading.parts):
            yield self._ink(" " * bool(number), palette.text)
            for result in part:
                if result:
                    yield self._ink(MARKS[result], colour_of(result, palette), bold=True)
                else:
                    yield self._ink("○", palette.muted)

    def _ink(self, text: str, colour: str, *, bold: bool = False) -> Segment:
        return Segment(text, cached_style(colour, self.look.palette.background, bold=bold))
