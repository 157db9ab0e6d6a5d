"""What a game that has just ended counts for."""

from datetime import datetime

from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.record import Origin
from minesweeper_tui.engine.square import Namer
from minesweeper_tui.engine.wording import counted, exact_time, ordinal
from minesweeper_tui.game.game import Game


def standing(game: Game, now: datetime, name: Namer = str) -> str:
    """Say whether a finished game counts, and if it set a best. An ordinary loss gives ""."""
    if award := game.award:
        return award.sentence.format(square=award.lucky and name(award.lucky.square))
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
    return _among_the_best(game)


def _among_the_best(game: Game) -> str:
    if game.times_to_beat is None:
        return "It counts, but sets no best time."
    if not game.times_to_beat:
        return "That is your first best time here!"
    best, rank = game.times_to_beat[0], game.rank
    if rank == 1:
        gain = best - game.ms
        return f"New best time, by {exact_time(gain)}!" if gain >= 10 else "New best time!"
    place = f"Your {ordinal(rank)} best. The" if rank else "Your"
    return f"{place} best is {exact_time(best)}."
