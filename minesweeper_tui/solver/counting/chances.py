"""Solves a position exactly, or says why it can't."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from minesweeper_tui.engine.errors import CancelCheck, check_argument
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.certain import Certain, Numbers, settle
from minesweeper_tui.solver.counting.clues import Clue, Neighbours, by_square, overlaps, read_clues
from minesweeper_tui.solver.counting.count import (
    Contradiction,
    Count,
    components,
    contradict,
    count,
)
from minesweeper_tui.solver.counting.odds import Odds
from minesweeper_tui.solver.counting.weights import Weights
from minesweeper_tui.solver.limits import (
    ImpossiblePosition,
    OverBudget,
    PatientBudget,
    SolverBudget,
    TooTangled,
)
from minesweeper_tui.solver.phrases import the_number, the_numbers, touches
from minesweeper_tui.solver.proof.evidence import linked, trimmed

MOST_STEPS = 1_000_000
"""The bound on the work of one solve, unless a person is waiting for it."""

# With fewer clues than this, sweeping them is quicker than first trying them in pairs.
_MANY_CLUES = 120
_MOST_PAIR_ROUNDS = 4
_MOST_BLAMING_STEPS = 500_000
_MOST_NAMED = 8


def mine_chances(position: Position, *, check: CancelCheck | None = None) -> dict[Square, Fraction]:
    """Each hidden square's exact chance of a mine, with every layout that fits equally likely.

    Raises `ImpossiblePosition` if none fits, and `TooTangled` past the bound on work. Long work
    calls `check` often; it may raise to cancel.

    >>> position = Position.showing(Level(1, 6, 2), {Square.parse("B1"): 1})
    >>> {str(square): str(chance) for square, chance in mine_chances(position).items()}
    {'A1': '1/2', 'C1': '1/2', 'D1': '1/3', 'E1': '1/3', 'F1': '1/3'}
    """
    check_argument("position", position, Position, "a Position, such as board.position")
    return solve(position, check=check, budget=PatientBudget(check)).chances()


def solve(
    position: Position,
    known: Certain | None = None,
    *,
    check: CancelCheck | None = None,
    budget: SolverBudget | None = None,
) -> Odds:
    """Solve a position into `Odds`. It raises as `mine_chances` does, but gives up far sooner.

    `known` is as for `settle`, and saves time.
    """
    budget = budget or SolverBudget(MOST_STEPS, check)
    settled, counts, finished = _count_components(position, known, budget, check)
    if finished:
        with suppress(OverBudget):
            return _odds(position, settled, counts, budget)
    certain = without_total(settled, counts)
    unknown = position.hidden - certain.safe - certain.mines
    if not 0 <= position.level.mines - len(certain.mines) <= len(unknown):
        raise _total_does_not_fit(position, len(certain.mines), len(certain.mines | unknown))
    raise TooTangled(*certain)


def solve_numbers(
    position: Position, check: CancelCheck | None = None, budget: SolverBudget | None = None
) -> Certain:
    """What the numbers prove with the mine total ignored, or as much of it as the budget allows.

    Raises `ImpossiblePosition` if they disagree.
    """
    budget = budget or SolverBudget(MOST_STEPS, check)
    settled, counts, _ = _count_components(position, None, budget, check)
    return without_total(settled, counts)


def _count_components(
    position: Position, known: Certain | None, budget: SolverBudget, check: CancelCheck | None
) -> tuple[Certain, list[Count], bool]:
    """What is settled without counting, the counts, and whether the budget covered them all."""
    settled = settle(position, known)
    counts: list[Count] = []
    try:
        clues = _clues_left(position, settled, check)
        for _ in range(_MOST_PAIR_ROUNDS):
            if len(clues) < _MANY_CLUES or (more := _with_pairs(settled, clues, budget)) == settled:
                break
            settled = settle(position, more)
            clues = _clues_left(position, settled, check)
        # Smallest first, so that one tangle doesn't hide what is certain elsewhere.
        for component in sorted(components(clues, budget), key=lambda part: part.most_ways):
            counts.append(count(component, budget))
    except Contradiction as found:
        raise _numbers_disagree(position, found.clue.at, check) from None
    except OverBudget:
        return settled, counts, False
    return settled, counts, True


def without_total(settled: Certain, counts: Iterable[Count]) -> Certain:
    """The settled squares, plus those that these counts make certain without the mine total."""
    shape = settled.safe.shape
    found = [certainty for component in counts for certainty in component.certainties()]
    return Certain(
        settled.safe | shape.at(square for square, mine in found if not mine),
        settled.mines | shape.at(square for square, mine in found if mine),
    )


def _clues_left(position: Position, settled: Certain, check: CancelCheck | None) -> list[Clue]:
    """The clues about unsettled squares. Raises if some number can no longer be met."""
    unknown = position.hidden - settled.safe - settled.mines
    finished = position.opened - unknown.spread()
    if wrong := finished - Numbers(position).met_by(settled.mines):
        raise _numbers_disagree(position, next(wrong.indices()), check)
    clues = read_clues(position, unknown, settled.mines)
    for clue in clues:
        if not 0 <= clue.mines <= len(clue.squares):
            raise Contradiction(clue)
    return clues


def _with_pairs(settled: Certain, clues: list[Clue], budget: SolverBudget) -> Certain:
    shape = settled.safe.shape
    found = list(overlaps(clues, budget))
    mines = shape.at(square for overlap in found for square in overlap.mines)
    safe = shape.at(square for overlap in found for square in overlap.safe)
    return Certain(settled.safe | safe, settled.mines | mines)


def _odds(position: Position, settled: Certain, counts: list[Count], budget: SolverBudget) -> Odds:
    hidden, found = position.hidden, len(settled.mines)
    loose = len(hidden) - len(settled.safe) - found - sum(len(part.squares) for part in counts)
    weights = Weights(counts, loose, position.level.mines - found, budget)
    if not weights.possible:
        fewest = found + sum(component.fewest for component in counts)
        most = fewest + loose + sum(len(component.ways) - 1 for component in counts)
        raise _total_does_not_fit(position, fewest, most)
    return Odds(hidden, settled, weights, budget)


def _numbers_disagree(position: Position, at: int, check: CancelCheck | None) -> ImpossiblePosition:
    """Name a few numbers that can't all be right, given one where the trouble showed."""
    shape, hidden = position.level.shape, position.hidden
    room = hidden.neighbour_counts()
    for index in position.opened.indices():
        if position.table[index] > room[index]:
            number = the_number(position, shape.square(index))
            touched = counted(room[index], "hidden square")
            return _impossible(f"{number} {touches(position)} {touched}, which is too few")

    budget = SolverBudget(_MOST_BLAMING_STEPS, check)
    clues = read_clues(position, hidden, shape.none)
    suspects = linked(Neighbours(hidden).of(at), by_square(clues))
    fewest = trimmed(suspects, lambda some: contradict(some, budget))
    culprits = [shape.square(clue.at) for clue in fewest]
    named = the_numbers(position, culprits, _MOST_NAMED)
    return _impossible(f"{named} can't {'both' if len(culprits) == 2 else 'all'} be right")


def _total_does_not_fit(position: Position, fewest: int, most: int) -> ImpossiblePosition:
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
