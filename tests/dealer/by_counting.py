"""The three steps as a player takes them: by counting the numbers on show, with plain sets."""

from itertools import product

from minesweeper_tui import Square


def unsettled_by_counting(mines, first):
    """The squares that are left when no step applies."""
    shape, total = mines.shape, len(mines)
    truth, unsettled = set(mines), set(shape.all)
    numbers, found = {}, set()

    def near(square, reach):
        offsets = product(range(-reach, reach + 1), repeat=2)
        return {Square(square.row + down, square.col + right) for down, right in offsets}

    safe, certain = {first}, set()
    while safe or certain:
        assert not safe & truth
        assert certain <= truth
        numbers |= {square: len(near(square, 1) & truth) for square in safe}
        found |= certain
        unsettled -= safe | certain
        numbers = {at: number for at, number in numbers.items() if near(at, 1) & unsettled}
        needs = {
            at: (near(at, 1) & unsettled, number - len(near(at, 1) & found))
            for at, number in numbers.items()
        }
        safe, certain = set(), set()
        for squares, need in [*needs.values(), (unsettled, total - len(found))]:
            if need == 0:
                safe |= squares
            if need == len(squares):
                certain |= squares
        for at, (squares, need) in needs.items():
            for others, other_need in (needs[other] for other in near(at, 2) & needs.keys()):
                if squares & others and need - other_need == len(squares - others):
                    certain |= squares - others
                    safe |= others - squares
    return unsettled
