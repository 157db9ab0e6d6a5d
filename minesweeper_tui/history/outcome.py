"""How a game that has just ended stands: how far it got, a shared time, or the daily streak."""

from datetime import date

from minesweeper_tui.coach.review.pace_words import how_far
from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.record import Origin
from minesweeper_tui.engine.wording import counted, exact_time
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.history.stats import daily_streak


def standing(game: Game, game_store: GameStore, today: date) -> str:
    """A sentence, or nothing."""
    if game.board.status is Status.LOST:
        return f"{how_far(game.score).capitalize()}."
    if game.origin is Origin.DAILY and not game.assisted:
        with game_store.tolerating_errors():
            return f"Daily streak: {counted(daily_streak(game_store.store, today).current, 'day')}."
    theirs = game_store.time_to_beat(game.board) if game.origin is Origin.FILE else None
    if theirs is None:
        return ""
    shared = exact_time(theirs)
    if game.assisted:
        return f"They took {shared}, unaided."
    if exact_time(game.ms) == shared:
        return "A tie: they took the same."
    return f"You beat their {shared}!" if game.ms < theirs else f"They were faster: {shared}."
