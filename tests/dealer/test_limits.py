import pytest

from minesweeper_tui import BadInput, Level, Square, deal


@pytest.mark.parametrize("no_guess", [False, True])
@pytest.mark.parametrize(
    ("level", "message"),
    [
        (Level(3, 9, 1), "Rows must be from 4 to 255, not 3."),
        (Level(10**9, 9, 1), "Rows must be from 4 to 255, not 1000000000."),
        (Level(9, -1, 1), "Columns must be from 4 to 255, not -1."),
        (Level(9, 256, 1), "Columns must be from 4 to 255, not 256."),
        (Level(9, 9, 0), "Mines must be from 1 to 72 on a board of 9x9, not 0."),
        (Level(4, 5, 12), "Mines must be from 1 to 11 on a board of 4x5, not 12."),
    ],
)
def test_a_level_past_a_limit_is_refused_by_naming_the_limit(level, message, no_guess):
    with pytest.raises(BadInput) as refusal:
        deal(level, Square(0, 0), no_guess=no_guess)
    assert str(refusal.value) == message


@pytest.mark.parametrize(
    "level", [Level(4, 4, 1), Level(4, 4, 7), Level(4, 255, 1011), Level(255, 255, 65016)]
)
def test_a_level_at_the_limits_is_dealt_as_asked(level):
    assert deal(level, Square(1, 1), seed=1).level == level


def test_the_first_square_must_be_on_the_board():
    with pytest.raises(BadInput, match="The first square, J1, is off the 9x9 board"):
        deal(Level(9, 9, 10), Square.parse("J1"))


@pytest.mark.parametrize(
    ("wrong", "name"),
    [
        ({"level": "small"}, "level"),
        ({"level": Level("9", 9, 10)}, "level.rows"),
        ({"level": Level(9, 9, 10.0)}, "level.mines"),
        ({"first": "A1"}, "first"),
        ({"first": None}, "first"),
        ({"first": Square(0.5, 0)}, "first"),
        ({"seed": object()}, "seed"),
        ({"seed": 10**5000}, "seed"),
        ({"no_guess": "hard"}, "no_guess"),
        ({"no_guess": True, "logic": "classic"}, "no_guess"),
        ({"logic": "expert"}, "logic"),
        ({"logic": True}, "logic"),
        ({"logic": "hard", "progress": 1}, "progress"),
    ],
)
def test_a_wrong_argument_is_named(wrong, name):
    with pytest.raises(BadInput, match=f"^`{name}` "):
        deal(**{"level": Level(9, 9, 10), "first": Square(0, 0)} | wrong)


def test_plain_pairs_text_seeds_and_numbers_for_yes_are_taken():
    level = Level(9, 9, 10)
    assert deal(level, [1, 2], "7", 1) == deal(level, Square(1, 2), 7, True)
