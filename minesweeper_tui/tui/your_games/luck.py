"""Am I bad, or unlucky? Losses by cause over time, and luck over all games."""

from collections.abc import Collection
from functools import partial

from textual.containers import Horizontal

from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.history.charts import ChartTone, Line, bell, stacked_bars
from minesweeper_tui.history.listing import luck_rows, nothing_counts
from minesweeper_tui.history.luck import LuckReport
from minesweeper_tui.tui.your_games.cards import Card, RowList, centred, words
from minesweeper_tui.tui.your_games.page import TabPage

LOSS_TONES = {
    Loss.MISTAKE: ChartTone.BAD,
    Loss.POOR_GUESS: ChartTone.WARM,
    Loss.BAD_LUCK: ChartTone.COOL,
}
_FILLS = [
    (sign, LOSS_TONES[kind] | ChartTone.SOLID) for kind, sign in zip(Loss, "x?~", strict=True)
]
_ONLY_HERE = "Luck is measured on games played here, since saved replays are mostly wins."


class LuckPage(TabPage):
    TITLE = "Luck"
    DEFAULT_CSS = "LuckPage { .losses { width: 3fr; } .curve { width: 2fr; } }"

    def __init__(self) -> None:
        self._losses, self._curve = Card("losses"), Card("curve")
        super().__init__(RowList(["Guesses"]), Horizontal(self._losses, self._curve))
        self._report = LuckReport({}, [], [])

    def read(self) -> None:
        report = self._report = LuckReport.read(self.store)
        if report.by_level or report.unstudied:
            self.set_empty("")
        else:
            games = self.store.count()
            self.set_empty(f"Nothing to measure yet.\n{_ONLY_HERE}" if games else nothing_counts(0))

    def show(self) -> None:
        report, table = self._report, self.rows
        table.fill_with(luck_rows(report), most=self.app.size.height // 8)
        waiting = counted(len(report.unstudied), "game")
        table.border_subtitle = f"At least {waiting} still to study" if report.unstudied else None
        if table.selected:
            report = report.of(self.store, report.levels[table.selected - 1])
        note = f"Each bar: the losses in {report.bars()[0]} games" if report.endings else ""
        self._losses.show(partial(self._draw_losses, report), "Why you lose", note)
        self._curve.show(partial(self._draw_curve, report), "Your luck", "How far luck can vary")

    def unstudied(self) -> Collection[int]:
        return self._report.unstudied

    def _answer(self, verdict: str, facts: str, width: int) -> list[Line]:
        gap: list[Line] = [[]] * self.tall
        return [*gap, *words((verdict, ChartTone.STRONG), (facts, ChartTone.TEXT))(width, 0), *gap]

    def _draw_losses(self, report: LuckReport, width: int, height: int) -> list[Line]:
        answer = self._answer(*report.on_losses(), width)
        _, stacks = report.bars()
        chart = stacks and stacked_bars(stacks, _FILLS, width - 2, height - len(answer) - 1)
        if not chart:
            return answer
        key: Line = []
        for kind, (sign, tone) in zip(Loss, _FILLS, strict=True):
            key += [(f" {sign} ", tone), (f" {kind.in_words}  ", ChartTone.QUIET)]
        return [*answer, *chart, centred(key, width + 2)]

    def _draw_curve(self, report: LuckReport, width: int, height: int) -> list[Line]:
        answer, inner = self._answer(*report.on_luck(), width), width - 4
        curve = bell(report.deviations, inner, height - len(answer) - 1)
        ends = [(f"unlucky{'even':^{max(0, inner - 14)}}  lucky", ChartTone.QUIET)]
        return [*answer, *(centred(line, width) for line in ([*curve, ends] if curve else []))]
