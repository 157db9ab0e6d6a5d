"""The end of a session: a tile for each puzzle, how it went, and what to do next."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.containers import Center, VerticalScroll
from textual.geometry import Size
from textual.strip import Strip

from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.endings import MARKS, Ending
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.storage.training import FirstTry, TryResult
from minesweeper_tui.tui.board.pixels import half_blocks
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.screens.menu import Item, Menu
from minesweeper_tui.tui.screens.share import TextModal
from minesweeper_tui.tui.training.header import colour_of
from minesweeper_tui.tui.training.lesson import LessonScreen
from minesweeper_tui.tui.widgets.bars import wrapped
from minesweeper_tui.tui.widgets.painted import Painted

_ROWS_FOR_TILES = 22
_TEXT_WIDTH = 78
_SPRITE_WIDTH, _PLAIN_TILE_WIDTH = 9, 7
_SPRITES = {
    TryResult.RIGHT: (
        "       # ",
        "      ## ",
        " #   ##  ",
        " ## ##   ",
        "  ###    ",
        "   #     ",
    ),
    TryResult.WRONG: (
        " ##   ## ",
        "  ## ##  ",
        "   ###   ",
        "   ###   ",
        "  ## ##  ",
        " ##   ## ",
    ),
    TryResult.SHOWN: (
        "   ###   ",
        "  #   #  ",
        "     ##  ",
        "    #    ",
        "         ",
        "    #    ",
    ),
}


class EndingScreen(Menu[Setup | str]):
    """It closes with a board to play, or a topic to practise."""

    DEFAULT_CSS = """
    EndingScreen { background: $background; }
    EndingScreen VerticalScroll { height: auto; scrollbar-size-vertical: 1; }
    EndingScreen Center OptionList.box, EndingScreen Center OptionList.box:focus { width: 52; }
    """

    def __init__(self, ending: Ending) -> None:
        super().__init__()
        self._ending = ending
        self._summary = VerticalScroll(Recap(ending), can_focus=False)

    def compose(self) -> ComposeResult:
        self.options.border_subtitle = "esc: back"
        items = list(self._choices())
        self.fill(items, items[0].id)
        yield from (self._summary, Center(self.options))

    def on_resize(self) -> None:
        self._summary.styles.max_height = max(
            1, self.app.size.height - len(self.options.options) - 2
        )

    def actions(self) -> Actions:
        scrolling: Actions = {
            "top_edge": partial(self._summary.scroll_home, animate=False),
            "bottom_edge": partial(self._summary.scroll_end, animate=False),
        }
        return super().actions() | scrolling

    async def handle_input(self, event: events.Event) -> bool:
        """A menu closes at a click beside it, but here that would hide what there is to read."""
        beside = isinstance(event, events.MouseDown) and not self.options.region.contains_point(
            event.offset
        )
        return beside or await super().handle_input(event)

    def _choices(self) -> Iterator[Item]:
        ending, today = self._ending, self.base_app.clock.today()
        if ending.card:
            yield Item(
                "card",
                "c",
                "Copy your card for a chat",
                lambda: self.open(TextModal("Your card", ending.card)),
            )
        if ending.offers_daily_board:
            yield Item("daily", "b", "Play today's board", lambda: self.close(Setup.of_day(today)))
        if missed := ending.missed:
            label = f"Lesson: {lesson_on(missed).title}"
            yield Item("lesson", "e", label, lambda: self.open(LessonScreen.of_pattern(missed)))
        if topic := ending.practice:
            yield Item("practise", "g", f"Practise: {topic.label}", lambda: self.close(topic))


class Recap(Painted):
    DEFAULT_CSS = "Recap { height: auto; }"

    def __init__(self, ending: Ending) -> None:
        super().__init__()
        self._ending = ending

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render_line(self, y: int) -> Strip:
        lines = self._lines(self.size.width)
        line = lines[y] if y < len(lines) else []
        indent = " " * ((self.size.width - Segment.get_line_length(line)) // 2)
        return self.line([self._ink(indent), *line], self.look.palette.background)

    def _lines(self, width: int) -> list[list[Segment]]:
        ending, palette = self._ending, self.look.palette
        roomy = self.app.size.height >= _ROWS_FOR_TILES
        gap: list[list[Segment]] = [[]] * roomy
        prose = wrapped("\n".join(ending.lines), min(width, _TEXT_WIDTH))
        return [
            [self._ink(ending.title, palette.accent, bold=True)],
            *gap,
            *self._tiles(width // len(ending.marked) - 1 if roomy else 0),
            *gap,
            [self._ink(ending.headline, bold=True)],
            *gap,
            *([self._ink(line)] for line in prose),
            *gap,
        ]

    def _tiles(self, room: int) -> list[list[Segment]]:
        """Side by side, within `room` columns each."""
        columns = [self._tile(tried, room) for tried in self._ending.marked]
        return [
            [segment for piece in row for segment in (self._ink(" "), *piece)][1:]
            for row in zip(*columns, strict=True)
        ]

    def _tile(self, tried: FirstTry, room: int) -> Sequence[Sequence[Segment]]:
        """Its mark, over its time if there is room for that."""
        palette, mark = self.look.palette, MARKS[tried.result]
        fill = colour_of(tried.result, palette)
        style = cached_style(fill, palette.background, bold=True, reverse=True)
        if room < _PLAIN_TILE_WIDTH:
            return [[Segment(f" {mark} ", style)]]
        lines: Sequence[Sequence[Segment]]
        if self.look.sprites and palette.fixed and room >= _SPRITE_WIDTH:
            zoom = min(room // _SPRITE_WIDTH, self.app.size.height // _ROWS_FOR_TILES, 2)
            width, colours = _SPRITE_WIDTH * zoom, {" ": fill, "#": palette.background}
            rows = (row.ljust(_SPRITE_WIDTH) for row in ("", *_SPRITES[tried.result], ""))
            dots = [[colours[dot] for dot in row for _ in range(zoom)] for row in rows]
            lines = half_blocks([row for row in dots for _ in range(zoom)])
        else:
            width = _PLAIN_TILE_WIDTH
            lines = [[Segment(text.center(width), style)] for text in ("", mark, "")]
        return [*lines, [self._ink(seconds(tried.ms).center(width), palette.muted)]]

    def _ink(self, text: str, colour: str = "", *, bold: bool = False) -> Segment:
        palette = self.look.palette
        return Segment(text, cached_style(colour or palette.text, palette.background, bold=bold))
