"""The odds as a board of text. A bare digit is always a clue, so it reads without colour."""

from collections.abc import Set

from minesweeper_tui.coach.hints.odds import Risks, two_digits
from minesweeper_tui.console import terminal
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square, column_name
from minesweeper_tui.engine.wording import percent

_SAFE = "ok"
_MARGIN, _STEP = 3, 4  # characters for a row's label, and for a square with the gap before it


def odds_map(
    position: Position,
    risks: Risks,
    *,
    numbered: bool = False,
    width: int | None = None,
    dig: Square | None = None,
    evidence: Set[Square] = frozenset(),
) -> str:
    """Draw the odds, with a hint's `dig` and `evidence`. A board too wide is cut into blocks."""
    level, colour = position.level, terminal.in_colour()

    def cell(square: Square) -> str:
        face = _face(position, risks, square, dig)
        text = f"({face})" if square in evidence else f"{face:>3}" if "%" in face else f"{face:^3}"
        if colour:
            text = _coloured(text, face, marked=square == dig or square in evidence)
        return (">" if square == dig else " ") + text

    taken = _MARGIN + 1 + (_STEP // 2 if level.shape.is_shifted(1) else 0)
    fits = level.cols if width is None else max(1, (width - taken) // _STEP)
    blocks = -(-level.cols // fits)
    span = -(-level.cols // blocks)
    lines = []
    for left in range(0, level.cols, span):
        cols = range(left, min(left + span, level.cols))
        labels = (str(col) if numbered else column_name(col) for col in cols)
        if left:
            lines.append("")
        lines.append(" " * _MARGIN + "".join(f" {label:^3}" for label in labels))
        lines += [
            f"{row if numbered else row + 1:>{_MARGIN}}"
            + " " * (_STEP // 2 if level.shape.is_shifted(row) else 0)
            + "".join(cell(Square(row, col)) for col in cols)
            for row in range(level.rows)
        ]
    return "\n".join([*map(str.rstrip, lines), *_legend(risks, dig, evidence)])


def _face(position: Position, risks: Risks, square: Square, dig: Square | None) -> str:
    if square in position.opened:
        return str(position.number(square) or Face.EMPTY)
    risk = (risks.of if square == dig else risks.near).get(square)
    if risk is None:
        return Face.HIDDEN
    if risk in (0, 1):
        return Face.MINE if risk else _SAFE
    return f"{int(two_digits(risk))}%"


def _coloured(text: str, face: str, *, marked: bool) -> str:
    """Clues keep the typed game's colours, and the odds are quieter than they are."""
    if marked:
        return terminal.in_style(text, "bold reverse green" if face == _SAFE else "bold reverse")
    if face.isdigit():
        return terminal.in_style(text.replace(face, terminal.coloured(face)), "bold")
    return terminal.in_style(text, "reverse green" if face == _SAFE else "dim")


def _legend(risks: Risks, dig: Square | None, evidence: Set[Square]) -> list[str]:
    keys = [f"{_SAFE}: safe.", f"{Face.MINE}: a mine.", "%: the chance of a mine."]
    if risks.far is not None:
        keys.append(f"{Face.HIDDEN}: {percent(risks.far)} each.")
    marks = filter(
        None, (">: the hint." if dig else "", "( ): what proves it." if evidence else "")
    )
    caution = "" if risks.exact else risks.why_inexact
    return list(filter(None, ("  ".join(keys), "  ".join(marks), caution)))
