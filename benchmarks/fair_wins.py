"""A player who digs a safe square whenever there is one wins every fair game."""

import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.table import row, verdict
from minesweeper_tui import LEVELS, Move, Status, deal
from minesweeper_tui.dealer.fair import ruling
from minesweeper_tui.dealer.guesses import may_be_a_guess
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import settle

EXPERT = LEVELS["expert"]
GAMES = {EXPERT: 10_000} | {EXPERT.with_variant(variant): 1000 for variant in VARIANTS}


def fair_game(level, seed, guess):
    """Each dig, and the board after it. The player takes the nearest safe square, or guesses."""
    square, safe = level.centre, set()
    state = Record(deal(level, square, seed).mines, square).beginning()
    while True:
        move = Move.dig(square)
        if may_be_a_guess(state.board, move):
            state = state.with_mines(ruling(state, move).mines)
        state = state.after(Event.of(0, move))
        board = state.board
        yield square, board
        if board.over:
            return
        safe = {at for at in safe if at not in board.opened} or set(settle(board.position).safe)
        if not safe:
            analysis = Analysis.patient(board.position)  # A quick look can miss a safe square.
            safe = set(analysis.safe)
        if safe:
            square = min(sorted(safe), key=square.distance)
        else:
            square = guess(board, board.hidden - analysis.mines)


def play(level, seed):
    rng, tally = random.Random(seed), Counter()

    def at_random(board, unsure):
        square = rng.choice(list(unsure))
        tally.update(guesses=1, rescues=square in board.mines)
        return square

    *_, (_, end) = fair_game(level, seed, at_random)
    tally.update(lost=end.status is not Status.WON)
    return tally


def main():
    row("Fair games of", "Played", "Random guesses", "Rescues", "Lost", "None lost")
    row(*["---"] * 6)
    for level, games in GAMES.items():
        with ProcessPoolExecutor() as pool:
            tally = sum(pool.map(partial(play, level), range(games), chunksize=50), Counter())
        figures = games, tally["guesses"], tally["rescues"], tally["lost"]
        row(level.title, *(f"{figure:,}" for figure in figures), verdict(not tally["lost"]))


if __name__ == "__main__":
    main()
