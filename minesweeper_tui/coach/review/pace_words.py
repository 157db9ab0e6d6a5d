"""Sentences about time. They say what was measured, never what the player was thinking."""

from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.wording import seconds

_LEAST_PERCENT_TO_PROJECT = 10


def how_far(score: Score) -> str:
    """For a game that wasn't won: `62% done, on pace to win in 78.4 s`. Both go by its 3BV."""
    percent = 100 * score.bbbv_done // max(1, score.bbbv)
    done = f"{'under 1' if score.bbbv_done and not percent else percent}% done"
    if not score.ms or percent < _LEAST_PERCENT_TO_PROJECT:
        return done
    return f"{done}, on pace to win in {seconds(score.ms * score.bbbv // score.bbbv_done)}"
