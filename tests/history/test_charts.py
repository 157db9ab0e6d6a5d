import re
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_tui.history.charts import Axis, Point, scatter, stacked_bars
from minesweeper_tui.history.columns import Column, Columns
from minesweeper_tui.history.progress import TIME
from minesweeper_tui.styled import Tone

FILLS = [(glyph, Tone.TEXT) for glyph in "abc"]


def text(lines):
    return [line.plain for line in lines]


def plotted(values, width=40, height=9):
    return text(scatter([Point(None, value) for value in values], TIME.tick, width, height))


def test_each_dot_is_level_with_its_tick():
    assert [line.rstrip() for line in plotted([60, 30, 50], width=34)[:7]] == [
        "   60 s ┤•",
        "        │",
        "   50 s ┤                        •",
        "        │",
        "   40 s ┤",
        "        │",
        "   30 s ┤            •",
    ]


def test_the_mean_of_ten_is_a_line_from_the_tenth_value_on():
    lines = plotted([40] * 10 + [60] * 15, width=34)
    assert lines[6].startswith("   40 s ┤•••••••••─╯")
    assert lines[0].endswith("╭─────")


@given(st.floats(0, 1000), st.floats(0.01, 1000), st.integers(4, 50))
def test_a_scale_has_round_ticks_and_holds_every_value(low, span, rows):
    scale = Axis.fit(low, low + span, rows)
    assert re.fullmatch(r"[125]\.0+e.*", f"{scale.step:e}")
    assert 0 <= scale.row(low) <= scale.row(low + span) < rows
    assert sum("┤" in line for line in text(scale.axis(row, str, 1) for row in range(rows))) >= 2


@pytest.mark.parametrize("values", [[0, 0], [5, 5], [0.001, 40_000]])
def test_a_chart_takes_flat_and_wild_values(values):
    lines = plotted(values)
    assert ("".join(lines).count("•"), {len(line) for line in lines[:-1]}) == (len(values), {40})


@pytest.mark.parametrize("values", [[0, 0, 9], [70, 75, 400]])
def test_a_value_off_the_scale_is_no_ordinary_dot(values):
    key, top, *rest = plotted(values)
    assert f"▴ off the scale, up to {values[-1]}" in key
    assert (top[-1], "".join(rest).count("•")) == ("▴", 2)


@given(st.integers(-20, 90), st.integers(-5, 30))
def test_a_chart_of_any_size_fits_it_or_is_left_out(width, height):
    stacks = [[1, 0, 2]] * 2
    charts = (
        plotted(range(1, 30), width, height),
        text(stacked_bars(stacks, FILLS, width, height)),
    )
    assert all(len(lines) in (0, height) for lines in charts)
    assert all(len(line) <= width for lines in charts for line in lines)


def test_bars_are_stacked_from_the_bottom_up():
    lines = text(stacked_bars([[1, 0, 1], [0, 1, 0]], FILLS, 40, 6))
    assert [line.split() for line in lines[:4]] == [
        ["2", "┤", "c"],
        ["│", "c"],
        ["1", "┤", "a", "b"],
        ["│", "a", "b"],
    ]


def on_days(*days):
    points = [Point(datetime(2026, 3, day, 12), 30 + 10 * n) for n, day in enumerate(days)]
    return text(scatter(points, TIME.tick, 50, 9))


def columns_of_dots(lines):
    """From the lowest value up, counted from the axis."""
    return [line.index("•") - 9 for line in reversed(lines) if "•" in line]


def test_a_date_axis_is_spaced_by_time():
    lines = on_days(1, 3, 21)
    assert columns_of_dots(lines) == [0, 4, 40]
    assert lines[-1].split() == ["2026-03-01", "2026-03-11", "2026-03-21"]


def test_a_game_from_a_wrong_clock_goes_at_its_date():
    assert columns_of_dots(on_days(21, 1, 11)) == [40, 0, 20]


def test_games_of_one_moment_are_spaced_evenly():
    lines = on_days(5, 5, 5)
    assert (columns_of_dots(lines), lines[-1].split()) == ([0, 20, 40], ["first", "latest"])


@pytest.mark.parametrize("width", range(20, 70, 7))
def test_a_long_name_costs_no_column(width):
    row = {Column.DATE: "2026-03-01", Column.LEVEL: "Expert", Column.MOVES: "123"}
    short, long = (
        Columns.fit([row | {Column.PLAYER: name}], width, [Column.MOVES, Column.DATE])
        for name in ("Ann", "雷" * 99)
    )
    assert list(long.widths) == list(short.widths)
    assert long.headings.cell_len <= width
