"""Two windows on one file."""

import sqlite3
from contextlib import closing

import pytest

from minesweeper_tui import LEVELS, IllegalMove, Move
from minesweeper_tui.cli import main
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store
from tests.games import finish, play


@pytest.fixture
def both(game_store, time):
    first = play(Game(Setup(LEVELS["expert"]), game_store, time.clock), time, "D4")
    with closing(Store(game_store.store.path)) as store:
        yield first, Game.resumed(first.id, GameStore(store), time.clock)


def flag(game, number):
    game.play(Move.flag(list(game.board.mines)[number]))


def waste_a_click(game):
    with pytest.raises(IllegalMove):
        game.play(Move.parse("D4"))


def stored(game_store):
    return [game_store.store.load(entry.id) for entry in reversed(game_store.store.history())]


def test_playing_on_in_both_forks_the_game_and_says_so(both, game_store, time):
    first, second = both
    flag(second, 0)
    flag(first, 1)
    flag(second, 2)
    assert stored(game_store) == [second.record, first.record]
    assert "another window" in game_store.take_warning()
    resumed = finish(Game.resumed(first.id, game_store, time.clock), time)
    assert (resumed.origin, resumed.assisted, resumed.rank) == ("dealt", False, None)


def test_a_fork_of_a_game_that_has_shown_its_mines_is_assisted(both, time):
    first, second = both
    finish(second, time, win=False)
    assert finish(first, time).assisted


def test_only_looking_and_clicking_in_one_forks_nothing(both, game_store, time):
    first, second = both
    waste_a_click(second)
    flag(first, 0)
    waste_a_click(second)
    second.leave()
    assert finish(first, time).rank == 1
    assert stored(game_store) == [first.record]


def test_a_game_dropped_in_one_goes_on_in_the_other_and_can_set_a_best(both, game_store, time):
    first, second = both
    second.leave()
    assert finish(first, time).rank == 1
    assert stored(game_store) == [first.record]


def test_a_peek_in_one_makes_the_same_game_assisted_in_the_other(both, game_store, time):
    first, second = both
    first.pause()
    second.resume()
    time.wait(5)
    second.accept_assist(EventKind.PEEK)
    flag(first, 0)
    assert (first.assisted, [event.ms for event in first.record.events]) == (True, [0, 5000, 5000])
    assert stored(game_store) == [first.record]


def test_a_save_cut_short_by_a_signal_is_not_taken_for_another_window(
    both, game_store, monkeypatch
):
    first, extend = both[0], Store.extend

    def interrupted(*args, **options):
        extend(*args, **options)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Store, "extend", interrupted)
        with pytest.raises(KeyboardInterrupt):
            flag(first, 0)
    first.close()
    assert stored(game_store) == [first.record]


def test_a_game_played_on_in_one_is_not_dropped_by_the_other(both, game_store):
    first, second = both
    flag(first, 0)
    second.leave()
    assert stored(game_store) == [first.record]


SHOWING_SECRETS = {
    "hint": lambda game, *_: game.accept_assist(EventKind.HINT),
    "odds": lambda game, *_: game.accept_assist(EventKind.ODDS),
    "undo": lambda game, *_: game.accept_assist(EventKind.UNDO),
    "peek": lambda game, *_: game.accept_assist(EventKind.PEEK),
    "export": lambda game, store, _: store.revealed(game.id),
    "retry": lambda game, store, time: Game.retry(game.record, 0, store, time.clock),
    "loss": lambda game, _, time: finish(game, time, win=False),
    "win": lambda game, _, time: finish(game, time),
}


@pytest.mark.parametrize("show", SHOWING_SECRETS.values(), ids=SHOWING_SECRETS)
@pytest.mark.parametrize("moved", ["", "a", "b", "ab", "ba", "aba"])
def test_secrets_shown_in_one_window_count_in_the_other(show, moved, both, game_store, time):
    playing, showing = both
    for number, window in enumerate(moved):
        flag(playing if window == "a" else showing, number + 1)
    show(showing, game_store, time)
    finish(playing, time)
    assert (playing.assisted, playing.rank) == (True, None)
    entry = game_store.store.entry(playing.id)
    assert (entry.assisted, entry.counts_as) == (True, None)
    assert game_store.store.load(playing.id) == playing.record


