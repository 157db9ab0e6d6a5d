"""What pairs of numbers settle, for a dealer that knows the mines. Sets are `SquareSet.bits`.

Two numbers settle the squares that they don't share if one's are all mines and the other's all
safe. Each function is given the numbers, the unsettled mines and the unsettled safe squares, when
no single number can settle any more. It may return squares that are settled already.
"""

from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.squareset import SquareSet

_REACH = (-2, -1, 0, 1, 2)
_PARTNERS = [(down, right) for down in _REACH for right in _REACH if down or right]


def settled_by_pairs(shape: Shape, numbers: int, mines: int, safe: int) -> int:
    """For any variant, a number at a time."""
    steps, found = shape.steps, set[int]()
    is_mine, is_safe = SquareSet(shape, mines).table(), SquareSet(shape, safe).table()
    mines_by, safe_by = {}, {}
    for at in SquareSet(shape, numbers).indices():
        mines_by[at] = {at + step for step in steps[at] if is_mine[at + step]}
        safe_by[at] = {at + step for step in steps[at] if is_safe[at + step]}
    for heavy, its_safe in safe_by.items():
        # A partner shares all of this number's safe squares, so it touches any one of them.
        shared = next(iter(its_safe))
        for light in (shared + step for step in steps[shared]):
            if (
                light in safe_by
                and its_safe <= safe_by[light]
                and mines_by[light] <= mines_by[heavy]
            ):
                found |= (safe_by[light] - its_safe) | (mines_by[heavy] - mines_by[light])
    return shape.at(found).bits


def settled_by_ordinary_pairs(shape: Shape, numbers: int, mines: int, safe: int) -> int:
    """For the ordinary board, every number at once, which is several times quicker."""
    stride = shape.stride
    rows, cols = _Axis(stride, 1), _Axis(1, stride)
    full_rows, full_cols = rows.free_of(safe, numbers), cols.free_of(safe, numbers)
    empty_rows, empty_cols = rows.free_of(mines, numbers), cols.free_of(mines, numbers)
    by_rows, by_cols = dict.fromkeys(_REACH, 0), dict.fromkeys(_REACH, 0)
    for down, right in _PARTNERS:
        full = full_rows[down] & full_cols[right]
        if not full:
            continue
        empty = empty_rows[-down] & empty_cols[-right]
        apart = down * stride + right
        full &= empty >> apart if apart > 0 else empty << -apart
        if full:
            empty = full << apart if apart > 0 else full >> -apart
            by_rows[down] |= full
            by_cols[right] |= full
            by_rows[-down] |= empty
            by_cols[-right] |= empty
    return rows.strips(by_rows) | cols.strips(by_cols)


class _Axis:
    """Rows or columns, and the strip of a 3x3 block that a block further along them misses.

        partner 1 along     partner 2 along
          s . . .             s s . . .
          s A B .             s A . B .        s, and A itself at 2: the strip of A
          s . . .             s s . . .

    A diagonal partner misses one strip on each axis.
    """

    def __init__(self, along: int, across: int) -> None:
        self._along, self._across = along, across

    def free_of(self, squares: int, numbers: int) -> dict[int, int]:
        """For each distance to a partner, the numbers whose strip has none of these squares."""
        level = squares | squares << self._across | squares >> self._across
        behind = numbers ^ (numbers & level << self._along)
        ahead = numbers ^ (numbers & level >> self._along)
        beside = numbers ^ (numbers & level)
        return {-2: ahead & beside, -1: ahead, 0: numbers, 1: behind, 2: behind & beside}

    def strips(self, numbers: dict[int, int]) -> int:
        """The strips of these numbers, which are keyed by the distance to their partner."""
        behind = (numbers[1] | numbers[2]) >> self._along
        ahead = (numbers[-1] | numbers[-2]) << self._along
        middles = behind | ahead | numbers[2] | numbers[-2]
        return middles | middles << self._across | middles >> self._across
