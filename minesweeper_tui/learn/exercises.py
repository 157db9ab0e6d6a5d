"""Fresh puzzles: what each kind asks of a position, and the search for one that qualifies."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import islice

from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck, MinesweeperError
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.move import Action, Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.learn.clicks import ClicksPuzzle
from minesweeper_tui.learn.daily import is_clear_guess
from minesweeper_tui.learn.guessing import (
    EndgamePuzzle,
    FiftyFiftyPuzzle,
    GuessPuzzle,
    ProgressPuzzle,
    chance_of_winning,
)
from minesweeper_tui.learn.positions import clues_of, easy_positions, stalled_positions
from minesweeper_tui.learn.puzzle import ChordPuzzle, FlagPuzzle, Puzzle, ready_to_chord
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting.clues import Clue, Overlap, distinct, overlaps
from minesweeper_tui.solver.guessing.guess import GainKind, GuessRule
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.proof.patterns import Pattern, pair_pattern
from minesweeper_tui.solver.proof.reasoning import ways_forward

# Five rows leave room for words in the smallest terminal. Deep logic is commoner among more mines.
_SPARSE, _USUAL, _DENSE = Level(5, 8, 7), Level(5, 8, 9), Level(5, 8, 11)
_MADE_OF_ONE_TWOS = (Pattern.ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE)
_MOST_POSITIONS = 200_000
_MOST_PAIR_STEPS = 100_000
_MOST_PROOF_STEPS = 8
_LEAST_WRONG_ANSWERS = 3
_MOST_TO_OPEN = 6
_MOST_MINES_FOR_A_BEGINNER = 3
_MOST_CLUES_IN_A_LESSONS_GUESS = 3
_MOST_SQUARES_IN_AN_ENDGAME = 5
_LEAST_PROGRESS_GAINED = Fraction(1, 5)


@dataclass(frozen=True)
class Exercise:
    kind: type[Puzzle]
    suits: Callable[[Board], bool]
    positions: Callable[[Level, Stream], Iterator[Board]] = stalled_positions
    level: Level = _USUAL
    flagged: bool = True
    """Whether the mines that one number proves come flagged."""

    def find(self, seed: int | str, check: CancelCheck | None = None) -> Puzzle:
        for board in islice(self.positions(self.level, Stream(seed)), _MOST_POSITIONS):
            if check:
                check()
            if self.suits(board):
                return self.kind.centred(board if self.flagged else _unflagged(board))
        raise MinesweeperError("No board of this kind turned up. Go back, and try again.")


def of_pattern(pattern: Pattern, *, reduced: bool | None = None) -> Exercise:
    """Make a pattern's exercise. `reduced` says if its numbers must, or mustn't, touch a mine."""
    if pattern is Pattern.ONE_NUMBER:
        return replace(READING, flagged=False)
    level = _DENSE if pattern in (Pattern.CHAIN, Pattern.SUPPOSING) else _USUAL
    return Exercise(Puzzle, partial(_takes_pattern, pattern, reduced), level=level)


def easiest_first(pattern: Pattern) -> tuple[Exercise, ...]:
    """Make a lesson's three exercises. In the first, no number has two mines to take off."""
    usual = of_pattern(pattern)

    def is_gentle(board: Board) -> bool:
        return usual.suits(board) and all(_taken_off(pair, board) <= 1 for pair in _pairs(board))

    return replace(usual, suits=is_gentle), usual, usual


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


def _takes_pattern(pattern: Pattern, reduced: bool | None, board: Board) -> bool:
    # The cheapest tests go first: few positions get as far as a proof.
    position, pairs = board.position, _pairs(board)
    shapes = {pair_pattern(pair.light, pair.heavy, board.level.shape) for pair in pairs}
    by_pairs = pattern.rank <= Pattern.TWO_NUMBERS.rank
    wanted = Pattern.ONE_TWO if pattern in _MADE_OF_ONE_TWOS else pattern
    if shapes != ({wanted} if by_pairs else set()):
        return False
    if reduced is not None and any(bool(_taken_off(pair, board)) != reduced for pair in pairs):
        return False
    if by_pairs and list(ways_forward(position)) != [pattern]:
        return False
    analysis = Analysis(position)
    if not analysis.safe or len(board.hidden - board.flags - analysis.safe) < _LEAST_WRONG_ANSWERS:
        return False
    needs_total = bool(analysis.safe - analysis.without_total())
    return needs_total == (pattern is Pattern.MINE_COUNT) and is_only_way(pattern, analysis, board)


def _pairs(board: Board) -> list[Overlap]:
    return list(overlaps(clues_of(board), SolverBudget(_MOST_PAIR_STEPS)))


def _taken_off(pair: Overlap, board: Board) -> int:
    """Count the known mines of whichever of these two numbers has more."""
    return max(board.position.table[clue.at] - clue.mines for clue in (pair.light, pair.heavy))


def _takes_one_number(board: Board) -> bool:
    """Whether one number at a time proves a few squares safe, and nothing else proves any."""
    if len(board.flags) > _MOST_MINES_FOR_A_BEGINNER:
        return False
    safe = settle(board.position).safe
    risky = (board.opened.spread() & board.hidden) - board.flags - safe
    if len(safe) > _MOST_TO_OPEN or len(risky) < _LEAST_WRONG_ANSWERS:
        return False
    return is_only_way(Pattern.ONE_NUMBER, Analysis(board.position), board)


