"""Stages played in tests."""

from dataclasses import replace

from minesweeper_tui import Move, hint
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.stages import deal_stage
from tests.boards import drawn

# After A1, a 1-1 clears C3. A3 is a mine, and B3 is safe but can't be proved so yet.
ONE_ONE_STAGE = replace(Setup.of(drawn("...... .....* *..*.* *..... *.....", start="A1")), stage=6)


def proved_digs(game):
    """Yield each dig that a hint would give. The caller makes it before asking for the next."""
    while not game.board.over:
        yield game.board.start if game.board.awaits_start else hint(game.board.position).square


def by_proof(game, time, seconds=1):
    """Win with no needless guess, `seconds` after the first dig."""
    for square in proved_digs(game):
        game.play(Move.dig(square))
        time.wait(seconds)
        seconds = 0
    return game


def won(game_store, time, number, seconds=1):
    return by_proof(Game(deal_stage(number), game_store, time.clock), time, seconds)
