"""The one timer that plays an animation on the grid. It stops when nothing moves."""

from collections.abc import Sequence

from textual.timer import Timer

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
        app = self._grid.base_app
        return app.settings.animations and app.animation_level != "none"

    def play(self, faces: Sequence[str], animation: Animation) -> None:
        """Show these faces through an animation, which ends any other."""
        grid, started = self._grid, None

        def next_frame() -> None:
            nonlocal started
            now = grid.base_app.clock.seconds()
            if started is None:
                # Not at the move: building the result can take as long as the first few frames.
                started = now - _SECONDS_PER_FRAME
            if now - started >= animation.seconds:
                self.play(faces, Animation())
            elif not is_backed_up(grid.app):
                grid.show_faces(faces, animation.at(now - started))

        if self._timer:
            self._timer.stop()
        grid.show_faces(faces, animation.at(0))
        self._timer = (
            grid.set_interval(_SECONDS_PER_FRAME, next_frame) if animation.seconds else None
        )
