"""Looking at a board, in a game or a puzzle: its picture, a square or a row."""

import re

from minesweeper_tui.console import terminal, words
from minesweeper_tui.console.notation import Notation
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.picture import picture
from minesweeper_tui.engine.square import Square


def show_board(board: Board, notation: Notation) -> None:
    terminal.show(
        picture(
            board.faces(uncover=True),
            board.level,
            len(board.flags),
            numbered=notation.numbered,
            width=terminal.width(),
            colour=terminal.coloured if terminal.in_colour() else str,
        )
    )


def look(board: Board, where: str, notation: Notation) -> Square | None:
    """Say what is at `B3` or in `row 3`. Returns the square, if it was one."""
    if not where:
        raise BadInput(f"Look where? Type look {notation.example}, or look row 3.")
    if row := re.fullmatch(r"row ?([0-9]{1,9})", where):
        index = int(row[1]) if notation.numbered else int(row[1]) - 1
        if not 0 <= index < board.level.rows:
            raise BadInput(f"There is no row {row[1]}.")
        terminal.say(words.row(board, index, notation))
        return None
    square = square_on(board, where, notation)
    terminal.say(words.look(board, square, notation))
    return square


def square_on(board: Board, text: str, notation: Notation) -> Square:
    square = notation.read(text)
    if square not in board.level.shape:
        raise BadInput(f"{notation.name(square)} is off the board. {bounds(board, notation)}")
    return square


def bounds(board: Board, notation: Notation) -> str:
    first, last = Square(0, 0), Square(board.level.rows - 1, board.level.cols - 1)
    return f"It runs from {notation.name(first)} to {notation.name(last)}."
