"""What a lesson is, and the notation in which lessons are written."""

from dataclasses import dataclass, replace

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.topics import Topic
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.shape import shape_of
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.learn.exercises import Exercise
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.solver.guessing.guess import GuessRule


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    """Progress is stored under it, so it never changes."""
    title: str
    puzzle: Puzzle
    steps: tuple[Page, ...]
    """The last step sets the task. `{dig}` and `{flag}` stand for the player's keys."""
    rule: str
    """What to remember. It stays on screen over the fresh boards."""
    exercises: tuple[Exercise, ...]
    """Each exercise finds one fresh board."""
    teaches: Topic | GuessRule | None = None
    """A hint or a review that names this topic leads to this lesson."""


def drawn(drawing: str, variant: str | None = None) -> Board:
    """Make a board from rows: `.` is open, `#` hidden and safe, `*` a mine, `F` a flagged one."""
    rows = drawing.split()
    shape = shape_of(len(rows), len(rows[0]), variant)

    def showing(symbols: str) -> SquareSet:
        return shape.of(at for at in shape.all if rows[at.row][at.col] in symbols)

    return replace(Board.laid(showing("*F")), opened=showing("."), flags=showing("F"))


def step(text: str, numbers: str = "", group: str = "", **marks: str) -> Page:
    """Make a lesson's page. Squares are written as in `A3 B3`, and `marks` named as in `Page`."""
    named = {"numbers": numbers, "group": group, **marks}
    squares = {mark: tuple(map(Square.parse, names.split())) for mark, names in named.items()}
    return Page(text, **squares)  # type: ignore[arg-type]
