"""Fresh puzzles: what each kind asks of a position, and the search for one that qualifies."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import islice
from random import Random

from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.engine.level import PRESETS, Level
from minesweeper_tui.engine.move import Action, Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.learn.clicks import ClicksPuzzle
from minesweeper_tui.learn.cutting import positions
from minesweeper_tui.learn.guessing import (
    FiftyFiftyPuzzle,
    GuessPuzzle,
    forced_pairs,
    separate_groups,
)
from minesweeper_tui.learn.puzzle import ChordPuzzle, FlagPuzzle, Puzzle, ready_to_chord
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting.clues import Overlap, overlaps, read_clues
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.proof.patterns import Pattern, pair_pattern
from minesweeper_tui.solver.proof.reasoning import ways_forward

_SPARSE, _EXPERT, _DENSE = PRESETS["intermediate"], PRESETS["expert"], Level(16, 30, 125)
_MADE_OF_ONE_TWOS = (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE)
_MOST_POSITIONS = 200_000
_MOST_PAIR_STEPS = 100_000
_MOST_PROOF_STEPS = 8
_LEAST_WRONG_ANSWERS = 3
_MOST_TO_OPEN = 6
_MOST_MINES_FOR_A_BEGINNER = 3
_LEAST_RISK_SAVED = Fraction(1, 10)


@dataclass(frozen=True)
class Exercise:
    pose: Callable[[Board], Puzzle | None]
    """The puzzle in a position, if it has one of this kind."""
    level: Level = _EXPERT
    """Of the deals that are cut up. Deep logic is commoner among more mines."""

    def find(self, seed: int, check: CancelCheck | None = None) -> Puzzle:
        for board in islice(positions(self.level, Random(seed)), _MOST_POSITIONS):
            if check:
                check()
            if puzzle := self.pose(board):
                return replace(puzzle, focus=min(board.opened, key=board.level.centre.distance))
        raise MinesweeperError("No board of this kind turned up. Go back, and try again.")


def of_pattern(pattern: Pattern, *, reduced: bool | None = None) -> Exercise:
    """`reduced` says whether its numbers must, or must not, touch a known mine."""
    if pattern is Pattern.ONE_NUMBER:
        return Exercise(lambda board: _one_number(board) and Puzzle(_unflagged(board)), _SPARSE)
    level = _DENSE if pattern is Pattern.SUPPOSING else _EXPERT
    return Exercise(partial(_pattern, pattern, reduced), level)


def is_only_way(pattern: Pattern, analysis: Analysis, board: Board) -> bool:
    """Whether this pattern proves a square safe, and every proof beyond the flags rests on it."""

    def rests_on_it(square: Square) -> bool:
        argument = analysis.prove(square)
        assert argument
        used = {proof.pattern for proof in (argument.claim, *argument.supports)}
        return used - {Pattern.ONE_NUMBER} == {pattern} - {Pattern.ONE_NUMBER}

    simplest = analysis.simplest_safe()
    return (
        simplest is not None
        and simplest.claim.pattern is pattern
        and len(simplest.claim.steps()) <= _MOST_PROOF_STEPS
        and all(map(rests_on_it, analysis.safe | analysis.mines - board.flags))
    )


def _pattern(pattern: Pattern, reduced: bool | None, board: Board) -> Puzzle | None:
    position = board.position
    if settle(position).safe:
        return None
    # The cheapest tests go first: few positions get as far as a proof.
    clues = read_clues(position, board.hidden - board.flags, board.flags)
    pairs = list(overlaps(clues, SolverBudget(_MOST_PAIR_STEPS)))
    shapes = {pair_pattern(pair.light, pair.heavy, board.level.shape.stride) for pair in pairs}
    by_pairs = pattern.rank <= Pattern.TWO_NUMBERS.rank
    if shapes != (
        {Pattern.ONE_TWO if pattern in _MADE_OF_ONE_TWOS else pattern} if by_pairs else set()
    ):
        return None
    if reduced is not None and any(_is_reduced(pair, board) != reduced for pair in pairs):
        return None
    if by_pairs and list(ways_forward(position)) != [pattern]:
        return None
    analysis = Analysis(position)
    if not analysis.safe or len(board.hidden - board.flags - analysis.safe) < _LEAST_WRONG_ANSWERS:
        return None
    if bool(analysis.safe - analysis.without_total()) != (pattern is Pattern.MINE_COUNT):
        return None
    return Puzzle(board) if is_only_way(pattern, analysis, board) else None


def _is_reduced(pair: Overlap, board: Board) -> bool:
    shown = board.position.table
    return any(clue.mines < shown[clue.at] for clue in (pair.light, pair.heavy))


def _one_number(board: Board) -> Puzzle | None:
    """A few squares are safe by one number, and no other reasoning finds anything."""
    if len(board.flags) > _MOST_MINES_FOR_A_BEGINNER:
        return None
    safe = settle(board.position).safe
    risky = (board.opened.spread() & board.hidden) - board.flags - safe
    if not 0 < len(safe) <= _MOST_TO_OPEN or len(risky) < _LEAST_WRONG_ANSWERS:
        return None
    only = is_only_way(Pattern.ONE_NUMBER, Analysis(board.position), board)
    return Puzzle(board) if only else None


def _unflagged(board: Board) -> Board:
    return replace(board, flags=board.flags.shape.none)


def _flags(board: Board) -> Puzzle | None:
    if (
        0 < len(board.flags) <= _MOST_MINES_FOR_A_BEGINNER
        and Analysis(board.position).mines == board.flags
    ):
        return FlagPuzzle(_unflagged(board))
    return None


def _chord(board: Board) -> Puzzle | None:
    opens = (len(board.targets(Move.chord(number))) for number in ready_to_chord(board))
    return ChordPuzzle(board) if max(opens, default=0) > 2 and _one_number(board) else None


def _clicks(board: Board, *, chord: bool) -> Puzzle | None:
    """With `chord`, one flag and its chords beat digging. Without, no flag pays for itself."""
    assert board.layout
    puzzle = ClicksPuzzle(_unflagged(board))
    safe = puzzle.certain.safe
    # A blank would open other squares for nothing, which the player can't foresee.
    if not 1 < len(safe) <= _MOST_TO_OPEN or safe & board.layout.blanks or not _one_number(board):
        return None
    if chord:
        return puzzle if len(puzzle.plan) < len(safe) else None
    return puzzle if all(move.action is Action.DIG for move in puzzle.plan) else None


def _guess(board: Board) -> Puzzle | None:
    if not separate_groups(board) or (analysis := Analysis(board.position)).safe:
        return None
    if analysis.mines != board.flags:
        return None
    lowest, *higher = sorted({analysis.chance(at) or 0 for at in board.hidden - board.flags})
    clear = higher and higher[0] - lowest >= _LEAST_RISK_SAVED
    return GuessPuzzle(board) if clear and not forced_pairs(analysis) else None


def _fifty_fifty(board: Board) -> Puzzle | None:
    """One number shows the pair, so that it takes no counting to see it."""
    shape = board.level.shape
    for clue in read_clues(board.position, board.hidden - board.flags, board.flags):
        if (clue.mines, len(clue.squares)) != (1, 2):
            continue
        pair = shape.at(clue.squares)
        one, other = (shape.neighbours(at) - board.flags - pair for at in pair)
        if one == other:
            analysis = Analysis(board.position)
            stuck = not analysis.safe and analysis.mines == board.flags
            return FiftyFiftyPuzzle(board) if stuck and forced_pairs(analysis) == [*pair] else None
    return None


READING = Exercise(_one_number, _SPARSE)
FLAGGING = Exercise(_flags, _SPARSE)
CHORDING = Exercise(_chord, _SPARSE)
CHORDS_THAT_PAY = Exercise(partial(_clicks, chord=True), _SPARSE)
FLAGS_THAT_DO_NOT_PAY = Exercise(partial(_clicks, chord=False), _SPARSE)
GUESSING = Exercise(_guess)
FIFTY_FIFTY = Exercise(_fifty_fifty)
