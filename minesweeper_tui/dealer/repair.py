"""Making a layout clearable by moving a few of its mines."""

from minesweeper_tui.dealer.clearing import Clearing
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.dealer.work import Work
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

_PATIENCE = 12
_SQUARES_PER_SWAP = 16


def repaired(mines: SquareSet, first: Square, stream: Stream, work: Work) -> SquareSet:
    shape = mines.shape
    movable = shape.all - shape.only(first).spread()
    clearing = Clearing(mines, first, work)
    stalls, before = 0, shape.all
    while not clearing.run():
        mines, unsettled = clearing.mines, clearing.unsettled
        work.reached(1 - len(unsettled) / len(shape.all))
        stalls, before = stalls + 1 if unsettled == before else 0, unsettled
        frontier = unsettled & clearing.opened.spread()
        if frontier and stalls < _PATIENCE:
            clearing.flip(_swaps(mines, frontier, unsettled, stream))
        else:
            rim = unsettled.spread() & (shape.all - unsettled).spread() & movable
            clearing = Clearing(mines ^ _swaps(mines, rim, movable, stream), first, work)
            stalls = 0
        work.spend(30)
    return clearing.mines


def _swaps(mines: SquareSet, here: SquareSet, there: SquareSet, stream: Stream) -> SquareSet:
    shape = mines.shape
    chosen = shape.at(stream.sample(list(here.indices()), 1 + len(here) // _SQUARES_PER_SWAP))
    flipped = shape.none
    for kind in (mines, shape.all - mines):
        own, others = list((chosen & kind).indices()), list((there - kind - chosen).indices())
        count = min(len(own), len(others))
        flipped |= shape.at(own[:count] + stream.sample(others, count))
    return flipped
