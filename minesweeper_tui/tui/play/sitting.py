"""What a wide window shows beside the board: the time to beat, and how this sitting has gone."""

from collections import Counter

from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.wording import exact_time
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.journey import stage_of


class Sitting:
    def __init__(self) -> None:
        self._results: Counter[Result] = Counter()
        self._unended: Game | None = None
        self._to_beat: tuple[str, ...] = ()

    def begin(self, game: Game) -> None:
        setup, self._unended = game.setup, game
        if setup.stage:
            self._to_beat = "Third star", f"{stage_of(setup.stage).target_seconds} s", ""
        else:
            times = game.game_store.best_times(setup.level, setup.dealing)
            self._to_beat = ("Best", exact_time(times[0]), "") if times else ()

    def note_move(self) -> None:
        """Count the game if it has ended. A loss stands, even if it is then undone."""
        if self._unended and self._unended.board.over:
            self._results[Result.of(self._unended.board)] += 1
            self._unended = None

    def lines(self, *, hide_times: bool) -> tuple[str, ...]:
        tally = [f"{self._results[result]} {result}" for result in (Result.WON, Result.LOST)]
        times = () if hide_times else self._to_beat
        return (*times, "This sitting", *tally) if self._results else times
