import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.listing import history_row
from minesweeper_tui.history.progress import TIME, Wins, recent_costs
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.storage.history_view import HistoryView
from minesweeper_tui.storage.trends import Subject
from tests.coach.paced_games import ONE_ONE
from tests.games import WIN, play
from tests.history.dealt_games import dealt, win

MEDIUM = Subject(LEVELS["medium"], Dealing.CLASSIC)


def after_wins(game_store, time, times):
    win(game_store, time, Setup(MEDIUM.level), *times)
    return Wins.read(game_store.store, MEDIUM)


@pytest.mark.parametrize(
    ("times", "words"),
    [
        ([59, 61] * 5 + [49, 51] * 5, "Getting better: the last 10 wins were 10.0 s faster"),
        ([49, 51] * 5 + [59, 61] * 5, "Slower lately: the last 10 wins were 10.0 s slower"),
        ([30, 90] * 5 + [20, 80] * 5, "No clear change"),
        ([50] * 20, "No clear change"),
    ],
)
def test_a_change_is_claimed_only_beyond_the_scatter(game_store, time, times, words):
    assert after_wins(game_store, time, times).trend().startswith(words)


def test_no_trend_is_told_before_twenty_wins(game_store, time):
    assert after_wins(game_store, time, [60] * 10 + [30] * 9).trend() == ""


def test_the_means_are_of_the_last_10_and_100_wins(game_store, time):
    found = after_wins(game_store, time, [900] * 3 + [20] * 90 + [10] * 10)
    assert found.means_in_words(TIME) == "Mean of the last 10: 10.0 s; last 100: 19.0 s"


def test_an_undone_loss_is_listed_and_filtered_as_it_is_counted(game_store, time):
    game = dealt(game_store, time, "C5", "E1")
    game.accept_assist(EventKind.UNDO)
    play(game, time, *WIN[1:])
    (entry,) = game_store.store.history(view=HistoryView(result=Result.LOST))
    assert history_row(entry)[Column.RESULT].plain == "lost, undone"


def test_recent_costs_count_a_mistake_as_ten_seconds(game_store, time):
    dealt(game_store, time, "A1", "A3", mines=ONE_ONE)
    catch_up(game_store.store)
    assert recent_costs(game_store.store) == {"1-1": 10_000}
