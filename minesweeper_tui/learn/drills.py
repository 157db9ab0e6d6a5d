"""The player's own mistakes and long pauses, as puzzles."""

from dataclasses import dataclass
from datetime import timedelta

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import seconds
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.storage.drills import DrillStore, StoredDrill
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.studies import Cause

MINUTES_UNTIL_A_RETRY = 10
MOST_COUNTED = 99


@dataclass(frozen=True)
class Drill:
    puzzle: Puzzle
    question: Page

    @staticmethod
    def of(stored: StoredDrill, record: Record, check: CancelCheck | None = None) -> "Drill":
        """The board just before the move, with the player's own flags, right or wrong."""
        board, square = Playback(record).board(stored.place), record.events[stored.place].square
        assert square
        task = "Dig a square that must be safe."
        if board.flags - board.mines:
            task += " Your flags may be wrong."
        if stored.cause is Cause.MISTAKE:
            question = Page(f"Here you {_mistake(board, square, check)}. {task}", played=square)
            return Drill(Puzzle(board, square, flags_are_given=False), question)
        # The move that ended the pause is an answer, so the cursor is where the pause began.
        moves = (event.move for event in reversed(record.events[: stored.place]))
        focus = next((move.square for move in moves if move and move.digs), square)
        question = Page(f"Here you paused for {seconds(stored.wait_ms)}. {task}")
        return Drill(Puzzle(board, focus, flags_are_given=False), question)


def _mistake(board: Board, square: Square, check: CancelCheck | None) -> str:
    doomed = Analysis(board.position, check).chance_of_any(board.targets(Move.dig(square))) == 1
    if square in board.opened:
        return f"chorded on {square}, {'certain to hit a mine' if doomed else 'a needless risk'}"
    return f"dug {square}, {'a certain mine' if doomed else 'a needless risk'}"


class Drills:
    """One sitting. Every method raises `StoreError` if the file can't be used."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self._drills, self._clock = DrillStore(store.database), clock
        self._passed: set[bytes] = set()
        self.has_skipped = False

    def waiting(self) -> list[StoredDrill]:
        """At most one more than `MOST_COUNTED`."""
        found = self._drills.waiting(self._clock.now(), MOST_COUNTED + 1 + len(self._passed))
        return [drill for drill in found if drill.key not in self._passed][: MOST_COUNTED + 1]

    def count_later(self) -> int:
        """Of failed drills that aren't due yet."""
        return self._drills.count_later(self._clock.now())

    def skip(self, drill: StoredDrill) -> None:
        self._passed.add(drill.key)
        self.has_skipped = True

    def solve(self, drill: StoredDrill) -> None:
        self._passed.add(drill.key)  # It is done for now, even if that can't be saved.
        self._drills.solve(drill.key)

    def fail(self, drill: StoredDrill) -> None:
        self._drills.fail(drill.key, self._clock.now() + timedelta(minutes=MINUTES_UNTIL_A_RETRY))


def how_many(count: int) -> str:
    return f"{count if count <= MOST_COUNTED else f'{MOST_COUNTED}+'} waiting"
