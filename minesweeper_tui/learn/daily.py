"""The daily five: the same puzzles for everyone, worked out from the date alone.

Each is the first position of its own stream to pass a test. The tests ask only for facts, such as
how many numbers it takes to prove a square safe, and never how the solver would name or explain
it. So no tuning of the solver can change a puzzle. Known-answer tests pin them.
"""

from collections.abc import Callable, Iterator
from datetime import date
from fractions import Fraction
from itertools import combinations

from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.level import Level
from minesweeper_tui.learn.guessing import GuessPuzzle
from minesweeper_tui.learn.positions import clues_of, stalled_positions
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.clues import Clue
from minesweeper_tui.solver.counting.count import count_all
from minesweeper_tui.solver.limits import SolverBudget

_LEVEL = Level(5, 10, 12)
_MOST_STEPS = 1_000_000  # far more than a board of this size can take
_LEAST_WRONG_ANSWERS = 4
_MOST_CLUES_IN_A_GUESS = 3
_LEAST_SQUARES_IN_A_GUESS = 20  # With fewer it is an endgame, where more than the risk decides.
_GOOD_GUESS, _BAD_GUESS = Fraction(2, 100), Fraction(10, 100)  # above the lowest risk


def daily_puzzle(day: date, slot: int, check: CancelCheck | None = None) -> Puzzle:
    """Find one of a date's five puzzles. `slot` counts from 0."""
    stream = Stream(f"daily five {day.year:04}-{day.month:02}-{day.day:02} {slot}")
    suits, kind = _FIVE[slot]
    for board in stalled_positions(_LEVEL, stream):
        if check:
            check()
        if suits(board):
            return kind.centred(board)
    raise AssertionError("The positions are endless.")


def is_clear_guess(board: Board) -> bool:
    """Whether nothing is certain, few numbers matter, and each square is plainly good or bad."""
    unknown = board.hidden - board.flags
    if len(unknown) < _LEAST_SQUARES_IN_A_GUESS:
        return False
    if len({clue.squares for clue in clues_of(board)}) > _MOST_CLUES_IN_A_GUESS:
        return False
    analysis = Analysis(board.position)
    if analysis.safe or analysis.mines != board.flags:
        return False
    risks = [analysis.chance(square) or 0 for square in unknown]
    lowest = min(risks)
    good = sum(risk - lowest <= _GOOD_GUESS for risk in risks)
    bad = sum(risk - lowest >= _BAD_GUESS for risk in risks)
    return good + bad == len(risks) and good <= bad


def _plain_pair(board: Board) -> bool:
    """Whether two numbers prove a square safe, and no such pair touches a flag."""
    pairs = _proofs_of(2, board)
    return bool(pairs) and not any(_touches_a_flag(board, pair) for pair in pairs)


def _reduced_pair(board: Board) -> bool:
    """Whether two numbers prove a square safe, and every such pair touches a flag."""
    pairs = _proofs_of(2, board)
    return bool(pairs) and all(_touches_a_flag(board, pair) for pair in pairs)


def _hard_pair(board: Board) -> bool:
    """Whether two numbers prove a square safe, and every such pair needs three mines or more."""
    pairs = _proofs_of(2, board)
    return bool(pairs) and all(one.mines + other.mines >= 3 for one, other in pairs)


def _three_numbers(board: Board) -> bool:
    """Whether three numbers prove a square safe, and no two settle anything."""
    clues = clues_of(board)
    if any(map(_settled, _linked(clues, 2))) or not _settled(tuple(clues)):
        return False
    return bool(_proofs_of(3, board))


def _proofs_of(size: int, board: Board) -> list[tuple[Clue, ...]]:
    """List the sets of `size` numbers that prove a square safe, or none if luck would often do."""
    proofs = [clues for clues in _linked(clues_of(board), size) if False in _settled(clues)]
    if not proofs:
        return []
    edge = board.opened.spread() & board.hidden - board.flags
    safe = Analysis(board.position).safe
    enough_wrong = len(edge - safe) >= max(_LEAST_WRONG_ANSWERS, 2 * len(safe))
    return proofs if safe <= edge and enough_wrong else []


def _linked(clues: list[Clue], size: int) -> Iterator[tuple[Clue, ...]]:
    """Every choice of two or three clues that are joined by the squares that they share."""
    for chosen in combinations(clues, size):
        pairs = combinations(chosen, 2)
        links = sum(not set(one.squares).isdisjoint(other.squares) for one, other in pairs)
        if links >= size - 1:
            yield chosen


def _settled(clues: tuple[Clue, ...]) -> list[bool]:
    """For each square that these clues settle, whether it is a mine."""
    counts = count_all(clues, SolverBudget(_MOST_STEPS))
    return [mine for count in counts for _, mine in count.certainties()]


def _touches_a_flag(board: Board, clues: tuple[Clue, ...]) -> bool:
    return bool(board.level.shape.at(clue.at for clue in clues).spread() & board.flags)


_FIVE: tuple[tuple[Callable[[Board], bool], type[Puzzle]], ...] = (
    (_plain_pair, Puzzle),
    (_reduced_pair, Puzzle),
    (_hard_pair, Puzzle),
    (is_clear_guess, GuessPuzzle),
    (_three_numbers, Puzzle),
)
