import pytest

from minesweeper_tui import LEVELS, BadInput, Board, Level, Move, Square
from minesweeper_tui.engine.picture import picture
from minesweeper_tui.engine.wording import percent, quoted


@pytest.mark.parametrize(
    ("text", "square"), [("A1", (0, 0)), ("Z9", (8, 25)), ("AA10", (9, 26)), ("IU255", (254, 254))]
)
def test_squares_are_named_as_in_a_spreadsheet(text, square):
    assert Square.parse(text.lower()) == square
    assert str(Square(*square)) == text


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("b3", "B3"),
        (" B 3 ", "B3"),
        ("F3", "F3"),
        ("f 3", "F3"),
        ("c 3", "C3"),
        ("f b3", "f B3"),
        ("F F 3", "f F3"),
        ("flag b3", "f B3"),
        ("chord b3", "c B3"),
    ],
)
def test_a_move_has_one_canonical_text(typed, canonical):
    assert str(Move.parse(typed)) == canonical


@pytest.mark.parametrize("text", ["", "f", "3b", "b", "b3 c4", "b-1", "é1", "b" + "9" * 5000])
def test_what_is_no_move_is_bad_input(text):
    with pytest.raises(BadInput):
        Move.parse(text)


def test_levels_and_their_other_names():
    sizes = {name: (level.rows, level.cols, level.mines) for name, level in LEVELS.items()}
    assert sizes == {
        **dict.fromkeys(("small", "easy"), (6, 6, 4)),
        **dict.fromkeys(("medium", "beginner"), (9, 9, 10)),
        **dict.fromkeys(("large", "hard"), (10, 12, 18)),
        "intermediate": (16, 16, 40),
        "expert": (16, 30, 99),
    }
    assert (Level.named("HARD").name, Level(5, 7, 3).name) == ("large", "5x7/3")


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("side", [4, 27, 101, 255])
def test_labels_stay_over_their_columns(side, numbered):
    faces = Board.undealt(Level(side, side, 1)).faces()
    labels, *rows = picture(
        faces, Level(len(faces), len(faces[0]), 1), 0, numbered=numbered
    ).splitlines()
    labels = labels.partition("     Mines")[0] + " "
    ends = [x for x in range(len(labels) - 1) if labels[x] != " " and labels[x + 1] == " "]
    assert all([x for x, face in enumerate(row) if face == "#"] == ends for row in rows)


def test_typed_expert_fits_80_columns():
    text = picture(Board.undealt(LEVELS["expert"]).faces(), LEVELS["expert"], 0, width=80)
    assert max(map(len, text.splitlines())) < 80


def test_only_a_certainty_reads_as_one():
    chances = (0, 1e-9, 0.125, 0.5, 0.99999, 1)
    assert list(map(percent, chances)) == ["0%", "under 0.1%", "12.5%", "50%", "over 99.9%", "100%"]


def test_quoted_text_holds_no_escape_codes():
    assert quoted("\x1b[2J\x9b\u202e") == '"?[2J??"'
