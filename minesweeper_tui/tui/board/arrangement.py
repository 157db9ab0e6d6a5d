"""How a window is shared between a board, its header, its words and a side panel."""

from typing import NamedTuple

from textual.geometry import Size

from minesweeper_tui.engine.level import Level
from minesweeper_tui.tui.board.viewport import Scale, choose_scale, whole_height, whole_width
from minesweeper_tui.tui.look import Look

FOOTER_ROWS = 1
_TALLEST_HEADER = 4
_USUAL_TEXT_ROWS = 3
_WIDTH_FOR_WORDS = 70
_SIDE_GAP = 6
_MANY_ROWS = 16


class LayoutNeeds(NamedTuple):
    window: Size
    level: Level
    look: Look
    text_rows: int | None
    """Squares only grow if that leaves this many rows under them. None is for a game, whose words
    are mostly one line: it has three rows, unless one would save it from one-line squares."""
    extra_rows: int = 0
    side_width: int = 0
    header_grows: bool = False
    side_leads: bool = False
    """Whether the side is shown even if the board then has to scroll."""


class Arrangement(NamedTuple):
    scale: Scale
    left: int = 0
    width: int = 0
    """The width of the board's column, which the words share."""
    top: int = 0
    """How many blank rows come first. A header that sits over the board comes after them."""
    header_rows: int = 1
    has_side: bool = False
    rows_under: int = 0
    """The rows between the whole board and the footer. It is negative if the board must scroll."""

    def can_lend(self, level: Level) -> int:
        """Say how many more rows words may take before the squares shrink.

        Squares of two lines would lose most of their size, so a large board gives up a row of them.
        """
        return self.scale.height if self.scale.height == 2 and level.rows >= _MANY_ROWS else 0


def arrange(needs: LayoutNeeds) -> Arrangement:
    (width, height), level = needs.window, needs.level
    room, text_rows = height - 1 - FOOTER_ROWS, needs.text_rows or _USUAL_TEXT_ROWS

    def scale_in(columns: int) -> Scale:
        scale = choose_scale(level, columns, room - text_rows, needs.look)
        if scale.height == 1 and needs.text_rows is None:
            return choose_scale(level, columns, room - 1, needs.look)
        return scale

    scale, left, has_side = scale_in(width), 0, False
    if needs.side_width:
        left_over = width - needs.side_width
        smaller = scale_in(left_over)
        needed = max(whole_width(level, smaller) + _SIDE_GAP, _WIDTH_FOR_WORDS)
        has_side = needed <= left_over and (smaller == scale or smaller.height > 1)
        if needs.side_leads:
            needed, has_side = min(left_over, whole_width(level, smaller) + _SIDE_GAP), True
        if has_side:
            scale, width, left = smaller, needed, (left_over - needed) // 2
    under = room - whole_height(level, scale)
    spare = under - needs.extra_rows - text_rows
    # One spare row stays above a tall header, which would otherwise touch the window's edge.
    may_take = spare - 1 if spare > 1 else spare
    growth = max(0, min(may_take, _TALLEST_HEADER - 1)) if needs.header_grows else 0
    top = max(0, min((spare - growth + text_rows) // 2, spare - growth))
    return Arrangement(scale, left, width, top, 1 + growth, has_side, under - growth - top)
