"""Am I getting better? The chosen level's time, speed and efficiency, win by win."""

from collections.abc import Collection

from rich.text import Text

from minesweeper_tui.game.streak import Streak, daily_line, streak_of
from minesweeper_tui.history import listing
from minesweeper_tui.history.progress import MEASURES, Wins
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.kit.footer import Shortcut
from minesweeper_tui.tui.screens.base import BaseScreen
from minesweeper_tui.tui.your_games.page import Levels, TabPage, chart, lead, note


class ProgressPage(TabPage):
    TITLE = "Progress"
    SPARE = listing.SPARE_STATS

    def __init__(self, owner: BaseScreen[NextGame], levels: Levels) -> None:
        super().__init__(owner)
        self._levels, self._wins, self._measure = levels, Wins([]), 0
        self._streak = Streak(0, 0)

    def read(self) -> None:
        self.nothing = self._levels.read(self.store)
        self._streak = streak_of(self.store.daily_boards_played(), self.owner.base_app.clock.now())
        self.table.fill_with(listing.stats_rows(self._levels.stats))
        self.table.select(self._levels.chosen)

    def read_row(self) -> None:
        self._levels.chosen = self.table.selected
        self._wins = Wins.read(self.store, self._levels.subject)

    def lines(self, width: int, height: int) -> list[Text]:
        stats, measure = self._levels.stats[self.table.selected], MEASURES[self._measure]
        lines = lead(f"{listing.record_of(stats)} {self._wins.trend()}".strip(), width)
        points = self._wins.points(measure)
        lines += self.table.lines(width, height // 5 if points[2:] else height - len(lines) - 3)
        if self._streak.longest:
            lines += note(daily_line(self._streak), width)
        title = f"{measure.name} of each win. {self._wins.means_in_words(measure)}"
        return lines + chart(title, points, measure.tick, width, height - len(lines))

    def unstudied(self) -> Collection[int]:
        return self._wins.unstudied

    def actions(self) -> Actions:
        return {"choose": self._next_chart}

    def shortcuts(self) -> list[Shortcut]:
        charts = [self.owner.shortcut("choose", "next chart")] if self._wins.games[2:] else []
        return [*super().shortcuts(), *charts]

    def _next_chart(self) -> None:
        self._measure = (self._measure + 1) % len(MEASURES)
