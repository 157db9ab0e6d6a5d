"""A board with a task. The solver decides what is right, and explains what is wrong."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from minesweeper_tui.coach.hints.pages import hint_pages, proof_pages
from minesweeper_tui.coach.page import Page, hardest
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Action, Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted, percent
from minesweeper_tui.solver.analysis import Analysis


class AttemptState(Enum):
    UNSOLVED = auto()
    """Nothing is wrong, and there is more to do."""
    WRONG = auto()
    SHOWN = auto()
    """The player asked to be shown."""
    SOLVED = auto()


@dataclass(frozen=True)
class Attempt:
    """How far the player has got. A wrong move leaves the board as it was, to be tried again."""

    board: Board
    state: AttemptState = AttemptState.UNSOLVED
    reply: Page | None = None
    """A line about the last move."""
    why: tuple[Page, ...] = ()
    """The proof behind the reply, or the way to the answer."""
    clicks: int = 0
    before: Board | None = None
    """Once the puzzle is solved, this is the board that `why` is about."""

    def then(self, state: AttemptState, reply: Page | None, *why: Page) -> "Attempt":
        return replace(self, state=state, reply=reply, why=why)


@dataclass(frozen=True)
class Puzzle:
    """The player must dig any square that is provably safe."""

    board: Board
    focus: Square = Square(0, 0)  # noqa: RUF009 (it is immutable)
    """Where the cursor starts."""
    flags_are_given: bool = True
    """Whether the flags that it starts with are facts, and not the player's own opinion."""
    judges_flags: bool = True
    """Whether a new flag is judged. If not, it is only a note, as it is in a game."""

    @classmethod
    def centred(cls, board: Board) -> Self:
        """Make a puzzle whose cursor starts on an open square, so that it gives nothing away."""
        return cls(board, min(board.opened, key=board.level.centre.distance))

    @property
    def question(self) -> Page:
        return Page("Dig a square that must be safe.")

    def answer(self, attempt: Attempt, move: Move, check: CancelCheck | None = None) -> Attempt:
        """Judge a move, and return the new attempt. It raises `IllegalMove` as a game would."""
        board, square = attempt.board, move.square
        after = board.apply(move)
        if not move.digs and self.flags_are_given and square in self.board.flags:
            return attempt.then(AttemptState.UNSOLVED, Page("That flag is right, so it stays."))
        new_flag = move.action is Action.FLAG and square not in board.flags
        if not (move.digs or (new_flag and self.judges_flags)):
            return replace(attempt, board=after).then(AttemptState.UNSOLVED, None)
        analysis = Analysis(board.position, check)
        if refusal := self._refusal(attempt, move, analysis):
            return refusal
        accepted = self._accept(attempt, move, analysis)
        return (
            replace(accepted, before=board) if accepted.state is AttemptState.SOLVED else accepted
        )

    def show_me(self, attempt: Attempt, check: CancelCheck | None = None) -> Attempt:
        """Give a player who is stuck the pages of a hint. The move is still theirs to make."""
        pages = self._way_to_answer(attempt.board, Analysis(attempt.board.position, check))
        return attempt.then(AttemptState.SHOWN, None, *pages)

    def _way_to_answer(self, board: Board, analysis: Analysis) -> list[Page]:
        return hint_pages(analysis, board.flags, self.focus, no_guess=True)

    def _refusal(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt | None:
        """What is wrong with a move that isn't proved."""
        board, square = attempt.board, move.square
        if not move.digs:
            if square in analysis.mines:
                return None
            fault = "is safe" if square in analysis.safe else "might be safe, so don't flag it"
            reply = Page(f"No, {square} {fault}.", played=square)
            return attempt.then(
                AttemptState.WRONG, reply, *proof_pages(analysis, square, board.flags)
            )
        unproved = board.targets(move) - analysis.safe
        if not unproved:
            return None
        worst = max(unproved, key=lambda at: analysis.chance(at) or 0)
        chance = analysis.chance(worst)
        risk = f": the risk is {percent(float(chance))}" if chance else ""
        fault = "is a mine" if chance == 1 else f"might be a mine{risk}. Try again"
        subject = worst if worst == square else f"that chord digs {worst}, which"
        reply = Page(f"No, {subject} {fault}.", played=square)
        return attempt.then(AttemptState.WRONG, reply, *proof_pages(analysis, worst, board.flags))

    def _accept(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt:
        """The reply to a flag on a provable mine, or to a dig of provably safe squares."""
        board = attempt.board
        moved = replace(attempt, board=board.apply(move))
        if not move.digs:
            return moved.then(AttemptState.UNSOLVED, Page(f"Yes, {move.square} is a mine."))
        square = board.targets(move).first()
        why = proof_pages(analysis, square, board.flags)
        reply = Page(f"{square} had to be safe.", why[0].numbers, pattern=hardest(why))
        return moved.then(AttemptState.SOLVED, reply, *why)


class FlagPuzzle(Puzzle):
    """The player must flag every provable mine."""

    @property
    def question(self) -> Page:
        return Page("Flag each square that must be a mine.")

    def _way_to_answer(self, board: Board, analysis: Analysis) -> list[Page]:
        mine = (analysis.mines - board.flags).first()
        *steps, last = proof_pages(analysis, mine, board.flags)
        return [*steps, last.saying(f"{last.text} Flag {mine}.")]

    def _accept(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt:
        if move.digs:
            return attempt.then(
                AttemptState.UNSOLVED, Page("That is safe, but this task is to flag.")
            )
        flagged = super()._accept(attempt, move, analysis)
        if left := len(analysis.mines - flagged.board.flags):
            text = f"Yes, {move.square} is a mine. You can prove {counted(left, 'more mine')}."
            return flagged.then(AttemptState.UNSOLVED, Page(text))
        reply = Page(f"{move.square} had to be a mine.")
        return flagged.then(
            AttemptState.SOLVED, reply, *proof_pages(analysis, move.square, attempt.board.flags)
        )


class ChordPuzzle(Puzzle):
    """The player must chord on any number that has all its flags."""

    @property
    def question(self) -> Page:
        return Page("Find a number that has all its flags, and dig the number.")

    def _way_to_answer(self, board: Board, analysis: Analysis) -> list[Page]:
        number = min(ready_to_chord(board), key=self.focus.distance)
        text = f"The {board.number(number)} at {number} has all its flags. Dig {number} itself."
        return [Page(text, (number,), group=tuple(board.targets(Move.chord(number))))]

    def _accept(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt:
        board = attempt.board
        if not move.digs:
            return super()._accept(attempt, move, analysis)
        if move.square not in board.opened:
            return attempt.then(
                AttemptState.UNSOLVED, Page("That is safe, but dig the number instead.")
            )
        after = board.apply(move)
        opened = counted(len(after.opened - board.opened), "square")
        return Attempt(after, AttemptState.SOLVED, Page(f"One click opened {opened}."))


def ready_to_chord(board: Board) -> list[Square]:
    return [
        at
        for at in board.unfinished_numbers
        if board.number(at) == len(board.level.neighbours(at) & board.flags)
    ]
