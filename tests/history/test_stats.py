from datetime import timedelta

from minesweeper_tui import LEVELS, Move
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import start
from minesweeper_tui.history.listing import subject_name
from minesweeper_tui.history.stats import level_stats, winning_streak
from tests.games import WIN, finish, play
from tests.history.dealt_games import dealt


def counts(game_store):
    return [
        (subject_name(s.subject), s.won, s.lost, s.unfinished)
        for s in level_stats(game_store.store)
    ]


def daily(game_store, time, days_ago=0):
    return start(Setup.of_day(time.clock.today() - timedelta(days_ago)), game_store, time.clock)


def test_games_are_counted_by_level_and_mode(game_store, time):
    finish(Game(Setup(LEVELS["medium"], Dealing.NORMAL), game_store, time.clock), time)
    dealt(game_store, time, *WIN)
    dealt(game_store, time, "E1")
    dealt(game_store, time, "C5", "F3").leave()
    assert counts(game_store) == [("Small", 1, 1, 1), ("Medium no-guess", 1, 0, 0)]


def test_an_undone_loss_is_a_loss_and_an_assisted_win_is_no_win(game_store, time):
    undone, hinted = dealt(game_store, time, "C5", "E1"), dealt(game_store, time, "C5")
    undone.accept_assist(EventKind.UNDO)
    hinted.accept_assist(EventKind.HINT)
    for game in (undone, hinted):
        play(game, time, *WIN[1:])
    finish(Game.retry(undone.record, 1, game_store, time.clock), time, win=False)
    assert counts(game_store) == [("Small", 0, 1, 0)]


def test_only_a_loss_ends_a_streak():
    assert winning_streak(["won", "won", "unfinished", "won", "lost", "won"]) == (1, 3)


def test_best_times_are_sorted(game_store, time):
    for seconds in (5, 3, 9, 4):
        finish(Game(Setup(LEVELS["medium"]), game_store, time.clock), time, seconds=seconds)
    (stats,) = level_stats(game_store.store)
    assert [game.ms for game in stats.top] == [3000, 4000, 5000, 9000]


def test_the_daily_streak_waits_for_today_and_breaks_on_a_missed_day(game_store, time):
    for _ in range(2):
        finish(daily(game_store, time), time)
        time.wait(days=1)
    assert game_store.daily_streak(time.clock.now()) == (2, 2)
    time.wait(days=1)
    assert game_store.daily_streak(time.clock.now()) == (0, 2)


def test_only_the_first_attempt_on_the_day_counts(game_store, time):
    finish(daily(game_store, time), time, win=False)
    finish(daily(game_store, time), time)
    finish(daily(game_store, time, days_ago=1), time)
    finish(daily(game_store, time, days_ago=-2), time)
    assert game_store.daily_streak(time.clock.now()) == (0, 0)
    assert counts(game_store) == [("Intermediate no-guess", 0, 1, 0)]


def test_a_daily_left_after_one_dig_is_resumed_not_begun_again(game_store, time):
    first = daily(game_store, time)
    first.play(Move.dig(first.board.start))
    first.leave()
    assert daily(game_store, time).id == first.id


def test_going_back_to_an_undone_loss_leaves_it_where_it_was_in_the_streak(game_store, time):
    undone = dealt(game_store, time, "C5", "E1")
    undone.accept_assist(EventKind.UNDO)
    dealt(game_store, time, *WIN)
    play(undone, time, "f A3")
    assert level_stats(game_store.store)[0].streak == (1, 1)


def test_a_daily_rehearsed_ahead_of_its_day_does_not_count(game_store, time):
    finish(daily(game_store, time, days_ago=-2), time, win=False)
    time.wait(days=2)
    assert finish(daily(game_store, time), time).origin == "practice"


def test_an_undone_daily_loss_ends_the_streak_at_once(game_store, time):
    finish(daily(game_store, time), time)
    time.wait(days=1)
    finish(daily(game_store, time), time, win=False).accept_assist(EventKind.UNDO)
    assert game_store.daily_streak(time.clock.now()) == (0, 1)
