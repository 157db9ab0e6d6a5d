"""What a game counts for."""

from minesweeper_tui.engine.record import Origin, Progress, Result
from minesweeper_tui.storage.rows import Standing

_PRACTICE = (Origin.RETRY, Origin.PRACTICE)


def standing(progress: Progress, origin: Origin, ms: int, *, forked: bool) -> Standing:
    result = Result.of(progress.board)
    counts_as: Result | None = result
    if origin in _PRACTICE:
        counts_as = None
    elif progress.has_lost:
        counts_as = Result.LOST
    elif result is Result.WON and progress.assisted:
        counts_as = None
    # Any other board is one that the player could have seen before.
    ranked = counts_as is Result.WON and origin is Origin.DEALT and not forked
    return Standing(ms, result, progress.trail.moves, progress.assisted, counts_as, ranked)
