"""The player's own mistakes, as puzzles."""

from dataclasses import replace
from typing import NamedTuple

from minesweeper_tui.coach.review import review
from minesweeper_tui.engine.errors import Check
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record
from minesweeper_tui.learn.puzzle import Puzzle
from minesweeper_tui.storage.store import Store


class Drill(NamedTuple):
    game: int
    place: int
    puzzle: Puzzle


def missed_safe_squares(record: Record, check: Check | None = None) -> list[int]:
    """The places in the log of mistakes that were made while a square was provably safe."""
    return [move.place for move in review(record, check) if move.judgement.better_chance == 0]


class Drills:
    """Goes through the unsolved mistakes of finished games, newest first.

    Finding a game's mistakes is slow, and the store belongs to one thread. So while `current` is
    None the caller takes `next_game`, runs `missed_safe_squares` where it likes, and `load`s them.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._game: int | None = None
        self._waiting: list[Drill] = []

    @property
    def current(self) -> Drill | None:
        return self._waiting[-1] if self._waiting else None

    def next_game(self) -> Record | None:
        game = self._store.next_to_drill(before=self._game)
        if game is None:
            return None
        self._game = game
        return self._store.load(game)

    def load(self, record: Record, mistakes: list[int]) -> None:
        assert self._game is not None
        solved, playback = self._store.solved_drills(self._game), Playback(record)
        self._waiting = [
            Drill(self._game, place, _puzzle(self._game, playback, place))
            for place in mistakes
            if place not in solved
        ]
        if not self._waiting:
            self._store.mark_drilled(self._game)

    def solve(self) -> None:
        if drill := self.current:
            self._store.solve_drill(drill.game, drill.place)

    def advance(self) -> None:
        del self._waiting[-1:]


def _puzzle(game: int, playback: Playback, place: int) -> Puzzle:
    board = playback.board(place)
    # A wrong flag would hide the very square that is asked for.
    board = replace(board, flags=board.flags & board.mines)
    dug = playback.record.events[place].square
    assert dug
    question = f"Here you played {dug}. Find a safe square."
    return Puzzle(f"Drill from game {game}", question, board, focus=dug)
