"""Par: a short way to clear a board, for a player who knows where the mines are.

A plan is a set of numbers to chord. Openings and chords form a *chain* where they touch, for then
one dig sets off them all. So a plan takes one click for each chord, each mine beside a chord, each
chain, and each *lone* number (one outside every opening) that no chord opens. With no chords, that
is the 3BV, and the plan only takes on chords that cost no more than they save.

Squares are `Shape` indices throughout.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

_SQUARES_BETWEEN_CHECKS = 500
_FIRST_DIG = -1  # begins a chain, as an opening does


def par_moves(
    mines: SquareSet, start: Square | None = None, check: CancelCheck | None = None
) -> list[Move]:
    """Moves that win the board, beginning at `start` if that is given and safe. Par is how many.

    It is never above the 3BV, but for one dig if `start` is a number on the edge of an opening.
    """
    board = _Map(Layout(mines), check or (lambda: None))
    first = [] if start is None or start in mines else [mines.shape.index(start)]
    # The order of ties moves the result by a click or two, so try rows and columns both ways.
    by_rows = board.numbers
    by_cols = sorted(by_rows, key=lambda at: at % mines.shape.stride)
    orders = (by_rows, by_rows[::-1], by_cols, by_cols[::-1])
    plans = (_Plan(board, first).grown(order) for order in orders)
    return min((list(_moves(board, first, chords)) for chords in plans), key=len)


class _Map:
    """The safe squares and the mines beside each square, and the board's openings."""

    def __init__(self, layout: Layout, check: CancelCheck) -> None:
        self.shape = shape = layout.mines.shape
        self.check = check
        self.lone = set((layout.safe - layout.blanks.spread()).indices())
        self.numbers = list((layout.safe - layout.blanks).indices())
        is_safe, is_mine = layout.safe.table(), layout.mines.table()
        self.safe_by: dict[int, list[int]] = {}
        self.mines_by: dict[int, list[int]] = {}
        for at in self.cancellable(list(shape.all.indices())):
            steps = shape.steps[at]
            self.safe_by[at] = [at + step for step in steps if is_safe[at + step]]
            self.mines_by[at] = [at + step for step in steps if is_mine[at + step]]
        self.openings: dict[int, list[int]] = {}
        """Each opening's blanks and the numbers round them, keyed by its first blank."""
        self.opening_at: dict[int, int] = {}
        for at in self.cancellable(list(layout.blanks.indices())):
            if at not in self.opening_at:
                self._add_opening(at)

    def cancellable(self, squares: list[int]) -> Iterator[int]:
        for done in range(0, len(squares), _SQUARES_BETWEEN_CHECKS):
            self.check()
            yield from squares[done : done + _SQUARES_BETWEEN_CHECKS]

    def _add_opening(self, opening: int) -> None:
        self.openings[opening] = squares = [opening]
        seen = {opening}
        for at in squares:
            if not self.mines_by[at]:
                self.opening_at[at] = opening
                fresh = [near for near in self.safe_by[at] if near not in seen]
                seen.update(fresh)
                squares += fresh


class _Plan:
    def __init__(self, board: _Map, first: list[int]) -> None:
        self._board = board
        self._lone = board.lone.difference(first)
        self._flags: set[int] = set()
        self._opened_by: dict[int, list[int]] = {at: [] for at in board.safe_by}
        """For each square, the openings and chords that open it."""
        self._leader: dict[int, int] = {}
        """A union-find of openings and chords, whose sets are the chains."""
        for link, squares in [*board.openings.items(), (_FIRST_DIG, first)]:
            self._leader[link] = link
            for at in squares:
                self._opened_by[at].append(link)

    def grown(self, order: list[int]) -> set[int]:
        """Add the chord that saves most, until every one would cost more than it saves."""
        board = self._board
        rank = {at: place for place, at in enumerate(order)}  # of the numbers not yet chorded
        queue: list[tuple[int, int, int, int]] = []

        def offer(at: int) -> None:
            if at in rank and (saving := self._saving(at)) >= 0:
                heappush(queue, (-saving, len(board.mines_by[at]), rank[at], at))

        for at in board.cancellable(order):
            offer(at)
        while queue:
            cost, *_, at = heappop(queue)
            if at not in rank or self._saving(at) != -cost:
                offer(at)
                continue
            board.check()
            del rank[at]
            for near in self._add(at):
                offer(near)
        return set(order).difference(rank)

    def _saving(self, at: int) -> int:
        board, links = self._board, self._opened_by[at]
        opened = len(self._lone.intersection(board.safe_by[at]))
        if at in self._lone:
            opened += 1
        flags = len([mine for mine in board.mines_by[at] if mine not in self._flags])
        chains = len(links) if len(links) < 2 else len(set(map(self._chain, links)))
        return opened - flags - 1 + (chains - 1)

    def _add(self, at: int) -> set[int]:
        """Plan this chord. Returns the squares whose own chords may now save more."""
        board = self._board
        self._leader[at] = at
        for link in self._opened_by[at]:
            self._leader[self._chain(link)] = at
        self._lone.difference_update([at], board.safe_by[at])
        helped = set(board.safe_by[at])
        for near in helped:
            self._opened_by[near].append(at)
        for mine in board.mines_by[at]:
            if mine not in self._flags:
                self._flags.add(mine)
                helped.update(board.safe_by[mine])
        return helped

    def _chain(self, link: int) -> int:
        leader = self._leader
        while leader[link] != link:
            leader[link] = leader[leader[link]]
            link = leader[link]
        return link


def _moves(board: _Map, first: list[int], chords: set[int]) -> Iterator[Move]:
    """Dig into each chain and follow it to its end, then dig the lone numbers that are left."""
    square = board.shape.square
    is_open: set[int] = set()
    flags: set[int] = set()

    def opens(dug: list[int]) -> list[int]:
        opened = []
        for at in dug:
            if at not in is_open:
                squares = board.openings[board.opening_at[at]] if at in board.opening_at else [at]
                opened += [near for near in squares if near not in is_open]
                is_open.update(squares)
        return opened

    for dig in board.cancellable([*first, *board.openings, *sorted(chords), *sorted(board.lone)]):
        if opened := opens([dig]):
            yield Move.dig(square(dig))
        for at in opened:
            if at in chords and (more := opens(board.safe_by[at])):
                unflagged = [mine for mine in board.mines_by[at] if mine not in flags]
                flags.update(unflagged)
                yield from map(Move.flag, map(square, unflagged))
                yield Move.chord(square(at))
                opened += more