def test_a_mark_is_stored_even_if_the_other_window_has_closed(both, game_store, time):
    first, second = both
    flag(first, 0)
    first.close()
    second.accept_assist(EventKind.HINT)
    assert Game.resumed(first.id, game_store, time.clock).assisted


def test_help_after_the_win_takes_nothing_from_it(both, game_store, time):
    first, second = both
    finish(first, time)
    second.accept_assist(EventKind.HINT)
    assert game_store.store.load(first.id) == first.record


def test_help_marks_no_other_game(both, game_store, time):
    other = Game(Setup(LEVELS["expert"]), game_store, time.clock)
    other.play(Move.parse("D4"))
    assert other.record.started == both[0].record.started
    both[0].accept_assist(EventKind.HINT)
    assert finish(other, time).rank == 1


def test_a_dropped_game_that_two_windows_still_hold_is_one_game(both, game_store, time):
    first, second = both
    Game.resumed(first.id, game_store, time.clock).leave()
    second.accept_assist(EventKind.HINT)
    assert finish(first, time).assisted


def test_losing_the_daily_as_practice_marks_the_attempt_that_counts(game_store, time):
    real, practice = (Game(Setup.of_day(time.clock.today()), game_store, time.clock) for _ in "12")
    real.play(Move.dig(real.board.start))
    time.wait(1)
    assert finish(practice, time, win=False).origin == "practice"
    assert finish(real, time).assisted


def test_mines_are_not_revealed_if_the_mark_cannot_be_stored(both, game_store):
    game_store.store.database._connection.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(game_store.store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="locked"):
            game_store.revealed(both[0].id)


def test_losing_the_daily_board_from_its_code_marks_the_attempt(game_store, time):
    real = Game(Setup.of_day(time.clock.today()), game_store, time.clock)
    real.play(Move.dig(real.board.start))
    time.wait(days=1)
    finish(Game(Setup.of(real.setup.given), game_store, time.clock), time, win=False)
    assert finish(real, time).assisted


def test_printing_a_daily_that_is_half_played_marks_it(game_store, time, capsys):
    real = Game(Setup.of_day(time.clock.today()), game_store, time.clock)
    real.play(Move.dig(real.board.start))
    assert main(["generate", "--daily", "2026-03-02"]) == 0
    assert not game_store.store.entry(real.id).assisted
    assert main(["generate", "--daily", "2026-03-01"]) == 0
    assert "makes it assisted" in capsys.readouterr().err
    assert finish(real, time).assisted


@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("moved", ["", "a", "ab"])
def test_time_spent_in_one_window_counts_in_the_other(swapped, moved, both, game_store, time):
    winning, thinking = both[:: -1 if swapped else 1]
    for number, window in enumerate(moved):
        flag(winning if window == "a" else thinking, number)
    winning.pause()
    thinking.resume()
    time.wait(22)
    thinking.close()
    assert finish(winning, time, seconds=0).ms == game_store.store.entry(winning.id).ms == 22_000


def test_moves_in_a_fork_take_the_originals_clock_along(both, time):
    first, second = both
    flag(first, 0)
    first.pause()
    flag(second, 1)
    time.wait(22)
    flag(second, 2)
    assert finish(first, time, seconds=0).ms == 22_000


@pytest.mark.parametrize("swapped", [False, True])
def test_leaving_a_game_after_a_long_look_gives_the_other_window_no_quick_best(swapped, both, time):
    winning, thinking = both[:: -1 if swapped else 1]
    winning.pause()
    thinking.resume()
    time.wait(22)
    thinking.leave()
    finish(winning, time, seconds=0)
    assert (winning.rank, winning.ms) == ((None, 0) if swapped else (1, 22_000))
