import pytest
from textual.geometry import Size

from minesweeper_tui import LEVELS
from minesweeper_tui.tui.board.arrangement import LayoutNeeds, arrange
from minesweeper_tui.tui.board.viewport import whole_width

WINDOWS = [Size(80, 24), Size(120, 36), Size(200, 55)]
SQUARES = {
    "small": [(6, 3), (10, 5), (16, 8)],
    "medium": [(4, 2), (6, 3), (10, 5)],
    "large": [(4, 2), (6, 3), (8, 4)],
    "intermediate": [(3, 1), (4, 2), (6, 3)],
    "expert": [(2, 1), (3, 2), (6, 3)],
}


@pytest.mark.parametrize("name", SQUARES)
def test_each_preset_is_whole_and_takes_two_thirds_of_its_windows_height(name):
    level = LEVELS[name]
    for window, scale in zip(WINDOWS, SQUARES[name], strict=True):
        place = arrange(LayoutNeeds(window, level, "auto", None, header_grows=True))
        assert place.scale == scale
        assert place.rows_under >= 1
        assert whole_width(level, place.scale) <= window.width
        assert 3 * level.rows * place.scale.height >= 2 * window.height


@pytest.mark.parametrize(
    ("setting", "scale"), [("small", (2, 1)), ("medium", (4, 2)), ("large", (6, 3))]
)
def test_the_released_sizes_mean_what_they_did(setting, scale):
    assert arrange(LayoutNeeds(WINDOWS[0], LEVELS["expert"], setting, None)).scale == scale


def test_a_screen_that_asks_for_rows_of_words_gets_them():
    place = arrange(LayoutNeeds(WINDOWS[0], LEVELS["large"], "auto", 3))
    assert (place.scale, place.rows_under >= 3) == ((3, 1), True)
