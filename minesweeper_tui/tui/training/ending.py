"""The end of a session: a tile for each puzzle, how it went, and what to do next."""

from collections.abc import Iterator

from rich.text import Text

from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.endings import MARKS, Ending
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.storage.training import FirstTry, TryResult
from minesweeper_tui.styled import Tone, blank, joined, styled, wrapped
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.kit.header import titles
from minesweeper_tui.tui.kit.menu import Item, Menu
from minesweeper_tui.tui.screens.share import TextModal

RESULT_TONES = {TryResult.RIGHT: Tone.GOOD, TryResult.WRONG: Tone.BAD, TryResult.SHOWN: Tone.ACCENT}
_TEXT_WIDTH, _TILE_WIDTH = 78, 7


class EndingScreen(Menu[Setup | str]):
    """This ends a session. It closes with a board to play, a topic to practise, or nothing."""

    def __init__(self, ending: Ending) -> None:
        super().__init__()
        self._ending = ending

    def items(self) -> list[Item]:
        return [*self._choices(), Item("done", "Done", self.close)]

    def above(self, width: int, rows: int) -> list[Text]:
        """Draw how the session went, with tiles if they fit, and otherwise with a line of marks."""
        ending = self._ending
        prose = wrapped("\n".join(ending.lines), min(width, _TEXT_WIDTH))
        title, headline = titles(ending.title), [styled(ending.headline, Tone.STRONG)]
        parts = title, self._tiles(width // len(ending.marked) - 1), headline, prose
        roomy = [line for part in parts for line in (*part, *blank())]
        return roomy if len(roomy) <= rows else [*title, *self._tiles(0), *headline, *prose]

    def _choices(self) -> Iterator[Item]:
        ending, today = self._ending, self.base_app.clock.today()
        if ending.card:
            yield Item(
                "card",
                "Copy your card for a chat",
                lambda: self.open(TextModal("Your card", ending.card)),
                "c",
            )
        if ending.offers_daily_board:
            yield Item("daily", "Play today's board", lambda: self.close(Setup.of_day(today)), "b")
        if missed := ending.missed:
            yield Item(
                "lesson",
                f"Lesson: {lesson_on(missed).title}",
                lambda: self.open(doors.lesson(missed)),
                "e",
            )
        if topic := ending.practice:
            yield Item("practise", f"Practise: {topic.label}", lambda: self.close(topic), "g")

    def _tiles(self, room: int) -> list[Text]:
        """Draw a tile for each puzzle, side by side, within `room` columns each."""
        columns = [self._tile(tried, room) for tried in self._ending.marked]
        return [joined(row, " ") for row in zip(*columns, strict=True)]

    def _tile(self, tried: FirstTry, room: int) -> list[Text]:
        """Draw a try's mark, over its time if there is room for that."""
        mark, tone = MARKS[tried.result], RESULT_TONES[tried.result]
        if room < _TILE_WIDTH:
            return [styled(f" {mark} ", tone, solid=True)]
        lines = [styled(text.center(_TILE_WIDTH), tone, solid=True) for text in ("", mark, "")]
        return [*lines, styled(seconds(tried.ms).center(_TILE_WIDTH), Tone.QUIET)]
