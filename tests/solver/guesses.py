"""Positions that need a guess, and slow, obvious ways to measure each dig in them."""

from collections import defaultdict
from functools import cache
from itertools import product

from minesweeper_tui import Square
from minesweeper_tui.solver.certain import Certain
from minesweeper_tui.solver.counting.chances import solve
from tests.neighbours import around
from tests.solver.by_brute_force import layouts


def needing_a_guess(positions):
    """With odds in which every certain mine is settled."""
    for position in positions:
        odds = solve(position)
        if not odds.safe:
            yield position, solve(position, Certain(odds.safe, odds.mines))


def by_number(position, square, fitting):
    """The layouts in which the square is safe, split by the number that it shows."""
    neighbours, parts = around(position.level, square), defaultdict(list)
    for mines in fitting:
        if square not in mines:
            parts[len(neighbours & mines)].append(mines)
    return list(map(tuple, parts.values()))


def wins_by_first_dig(position):
    """How many layouts perfect play wins after each dig, trying every dig that rules one out."""

    @cache
    def wins(possible):
        if len(possible) == 1:
            return 1
        splits = [by_number(position, square, possible) for square in hidden]
        return max(sum(map(wins, parts)) for parts in splits if parts != [possible])

    fitting, hidden = layouts(position), list(position.hidden)
    return {square: sum(map(wins, by_number(position, square, fitting))) for square in hidden}


def proved_safe(position, square, fitting):
    """For each layout that survives the dig, how many squares it proves safe."""
    return [
        len(set(position.hidden).difference({square}, *part))
        for part in by_number(position, square, fitting)
        for _ in part
    ]


def swaps_unseen(position, squares, mines):
    """Whether half of these squares are mines, and swapping the halves changes no other number."""
    return 2 * len(squares & mines) == len(squares) and all(
        2 * len(around(position.level, one) & squares & mines)
        == len(around(position.level, one) & squares)
        for one in set(position.level.shape.all) - mines - squares
    )


def fifty_fifties(position, square, fitting):
    """For each pair and box that the square is in, the layouts where it is a 50/50."""
    row, col = square
    for down, across in product((-1, 1), repeat=2):
        below, beside = Square(row + down, col), Square(row, col + across)
        diagonal = {square, Square(row + down, col + across)}
        for half, other in (({square}, {below}), ({square}, {beside}), (diagonal, {below, beside})):
            if (squares := half | other) <= set(position.hidden):
                yield [
                    mines
                    for mines in fitting
                    if squares & mines in (half, other) and swaps_unseen(position, squares, mines)
                ]
