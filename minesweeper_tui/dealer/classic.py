"""Ordinary layouts: uniform, with an opening at the first dig."""

from collections.abc import Iterator
from itertools import islice

from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

# On some levels every layout is won by the first dig, so dealing again has to stop.
_MOST_DEALS = 100
_MOST_SQUARES_DEALT = 300_000


def random_layouts(level: Level, first: Square, stream: Stream) -> Iterator[SquareSet]:
    """Endless layouts, each uniform among those with no mine on or next to `first`."""
    shape = level.shape
    pool = list((shape.all - shape.only(first).spread()).indices())
    while True:
        yield shape.at(stream.sample(pool, level.mines))


def won_at_once(mines: SquareSet, first: Square) -> bool:
    layout = Layout(mines)
    return layout.flood(mines.shape.only(first), mines.shape.none) == layout.safe


def worth_playing(layouts: Iterator[SquareSet], level: Level, first: Square) -> SquareSet:
    """The first of these layouts that the first dig doesn't win, or else the last one tried."""
    deals = min(_MOST_DEALS, _MOST_SQUARES_DEALT // level.mines)
    for mines in islice(layouts, deals):
        if not won_at_once(mines, first):
            break
    return mines
