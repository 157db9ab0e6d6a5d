"""What a game that has just ended counts for."""

from datetime import datetime

from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.record import Origin
from minesweeper_tui.engine.wording import counted, exact_time
from minesweeper_tui.game.game import Game


def standing(game: Game, now: datetime) -> str:
    """Say whether a finished game counts, and if it set a best. An ordinary loss gives ""."""
    if game.origin.is_replayed:
        return "You had seen this board, so it doesn't count."
    if game.origin is Origin.LATE:
        return "It was played late, so it doesn't count."
    if game.board.status is Status.LOST:
        return ""
    if game.assisted:
        return "You had help, so it doesn't count."
    if game.origin_is_unchecked:
        return "It counts once it is saved, unless you have played this board before."
    if game.origin is Origin.DAILY:
        return f"Daily streak: {counted(game.game_store.daily_streak(now).current, 'day')}."
    if game.game_store.trouble:
        return "It counts once it is saved."
    best = game.previous_best
    if game.new_best and best is None:
        return "That is your first best time here!"
    if game.new_best and best:
        return (
            f"New best time, by {exact_time(best - game.ms)}!"
            if best - game.ms >= 10
            else "New best time!"
        )
    return f"Your best is {exact_time(best)}." if best else "It counts, but sets no best time."
