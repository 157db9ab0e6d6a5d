"""Reviewing whole Expert games, beside ms-toollib's chances before each of their moves."""

from functools import partial

from benchmarks.chances import milliseconds, peer_chances, peer_view
from benchmarks.table import compare, heading
from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.coach.review import review
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver.chances import solve

GAMES = 20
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


def main():
    peer = peer_chances()
    ours = theirs = moves = 0
    for record in map(won_game, range(GAMES)):
        moves += len(record.events)
        ours += milliseconds(partial(lambda game: list(review(game)), record))
        for step in record.steps() if peer else ():
            theirs += milliseconds(partial(peer, peer_view(step.before.position), EXPERT.mines))
    heading()
    work = f"Review of an Expert game, mean of {GAMES} with {moves // GAMES} moves each"
    compare(work, ours / GAMES, "ms-toollib", theirs / GAMES if peer else None, 0.5)


if __name__ == "__main__":
    main()
