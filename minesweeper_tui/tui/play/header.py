"""The header over the board in play: the counters, a face that reacts, and the clock."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip

from minesweeper_tui.tui.board.pixels import half_blocks
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.widgets.bars import Heading, counter_segments
from minesweeper_tui.tui.widgets.painted import Painted

_GAP = 2
_FACE_ROWS = 3


class Mood(StrEnum):
    """Its value is the face in a header of one line."""

    PLAYING = ":)"
    PRESSING = ":o"
    PAUSED = ":|"
    WON = ":D"
    LOST = "X("


# `#` is skin, and `o` an eye or the mouth. The faces are in the order of `Mood`.
_SHEET = """\
.######. .######. .######. .######. .######.
##o##o## ##o##o## ######## oooooooo #oo##oo#
######## ######## #oo##oo# #oo##oo# ########
#o####o# ###oo### ######## ######o# ##oooo##
##oooo## ###oo### ###oo### ##oooo## #o####o#
.######. .######. .######. .######. .######."""
_FACES = dict(
    zip(Mood, zip(*(line.split() for line in _SHEET.splitlines()), strict=True), strict=True)
)


class _Places(NamedTuple):
    """In the screen's cells."""

    counters: Region
    face: Region
    title: Region
    clock: Region
    counter_segments: list[Segment]
    title_text: str


class GameHeader(Painted):
    def __init__(self, area: Callable[[], Region]) -> None:
        """`area` gives the header's rows and the board's columns, in the screen's cells."""
        super().__init__()
        self.heading, self.mood = Heading([""]), Mood.PLAYING
        self._area = area

    def show(self, heading: Heading, mood: Mood) -> None:
        before, mood_before = self.heading, self.mood
        self.heading, self.mood = heading, mood
        if before[:2] != heading[:2] or len(before.clock) != len(heading.clock):
            self.refresh()
        elif mood != mood_before or before != heading:
            places, up = self._places(), (0, -self._area().y)
            if mood != mood_before:
                self.refresh(places.face.translate(up))
            self.refresh(places.clock.translate(up))

    def action_at(self, x: int, y: int) -> str | None:
        places = self._places()
        if places.face.contains(x, y):
            return "new"
        return "pause" if places.clock.grow((0, 1, 0, 1)).contains(x, y) else None

    def render_line(self, y: int) -> Strip:
        palette, places = self.look.palette, self._places()
        y += self._area().y
        quiet = cached_style(palette.muted, palette.background)
        strong = cached_style(palette.text, palette.background, bold=True)
        segments: list[Segment] = []
        for region, lines in (
            (places.counters, [places.counter_segments]),
            (places.face, self._face(places.face.height)),
            (places.title, [[Segment(places.title_text, quiet)]]),
            (places.clock, [[Segment(self.heading.clock, strong)]]),
        ):
            if y in region.line_range:
                segments.append(
                    Segment(" " * (region.x - Segment.get_line_length(segments)), quiet)
                )
                segments += lines[y - region.y]
        return self.line(segments, palette.background)

    def _face(self, rows: int) -> list[list[Segment]]:
        palette = self.look.palette
        if rows == 1:
            style = cached_style(*palette.face, bold=palette.fixed, reverse=not self.look.colours)
            return [[Segment(f" {self.mood} ", style)]]
        colours = {".": palette.background, "#": palette.face.on, "o": palette.face.colour}
        pixels = [[colours[pixel] for pixel in row] for row in _FACES[self.mood]]
        return [list(line) for line in half_blocks(pixels)]

    def _places(self) -> _Places:
        """The header is as wide as the board, or as much wider as its words need."""
        area, columns = self._area(), self.app.size.width
        titles, counters, clock = self.heading
        gap = _GAP if columns >= 60 else 1
        tall = area.height >= _FACE_ROWS and self.look.sprites and columns >= 60
        face_width, face_rows = (2 * 4, _FACE_ROWS) if tall else (4, 1)
        # A spare row goes between the header and the board.
        top = max(area.y, area.bottom - face_rows - 1)
        y = top + face_rows // 2
        segments = counter_segments(counters, " " * gap, self.look)
        used = Segment.get_line_length(segments)
        # What follows a comma comes in mid-game, and must not move the counters.
        side = max(used, len(titles[0].partition(",")[0]) + gap + len(clock)) + gap
        width = min(columns, max(area.width, 2 * side + face_width))
        left = max(0, min(area.x + (area.width - width) // 2, columns - width))
        face_x = left + max(used + gap, (width - face_width) // 2)
        clock_x = left + width - len(clock)
        title_end = clock_x - gap * bool(clock)
        room = title_end - (face_x + face_width + 1)
        title = next((title for title in titles if len(title) <= room), "")
        return _Places(
            Region(left, y, used, 1),
            Region(face_x, top, face_width, face_rows),
            Region(title_end - len(title), y, len(title), 1),
            Region(clock_x, y, len(clock), 1),
            segments,
            title,
        )
