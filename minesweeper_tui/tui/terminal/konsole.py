"""Sixel for Konsole, which has three ways of its own.

It fills out a picture's last band in a solid colour, over whatever is under the picture. It wipes
the text in the column after a picture. And it keeps pictures behind text, where they show through
any cell that has its default background.
"""

from collections.abc import Iterator
from itertools import groupby

from textual.geometry import Offset, Region

from minesweeper_tui.tui.terminal.output import Run, written
from minesweeper_tui.tui.terminal.pictures import Picture
from minesweeper_tui.tui.terminal.sixel import SixelWriter


class KonsoleWriter(SixelWriter):
    _WHOLE_BANDS = True

    def _written(self, runs: list[Run]) -> str:
        if not any(not run.pen.picture and any(run.covers_pictures()) for run in runs):
            return super()._written(runs)
        # Only clearing the screen really takes a picture away.
        self._owed = {}
        return "\x1b[2J" + super()._written(list(self._everything()))

    def _placed(self, picture: Picture, part: Region, at: Offset) -> str:
        x, after = at.x + part.width, []
        for y in range(at.y, at.y + part.height):
            for pen, text in filter(None, self._showing[y][x : x + 1]):
                if not pen.picture:
                    after.append(Run(pen, y, x, text, []))
        return super()._placed(picture, part, at) + (written(after) if after else "")

    def _everything(self) -> Iterator[Run]:
        for y, line in self._showing.items():
            known = ((x, *cell) for x, cell in enumerate(line) if cell)
            # The squares of a row may be the same picture, so each of its cells goes alone.
            for (pen, _), group in groupby(known, lambda c: (c[1], c[1].picture and c[0])):
                columns, _, texts = zip(*group, strict=True)
                yield Run(pen, y, columns[0], "".join(texts), [None] * len(columns))
