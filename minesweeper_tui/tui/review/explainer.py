"""The explanation of the move in view, or its odds. Both are worked out in the background."""

from collections.abc import Callable
from functools import partial

from textual.widget import Widget

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.page import Page, Reader
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.story import MoveStory
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.topics import Habit, Topic
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.tui import background


class Explainer:
    def __init__(self, owner: Widget, changed: Callable[[], None]) -> None:
        self._owner, self._changed = owner, changed
        self.odds_on = False
        """Only the player turns the odds on, since they take the explanation's place."""
        self.clicks_first = False
        """Whether the clicks that a move lost are told before the rest."""
        self.risks: Risks | None = None
        self._reader = Reader()

    @property
    def topic(self) -> Topic | None:
        """What the page in view is about, if it says."""
        page = self.page("")
        if page is None:
            return None
        return Habit.CLICKS if page.better_clicks else page.pattern

    def page(self, more: str) -> Page | None:
        return self._reader.page(more) if self._reader else None

    def turn_page(self, way: int) -> None:
        """Turn a page of the explanation. If the odds are on, go back to the page that they hid."""
        if not self.odds_on:
            self._reader.turn(way)
        self.odds_on, self.risks = False, None

    def stop(self) -> None:
        self._reader, self.risks = Reader(), None
        background.stop(self._owner, "explanation")

    def start(self, before: Board, move: TimedMove, summary: Summary) -> None:
        background.start(self._owner, "explanation", partial(self._explain, before, move, summary))

    async def _explain(self, before: Board, move: TimedMove, summary: Summary) -> None:
        def work(check: CancelCheck) -> tuple[list[Page], Risks | None]:
            story = MoveStory(before, move, summary.pace, check)
            clicks = [loss.page() for loss in summary.click_losses if loss.move is move]
            pages = clicks + story.pages() if self.clicks_first else story.pages() + clicks
            wanted = self.odds_on and not before.awaits_start
            return pages, Risks.from_analysis(story.review.analysis) if wanted else None

        pages, risks = await background.in_thread(work)
        self._reader = Reader(pages)
        self.risks = risks if self.odds_on else None
        self._changed()
