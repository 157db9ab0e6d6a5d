"""The player's own mistakes, poor guesses and long pauses as puzzles, and when each comes back."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from fsrs import Card, Rating, Scheduler, State

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.learn.guessing import GuessPuzzle
from minesweeper_tui.learn.puzzle import Puzzle, ready_to_chord
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.storage.training import Cause, FirstTry, Recall, StoredDrill, start_of

# Training is once a day, so there are no steps of a few minutes.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_MOST_SQUARES_AT_A_GLANCE = 120


def drill_puzzle(
    drill: StoredDrill, record: Record, check: CancelCheck | None = None
) -> tuple[Puzzle, Page] | None:
    """The board just before the move, with the player's own flags, and the question to ask.

    None if the position is too tangled to judge an answer.
    """
    played = record.events[drill.place].square
    assert played
    if drill.cause is Cause.PAUSE:
        # The move that ended the pause is an answer, so point to where the pause began.
        moves = (event.move for event in reversed(record.events[: drill.place]))
        played = next((move.square for move in moves if move and move.digs), played)
    board = Playback(record).board(drill.place)
    turn = turning(board, drill.tries)
    board, played = _turned(board, turn), turn(played)
    analysis = Analysis(board.position, check)
    if not (analysis.safe or analysis.odds):
        # The study made sure that it can be judged as it was played.
        return drill_puzzle(drill._replace(tries=0), record, check) if drill.tries else None
    # A stray key can't play on these squares.
    idle = board.opened - set(ready_to_chord(board))
    focus = min(idle or board.opened, key=played.distance)
    puzzle = (Puzzle if analysis.safe else GuessPuzzle)(board, focus, flags_are_given=False)
    words = [_story(drill, board, played, analysis), puzzle.question.text]
    if board.level.area > _MOST_SQUARES_AT_A_GLANCE:
        safe = analysis.simplest_safe(played)
        words.append(f"Look {_whereabouts(board, safe.square if safe else analysis.guess())}.")
    if board.level.variant:
        words.append(board.level.shape.neighbourhood.rule)
    if board.flags - board.mines:
        words.append("Your flags may be wrong.")
    marked = None if drill.tries or drill.cause is Cause.PAUSE else played
    return puzzle, Page(" ".join(words), played=marked)


def turning(board: Board, tries: int) -> Callable[[Square], Square]:
    """Return how a drill's squares move on this try: not at first, and then a new way each time."""
    as_played, *others = board.level.shape.symmetries()
    return others[(tries - 1) % len(others)] if tries and others else as_played


def next_return(drill: StoredDrill, tried: FirstTry) -> tuple[Recall, date]:
    if not tried.right:
        return _review(drill.recall, Rating.Again, tried.day)
    still_slow = drill.cause is Cause.PAUSE and tried.ms >= drill.wait_ms
    return _review(drill.recall, Rating.Hard if still_slow else Rating.Good, tried.day)


def _review(recall: Recall | None, rating: Rating, day: date) -> tuple[Recall, date]:
    card = Card(card_id=0)
    if recall:
        card.state = State.Review
        card.last_review, card.stability, card.difficulty = recall
    # The scheduler counts whole days, so 9 am to 8 am the next day would be none.
    card, _ = _SCHEDULER.review_card(card, rating, start_of(day))
    assert card.stability
    assert card.difficulty
    return Recall(start_of(day), card.stability, card.difficulty), card.due.date()


def _turned(board: Board, turn: Callable[[Square], Square]) -> Board:
    def moved(squares: SquareSet) -> SquareSet:
        return squares.shape.of(map(turn, squares))

    laid = Board.laid(moved(board.mines))
    return replace(laid, opened=moved(board.opened), flags=moved(board.flags))


def _whereabouts(board: Board, square: Square) -> str:
    """Name the ninth of the board that a square is in, so that no time goes on searching."""
    height = ("top", "", "bottom")[3 * square.row // board.level.rows]
    side = ("left", "", "right")[3 * square.col // board.level.cols]
    if height and side:
        return f"at the {height} {side}"
    return f"in the {height or side} middle" if height or side else "in the centre"


def _story(drill: StoredDrill, board: Board, played: Square, analysis: Analysis) -> str:
    if drill.tries:
        return f"This one is back from game {drill.game}, facing a new way."
    if drill.cause is Cause.PAUSE:
        return f"In game {drill.game} you paused for {seconds(drill.wait_ms)} after {played}."
    verb = "chorded on" if played in board.opened else "dug"
    if analysis.chance_of_any(board.targets(Move.dig(played))) == 1:
        fault = "certain to hit a mine" if played in board.opened else "a certain mine"
    else:
        fault = "a needless risk" if analysis.safe else "a poor guess"
    return f"In game {drill.game} you {verb} {played}, {fault}."
