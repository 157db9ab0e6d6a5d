"""Motion, as a function of time, over a board that has already changed."""

from collections.abc import Collection, Iterable
from math import dist
from typing import NamedTuple

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.board.scene import Effect
from minesweeper_tui.tui.board.viewport import Viewport

_SMALLEST_OPENING = 6  # A chord or a lone number is over before the eye gets there.
_RIPPLE_SECONDS, _SHOCK_SECONDS, _SWEEP_SECONDS = 0.1, 0.6, 0.6

Steps = tuple[tuple[float, Effect | None], ...]
"""Each effect lasts until that many seconds after the wave has reached its square."""


class Wave(NamedTuple):
    arrivals: dict[Square, float]
    steps: Steps


class Animation:
    """An animation is a set of waves over the board. Where they overlap, the later one shows."""

    def __init__(self, *waves: Wave) -> None:
        self._waves = [wave for wave in waves if wave.arrivals]
        ends = (max(arrivals.values()) + steps[-1][0] for arrivals, steps in self._waves)
        self.seconds = max(ends, default=0.0)

    def at(self, seconds: float) -> dict[Square, Effect]:
        effects = {}
        for arrivals, steps in self._waves:
            for square, arrival in arrivals.items():
                for until, effect in steps:
                    if seconds < arrival + until:
                        if effect:
                            effects[square] = effect
                        break
        return effects


def after(dug: Square, before: Board, board: Board, view: Viewport) -> Animation:
    if board.over:
        return _loss(board, view) if board.exploded else win(board, view, best=False)
    opened = board.opened - before.opened
    if len(opened) < _SMALLEST_OPENING:
        return Animation()
    # Every number shows from the first frame. Only the ground under it changes.
    in_view = opened if view.is_whole else filter(opened.__contains__, view.squares())
    arrivals = _outward(in_view, dug, _RIPPLE_SECONDS)
    return Animation(Wave(arrivals, ((0, Effect.WET), (0.05, Effect.DRYING))))


def win(board: Board, view: Viewport, *, best: bool) -> Animation:
    """Light sweeps from corner to corner and raises each flag. For a best, stars follow it."""
    squares = view.squares()
    sweep, hoist = _outward(squares, squares[0], _SWEEP_SECONDS), (0.2, Effect.HOIST)
    ground = _only(sweep, board.opened)
    # Scattered, with no randomness.
    stars = {at: t + (at.row * 7 + at.col * 11) % 5 * 0.05 for at, t in ground.items() if best}
    return Animation(
        Wave(_only(sweep, board.flags), ((0, Effect.STILL_FLAGGED), hoist)),
        Wave(_only(sweep, board.mines - board.flags), ((0, Effect.STILL_HIDDEN), hoist)),
        Wave(ground, ((0, Effect.STILL_OPEN), (0.15, Effect.GLEAM))),
        Wave(stars, ((0.15, None), (0.3, Effect.GLITTER))),
    )


def _loss(board: Board, view: Viewport) -> Animation:
    """A shock spreads from the fatal mine, and sets off each other that it reaches."""
    shock = _outward(view.squares(), board.exploded.first(), _SHOCK_SECONDS)
    going_off = (
        (0.06, Effect.SPARK),
        (0.16, Effect.BLAST),
        (0.28, Effect.FIRE),
        (0.4, Effect.SMOKE),
    )
    return Animation(
        Wave(shock, ((0, None), (0.1, Effect.SHOCK))),
        Wave(_only(shock, board.flags), ((0, Effect.STILL_FLAGGED),)),
        Wave(_only(shock, board.mines - board.flags), ((0, Effect.STILL_HIDDEN), *going_off)),
        Wave(dict.fromkeys(board.exploded, 0.0), going_off),
    )


def _outward(squares: Iterable[Square], centre: Square, seconds: float) -> dict[Square, float]:
    """Give the time at which a circle that grows for this long reaches each square."""
    distances = {square: dist(square, centre) for square in squares}
    farthest = max(distances.values(), default=0) or 1
    return {square: seconds * distance / farthest for square, distance in distances.items()}


def _only(arrivals: dict[Square, float], squares: Collection[Square]) -> dict[Square, float]:
    return {square: arrival for square, arrival in arrivals.items() if square in squares}
