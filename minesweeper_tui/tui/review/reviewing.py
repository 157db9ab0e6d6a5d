"""A game's summary, worked out once in the background, for all the screens of its review."""

from collections.abc import Callable

from rich.text import Text
from textual.widget import Widget

from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.game.captions import title
from minesweeper_tui.tui import background
from minesweeper_tui.tui.kit.header import titles
from minesweeper_tui.tui.kit.status import progress_bar

_SECONDS_BETWEEN_PROGRESS = 0.3


class Reviewing:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.summary: Summary | None = None
        self._share_done = 0.0

    @property
    def not_ready(self) -> str:
        return f"Going through the moves  {progress_bar(self._share_done)}"

    @property
    def titles(self) -> list[Text]:
        record = self.record
        name = title(record.level, record.dealing, record.origin, record.daily, record.stage)
        player = f" by {printable(record.player)}" if record.player else ""
        return titles(f"Review: {name}{player}", f"Review: {name}", "Review")

    def start(self, screen: Widget, waiting: Callable[[], None], ready: Callable[[], None]) -> None:
        """Work out the summary, calling `waiting` now and then, and `ready` once it is done."""

        def progress(share: float) -> None:
            self._share_done = share

        def work(check: CancelCheck) -> Summary:
            return Summary.of(self.record, check, progress).with_click_losses(check)

        async def sum_up() -> None:
            if self.summary is None:
                redrawing = screen.set_interval(_SECONDS_BETWEEN_PROGRESS, waiting)
                self.summary = await background.in_thread(work)
                redrawing.stop()
            ready()

        background.start(screen, "summary", sum_up)
