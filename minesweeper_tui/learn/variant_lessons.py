"""A lesson for each variant's rule."""

from dataclasses import replace

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.learn import exercises
from minesweeper_tui.learn.lesson import Lesson, drawn, step
from minesweeper_tui.learn.puzzle import Puzzle

_OUTLINED = "On these boards, the neighbours of the cursor or the pointer are always outlined."


def _lesson(variant: str, title: str, drawing: str, focus: str, *steps: Page) -> Lesson:
    reading = replace(exercises.READING, level=Level(5, 8, 8, variant))
    puzzle = Puzzle(drawn(drawing, variant), Square.parse(focus))
    return Lesson(variant, title, puzzle, steps, VARIANTS[variant].rule, (reading,) * 2)


VARIANT_LESSONS = (
    _lesson(
        "hexagons",
        "Six neighbours",
        "..... ..... ..F#* .*##*",
        "C2",
        step(
            "Every other row sits half a step to the right. So each hexagon touches six others: "
            "two above, two beside and two below.",
            "C2",
        ),
        step(_OUTLINED, "C2"),
        step("The 1 at C2 has its mine at C3. Dig its other hidden neighbour.", "C2"),
    ),
    _lesson(
        "torus",
        "Across the edges",
        "......# ......F ......# ......* ......#",
        "A2",
        step(
            "This board has no edges. The left joins the right, and the top joins the bottom. "
            "So the 1 at A2 touches G1, G2 and G3.",
            "A2",
        ),
        step(_OUTLINED, "A2"),
        step("The 1 at A2 has its mine at G2. Dig another of its neighbours.", "A2"),
    ),
    _lesson(
        "knight",
        "A knight's move",
        ".###. ##F## #.### ###*# #*###",
        "E1",
        step(
            "Here a number counts the mines that a chess knight could jump to: two squares one "
            "way, and one the other. The 1 at A1 reaches only B3 and C2.",
            "A1",
        ),
        step("B3 is open, so C2 is the mine. The squares right beside the 1 don't count.", "A1"),
        step(_OUTLINED, "E1"),
        step("The 1 at E1 reaches C2 as well. Dig the other square that it reaches.", "E1"),
    ),
    _lesson(
        "cross",
        "Two in each direction",
        "..F## .#*## .#### ##### *##*#",
        "B1",
        step(
            "Here a number reaches two squares up, down, left and right, and no diagonals. "
            "The 1 at A1 reaches B1, C1, A2 and A3, so C1 is its mine.",
            "A1",
        ),
        step(_OUTLINED, "B1"),
        step("The 1 at B1 reaches C1 as well. Dig another square that it reaches.", "B1"),
    ),
)
