"""Positions for the solver's tests, and slow, obvious ways to get their right answers."""

import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

from minesweeper_tui import Board, Level, Move, Position, Square, Status, deal
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting.chances import solve
from tests.neighbours import around


def showing(drawing, mines):
    """`#` is hidden, `.` is blank, and a digit is itself."""
    rows = drawing.split()
    numbers = {
        Square(row, col): int(symbol.replace(".", "0"))
        for row, line in enumerate(rows)
        for col, symbol in enumerate(line)
        if symbol != "#"
    }
    return Position.showing(Level(len(rows), len(rows[0]), mines), numbers)


def position_of(drawing):
    """`*` is a hidden mine, `#` is hidden and safe, `?` is the square to prove, and `.` is open."""
    rows = drawing.split()
    symbols = {Square(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row)}
    mines = {square for square, symbol in symbols.items() if symbol == "*"}
    level = Level(len(rows), len(rows[0]), len(mines))
    numbers = {at: len(around(level, at) & mines) for at in symbols if symbols[at] == "."}
    return Position.showing(level, numbers), next(at for at in symbols if symbols[at] == "?")


def scattered(level, opened, rng):
    """A random layout with this many of its safe squares open, anywhere at all."""
    squares = list(level.shape.all)
    rng.shuffle(squares)
    mines = set(squares[: level.mines])
    shown = squares[level.mines :][:opened]
    return Position.showing(level, {at: len(around(level, at) & mines) for at in shown})


def lattice(side):
    """A 2 on every other square of every other row: one component, as wide as it is long."""
    numbers = {Square(row, col): 2 for row in range(1, side, 2) for col in range(1, side, 2)}
    return Position.showing(Level(side, side, side * side // 5), numbers)


def small_positions(count, seed, most_hidden=12, variant=None):
    rng = random.Random(seed)
    for _ in range(count):
        rows, cols = rng.randint(1, 5), rng.randint(2, 6)
        hidden = rng.randint(2, min(most_hidden, rows * cols))
        level = Level(rows, cols, rng.randrange(hidden), variant)
        yield scattered(level, rows * cols - hidden, rng)


def played_positions(level, seeds):
    """From lucky games: the position each time that single numbers run out, and one in between."""
    for seed in seeds:
        board = deal(level, Square(2, 2), seed).apply(Move.parse("C3"))
        while board.status is Status.PLAYING:
            position = board.position
            yield position
            if safe := settle(position).safe:
                while safe:
                    board = dug(board, safe)
                    safe = settle(board.position).safe
            else:
                board = dug(board, [min(board.hidden - board.mines, key=solve(position).risk)])


def dug(board: Board, squares):
    for square in squares:
        if square not in board.opened:
            board = board.apply(Move.parse(str(square)))
    return board


def layouts(position):
    needs = [(around(position.level, at), position.number(at)) for at in position.opened]
    return [
        mines
        for mines in map(frozenset, combinations(position.hidden, position.level.mines))
        if all(len(squares & mines) == number for squares, number in needs)
    ]


def chances(position):
    fitting = layouts(position)
    mined = Counter(square for mines in fitting for square in mines)
    return {square: Fraction(mined[square], len(fitting)) for square in position.hidden}


def can_be(position, numbers, facts, *, use_total=False):
    """Whether any layout fits just these numbers, and `facts`: 1 for a mine, 0 for none."""
    hidden = set(position.hidden)
    needs = [(around(position.level, at) & hidden, position.number(at)) for at in numbers]

    def extend(laid, needs):
        if not needs:
            left = position.level.mines - sum(laid.values())
            return not use_total or 0 <= left <= len(hidden) - len(laid)
        needs = sorted(needs, key=lambda need: len(need[0] - laid.keys()))
        squares, number = needs[0]
        free = sorted(squares - laid.keys())
        lacking = number - sum(laid.get(square, 0) for square in squares)
        return lacking >= 0 and any(
            extend(laid | {square: int(square in chosen) for square in free}, needs[1:])
            for chosen in combinations(free, lacking)
        )

    return extend(facts, needs)


def proves(position, square, mine, numbers, mines=(), *, use_total=False):
    facts = dict.fromkeys(mines, 1) | {square: int(not mine)}
    return not can_be(position, numbers, facts, use_total=use_total)
