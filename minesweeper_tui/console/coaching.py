"""What the typed game asks of the coach. It is slow to load, so it waits until it is needed."""

from functools import partial

from minesweeper_tui.coach.hints.odds import working
from minesweeper_tui.coach.hints.pages import hint_pages
from minesweeper_tui.coach.page import Page, Told
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.console.terminal import patiently, say
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.solver.analysis import Analysis


def analysis_of(board: Board) -> Analysis:
    return patiently(partial(Analysis.patient, board.position, None), working)


def hint(game: Game, near: Square | None, name: Namer, told: Told) -> list[Page]:
    no_guess, fair = game.setup.dealing.no_guess, game.guesses_are_protected
    board = game.board
    return hint_pages(
        analysis_of(board), board.flags, near, name, no_guess=no_guess, fair=fair, told=told
    )


def explain_the_end(game: Game, name: Namer) -> None:
    """Say why a game was lost, and give its figures."""
    record = game.record
    reviewed = partial(pace, record, None)
    if game.board.exploded and (
        fatal := patiently(reviewed, lambda share: f"Reviewing: {share:.0%}.").losing_move
    ):
        review = MoveReview(game.before_last_move, Move.dig(fatal.square), fatal.judgement)
        for sentence in (review.verdict(name), *review.reasons(name)):
            say(sentence)
        if fatal.judgement.loss is Loss.BAD_LUCK:
            say("Type fair for a game in which a forced guess is never a mine.")
    say(f"{game.score}. {rate(record.mines, record.first_dig).sentence}")
