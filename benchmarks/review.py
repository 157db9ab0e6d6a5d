"""Reviewing whole Expert games, beside ms-toollib's chances before each of their moves."""

from functools import partial
from unittest.mock import patch

from benchmarks.chances import milliseconds, peer_chances, peer_view
from benchmarks.table import compare, heading
from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.coach.review import review
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver import analysis
from minesweeper_tui.solver.chances import solve

GAMES, FIRST_SEED = 20, 7000
MOVES_PER_MISTAKE = 50
EXPERT, FIRST = LEVELS["expert"], Square(3, 3)


def won_game(seed):
    """A lucky player digs the nearest safe square, and now and then guesses without need."""
    stream, at = Stream(seed), FIRST
    board, squares = deal(EXPERT, FIRST, seed).apply(Move.dig(FIRST)), [FIRST]
    while not board.over:
        safe = solve(board.position).safe
        unproved = board.hidden - board.mines - safe
        careless = unproved and stream.below(MOVES_PER_MISTAKE) == 0
        at = min(unproved if careless or not safe else safe, key=at.distance)
        board = board.apply(Move.dig(at))
        squares.append(at)
    events = tuple(Event.of(ms, Move.dig(square)) for ms, square in enumerate(squares))
    return Record(board.mines, FIRST, events=events)


def positions_solved(record):
    """Those where single numbers don't prove the move, so that the review needs exact chances."""
    with patch.object(analysis, "solve", wraps=solve) as spy:
        list(review(record))
    return [call.args[0] for call in spy.call_args_list]


def main():
    peer = peer_chances()
    ours, every, solved = 0, [], []
    for record in map(won_game, range(FIRST_SEED, FIRST_SEED + GAMES)):
        ours += milliseconds(partial(lambda game: list(review(game)), record))
        every += [step.before.position for step in record.steps()]
        solved += positions_solved(record)
    heading()
    for label, positions in (("before every move", every), ("only where we solve", solved)):
        calls = (partial(peer, peer_view(position), EXPERT.mines) for position in positions)
        theirs = sum(map(milliseconds, calls)) / GAMES if peer else None
        work = f"Grading an Expert game; the peer {label} ({len(positions):,} positions)"
        compare(work, ours / GAMES, "ms-toollib", theirs, 0.5)


if __name__ == "__main__":
    main()
