"""Games for the screenshots, by a seeded player who stops to think and slowly improves."""

import random
from itertools import count

from minesweeper_tui import LEVELS, Move, hint
from minesweeper_tui.coach.hints.hint import proofs_to_read
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting.chances import solve
from tests.games import FakeTime

GAMES = 60


def play_for_weeks(game_store):
    time, chance, level = FakeTime(), random.Random(1), LEVELS["intermediate"]
    for number in range(GAMES):
        time.wait(days=0.8)
        game, at = Game(Setup(level, Dealing.NORMAL), game_store, time.clock), level.centre
        move = Move.dig(at)
        # A deal of its own would differ each time, and a seeded game sets no best time.
        game.play(move, Game(Setup(level, Dealing.NORMAL, number), game_store, time.clock).deal(at))
        while not game.board.over:
            safe, wait = settle(game.board.position).safe, chance.uniform(0.3, 1.1)
            if not safe:
                safe, wait = solve(game.board.position).safe, chance.uniform(2, 7)
            if chance.random() < 0.006:
                safe = game.board.hidden
            time.wait(wait * (1.6 - number / GAMES))
            at = min(safe, key=at.distance)
            game.play(Move.dig(at))


def play_until_stuck(game_store):
    """Leaves a hard game where its hint is a triangle, with the known mines flagged."""
    time, level = FakeTime(), LEVELS["medium"]
    for seed in count():
        game = Game(Setup(level, Dealing.HARD, seed), game_store, time.clock)
        game.play(Move.dig(level.centre))
        while not game.board.over:
            time.wait(1.5)
            for mine in settle(game.board.position).mines - game.board.flags:
                game.play(Move.flag(mine))
            best = hint(game.board.position, game.last_move.square)
            if [proof.pattern for proof in proofs_to_read(best, game.board.flags)] == ["triangle"]:
                game.close()
                return
            game.play(Move.dig(best.square))
