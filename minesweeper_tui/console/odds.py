"""The odds as a board of text."""

from collections.abc import Callable

from minesweeper_tui.coach.odds import TOO_TANGLED, Risks, two_digits
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square, column_name

_LEGEND = "Two digits: the chance of a mine, in percent. ok: safe. **: a mine."


def odds_map(
    position: Position,
    risks: Risks,
    *,
    numbered: bool = False,
    width: int | None = None,
    heat: Callable[[str, float], str] = lambda text, _: text,
) -> str:
    """A board wider than `width` is cut into blocks of columns."""
    level = position.level
    labels = [str(col) if numbered else column_name(col) for col in range(level.cols)]
    step = max(2, len(labels[-1])) + 1

    def cell(square: Square) -> str:
        if square in position.opened:
            return f"{position.number(square) or Face.EMPTY:>{step}}"
        risk = risks.of.get(square)
        return (
            f"{Face.HIDDEN:>{step}}" if risk is None else heat(f"{two_digits(risk):>{step}}", risk)
        )

    fits = level.cols if width is None else max(1, (width - 4) // step)
    blocks = -(-level.cols // fits)
    span = -(-level.cols // blocks)
    lines = []
    for left in range(0, level.cols, span):
        cols = range(left, min(left + span, level.cols))
        lines.append("   " + "".join(f"{labels[col]:>{step}}" for col in cols))
        lines += [
            f"{row + (not numbered):>3}" + "".join(cell(Square(row, col)) for col in cols)
            for row in range(level.rows)
        ]
    return "\n".join([*lines, _LEGEND, *([] if risks.exact else [TOO_TANGLED])])
