"""Games on drawn mines that count as dealt by chance, so that playing one again is no retry."""

from minesweeper_tui import Move
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from tests.boards import SMALL, drawn
from tests.games import finish, play

# After A1, the mine is as likely to be at B4 as where it is, at A4.
COIN_TOSS = ".. .. .. *."


def dealt(game_store, time, first, *moves, mines=SMALL):
    board = drawn(mines)
    game = Game(Setup(board.level), game_store, time.clock)
    time.wait(1)
    game.play(Move.parse(first), board)
    return play(game, time, *moves)


def win(game_store, time, setup, *times):
    return [finish(Game(setup, game_store, time.clock), time, seconds=seconds) for seconds in times]
