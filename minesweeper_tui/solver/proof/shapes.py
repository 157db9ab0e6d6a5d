"""Recognises the shapes that `Pattern` draws, among clues that are known to settle a square."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.proof.patterns import Pattern

_ALONG_A_WALL = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
_AT_A_CORNER = {(1, 1): Pattern.ONE_ONE_CORNER, (1, 2): Pattern.ONE_TWO_CORNER}
_LONG_ROWS = {(1, 2, 1): Pattern.ONE_TWO_ONE, (1, 2, 2, 1): Pattern.ONE_TWO_TWO_ONE}


def pair_pattern(light: Clue, heavy: Clue, stride: int) -> Pattern:
    """`light` needs no more mines than `heavy`. `stride` is the step from one row to the next."""
    along = heavy.at - light.at
    if abs(along) not in (1, stride):
        return Pattern.TWO_NUMBERS
    across = _across(along, stride)
    needs = (light.mines, heavy.mines)
    either, shared = {*light.squares, *heavy.squares}, {*light.squares} & {*heavy.squares}
    if _along_a_wall((light, heavy), stride):
        return _ALONG_A_WALL.get(needs, Pattern.TWO_NUMBERS)
    if shared in ({light.at + side, heavy.at + side} for side in (across, -across)):
        if either & {light.at - along, heavy.at + along}:
            return _AT_A_CORNER.get(needs, Pattern.TWO_NUMBERS)
        return Pattern.TWO_NUMBERS
    in_a_gap = shared in ({clue.at - across, clue.at + across} for clue in (light, heavy))
    if in_a_gap and any(clue.mines == 1 and len(clue.squares) == 2 for clue in (light, heavy)):
        return Pattern.HOLE
    return Pattern.TWO_NUMBERS


def long_row(
    one: Clue, two: Clue, clues: Mapping[int, Clue], stride: int
) -> tuple[Pattern, tuple[Clue, ...]] | None:
    """The 1-2-1 or 1-2-2-1 that starts with this 1-2, if there is one. `clues` is by `at`."""
    row: tuple[Clue, ...] = (one, two)
    while len(row) < 4 and (further := clues.get(row[-1].at + two.at - one.at)):
        row += (further,)
        pattern = _LONG_ROWS.get(tuple(clue.mines for clue in row))
        if pattern and _along_a_wall(row, stride):
            return pattern, tuple(sorted(row))
    return None


def is_triangle(clues: Sequence[Clue], stride: int) -> bool:
    touching = (1, stride - 1, stride, stride + 1)
    return len(clues) == 3 and all(abs(a.at - b.at) in touching for a, b in combinations(clues, 2))


def _along_a_wall(row: Sequence[Clue], stride: int) -> bool:
    """Whether all the squares of these side-by-side clues are in one line beside them."""
    along = row[1].at - row[0].at
    across = _across(along, stride)
    return any(
        all(
            square - side - clue.at in (-along, 0, along) for clue in row for square in clue.squares
        )
        for side in (across, -across)
    )


def _across(along: int, stride: int) -> int:
    return stride if abs(along) == 1 else 1
