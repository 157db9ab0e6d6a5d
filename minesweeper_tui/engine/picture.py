"""A board as text."""

from collections.abc import Callable, Sequence
from enum import StrEnum

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import column_name


class Face(StrEnum):
    """What a square shows when it isn't a digit."""

    HIDDEN = "#"
    FLAG = "F"
    QUESTION = "?"
    EMPTY = "."
    MINE = "*"
    FATAL = "X"
    WRONG_FLAG = "-"


def picture(
    faces: Sequence[str],
    level: Level,
    flags: int,
    *,
    numbered: bool = False,
    width: int | None = None,
    colour: Callable[[str], str] = str,
) -> str:
    """Rows of faces under their labels: letters and rows from 1, or `numbered` both ways from 0.

    Each column is as wide as its own label, which lets Expert fit in 80 characters. The counters
    follow the labels, unless that would overflow `width`.
    """
    labels = [str(col) if numbered else column_name(col) for col in range(len(faces[0]))]
    first_row = 0 if numbered else 1
    margin = max(2, len(str(len(faces) - 1 + first_row)))
    heading = " " * (margin + 2) + " ".join(labels)
    counters = f"Mines: {level.mines}  Flags: {flags}"
    if level.variant:
        counters += f"  Variant: {level.variant}"
    lines = [f"{heading}     {counters}"]
    if width is not None and len(lines[0]) > width:
        lines = [counters, heading]
    gaps = [" " * len(label) for label in labels]
    for number, row in enumerate(faces, first_row):
        squares = "".join(gap + colour(face) for gap, face in zip(gaps, row, strict=True))
        indent = " " if level.shape.is_shifted(number - first_row) else ""
        lines.append(f"{number:>{margin}} {indent}{squares}")
    return "\n".join(lines)
