"""Games played in tests, on a clock that the test moves."""

from datetime import UTC, datetime, timedelta

from minesweeper_tui import Move, deal
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from tests.boards import SMALL, drawn

WIN = ("C5", "f A3", "F3", "F2", "F1")


class FakeTime:
    def __init__(self):
        self.seconds = 0.0
        self.clock = Clock(lambda: self.seconds, self._now)

    def _now(self):
        return datetime(2026, 3, 1, 12, tzinfo=UTC) + timedelta(seconds=self.seconds)

    def wait(self, seconds=0, days=0):
        self.seconds += seconds + days * 86_400


def play(game, time, *moves):
    """Each move comes a second after the last."""
    for move in moves:
        time.wait(1)
        game.play(Move.parse(move))
    return game


def small_game(game_store, time, *moves):
    return play(Game(Setup.of(drawn(SMALL)), game_store, time.clock), time, *moves)


def finish(game, time, *, seconds=10, win=True):
    """Win or lose by looking at the mines, `seconds` after the first dig."""
    if not game.begun:
        game.play(Move.dig(game.board.start or game.board.level.centre))
    time.wait(seconds)
    while not game.board.over:
        board = game.board
        game.play(Move.dig((board.hidden - board.mines if win else board.mines).first()))
    return game


def winning_moves(level, first, seed, no_guess=False):
    """Flag, chord and dig a seeded board to a win."""
    board = deal(level, first, seed, no_guess)
    move = Move.dig(first)
    while True:
        yield move
        board = board.apply(move)
        if board.over:
            return
        frontier = (board.hidden - board.flags) & board.opened.spread()
        square = min(frontier or board.hidden - board.mines, key=move.square.distance)
        chords = [
            number
            for number in board.level.neighbours(square) & board.opened
            if board.level.neighbours(number) & board.mines <= board.flags
        ]
        if square in board.mines:
            move = Move.flag(square)
        else:
            move = Move.dig(chords[0] if chords else square)
