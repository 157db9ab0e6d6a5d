"""The journey as rows of tiles: a path through each chapter's lessons and stages."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from minesweeper_tui.game.captions import STAR, star_marks
from minesweeper_tui.game.journey import CHAPTERS, MOST_STARS, Progress, Stage
from minesweeper_tui.styled import Tone, Words, clickable, joined, styled
from minesweeper_tui.tui.board.design import Design
from minesweeper_tui.tui.board.painters import pictured
from minesweeper_tui.tui.board.pixels import as_text
from minesweeper_tui.tui.board.viewport import Scale
from minesweeper_tui.tui.look import Look, cached_style, mixed
from minesweeper_tui.tui.themes import Ink

STOP_WIDTH = 5
_TILE = Scale(4, 2)


class Stop(NamedTuple):
    """A place on the path: a stage, or the lesson just before it."""

    stage: Stage
    is_lesson: bool = False

    @property
    def id(self) -> str:
        return f"lesson {self.stage.lesson}" if self.is_lesson else f"stage {self.stage.number}"


def paths(progress: Progress) -> list[list[Stop]]:
    """List each chapter's stops."""
    chapters = progress.chapters.values()
    return [[stop for stage in stages for stop in _stops_at(stage)] for stages in chapters]


def _stops_at(stage: Stage) -> Iterator[Stop]:
    if stage.lesson:
        yield Stop(stage, is_lesson=True)
    yield Stop(stage)


class PathPainter(NamedTuple):
    progress: Progress
    lessons_done: Collection[str]
    chosen: Stop
    look: Look

    def lines(self, path: Sequence[Stop], in_view: slice) -> list[Text]:
        """Draw a chapter's name, and under it the two lines of its path."""
        upper: list[Words] = []
        lower: list[Words] = []
        for stop in path[in_view]:
            top, bottom = (clickable(line, stop.id) for line in self._tile(stop))
            link = "▁" * (STOP_WIDTH - top.cell_len) if stop != path[-1] else ""
            upper += top, styled(link, Tone.GOOD if self._is_done(stop) else Tone.RULE)
            lower += bottom, " " * len(link)
        return [self._heading(path), joined(upper), joined(lower)]

    def _heading(self, path: Sequence[Stop]) -> Text:
        chapter = path[0].stage.chapter
        stages = CHAPTERS.get(chapter, ())
        stars = self.progress.stars_in(stages)
        tally = f"{STAR} {stars} of {MOST_STARS * len(stages)}" if stars else ""
        parts = (
            styled(chapter, Tone.ACCENT if self.chosen in path else Tone.STRONG),
            styled(tally, Tone.WARM),
            styled("complete" if self.progress.has_finished(chapter) else "", Tone.GOOD),
        )
        return joined(parts, "  ")

    def _is_done(self, stop: Stop) -> bool:
        if stop.is_lesson:
            return stop.stage.lesson in self.lessons_done
        return stop.stage.number in self.progress.stars

    def _is_open(self, stop: Stop) -> bool:
        return stop.is_lesson or self.progress.is_open(stop.stage)

    def _ink(self, stop: Stop) -> Ink:
        palette = self.look.board_palette
        if stop.is_lesson:
            return palette.earlier if self._is_done(stop) else palette.evidence
        if self._is_open(stop):
            return palette.cup if self._is_done(stop) else palette.tile
        grey = palette.digits[-1]
        return Ink(mixed(grey, palette.ground, 0.35) if palette.fixed else grey, palette.ground)

    def _tile(self, stop: Stop) -> list[Text]:
        look, ink = self.look, self._ink(stop)
        done, chosen = self._is_done(stop), stop == self.chosen
        stars, number = self.progress.stars.get(stop.stage.number, 0), str(stop.stage.number)[-3:]
        if look.cell:
            before, after = ("book", "tick") if stop.is_lesson else (number, f"{stars} stars")
            raised = self._is_open(stop) and not done
            design = Design(ink, after if done else before, raised=raised, cursor=chosen)
            return as_text(pictured(design, _TILE, look))
        name, mark = ("L", "✓") if stop.is_lesson else (number, star_marks(stars))
        style = cached_style(
            *(look.palette.cursor if chosen else ink),
            bold=self._is_open(stop) and look.palette.fixed,
            reverse=chosen and not look.colours,
            dim=not (self._is_open(stop) or look.palette.fixed),
        )
        return [Text.assemble((f"{text:^3}", style)) for text in (name, mark if done else "")]
