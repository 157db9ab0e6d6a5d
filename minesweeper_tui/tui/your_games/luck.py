"""Am I bad, or unlucky? Losses by cause over time, and luck over all games."""

from collections.abc import Collection

from rich.text import Text

from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.history.charts import stacked_bars
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.listing import LOSS_TONES, luck_rows, nothing_counts
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.styled import Tone, blank, joined, styled
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.your_games.page import TabPage, lead, note

_FILLS = [(sign, LOSS_TONES[kind]) for kind, sign in zip(Loss, "x?~", strict=True)]
_ONLY_HERE = "Luck is measured on games played here, since saved replays are mostly wins."
_TALLEST_CHART = 18


class LuckPage(TabPage):
    TITLE = "Luck"
    SPARE = (Column.GUESSES,)

    def __init__(self, owner: BaseScreen[NextGame]) -> None:
        super().__init__(owner)
        self._all = self._chosen = LuckReport({}, [], [])

    def read(self) -> None:
        report = self._all = LuckReport.read(self.store)
        self.table.fill_with(luck_rows(report))
        self.nothing = ""
        if not (report.by_level or report.unstudied):
            self.nothing = (
                f"Nothing to measure yet.\n{_ONLY_HERE}"
                if self.store.count()
                else nothing_counts(0)
            )

    def read_row(self) -> None:
        row, report = self.table.selected, self._all
        self._chosen = report.of(self.store, report.levels[row - 1]) if row else report

    def lines(self, width: int, height: int) -> list[Text]:
        report = self._chosen
        lines = lead(f"{report.on_losses()}\n{report.on_luck()}".strip(), width)
        if self._all.levels:
            lines += self.table.lines(width, height // 6)
        if report.unstudied:
            lines += note(
                f"At least {counted(len(report.unstudied), 'game')} still to study.", width
            )
        return lines + self._losses(width, min(_TALLEST_CHART, height - len(lines) - 2))

    def unstudied(self) -> Collection[int]:
        return self._all.unstudied

    def _losses(self, width: int, height: int) -> list[Text]:
        games, stacks = self._chosen.bars()
        if len(stacks) < 2 or not any(map(any, stacks)):
            return []
        key = (
            joined([styled(f" {sign} ", tone, solid=True), styled(kind.in_words, Tone.QUIET)], " ")
            for kind, (sign, tone) in zip(Loss, _FILLS, strict=True)
        )
        bars = stacked_bars(stacks, _FILLS, width - 4, height)
        return [*blank(), joined([f"Losses per {games} games", *key], "  "), *bars] if bars else []
