"""Am I getting better? The chosen level's time, speed and efficiency, win by win."""

from collections.abc import Collection

from textual.containers import Horizontal, Vertical

from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.game.streak import streak_of
from minesweeper_tui.history import listing
from minesweeper_tui.history.charts import ChartTone
from minesweeper_tui.history.progress import MEASURES, Wins
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.widgets.bars import Shortcut
from minesweeper_tui.tui.your_games.cards import Card, ScatterCard, words
from minesweeper_tui.tui.your_games.page import LevelPage, Levels

_WIDTH_FOR_TWO = 112
_IMPORTED = "Imported games have no rate, streak or best time here"


class ProgressPage(LevelPage):
    TITLE = "Progress"
    DEFAULT_CSS = "ProgressPage Horizontal { & > Card { width: 3fr; } Vertical { width: 2fr; } }"

    def __init__(self, levels: Levels) -> None:
        self._trend, self._charts = Card("bare"), [ScatterCard() for _ in MEASURES]
        self._others = Vertical(*self._charts[1:])
        super().__init__(levels, self._trend, Horizontal(self._charts[0], self._others))
        self._wins, self._first = Wins([]), 0

    @property
    def _shows_all(self) -> bool:
        return self.tall and self.app.size.width >= _WIDTH_FOR_TWO

    def read(self) -> None:
        super().read()
        streak = streak_of(self.store.daily_boards_played(), self.owner.base_app.clock.now())
        self.rows.border_title = listing.daily_line(streak) if streak.longest else None

    def show(self) -> None:
        super().show()
        wins = self._wins = Wins.read(self.store, self.subject)
        best = list(map(exact_time, self.levels.stats[self.rows.selected].best_times))
        note = f"Best times: {', '.join(best)}" if len(best) > 1 else None
        self.rows.border_subtitle = _IMPORTED if self.subject.player else note
        self._trend.styles.height = 3 if self.tall else 1
        self._trend.show(words((wins.trend(), ChartTone.STRONG)))
        self._others.display = self._shows_all
        measures = MEASURES if self._shows_all else [MEASURES[self._first]]
        for chart, measure in zip(self._charts, measures, strict=False):
            means = wins.means_in_words(measure)
            chart.plot(measure.name, wins.points(measure), measure.tick, dot="win", above=means)

    def unstudied(self) -> Collection[int]:
        return self._wins.unstudied

    def actions(self) -> Actions:
        return {} if self._shows_all else {"choose": self._next_chart}

    def shortcuts(self) -> list[Shortcut]:
        chart = [] if self._shows_all else [self.owner.shortcut("choose", "next chart")]
        return [*super().shortcuts(), *chart]

    def _next_chart(self) -> None:
        self._first = (self._first + 1) % len(MEASURES)
