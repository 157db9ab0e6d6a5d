"""The whole board in a few pixels a square, with where its pauses and mistakes were."""

from rich.segment import Segment

from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.square import Square
from minesweeper_tui.tui.board.pixels import Lines, half_blocks
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.themes import Palette

_LARGEST_SQUARE = 4
_KEY_ROWS, _KEY_COLUMNS = 2, 30


def thumbnail(summary: Summary, palette: Palette, columns: int, rows: int) -> Lines:
    """As large as fits, with its key. Empty if it doesn't."""
    board, pace, level = summary.board, summary.pace, summary.board.level
    side = min(_LARGEST_SQUARE, columns // level.cols, 2 * (rows - _KEY_ROWS) // level.rows)
    if side < 1 or columns < _KEY_COLUMNS:
        return ()
    kinds = {
        "mine": (palette.faint, list(board.mines)),
        "pause": (palette.accent, [move.square for move in pace.pauses]),
        "went wrong": (palette.bad, [move.square for move in pace.moves if move.went_wrong]),
    }
    colours = dict.fromkeys(board.opened, palette.panel)
    key: list[Segment] = []
    for name, (colour, squares) in kinds.items():
        colours |= dict.fromkeys(squares, colour)
        key += [
            Segment(text, cached_style(ink, palette.background))
            for text, ink in (("■ ", colour), (f"{name}  ", palette.muted))
            if squares
        ]
    pixels = [
        [
            colours.get(Square(y // side, x // side), palette.tile.on)
            for x in range(level.cols * side)
        ]
        for y in range(level.rows * side)
    ]
    pixels += [[palette.background] * len(pixels[0])] * (len(pixels) % 2)
    return (*half_blocks(pixels), (), tuple(key))