def _unflagged(board: Board) -> Board:
    return replace(board, flags=board.flags.shape.none)


def _has_plain_mines(board: Board) -> bool:
    few = 0 < len(board.flags) <= _MOST_MINES_FOR_A_BEGINNER
    return few and Analysis(board.position).mines == board.flags


def _has_a_chord(board: Board) -> bool:
    opens = (len(board.targets(Move.chord(number))) for number in ready_to_chord(board))
    return max(opens, default=0) > 2 and _takes_one_number(board)


def _saves_clicks(board: Board, *, by_chording: bool) -> bool:
    """Whether chording beats digging here or, if not `by_chording`, no flag pays for itself."""
    assert board.layout
    puzzle = ClicksPuzzle(_unflagged(board))
    safe = puzzle.certain.safe
    # A blank would open other squares for nothing, which the player can't foresee.
    if len(safe) < 2 or safe & board.layout.blanks or not _takes_one_number(board):
        return False
    if by_chording:
        return len(puzzle.plan) < len(safe)
    return all(move.action is Action.DIG for move in puzzle.plan)


def _two_numbers_open(level: Level, stream: Stream) -> Iterator[Board]:
    """Yield boards with so little open that the odds can be worked out by hand."""
    for mines in random_layouts(level, level.centre, stream):
        board = Board.laid(mines)
        numbers = list((mines.spread() - mines).indices())
        yield replace(board, opened=level.shape.at(stream.sample(numbers, 2)))


def _few_clues(board: Board) -> list[Clue]:
    """List the board's clues, or none if there are too many to weigh in one's head."""
    clues = distinct(clues_of(board))
    return clues if len(clues) <= _MOST_CLUES_IN_A_LESSONS_GUESS else []


def _must_guess(board: Board) -> Analysis | None:
    """Return the position's analysis if nothing is certain but the flags, and otherwise None."""
    analysis = Analysis(board.position)
    return analysis if not analysis.safe and analysis.mines == board.flags else None


def _takes_lowest_risk(board: Board, *, overlapping: bool) -> bool:
    """Whether the best guess is plainly the safest, in groups that overlap or not, as asked."""
    squares = [square for clue in _few_clues(board) for square in clue.squares]
    if not squares or (len(set(squares)) < len(squares)) != overlapping:
        return False
    if not is_clear_guess(board):
        return False
    guess = Analysis(board.position).chosen_guess
    beside_a_number = guess.square in board.opened.spread()
    return guess.rule is GuessRule.LOWEST_RISK and (beside_a_number or not overlapping)


def _has_a_fifty_fifty(board: Board) -> bool:
    """Whether one number shows a 50/50 of two squares, so that it takes no counting to see."""
    unknown = board.hidden - board.flags
    pairs = {clue.squares for clue in _few_clues(board) if len(clue.squares) == 2}
    if not pairs or len(unknown) < 2 + _LEAST_WRONG_ANSWERS or not (analysis := _must_guess(board)):
        return False
    forced = board.level.shape.of(filter(analysis.fifty_fifty, unknown))
    return tuple(forced.indices()) in pairs and analysis.guess() in forced


def _takes_progress(board: Board) -> bool:
    if not (_few_clues(board) and (analysis := _must_guess(board))):
        return False
    gain = analysis.chosen_guess.gain
    if gain is None or gain.kind is not GainKind.SAFE_SQUARE:
        return False
    return gain.figure - gain.safest_figure >= _LEAST_PROGRESS_GAINED


def _is_an_endgame(board: Board) -> bool:
    """Whether the squares that win most often are some, but not all, of the safest."""
    unknown = board.hidden - board.flags
    if len(unknown) > _MOST_SQUARES_IN_AN_ENDGAME or not (analysis := _must_guess(board)):
        return False
    assert analysis.odds
    wins = {square: chance_of_winning(analysis, square) for square in unknown}
    best = {square for square in unknown if wins[square] == max(wins.values())}
    return analysis.guess() in best and best < set(analysis.odds.at_chance(analysis.odds.lowest))


def _easy(kind: type[Puzzle], suits: Callable[[Board], bool], *, flagged: bool) -> Exercise:
    return Exercise(kind, suits, easy_positions, _SPARSE, flagged)


READING = _easy(Puzzle, _takes_one_number, flagged=True)
FLAGGING = _easy(FlagPuzzle, _has_plain_mines, flagged=False)
CHORDING = _easy(ChordPuzzle, _has_a_chord, flagged=True)
CHORDS_THAT_PAY = _easy(ClicksPuzzle, partial(_saves_clicks, by_chording=True), flagged=False)
FLAGS_THAT_DO_NOT_PAY = replace(CHORDS_THAT_PAY, suits=partial(_saves_clicks, by_chording=False))
GUESSING = Exercise(GuessPuzzle, is_clear_guess)
SEPARATE_GROUPS = Exercise(
    GuessPuzzle, partial(_takes_lowest_risk, overlapping=False), _two_numbers_open
)
OVERLAPPING_GROUPS = Exercise(
    GuessPuzzle, partial(_takes_lowest_risk, overlapping=True), _two_numbers_open
)
FIFTY_FIFTY = Exercise(FiftyFiftyPuzzle, _has_a_fifty_fifty)
PROGRESS = Exercise(ProgressPuzzle, _takes_progress, _two_numbers_open)
ENDGAME = Exercise(EndgamePuzzle, _is_an_endgame)
