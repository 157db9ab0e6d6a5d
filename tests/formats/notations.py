"""Seeded random boards and positions, written in random notations."""

import json
import random

from minesweeper_tui import Board, Level, Move
from minesweeper_tui.engine.square import column_name

KEYCAPS = [f"{number}\ufe0f\u20e3" for number in range(9)]
SEPARATORS = ["", " ", "  ", "\t", ",", ", ", ";", "|", " | "]


def random_board(chance, smallest=4):
    rows, cols = (chance.randint(smallest, chance.choice([6, 6, 13])) for _ in range(2))
    shape = Level(rows, cols, 0).shape
    count = chance.randint(1, max(1, rows * cols // chance.choice([3, 5, 8])))
    return Board.laid(shape.of(chance.sample(list(shape.all), count)))


def written_board(seed, smallest=4):
    chance = random.Random(seed)
    board = random_board(chance, smallest)
    mine = chance.choice(["*", "x", "X", "M", "#", "1", "9", "-1", "\U0001f4a3"])
    numbers = [chance.choice(["0", "0", ".", "-", "_"]), *"12345678"]
    if mine == "1" or chance.random() < 0.5:
        numbers = numbers[:1] * 9
    elif mine == "\U0001f4a3":
        numbers = KEYCAPS

    def symbol(square):
        return mine if square in board.mines else numbers[board.number(square)]

    return board, _written(chance, board, symbol, needs_total=False)[0]


def written_position(seed, smallest=4):
    """The board in play, its text, and the total if the text doesn't give it."""
    chance = random.Random(seed)
    while True:
        board = random_board(chance, smallest)
        for square in chance.sample(list(board.layout.safe), min(3, len(board.layout.safe))):
            if square in board.hidden and not board.over:
                board = board.apply(Move.dig(square))
        if not board.over:
            break
    for square in board.hidden:
        if chance.random() < (0.3 if square in board.mines else 0.01):
            board = board.apply(Move.flag(square))
    hidden, flag = chance.choice("#?xX-_."), chance.choice("F!*m")
    numbers = [chance.choice(["0", "0", "-" if hidden == "." else "."]), *"12345678"]
    if chance.random() < 0.15:
        hidden, flag, numbers = chance.choice(
            [("\u2b1c", "\U0001f6a9", KEYCAPS), ("10", "11", "012345678")]
        )

    def symbol(square):
        if square in board.opened:
            return numbers[board.number(square)]
        return flag if square in board.flags else hidden

    text, has_total = _written(chance, board, symbol, needs_total=True)
    return board, text, None if has_total else board.level.mines


def _written(chance, board, symbol, *, needs_total):
    level = board.level
    cells = [symbol(square) for square in level.shape.all]
    grid = [cells[at : at + level.cols] for at in range(0, len(cells), level.cols)]
    long = any(len(cell) == 2 for cell in cells)
    separator = chance.choice(SEPARATORS[long:])
    lines = _array(chance, grid) if chance.random() < 0.15 else _table(chance, grid, separator)
    size, total = f"{level.rows} {level.cols}", level.mines
    with_total = [f"Mines: {total}", f"{size} {total}", f"{level.cols}x{level.rows}x{total}"]
    with_total += [str(total), f"{level.rows}x{level.cols}, {total} mines"]
    if needs_total:
        with_total.append(f"Remaining mines: {total - len(board.flags)}")
    heading = chance.choice([*with_total, size, f"{level.rows},{level.cols}", "", "", "A puzzle"])
    return "\n".join([*filter(None, [heading]), *lines, ""]), heading in with_total


def _array(chance, grid):
    if all(cell.lstrip("-").isdigit() and cell.isascii() for row in grid for cell in row):
        grid = [[int(cell) for cell in row] for row in grid]
    text = json.dumps(
        grid, indent=chance.choice([None, None, 2]), ensure_ascii=chance.random() < 0.5
    )
    return [text.replace("], ", chance.choice(["], ", "],\n "]))]


def _table(chance, grid, separator):
    frame = "|" if "|" in separator and chance.random() < 0.5 else ""
    first = chance.choice([None, None, 0, 1])
    row_labels = first is not None and chance.random() < 0.8
    rows = [list(row) for row in grid]
    if first is not None and chance.random() < 0.8:
        name = chance.choice([column_name, *[lambda col: str(col + first)] * 3])
        labels = [name(col) for col in range(len(grid[0]))]
        rows.insert(0, labels if separator else [label[-1] for label in labels])
    lines = [separator.join(row) for row in rows]
    if row_labels:
        gap = chance.choice([separator or " ", separator or " ", " | ", ": "])
        names = ["", *range(first, first + len(grid))][-len(lines) :]
        lines = [f"{name:>2}{gap}{line}" for name, line in zip(names, lines, strict=True)]
    lines = [f"{frame}{line}{frame}" for line in lines]
    if len(lines) > len(grid) and separator and chance.random() < 0.3:
        lines.insert(1, chance.choice("-=") * len(lines[0]))
    return lines
