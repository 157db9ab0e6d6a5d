"""Games with times that a test chooses."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from minesweeper_tui import Level, Move, Square, deal
from minesweeper_tui.coach.review.grades import Grade, Judgement, judge
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Numbers
from tests.boards import recorded
from tests.games import winning_moves

# After A1, row 2 begins 1 1 1 1, and a 1-1 clears C3.
ONE_ONE = "...... .....* *..*.* .*..*."
# After A1: nothing is safe. A3 and B3 each risk 50%, and the squares of row 4 risk 20%.
NOTHING_SAFE = "....... .....*. *.**.*. ....*.*"
# After A4: nothing can ever tell A1 from B1, and other squares are safe.
COIN_FLIP = "*.*... ..*... ...... ...... ....*."
SIZE = Level(12, 16, 40)
# On ONE_ONE: a lucky needless guess, a safe dig, and a certain mine.
BLUNDERS = ("A1", "B3", "C3", "D3")
LOST = recorded(ONE_ONE, *BLUNDERS, start=Square(0, 0))


def timed(record, *waits):
    """The record with these waits between its events."""
    times = [0, *accumulate(waits)]
    events = tuple(event._replace(ms=ms) for event, ms in zip(record.events, times, strict=True))
    return replace(record, events=events, ms=times[-1])


def logical_game(seed, level=SIZE):
    """Always the nearest safe square, on a board that needs no guess. It places no flags."""
    at = first = Square(3, 3)
    board, events = deal(level, first, seed, True), []
    while not board.over:
        at = min(Analysis(board.position).safe, key=at.distance) if events else first
        events.append(Event.of(100 * len(events), Move.dig(at)))
        board = board.apply(Move.dig(at))
    return Record(board.mines, first, events=tuple(events), ms=events[-1].ms)


def paced_by(record, wait):
    """The record with a wait of `wait(move)` before each move."""
    return timed(record, *map(wait, pace(record).moves[1:]))


def with_pauses(level=SIZE, **pauses):
    """A steady game, but for pauses such as `move_7=3000`."""
    record = logical_game(1, level)
    return timed(record, *[pauses.get(f"move_{n + 2}", 100) for n in range(len(record.events) - 1)])


def slow_at_patterns():
    return paced_by(logical_game(1), lambda move: 100 if move.pattern == "one-number" else 4100)


def slow_traveller():
    """Only the easy moves that are far from the move before take any time."""
    return paced_by(
        logical_game(1),
        lambda move: 2010 if move.travelled and move.pattern == "one-number" else 10,
    )


def slip():
    """A quick game that is lost at move 31, on a mine that one number shows."""
    record = logical_game(1)
    position = Playback(record).board(30).position
    mine = (Numbers(position).met_by(position.hidden).spread() & position.hidden).first()
    return replace(record, events=(*record.events[:30], Event.of(3000, Move.dig(mine))))


def seeded_game(seed, level=SIZE):
    first = Square(3, 3)
    moves = winning_moves(level, first, seed)
    events = tuple(Event.of(100 * n, move) for n, move in enumerate(moves))
    return Record(deal(level, first, seed).mines, first, events=events, ms=events[-1].ms)


def mistake_after_a_pause():
    return timed(recorded(ONE_ONE, "A1", "B3", "C3", "E3"), 9000, 100, 100)


def slow_win():
    """Pauses of 3 s before a 1-2-1 at move 2, and of 5 s before move 4."""
    moves = ("A1", "D4", "E4", "B4")
    record = recorded("...... ...... .....* *.*..*", *moves, start=Square(0, 0))
    return timed(record, 3000, 200, 5000)


def reviewed(before, move):
    """A move judged by its own position alone, and its explanation."""
    analysis = Analysis(before.position)
    judgement = judge(analysis, before.targets(move))
    if before.awaits_start:
        judgement = Judgement(Grade.SAFE, move.square, Fraction(0))
    return MoveReview(before, move, judgement)
