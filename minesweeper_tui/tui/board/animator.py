"""The one timer that plays an animation on the grid. It stops when nothing moves."""

from typing import cast

from textual.timer import Timer

from minesweeper_tui.tui.base_app import BaseApp
from minesweeper_tui.tui.board.animation import Animation
from minesweeper_tui.tui.board.grid import Grid
from minesweeper_tui.tui.terminal.output import is_backed_up

_SECONDS_PER_FRAME = 1 / 30


class Animator:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._timer: Timer | None = None

    @property
    def enabled(self) -> bool:
        app = cast(BaseApp, self._grid.app)
        return app.settings.animations and app.animation_level != "none"

    def play(self, animation: Animation) -> None:
        self.stop()
        app = cast(BaseApp, self._grid.app)
        started: float | None = None

        def next_frame() -> None:
            nonlocal started
            if started is None:
                # Not at the move: building the result can take as long as the first few frames.
                started = app.clock.seconds() - _SECONDS_PER_FRAME
            seconds = app.clock.seconds() - started
            if seconds >= animation.seconds:
                self.stop()
            elif not is_backed_up(app):
                self._grid.show_effects(animation.at(seconds))

        if animation.seconds:
            self._grid.show_effects(animation.at(0))
            self._timer = self._grid.set_interval(_SECONDS_PER_FRAME, next_frame)

    def stop(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None
            self._grid.show_effects({})
