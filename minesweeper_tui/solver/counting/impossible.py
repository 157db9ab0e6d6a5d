"""Says what is wrong with a position that no layout fits."""

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.counting.clues import Neighbours, by_square, read_clues
from minesweeper_tui.solver.counting.count import contradict
from minesweeper_tui.solver.limits import ImpossiblePosition, SolverBudget
from minesweeper_tui.solver.phrases import the_number, the_numbers
from minesweeper_tui.solver.proof.evidence import linked, needed

_MOST_STEPS = 500_000
_MOST_NAMED = 8


def numbers_disagree(position: Position, at: int, check: CancelCheck | None) -> ImpossiblePosition:
    """Name a few numbers that can't all be right, given one where the trouble showed."""
    shape, hidden = position.level.shape, position.hidden
    room = hidden.neighbour_counts()
    for index in position.opened.indices():
        if position.table[index] > room[index]:
            number = the_number(position, shape.square(index))
            touched = counted(room[index], "hidden square")
            return _impossible(f"{number} touches {touched}, which is too few")

    budget = SolverBudget(_MOST_STEPS, check)
    clues = read_clues(position, hidden, shape.none)
    suspects = linked(Neighbours(hidden).of(at), by_square(clues))
    fewest = needed(suspects, lambda some: contradict(some, budget))
    culprits = [shape.square(clue.at) for clue in fewest]
    named = the_numbers(position, culprits, _MOST_NAMED)
    return _impossible(f"{named} can't {'both' if len(culprits) == 2 else 'all'} be right")


def total_does_not_fit(position: Position, fewest: int, most: int) -> ImpossiblePosition:
    total = position.level.mines
    if total < fewest:
        trouble = f"the numbers need at least {fewest:,}"
    elif total > most:
        trouble = f"there is room for at most {most:,}"
    else:
        trouble = "no way to meet the numbers uses exactly that many"
    return _impossible(f"the total is {counted(total, 'mine')}, but {trouble}")


def _impossible(trouble: str) -> ImpossiblePosition:
    return ImpossiblePosition(f"This position is impossible: {trouble}.")
