"""How a game that has just ended stands: against your best, a friend, or the daily streak."""

from datetime import datetime

from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.record import Origin
from minesweeper_tui.engine.wording import counted, exact_time
from minesweeper_tui.game.captions import race_news
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore


def standing(game: Game, game_store: GameStore, now: datetime) -> str:
    """A sentence or two, or nothing."""
    if game.board.status is Status.LOST:
        own = f"The board was {how_far(game.board)}."
    else:
        own = _what_a_win_counts_for(game, game_store, now)
    return f"{race_news(game)} {own}".strip()


def _what_a_win_counts_for(game: Game, game_store: GameStore, now: datetime) -> str:
    if game.origin.is_replayed:
        return "It was practice, so it doesn't count."
    if game.assisted:
        return "It was assisted, so it doesn't count."
    if game.origin_is_unchecked:
        return "It counts once it is saved, unless you have played this board before."
    if game.origin is Origin.LATE:
        return "It was played late, so it earns no streak."
    if game.origin is Origin.DAILY:
        return f"Daily streak: {counted(game_store.daily_streak(now).current, 'day')}."
    best = game.previous_best
    if game.new_best:
        if best is None:
            return "New best time: your first at this level!"
        margin = f", by {exact_time(best - game.ms)}" if best - game.ms >= 10 else ""
        return f"New best time{margin}!"
    return f"Your best is {exact_time(best)}." if best and game.origin is Origin.DEALT else ""
