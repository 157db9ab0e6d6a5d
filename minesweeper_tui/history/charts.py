"""Charts in characters. Each piece of a line has a tone, which a front end may give a colour."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from enum import Flag, auto
from itertools import accumulate, count, islice, product
from math import exp, floor, log10
from statistics import fmean, median
from typing import NamedTuple

MEAN_OF = 10
OFF_THE_SCALE = "▴"
_FIGURE_WIDTH, _COUNT_WIDTH = 7, 3  # of an axis's labels
_FEWEST_COLUMNS, _FEWEST_ROWS = 24, 4
_OUTLIER = 3  # times the median. One game left open over lunch would flatten all the rest.
_WIDEST_BAR = 8
_BELL_REACH = 3  # standard deviations, each way


class ChartTone(Flag):
    TEXT = auto()
    STRONG = auto()
    QUIET = auto()
    RULE = auto()
    ACCENT = auto()
    GOOD = auto()
    BAD = auto()
    WARM = auto()
    COOL = auto()
    SOLID = auto()
    """With another tone: its colour fills the cell, and the text is cut out of it."""


Span = tuple[str, ChartTone]
Line = list[Span]

_EIGHTHS = [
    *((glyph, ChartTone.RULE) for glyph in " ▁▂▃▄▅▆▇"),
    (" ", ChartTone.RULE | ChartTone.SOLID),
]


class Point(NamedTuple):
    when: datetime | None
    value: float


class Stack(NamedTuple):
    when: datetime | None
    counts: Sequence[int]
    """From the bottom up."""


class Axis(NamedTuple):
    """A vertical axis with a tick every `gap` rows, at each multiple of `step`."""

    step: float
    gap: int
    low: float
    """The value in the bottom row, which is row 0."""

    @classmethod
    def fit(cls, low: float, high: float, rows: int, least_step: float = 0) -> "Axis":
        """The finest that holds both values, with from two to about eight ticks."""
        steps = islice(_round_numbers(max(least_step, (high - low) / rows)), 6)
        gaps = range(max(2, rows // 8), min(rows // 2, max(4, rows // 4)) + 1)
        scales = (cls(step, gap, low) for step, gap in product(steps, gaps))
        return min((s for s in scales if s.row(high) < rows), key=lambda s: s.step / s.gap)

    def row(self, value: float) -> int:
        return self._above_zero(value) - self._above_zero(self.low)

    def axis(self, row: int, written: Callable[[float], str], width: int) -> Line:
        ticks, between = divmod(row + self._above_zero(self.low), self.gap)
        label = "" if between else written(ticks * self.step)
        return [(f"{label:>{width}} ", ChartTone.QUIET), ("│" if between else "┤", ChartTone.RULE)]

    def _above_zero(self, value: float) -> int:
        return round(value / self.step * self.gap)


def _round_numbers(least: float) -> Iterator[float]:
    """1, 2, 5, 10, 20 and so on."""
    steps = (digit * 10.0**power for power in count(floor(log10(least))) for digit in (1, 2, 5))
    return (step for step in steps if step >= least)


def scatter(
    points: Sequence[Point], tick: Callable[[float], str], width: int, height: int
) -> list[Line]:
    """A dot for each of two points or more, and their rolling mean. Nothing if there's no room."""
    cols, rows = width - _FIGURE_WIDTH - 2, height - 2
    if cols < _FEWEST_COLUMNS or rows < _FEWEST_ROWS:
        return []
    values = [point.value for point in points]
    low, high = min(values), min(max(values), _OUTLIER * median(values))
    if high - low <= high / 10:  # Or the ticks would need more digits than they have room for.
        low, high = 0.9 * low, 1.1 * high or 1
    key: list[Line] = []
    if Axis.fit(low, high, rows).row(max(values)) >= rows:
        most = tick(round(max(values), 1))
        off = f"{'':{_FIGURE_WIDTH + 2}}{OFF_THE_SCALE} off the scale, up to {most}"
        key, rows = [[(off, ChartTone.WARM)]], max(_FEWEST_ROWS, rows - 1)
    scale, last = Axis.fit(low, high, rows), len(values) - 1
    cells = [[(" ", ChartTone.TEXT)] * cols for _ in range(rows)]

    def row_of(value: float) -> int:
        return min(rows - 1, scale.row(value))

    # Each column has the mean of the last values at or before it.
    ends = (1 + col * last // (cols - 1) for col in range(cols))
    means = [scale.row(fmean(values[end - MEAN_OF : end])) for end in ends if end >= MEAN_OF]
    for row, col, glyph in _line_through(means):
        if row < rows:
            cells[row][cols - len(means) + col] = glyph, ChartTone.ACCENT
    dot = "•" if len(values) <= cols else "·"
    for number, value in enumerate(values):
        row, col = row_of(value), round(number * (cols - 1) / last)
        if scale.row(value) >= rows:
            cells[row][col] = OFF_THE_SCALE, ChartTone.WARM
        elif cells[row][col][0] == " ":
            cells[row][col] = dot, ChartTone.COOL
    plot = [[*scale.axis(row, tick, _FIGURE_WIDTH), *cells[row]] for row in reversed(range(rows))]
    return [*key, *plot, *_foot(" " * _FIGURE_WIDTH, [point.when for point in points], cols)]


def _line_through(heights: Sequence[int]) -> Iterator[tuple[int, int, str]]:
    for col, (before, now) in enumerate(zip([*heights[:1], *heights], heights, strict=False)):
        yield from ((row, col, "│") for row in range(min(before, now), max(before, now)))
        yield before, col, "╯" if now > before else "╮"
        yield now, col, "╭" if now > before else "╰" if now < before else "─"


def stacked_bars(
    stacks: Sequence[Stack], fills: Sequence[Span], width: int, height: int
) -> list[Line]:
    """A bar for each stack, with a fill for each of its counts. Nothing if there's no room."""
    cols, rows = width - _COUNT_WIDTH - 2, height - 2
    if cols < _FEWEST_COLUMNS or rows < _FEWEST_ROWS:
        return []
    scale = Axis.fit(0, max(2, *(sum(stack.counts) for stack in stacks)), rows + 1, least_step=1)
    bar = min(_WIDEST_BAR, cols // len(stacks) - 1)
    lines = []
    for row in range(rows, 0, -1):
        line = scale.axis(row, "{:g}".format, _COUNT_WIDTH)
        for stack in stacks:
            tops = zip(accumulate(stack.counts), fills, strict=True)
            glyph, tone = next(
                (f for top, f in tops if scale.row(top) >= row), (" ", ChartTone.TEXT)
            )
            line += [(" ", ChartTone.TEXT), (glyph.center(bar), tone)]
        lines.append(line)
    whens = [stack.when for stack in stacks]
    return [*lines, *_foot("0".rjust(_COUNT_WIDTH), whens, cols, len(stacks) * (bar + 1))]


def _foot(label: str, whens: Sequence[datetime | None], cols: int, used: int = 0) -> list[Line]:
    """The horizontal axis, with the first date, the middle one and the last, where they differ."""
    first, middle, last = (
        f"{when.astimezone():%Y-%m-%d}" if (when := whens[place]) else ""
        for place in (0, len(whens) // 2, -1)
    )
    between = max(2, (used or cols) - len(first) - len(last))
    middle = middle if middle not in (first, last) and between > 2 * len(middle) else ""
    dates = f"{first}{middle:^{between}}{'' if last == first else last}"
    return [
        [(f"{label} ", ChartTone.QUIET), (f"└{'─' * cols}", ChartTone.RULE)],
        [(" " * (len(label) + 2) + dates, ChartTone.QUIET)],
    ]


def bell(mark: float | None, width: int, height: int) -> list[Line]:
    """The normal curve, with "you" over the column that is `mark` deviations from its middle."""
    if width < _FEWEST_COLUMNS or height < _FEWEST_ROWS:
        return []
    reach, rows = (width - 1) / 2, height - 1
    marked = None if mark is None else round(reach * (1 + max(-1, min(1, mark / _BELL_REACH))))
    tall = [
        max(1, round(8 * (rows - 1) * exp(-((_BELL_REACH * (col / reach - 1)) ** 2) / 2)))
        for col in range(width)
    ]
    cells = [
        [_EIGHTHS[max(0, min(8, eighths - 8 * row))] for eighths in tall] for row in range(height)
    ]
    if marked is not None:
        for row in range(rows):
            cells[row][marked] = " ", ChartTone.ACCENT | ChartTone.SOLID
        start = max(0, min(width - 3, marked - 1))
        cells[rows][start : start + 3] = [(letter, ChartTone.ACCENT) for letter in "you"]
    return cells[::-1]
