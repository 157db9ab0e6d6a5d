"""What the game asks of the coach. It is slow to load, so a thread imports it when it is needed."""

from typing import NamedTuple

from minesweeper_tui.coach.hints.hint import hint
from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.hints.pages import hint_pages
from minesweeper_tui.coach.page import Page, Told
from minesweeper_tui.coach.review.move_review import verdict
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.coach.review.topics import Loss
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.game import Game
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.limits import ShowProgress


class FatalMove(NamedTuple):
    """What the result says of the move that lost the game."""

    sentence: str
    passed_over: tuple[Square, ...]
    bad_luck: bool
    numbers: tuple[Square, ...] = ()
    """On the journey, these are the numbers that proved a square safe."""


class Coach:
    def __init__(self, check: CancelCheck, progress: ShowProgress | None) -> None:
        self._check, self._progress = check, progress

    def fatal_move(self, record: Record) -> FatalMove | None:
        move = pace(record, self._check).losing_move
        if move is None:
            return None
        grade = move.judgement
        if not (record.stage and grade.passed_over):
            unlucky = grade.loss is Loss.BAD_LUCK
            return FatalMove(verdict(grade, fatal=True), grade.passed_over, unlucky)
        proof = hint(Playback(record).board(move.place).position, move.square, check=self._check)
        return FatalMove(
            f"You had a safe dig. {proof.reason}", (proof.square,), False, proof.numbers
        )

    def logic_needed(self, record: Record) -> str:
        return rate(record.mines, record.first_dig, self._check).sentence

    def hint(self, game: Game, board: Board, near: Square, told: Told) -> list[Page]:
        analysis = Analysis.patient(board.position, self._check, self._progress)
        no_guess, fair = game.setup.dealing.no_guess, game.guesses_are_protected
        return hint_pages(analysis, board.flags, near, no_guess=no_guess, fair=fair, told=told)

    def odds(self, board: Board) -> Risks:
        analysis = Analysis.patient(board.position, self._check, self._progress)
        best = None if analysis.safe or not analysis.odds else analysis.guess()
        return Risks.from_analysis(analysis)._replace(best=best)
