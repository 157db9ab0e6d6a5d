"""Sentences about time. They say what was measured, never what the player was thinking."""

from minesweeper_tui.engine.score import Score
from minesweeper_tui.engine.wording import clock_face

_LONGEST_IN_SECONDS_MS = 1_000_000
_LEAST_PERCENT_TO_PROJECT = 10


def seconds(ms: int) -> str:
    """`0.31 s`, `4.2 s`, `142 s`, `21:40`."""
    if ms >= _LONGEST_IN_SECONDS_MS:
        return clock_face(ms)
    places = 2 if ms < 995 else 1 if ms < 99_950 else 0
    return f"{ms / 1000:.{places}f} s"


def how_far(score: Score) -> str:
    """For a game that wasn't won: `62% done, on pace to win in 78.4 s`. Both go by its 3BV."""
    percent = 100 * score.bbbv_done // max(1, score.bbbv)
    done = f"{'under 1' if score.bbbv_done and not percent else percent}% done"
    if not score.ms or percent < _LEAST_PERCENT_TO_PROJECT:
        return done
    return f"{done}, on pace to win in {seconds(score.ms * score.bbbv // score.bbbv_done)}"
