"""A player who goes through a session, and games that leave positions to drill."""

from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.learn.puzzle import Attempt
from tests.boards import drawn
from tests.coach.paced_games import ONE_ONE
from tests.games import play
from tests.learn.answers import right_moves, wrong_move


def answer(session, posed, time, *, right=True, seconds=3):
    session.begin(posed)
    time.wait(seconds)
    puzzle = posed.puzzle
    move = right_moves(puzzle)[0] if right else wrong_move(puzzle)
    return session.judged(puzzle.answer(Attempt(puzzle.board), move))


def go_through(session, time, knows=lambda posed: True, *, stop_after=None, seconds=3):
    """Returns the puzzles that were asked."""
    asked = []
    for search in session.searches():
        if len(asked) == stop_after:
            break
        asked.append(posed := search(None))
        answer(session, posed, time, right=knows(posed), seconds=seconds)
    return asked


def lose(game_store, time, *moves, board=ONE_ONE):
    play(Game(Setup.of(drawn(board)), game_store, time.clock), time, *moves)
    catch_up(game_store.store)


def make_mistakes(game_store, time, count):
    """Each in a position of its own."""
    for rows in range(count):
        lose(game_store, time, "A1", f"A{rows + 3}", board="...... " * rows + ONE_ONE)
