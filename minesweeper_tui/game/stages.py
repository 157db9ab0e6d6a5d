"""Dealing a stage's board, and judging its stars. It loads the coach, so a launch leaves it out."""

import os
from typing import NamedTuple

from minesweeper_tui.coach.review.grades import Grade
from minesweeper_tui.coach.review.pace import TimedMove, pace
from minesweeper_tui.dealer.teaching import teaching_board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.record import EventKind, GameState, Record
from minesweeper_tui.game.journey import stage_of
from minesweeper_tui.game.setup import Setup


class Award(NamedTuple):
    """What a win earned."""

    stars: int
    sentence: str
    """It says what one more would take. `{square}` stands for the lucky dig's name."""
    lucky: TimedMove | None = None


def deal_stage(number: int, seed: int | None = None, check: CancelCheck | None = None) -> Setup:
    stage = stage_of(number)
    text = os.urandom(16).hex() if seed is None else f"stage {number} {seed}"
    board = teaching_board(stage.level, stage.need, text, check)
    return Setup(stage.level, stage.dealing, seed, board, stage=number)


def award(record: Record, state: GameState) -> Award:
    """Judge a won stage by the same grades that its review shows."""
    assert record.stage
    if state.has_lost or any(event.kind is EventKind.PEEK for event in record.events):
        return Award(0, "You had seen the mines, so it earns no star.")
    if state.assisted:
        return Award(1, "For the second star, win with no hint, odds or undo.")
    for move in pace(record).moves:
        if move.judgement.grade is not Grade.SAFE and not move.judgement.protected:
            sentence = "That was lucky: {square} wasn't proved safe, so you get one star."
            return Award(1, sentence, move)
    target_ms = 1000 * stage_of(record.stage).target_seconds
    if record.ms > target_ms:
        return Award(2, f"For the third star, win within {target_ms // 1000} s.")
    return Award(3, "All three stars!")
