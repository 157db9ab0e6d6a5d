"""The timers that play an animation on the grid and prepare it. They stop when nothing moves."""

from collections.abc import Sequence

from textual.timer import Timer

from minesweeper_tui.engine.picture import Face
from minesweeper_tui.tui.board.animation import Animation
from minesweeper_tui.tui.board.grid import Grid
from minesweeper_tui.tui.board.painters import paint
from minesweeper_tui.tui.board.scene import Effect, State, Tile
from minesweeper_tui.tui.terminal.pictures import picture_in

_SECONDS_PER_FRAME = 1 / 30
_SECONDS_PER_PICTURE = 0.01
_OF_AN_OPENING = [
    tile._replace(effect=effect)
    for effect in (Effect.WET, Effect.DRYING, None)
    for tile in (Tile(Face.EMPTY, State.CURSOR), Tile(Face.EMPTY), *map(Tile, "12345"))
]


class Animator:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._timer: Timer | None = None
        self._preparing: Timer | None = None
        self._playing = Animation()

    @property
    def enabled(self) -> bool:
        app = self._grid.base_app
        return app.settings.animations and app.animation_level != "none"

    def prepare(self) -> None:
        """Draw an opening's pictures ahead, one at a time, so that no dig waits for them."""
        grid, tiles = self._grid, list(_OF_AN_OPENING)

        def prepare_one() -> None:
            text, style, _ = paint(tiles.pop(0), grid.view.scale, grid.look)[0][0]
            if picture := picture_in(text, style):
                grid.base_app.writer.prepare(picture)
            if not tiles:
                timer.stop()

        if self._preparing:
            self._preparing.stop()
        if grid.look.cell:
            self._preparing = timer = grid.set_interval(_SECONDS_PER_PICTURE, prepare_one)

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
