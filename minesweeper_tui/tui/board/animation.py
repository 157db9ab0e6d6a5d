"""Motion, as a function of time, over a board that has already changed."""

from collections.abc import Iterable, Mapping
from math import dist

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.board.scene import Effect
from minesweeper_tui.tui.board.viewport import Viewport

Cues = tuple[tuple[float, Effect | None], ...]
"""Each effect lasts until the time beside it, in seconds."""

_RIPPLE_SECONDS = 0.1
_SHOCK_SECONDS = 0.7
_SWEEP_SECONDS = 0.6
_SMALLEST_OPENING = 6  # A chord or a lone number is over before the eye gets there.


class Animation:
    def __init__(self, cues: Mapping[Square, Cues]) -> None:
        self._cues = cues
        self.seconds = max((last for *_, (last, _) in cues.values()), default=0.0)

    def at(self, seconds: float) -> dict[Square, Effect]:
        effects = {}
        for square, cues in self._cues.items():
            for until, effect in cues:
                if seconds < until:
                    if effect:
                        effects[square] = effect
                    break
        return effects


def after(dug: Square, before: Board, board: Board, view: Viewport) -> Animation:
    if board.over:
        return loss(board, view) if board.exploded else win(board, view, best=False)
    opened = board.opened - before.opened
    if len(opened) < _SMALLEST_OPENING:
        return Animation({})
    return ripple(filter(opened.__contains__, view.squares()), dug)


def ripple(opened: Iterable[Square], dug: Square) -> Animation:
    """Every number shows from the first frame. Only the ground under it changes."""
    delays = _outward(opened, dug, _RIPPLE_SECONDS)
    return Animation({at: ((t, Effect.WET), (t + 0.05, Effect.DRYING)) for at, t in delays.items()})


def loss(board: Board, view: Viewport) -> Animation:
    """A shock spreads from the fatal mine, and sets off each other that it reaches."""
    mines, flags, cues = board.mines, board.flags, {}
    for at, t in _outward(view.squares(), board.exploded.first(), _SHOCK_SECONDS).items():
        steps: Cues
        if at in board.exploded:
            steps = ((0.08, Effect.SPARK),)
        elif at in flags:
            steps = ((t, Effect.STILL_FLAGGED), (t + 0.1, Effect.SHOCK))
        elif at in mines:
            steps = ((t, Effect.STILL_HIDDEN), (t + 0.07, Effect.SPARK), (t + 0.25, Effect.BLAST))
        else:
            steps = ((t, None), (t + 0.1, Effect.SHOCK))
        cues[at] = steps
    return Animation(cues)


def win(board: Board, view: Viewport, *, best: bool) -> Animation:
    """Light sweeps from corner to corner and raises each flag. For a best, stars follow it."""
    mines, cues = board.mines, {}
    for at, t in _outward(
        view.squares(), Square(view.rows.start, view.cols.start), _SWEEP_SECONDS
    ).items():
        steps: Cues = ((t, Effect.STILL_OPEN), (t + 0.15, Effect.GLEAM))
        if at in mines:
            waiting = Effect.STILL_FLAGGED if at in board.flags else Effect.STILL_HIDDEN
            steps = ((t, waiting), (t + 0.2, Effect.HOIST))
        elif best:
            twinkle = 0.15 + (at.row * 7 + at.col * 11) % 5 * 0.05  # scattered, with no randomness
            steps += ((t + twinkle, None), (t + twinkle + 0.15, Effect.GLITTER))
        cues[at] = steps
    return Animation(cues)


def _outward(squares: Iterable[Square], centre: Square, seconds: float) -> dict[Square, float]:
    """When a circle that grows for this long reaches each square."""
    distances = {square: dist(square, centre) for square in squares}
    farthest = max(distances.values(), default=0) or 1
    return {square: seconds * distance / farthest for square, distance in distances.items()}
