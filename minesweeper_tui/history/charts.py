"""Charts in characters, as styled lines."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import accumulate, count, islice, product
from math import floor, log10
from statistics import fmean, median
from typing import NamedTuple

from rich.text import Text

from minesweeper_tui.styled import Tone, Words, block, fitted, joined, styled

MEAN_OF = 10
OFF_THE_SCALE = "▴"
_FIGURE_WIDTH, _COUNT_WIDTH = 7, 3  # of an axis's labels
_FEWEST_COLUMNS, _FEWEST_ROWS = 24, 4
_OUTLIER = 3  # times the median. One game left open over lunch would flatten all the rest.
_WIDEST_BAR = 8
_SECONDS_IN_TWO_DAYS = 2 * 24 * 3600


class Point(NamedTuple):
    when: datetime | None
    value: float


class Axis(NamedTuple):
    """A vertical axis with a tick every `gap` rows, at each multiple of `step`."""

    step: float
    gap: int
    low: float
    """The value in the bottom row, which is row 0."""

    @classmethod
    def fit(cls, low: float, high: float, rows: int, least_step: float = 0) -> "Axis":
        """Choose the finest axis that holds both values, with from two to about eight ticks."""
        steps = islice(_round_numbers(max(least_step, (high - low) / rows)), 6)
        gaps = range(max(2, rows // 8), min(rows // 2, max(4, rows // 4)) + 1)
        scales = (cls(step, gap, low) for step, gap in product(steps, gaps))
        return min((s for s in scales if s.row(high) < rows), key=lambda s: s.step / s.gap)

    def row(self, value: float) -> int:
        return self._above_zero(value) - self._above_zero(self.low)

    def axis(self, row: int, written: Callable[[float], str], width: int) -> Text:
        ticks, between = divmod(row + self._above_zero(self.low), self.gap)
        label = "" if between else written(ticks * self.step)
        return Text.assemble(
            (f"{label:>{width}} ", Tone.QUIET), ("│" if between else "┤", Tone.RULE)
        )

    def _above_zero(self, value: float) -> int:
        return round(value / self.step * self.gap)


def _round_numbers(least: float) -> Iterator[float]:
    """Yield the numbers of the series 1, 2, 5, 10, 20 and so on, from `least` up."""
    steps = (digit * 10.0**power for power in count(floor(log10(least))) for digit in (1, 2, 5))
    return (step for step in steps if step >= least)


def scatter(
    points: Sequence[Point], tick: Callable[[float], str], width: int, height: int
) -> list[Text]:
    """Draw two points or more as dots, with their rolling mean. With no room, draw nothing."""
    cols, rows = width - _FIGURE_WIDTH - 2, height - 2
    if cols < _FEWEST_COLUMNS or rows < _FEWEST_ROWS:
        return []
    places, ends = _along_time(points, cols)
    values = [point.value for _, point in places]
    low, high = min(values), min(max(values), _OUTLIER * median(values))
    if high - low <= high / 10:  # Or the ticks would need more digits than they have room for.
        low, high = 0.9 * low, 1.1 * high or 1
    key = []
    if Axis.fit(low, high, rows).row(max(values)) >= rows:
        off = f"{OFF_THE_SCALE} off the scale, up to {tick(round(max(values), 1))}"
        key, rows = [fitted(styled(off, Tone.WARM), width, right=True)], max(_FEWEST_ROWS, rows - 1)
    scale, cells = Axis.fit(low, high, rows), [[(" ", Tone.TEXT)] * cols for _ in range(rows)]
    # Each column has the mean of the last values at or before it.
    counts = (bisect_right(places, col, key=lambda place: place[0]) for col in range(cols))
    means = [scale.row(fmean(values[end - MEAN_OF : end])) for end in counts if end >= MEAN_OF]
    for row, col, glyph in _line_through(means):
        if row < rows:
            cells[row][cols - len(means) + col] = glyph, Tone.ACCENT
    for col, (_, value) in places:
        if (row := scale.row(value)) >= rows:
            cells[-1][col] = OFF_THE_SCALE, Tone.WARM
        elif cells[row][col][0] == " ":
            cells[row][col] = "•" if len(values) <= cols else "·", Tone.COOL
    plot = [Text.assemble(scale.axis(row, tick, _FIGURE_WIDTH), *cells[row]) for row in range(rows)]
    return [*key, *plot[::-1], *_foot(" " * _FIGURE_WIDTH, ends, cols)]


def _along_time(points: Sequence[Point], cols: int) -> tuple[list[tuple[int, Point]], list[str]]:
    """Each point's column, from left to right, and the labels for the axis.

    If any point has no date, they are spaced evenly.
    """
    times = [point.when.timestamp() for point in points if point.when]
    if len(times) < len(points) or min(times) == max(times):
        times, labels = list(range(len(points))), ["first", "", "latest"]
    else:
        form = "%Y-%m-%d" if max(times) - min(times) > _SECONDS_IN_TWO_DAYS else "%m-%d %H:%M"
        marks = min(times), (min(times) + max(times)) / 2, max(times)
        labels = [f"{datetime.fromtimestamp(mark):{form}}" for mark in marks]
    first, span = min(times), max(times) - min(times)
    ordered = sorted(zip(times, points, strict=True), key=lambda pair: pair[0])
    return [(round((time - first) / span * (cols - 1)), point) for time, point in ordered], labels


def _line_through(heights: Sequence[int]) -> Iterator[tuple[int, int, str]]:
    for col, (before, now) in enumerate(zip([*heights[:1], *heights], heights, strict=False)):
        yield from ((row, col, "│") for row in range(min(before, now), max(before, now)))
        yield before, col, "╯" if now > before else "╮"
        yield now, col, "╭" if now > before else "╰" if now < before else "─"


def stacked_bars(
    stacks: Sequence[Sequence[int]], fills: Sequence[tuple[str, Tone]], width: int, height: int
) -> list[Text]:
    """Draw a bar for each stack, with a fill for each count. With no room, draw nothing."""
    cols, rows = width - _COUNT_WIDTH - 2, height - 2
    if cols < _FEWEST_COLUMNS or rows < _FEWEST_ROWS:
        return []
    scale = Axis.fit(0, max(2, *map(sum, stacks)), rows + 1, least_step=1)
    bar = min(_WIDEST_BAR, cols // len(stacks) - 1)

    def part(stack: Sequence[int], row: int) -> Words:
        for top, (sign, tone) in zip(accumulate(stack), fills, strict=True):
            if scale.row(top) >= row:
                return styled(sign.center(bar), tone, solid=True)
        return " " * bar

    lines = [
        joined([scale.axis(row, "{:g}".format, _COUNT_WIDTH), *(part(s, row) for s in stacks)], " ")
        for row in range(rows, 0, -1)
    ]
    used = len(stacks) * (bar + 1)
    return block([*lines, *_foot("0".rjust(_COUNT_WIDTH), ["first", "", "latest"], used)])


def _foot(label: str, labels: Sequence[str], cols: int) -> list[Text]:
    """The horizontal axis, with a label at each end, and one in the middle if it fits."""
    first, middle, last = labels
    between = max(2, cols - len(first) - len(last))
    under = f"{first}{middle if between > 2 * len(middle) else '':^{between}}{last}"
    return [
        Text.assemble((f"{label} ", Tone.QUIET), (f"└{'─' * cols}", Tone.RULE)),
        styled(" " * (len(label) + 2) + under, Tone.QUIET),
    ]
