"""A board in sentences, for those who listen to it."""

from itertools import groupby

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.console.notation import Notation
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.picture import Face
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted, listed, percent

_MOST_NUMBERS_READ_OUT = 60
_WORDS: dict[str, str] = {
    Face.HIDDEN: "hidden",
    Face.FLAG: "flagged",
    Face.QUESTION: "hidden, with a question mark",
    Face.EMPTY: "empty",
    Face.MINE: "a mine",
    Face.FATAL: "the mine that went off",
    Face.WRONG_FLAG: "a wrong flag",
}
_DIRECTIONS = (
    ("Above left", "Above", "Above right"),
    ("Left", "", "Right"),
    ("Below left", "Below", "Below right"),
)


def look(board: Board, square: Square, notation: Notation) -> str:
    faces = board.faces(uncover=True)
    neighbours = board.level.neighbours(square)
    sentences = [_state(faces, square, notation)]
    if board.level.variant:
        sentences.append(f"It has {counted(len(neighbours), 'neighbour')}")
        sentences += [_state(faces, other, notation) for other in neighbours]
    else:
        for other in neighbours:
            direction = _DIRECTIONS[other.row - square.row + 1][other.col - square.col + 1]
            sentences.append(f"{direction}, {_state(faces, other, notation)}")
    return ". ".join(sentences) + "."


def changes(before: Board, after: Board, notation: Notation) -> str:
    """Say what a move or an undo changed on the board."""
    faces = after.faces()
    sentences = []
    if opened := after.opened - before.opened:
        numbers = [square for square in opened if after.number(square)]
        read_out = [_state(faces, square, notation) for square in numbers[:_MOST_NUMBERS_READ_OUT]]
        if more := len(numbers) - len(read_out):
            read_out.append(f"and {more} more; type numbers to hear them")
        sentences.append(f"Opened {counted(len(opened), 'square')}")
        sentences.append(", ".join(read_out))
    if closed := before.opened - after.opened:
        sentences.append(f"Covered {counted(len(closed), 'square')} again")
    marked = (before.flags ^ after.flags) | (before.questions ^ after.questions)
    sentences += [_state(faces, square, notation) for square in marked]
    return "".join(f"{sentence}. " for sentence in sentences if sentence) + summary(after)


def row(board: Board, index: int, notation: Notation) -> str:
    """Read out a row. A run of like squares is said once."""
    sentences = []
    for face, run in groupby(enumerate(board.faces(uncover=True)[index]), key=lambda at: at[1]):
        first, *rest = (notation.name(Square(index, col)) for col, _ in run)
        span = f"{first} to {rest[-1]} are" if rest else f"{first} is"
        sentences.append(f"{span} {_WORDS.get(face, face)}.")
    return " ".join(sentences)


def unfinished_numbers(board: Board, notation: Notation) -> str:
    faces = board.faces()
    numbers = ", ".join(_state(faces, square, notation) for square in board.unfinished_numbers)
    return f"Unfinished numbers: {numbers or 'none'}."


def odds(risks: Risks, notation: Notation) -> str:
    """Read out the odds, from the safest squares to the riskiest."""
    by_risk = groupby(
        sorted(risks.near, key=risks.near.__getitem__), lambda at: percent(risks.near[at])
    )
    sentences = [f"{risk}: {listed(map(notation.name, squares))}." for risk, squares in by_risk]
    if risks.far is not None:
        sentences.append(f"Every other hidden square: {percent(risks.far)}.")
    if not risks.exact:
        sentences.append(risks.why_inexact)
    return " ".join(["The chance of a mine.", *sentences])


def summary(board: Board) -> str:
    return f"Mines: {board.level.mines}. Flags: {len(board.flags)}. Hidden: {len(board.hidden)}."


def _state(faces: list[str], square: Square, notation: Notation) -> str:
    face = faces[square.row][square.col]
    return f"{notation.name(square)} is {_WORDS.get(face, face)}"
