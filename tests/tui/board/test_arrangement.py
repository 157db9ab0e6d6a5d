import pytest
from textual.geometry import Size

from minesweeper_tui import LEVELS
from minesweeper_tui.tui.board.arrangement import LayoutNeeds, arrange
from minesweeper_tui.tui.board.viewport import whole_width
from minesweeper_tui.tui.look import Look
from tests.tui.board.tiles import scales_of

AUTO = Look("dark", False, "auto")
WINDOWS = [Size(80, 24), Size(120, 36), Size(200, 55)]
SQUARES = {
    "small": [(6, 3), (10, 5), (16, 8)],
    "medium": [(5, 2), (6, 3), (10, 5)],
    "large": [(5, 2), (6, 3), (8, 4)],
    "intermediate": [(3, 1), (5, 2), (6, 3)],
    "expert": [(2, 1), (3, 2), (6, 3)],
}


@pytest.mark.parametrize("name", SQUARES)
def test_each_preset_is_whole_and_takes_two_thirds_of_its_windows_height(name):
    level = LEVELS[name]
    for window, scale in zip(WINDOWS, SQUARES[name], strict=True):
        place = arrange(LayoutNeeds(window, level, AUTO, None, header_grows=True))
        assert place.scale == scale
        assert place.rows_under >= 1
        assert whole_width(level, place.scale) <= window.width
        assert 3 * level.rows * place.scale.height >= 2 * window.height


@pytest.mark.parametrize(
    ("setting", "scale"), [("small", (2, 1)), ("medium", (4, 2)), ("large", (6, 3))]
)
def test_the_released_sizes_mean_what_they_did(setting, scale):
    look = AUTO._replace(square_size=setting)
    assert arrange(LayoutNeeds(WINDOWS[0], LEVELS["expert"], look, None)).scale == scale


def test_a_screen_that_asks_for_rows_of_words_gets_them():
    place = arrange(LayoutNeeds(WINDOWS[0], LEVELS["large"], AUTO, 3))
    assert (place.scale, place.rows_under >= 3) == ((3, 1), True)


CELLS = [
    Size(6, 13),
    Size(8, 16),
    Size(8, 18),
    Size(8, 19),
    Size(9, 18),
    Size(10, 23),
    Size(17, 31),
]


@pytest.mark.parametrize("cell", CELLS, ids=str)
def test_pictures_are_near_square(cell):
    # The one size that is left out is a player's own choice, and its name says that it is wide.
    for columns, rows in set(scales_of(AUTO._replace(cell=cell))) - {(3, 1)}:
        aspect = columns * cell.width / (rows * cell.height)
        assert (0.9 if rows > 3 else 2 / 3) <= aspect < 1.15, (columns, rows)


@pytest.mark.parametrize("cell", CELLS, ids=str)
@pytest.mark.parametrize("name", SQUARES)
def test_each_preset_is_whole_in_pictures(name, cell):
    level, look = LEVELS[name], AUTO._replace(cell=cell)
    for window in WINDOWS:
        place = arrange(LayoutNeeds(window, level, look, None, header_grows=True))
        assert place.rows_under >= 1
        assert whole_width(level, place.scale) <= window.width
