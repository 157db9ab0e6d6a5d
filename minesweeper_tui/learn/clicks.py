"""Puzzles about saving clicks: open the safe squares with no click to spare."""

from dataclasses import replace
from functools import cached_property
from itertools import combinations, groupby

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Action, Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, listed
from minesweeper_tui.learn.puzzle import Attempt, AttemptState, Puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain, settle

_VERBS = {Action.FLAG: "flag", Action.CHORD: "chord on", Action.DIG: "dig"}


class ClicksPuzzle(Puzzle):
    """The player must open all that single numbers prove safe, in the fewest clicks."""

    @cached_property
    def certain(self) -> Certain:
        return settle(self.board.position)

    @cached_property
    def plan(self) -> list[Move]:
        return fewest_clicks(self.board, self.certain)

    @property
    def question(self) -> Page:
        safe, clicks = self.certain.safe, counted(len(self.plan), "click")
        return Page(f"Open the {len(safe)} marked squares in {clicks}.", safe=tuple(safe))

    def show_me(self, attempt: Attempt, check: CancelCheck | None = None) -> Attempt:
        plan, lead = fewest_clicks(attempt.board, self.certain), ""
        if attempt.clicks + len(plan) > len(self.plan):
            attempt, plan, lead = Attempt(self.board), self.plan, "From the start: "
        by_action = {
            action: tuple(move.square for move in moves)
            for action, moves in groupby(plan, key=lambda move: move.action)
        }
        text = lead + ", then ".join(f"{_VERBS[do]} {listed(at)}" for do, at in by_action.items())
        page = Page(
            f"{text[0].upper()}{text[1:]}.",
            by_action.get(Action.CHORD, ()),
            by_action.get(Action.FLAG, ()),
            tuple(self._left(attempt.board)),
        )
        return attempt.then(AttemptState.SHOWN, None, page)

    def _accept(self, attempt: Attempt, move: Move, analysis: Analysis) -> Attempt:
        moved = Attempt(attempt.board.apply(move), clicks=attempt.clicks + 1)
        left, spare = self._left(moved.board), len(self.plan) - moved.clicks
        if not left:
            done = f"{len(self.certain.safe)} squares in {counted(moved.clicks, 'click')}"
            return moved.then(AttemptState.SOLVED, Page(f"That was {done}."))
        if not spare:
            reply = Page("No clicks are left, so here is the board again.")
            return Attempt(self.board, AttemptState.WRONG, reply)
        reply = Page(f"{counted(spare, 'click')} left.")
        return replace(moved, reply=reply)

    def _left(self, board: Board) -> SquareSet:
        return self.certain.safe - board.opened


def fewest_clicks(board: Board, certain: Certain) -> list[Move]:
    """Plan the fewest flags, chords on open numbers, and digs. A tie goes to fewer chords.

    It tries every set of chords, so it is for a handful of safe squares.
    """
    safe = certain.safe - board.opened
    unknown = board.hidden - certain.safe - certain.mines
    numbers = list((board.opened & safe.spread()) - unknown.spread())

    def plan(chords: tuple[Square, ...]) -> list[Move]:
        reached = safe.shape.of(chords).spread()
        return [
            *map(Move.flag, (reached & certain.mines) - board.flags),
            *map(Move.chord, chords),
            *map(Move.dig, safe - reached),
        ]

    # A chord that opens fewer than two new squares saves nothing.
    sizes = range(len(safe) // 2 + 1)
    choices = (chords for size in sizes for chords in combinations(numbers, size))
    return min(map(plan, choices), key=len)
