"""The three steps as a player takes them: by counting the numbers on show, with plain sets."""

from functools import cache
from itertools import product

from minesweeper_tui import Square


@cache
def near(square, reach):
    offsets = product(range(-reach, reach + 1), repeat=2)
    return {Square(square.row + down, square.col + right) for down, right in offsets}


class Counting:
    def __init__(self, mines, first):
        self.rows, self.cols, self.total = mines.shape.rows, mines.shape.cols, len(mines)
        self._truth, self.unsettled = set(mines), set(mines.shape.all)
        self.numbers, self._found, self._unfinished = {}, set(), set()
        self.settle({first}, set())

    def settle(self, safe, certain):
        assert not safe & self._truth
        assert certain <= self._truth
        self.numbers |= {square: len(near(square, 1) & self._truth) for square in safe}
        self._found |= certain
        self.unsettled -= safe | certain
        self._unfinished = {at for at in self._unfinished | safe if near(at, 1) & self.unsettled}

    def clears(self, pairs=True, total=True):
        """Take steps until none applies, and say whether every safe square is open."""
        while any(step := self._step(pairs, total)):
            self.settle(*step)
        return self.unsettled <= self._truth

    def _step(self, pairs, total):
        needs = {
            at: (near(at, 1) & self.unsettled, self.numbers[at] - len(near(at, 1) & self._found))
            for at in self._unfinished
        }
        counts = [(self.unsettled, self.total - len(self._found))] if total else []
        safe, certain = set(), set()
        for squares, need in [*needs.values(), *counts]:
            if need == 0:
                safe |= squares
            if need == len(squares):
                certain |= squares
        if safe or certain or not pairs:
            return safe, certain
        for at, (squares, need) in needs.items():
            for others, other_need in (needs[other] for other in near(at, 2) & needs.keys()):
                if squares & others and need - other_need == len(squares - others):
                    certain |= squares - others
                    safe |= others - squares
        return safe, certain


def unsettled_by_counting(mines, first):
    """The squares that are left when no step applies."""
    player = Counting(mines, first)
    player.clears()
    return player.unsettled
