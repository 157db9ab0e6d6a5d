"""Games for the screenshots, by a seeded player who stops to think and slowly improves."""

import random
from itertools import count

from minesweeper_tui import LEVELS, Move, hint
from minesweeper_tui.coach.hints.hint import proofs_to_read
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.journey import STAGES
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.solver.certain import settle
from minesweeper_tui.solver.counting.chances import solve
from minesweeper_tui.storage.training import FirstTry, Part, TrainingStore, TryResult
from tests.game.stages import won
from tests.games import FakeTime

GAMES = 120
KINDS = (
    *[("intermediate", Dealing.CLASSIC)] * 4,
    ("expert", Dealing.CLASSIC),
    ("medium", Dealing.NORMAL),
)
SECONDS_AT_FIRST = {"1-1": 6, "1-2": 9, "1-2-1": 7, "1-2-corner": 14, "guess": 16}


def play_for_weeks(game_store):
    """It also trains: four puzzles after every third game."""
    time, chance = FakeTime(), random.Random(1)
    for number in range(GAMES):
        time.wait(days=0.4)
        name, dealing = KINDS[(number + 1) % len(KINDS)]
        level, slowness = LEVELS[name], 1.6 - number / GAMES
        game = Game(Setup(level, dealing), game_store, time.clock)
        # A deal of its own would differ each time, and a seeded game sets no best time.
        seeded = Game(Setup(level, dealing, number), game_store, time.clock)
        game.play(Move.dig(level.centre), seeded.prepare(Move.dig(level.centre)))
        while not game.board.over:
            square, wait = choose(game, chance, slowness)
            time.wait(wait * slowness)
            game.play(Move.dig(square))
        for _ in range(0 if number % 3 else 4):
            train(game_store, time, chance, slowness)


def choose(game, chance, slowness):
    """A square to dig, and the seconds that finding it takes. Now and then it slips."""
    board, wait = game.board, chance.uniform(0.3, 1.1)
    choices = settle(board.position).safe
    if not choices:
        odds, wait = solve(board.position), chance.uniform(2, 7)
        careless = chance.random() < 0.2 * slowness
        choices = odds.safe or (
            board.hidden - odds.mines if careless else odds.at_chance(odds.lowest)
        )
    if chance.random() < 0.004 * slowness**2:
        choices = board.hidden
    return min(choices, key=game.last_move.square.distance), wait


def train(game_store, time, chance, slowness):
    topic, usual = chance.choice(list(SECONDS_AT_FIRST.items()))
    result = TryResult.WRONG if chance.random() < 0.15 * slowness else TryResult.RIGHT
    ms, clock = round(1000 * usual * slowness * chance.uniform(0.7, 1.3)), time.clock
    first_try = FirstTry(clock.now(), clock.today(), Part.PRACTICE, None, topic, result, ms)
    TrainingStore(game_store.store.database).add(first_try)


def travel(game_store):
    """Wins the journey's first stages, and some of them too slowly for the third star."""
    time, chance = FakeTime(), random.Random(1)
    for stage in STAGES[:17]:
        if stage.lesson:
            game_store.remember_lesson(stage.lesson)
        won(game_store, time, stage.number, stage.target_seconds * chance.uniform(0.5, 1.3))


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
