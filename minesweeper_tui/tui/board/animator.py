"""The one timer that plays an animation on the grid. It stops when nothing moves."""

from collections.abc import Sequence

from textual.timer import Timer

from minesweeper_tui.tui.board.animation import Animation
from minesweeper_tui.tui.board.grid import Grid

_SECONDS_PER_FRAME = 1 / 30


class Animator:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._timer: Timer | None = None
        self._playing = Animation()

    @property
    def enabled(self) -> bool:
        app = self._grid.base_app
        return app.settings.animations and app.animation_level != "none"

    def hand_over(self) -> Animation:
        """Stop at the first frame, and give the animation for another grid to play."""
        if self._timer:
            self._timer.stop()
        return self._playing

    def finish(self, faces: Sequence[str]) -> None:
        self.play(faces, Animation())

    def play(self, faces: Sequence[str], animation: Animation) -> None:
        """Show these faces through an animation, which ends any other."""
        grid, started, self._playing = self._grid, None, animation

        def next_frame() -> None:
            nonlocal started
            now = grid.base_app.clock.seconds()
            if started is None:
                # Not at the move: building the result can take as long as the first few frames.
                started = now - _SECONDS_PER_FRAME
            if now - started >= animation.seconds:
                self.finish(faces)
            elif not grid.base_app.is_backed_up:
                grid.show_faces(faces, animation.at(now - started))

        if self._timer:
            self._timer.stop()
        grid.show_faces(faces, animation.at(0))
        self._timer = (
            grid.set_interval(_SECONDS_PER_FRAME, next_frame) if animation.seconds else None
        )
