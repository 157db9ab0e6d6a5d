"""A chart in characters: a dot for each win, and their rolling mean as a line."""

from collections.abc import Sequence
from enum import Enum, auto
from statistics import fmean, median

from plotille import Canvas

from minesweeper_tui.history.progress import RECENT, Measure, Point

KEY = f"Dots are wins, oldest first. The line is the mean of {RECENT}."
_BLANK = " \u2800"
_LABEL_WIDTH = 7
_ROWS_PER_TICK = 3
_DATE_WIDTH = 10
_OUTLIER = 3  # times the median. One game left open over lunch would flatten all the rest.


class Part(Enum):
    AXIS = auto()
    WIN = auto()
    MEAN = auto()


Line = list[tuple[str, Part]]


def rolling_mean(values: Sequence[float]) -> list[float]:
    """It starts at the first full window."""
    return [fmean(values[end - RECENT : end]) for end in range(RECENT, len(values) + 1)]


def chart(points: Sequence[Point], measure: Measure, width: int, height: int) -> list[Line]:
    """Of two points or more, in `height` lines of `width` characters, axes included."""
    cols, rows = width - _LABEL_WIDTH - 2, height - 2
    values = [point.value for point in points]
    low, high = min(values), min(max(values), _OUTLIER * median(values))
    if high <= low:
        low, high = 0.9 * low, 1.1 * low or 1

    def place(number: int, value: float) -> tuple[float, float]:
        """In characters. The least and the greatest lie in the middle of their rows."""
        up = (min(value, high) - low) / (high - low)
        return 0.25 + number / (len(values) - 1) * (cols - 1), 0.5 + up * (rows - 1)

    means = [place(*mean) for mean in enumerate(rolling_mean(values), RECENT - 1)]
    dots, line = (Canvas(cols, rows, 0, 0, cols, rows) for _ in range(2))
    for win in enumerate(values):
        dots.point(*place(*win))
    for start, end in zip(means, means[1:] or means, strict=False):
        line.line(*start, *end)
    lines = []
    drawn = zip(dots.plot("\n").split("\n"), line.plot("\n").split("\n"), strict=True)
    for row, (wins, mean) in enumerate(drawn):
        above = rows - 1 - row
        ticked = not row or (above % _ROWS_PER_TICK == 0 and row > 1)
        label = measure.written(low + (high - low) * above / (rows - 1)) if ticked else ""
        axis = f"{label:>{_LABEL_WIDTH}} {'┤' if ticked else '│'}"
        lines.append([(axis, Part.AXIS), *map(_on_top, wins, mean)])
    margin = " " * (_LABEL_WIDTH + 1)
    return [
        *lines,
        [(f"{margin}└{'─' * cols}", Part.AXIS)],
        [(f"{margin} {_dates(points, cols)}", Part.AXIS)],
    ]


def _on_top(win: str, mean: str) -> tuple[str, Part]:
    if mean not in _BLANK:
        return mean, Part.MEAN
    return " " if win in _BLANK else win, Part.WIN


def _dates(points: Sequence[Point], cols: int) -> str:
    """Of the first win, the middle one and the last."""
    first, middle, last = (
        f"{when.astimezone():%Y-%m-%d}" if (when := points[place].when) else "no date"
        for place in (0, len(points) // 2, -1)
    )
    between = cols - len(first) - len(last)
    shown = middle not in (first, last) and between > 2 * _DATE_WIDTH
    return f"{first}{middle if shown else '':^{between}}{last}"
