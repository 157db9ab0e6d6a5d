"""A board with a question. The solver decides what is right, and explains what is wrong."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from minesweeper_tui.coach.grades import Grade, judge
from minesweeper_tui.coach.hints import best_hint, pages_of, worded
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.solver.analysis import Analysis


class Goal(Enum):
    DIG = auto()  # any provably safe square
    FLAG = auto()  # every provable mine
    CHORD = auto()
    GUESS = auto()  # as safely as can be


class Answer(NamedTuple):
    board: Board
    """Unchanged by a wrong move, so that it can be tried again."""
    page: Page
    solved: bool = False


@dataclass(frozen=True)
class Puzzle:
    title: str
    question: str
    board: Board
    goal: Goal = Goal.DIG
    moral: str = ""
    focus: Square = Square(0, 0)  # noqa: RUF009 (it is immutable)
    """Where the cursor starts."""

    def answer(self, board: Board, move: Move, check: Check | None = None) -> Answer:
        """Raises `IllegalMove` as a game would."""
        after = board.apply(move)
        if move.digs:
            return self._dig(board, after, move, Analysis(board.position, check))
        if self.moral and move.square in self.board.flags:
            return Answer(board, Page(f"That flag is right, so it stays. {self.question}"))
        if move.square not in after.flags:
            return Answer(after, Page(self.question))
        return self._flag(board, after, move, Analysis(board.position, check))

    def solution(self, board: Board, check: Check | None = None) -> Answer:
        """For a player who is stuck. The move is still theirs to make."""
        if self.goal is Goal.CHORD:
            return Answer(board, Page(self.question, numbers=(self.focus,)))
        analysis = Analysis(board.position, check)
        if self.goal is Goal.FLAG:
            return Answer(board, _proof(analysis, (analysis.mines - board.flags).first()))
        return Answer(board, pages_of(best_hint(analysis, self.focus))[-1])

    def _dig(self, board: Board, after: Board, move: Move, analysis: Analysis) -> Answer:
        judgement = judge(analysis, board.targets(move))
        square, chance = judgement.riskiest, judgement.chance
        risk = "" if chance is None else f" ({percent(float(chance))})"
        if self.goal is Goal.GUESS and judgement.grade is Grade.FORCED_GUESS:
            luck = "The right choice, and bad luck" if after.exploded else "Right"
            return Answer(after, Page(f"{luck}{risk}. {self.moral}"), solved=True)
        if chance not in (0, 1):
            advice = "Others are safer" if self.goal is Goal.GUESS else "Nothing proves it safe"
            text = f"{square} might be a mine{risk}. {advice}: try again."
            return Answer(board, Page(text, guess=(square,)))
        proof = _proof(analysis, square)
        if chance == 1:
            return Answer(board, _led_by("That is a mine: try again.", proof))
        if self.goal is Goal.FLAG or (self.goal is Goal.CHORD and move.square not in board.opened):
            return Answer(board, Page(f"{square} is safe, but not the task. {self.question}"))
        return Answer(
            after,
            Page(f"Right! {self.moral or f'{square} was provably safe.'}", proof.numbers),
            solved=True,
        )

    def _flag(self, board: Board, after: Board, move: Move, analysis: Analysis) -> Answer:
        square = move.square
        chance = analysis.chance(square)
        if chance not in (0, 1):
            text = f"{square} might be a mine, but nothing proves it: try again."
            return Answer(board, Page(text, guess=(square,)))
        proof = _proof(analysis, square)
        if chance == 0:
            return Answer(board, _led_by("That is no mine: try again.", proof))
        if self.goal is Goal.FLAG and analysis.mines <= after.flags:
            return Answer(after, Page(f"Right! {self.moral}", proof.numbers), solved=True)
        return Answer(after, Page(f"Yes, {square} is a mine. {self.question}"))


def _proof(analysis: Analysis, square: Square) -> Page:
    argument = analysis.prove(square)
    return pages_of(worded(argument))[-1] if argument else Page("")


def _led_by(lead: str, page: Page) -> Page:
    return page.saying(f"{lead} {page.text}")
