"""Reviewing whole games: Expert beside ms-toollib's chances, and large boards beside Expert."""

import time
from functools import partial

from benchmarks.chances import milliseconds, peer_chances, peer_view
from benchmarks.table import compare, heading
from minesweeper_tui import LEVELS, Level, Move, Square, deal
from minesweeper_tui.coach.review.grader import Grader, catch_up
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.solver.incremental import Knowledge

GAMES, FIRST_SEED = 20, 7000
MOVES_PER_MISTAKE = 50
EXPERT, FIRST = LEVELS["expert"], Square(3, 3)
LARGE = (Level(100, 100, 2060), Level(255, 255, 13_400))  # as dense as Expert


def won_game(level, seed, *, careless):
    """A lucky player digs the nearest safe square, and if careless, may guess without need."""
    stream, at = Stream(seed), FIRST
    board, squares = deal(level, FIRST, seed).apply(Move.dig(FIRST)), [FIRST]
    known = Knowledge(board.position)
    while not board.over:
        catch_up(known, board)
        # Solving a large board before every move would take this player an hour.
        if level == EXPERT or not known.certain.safe:
            analysis = Analysis(board.position, None, known.certain)
            known.learn(analysis.safe, analysis.mines)
        safe = known.certain.safe
        unproved = board.hidden - board.mines - safe
        guesses = careless and unproved and stream.below(MOVES_PER_MISTAKE) == 0
        at = nearest(unproved if guesses or not safe else safe, at)
        board = board.apply(Move.dig(at))
        squares.append(at)
    events = tuple(Event.of(ms, Move.dig(square)) for ms, square in enumerate(squares))
    return Record(board.mines, FIRST, events=events)


def nearest(squares, at):
    """As `min` by distance, without listing a large board. Corners are twice as far as sides."""
    around = twice = squares.shape.only(at)
    while not around & squares:
        around, twice = around.spread(), twice.spread().spread()
    return min(twice & squares, key=at.distance)


def hard_positions(record):
    """The fewest that the peer would have to solve to grade the game.

    It is spared each move that follows by single numbers from all that it has solved before.
    """
    known = None
    for before, event, _ in list(record.steps())[1:]:
        known = settle(before.position, known)
        if event.square not in known.safe:
            yield before.position
            odds = solve(before.position, known)
            known = Certain(odds.safe, odds.mines)


def grades(record):
    """The part of a review that the peer does too. These games are all digs."""
    grader = Grader()
    return [grader.judge(before, event.square) for before, event, _ in record.steps()]


def beside_the_peer(games):
    peer, totals = peer_chances(), dict.fromkeys(("grades", "full", "losses", "every", "hard"), 0)
    every = hard = 0

    def peers(positions):
        calls = (partial(peer, peer_view(position), EXPERT.mines) for position in positions)
        return sum(map(milliseconds, calls)) if peer else 0

    # Game by game, so that both sides meet the same load on the machine.
    for record in games:
        positions = [step.before.position for step in record.steps()]
        solved = list(hard_positions(record))
        every, hard = every + len(positions), hard + len(solved)
        totals["grades"] += milliseconds(partial(grades, record))
        totals["hard"] += peers(solved)
        totals["full"] += milliseconds(partial(Summary.of, record))
        totals["losses"] += milliseconds(Summary.of(record).with_click_losses)
        totals["every"] += peers(positions)
    for work, ours, theirs, target in (
        (f"Grades; the peer before every move ({every:,} positions)", "grades", "every", 0.5),
        (f"Grades; the peer only where single numbers fail ({hard:,})", "grades", "hard", 1),
        ("Full review, with patterns and par; the peer before every move", "full", "every", 1),
        ("Its click losses, which JSON leaves out; the same peer", "losses", "every", 0.25),
    ):
        each = totals[theirs] / len(games) if peer else None
        compare(f"An Expert game. {work}", totals[ours] / len(games), "ms-toollib", each, target)


def microseconds_a_move(games):
    """Of one run, since a large game is long enough to even out a hiccup."""
    start = time.process_time()
    moves = sum(len(Summary.of(record).pace.moves) for record in games)
    return 1e6 * (time.process_time() - start) / moves


def beside_expert(experts, *, careless):
    player = f"one needless guess in {MOVES_PER_MISTAKE} moves" if careless else "no mistakes"
    for level in LARGE:
        record = won_game(level, FIRST_SEED, careless=careless)
        before, ours, after = map(microseconds_a_move, (experts, [record], experts))
        work = f"Full review of {level.rows}x{level.cols}, {player}, per move"
        compare(f"{work} ({len(record.events):,})", ours, "Expert", (before + after) / 2, 3, "µs")


def main():
    seeds = range(FIRST_SEED, FIRST_SEED + GAMES)
    games = {
        careless: [won_game(EXPERT, seed, careless=careless) for seed in seeds]
        for careless in (False, True)
    }
    heading()
    beside_the_peer(games[True])
    for careless, experts in games.items():
        beside_expert(experts, careless=careless)


if __name__ == "__main__":
    main()
