"""A board is known by its mines: retries, the daily board and races."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest

from minesweeper_tui import LEVELS, Board, Move
from minesweeper_tui.dealer.daily import daily_board
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.race import Finish, Race
from minesweeper_tui.engine.record import EventKind, Origin, Result
from minesweeper_tui.formats.given import read_paste
from minesweeper_tui.game.captions import share_message
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.saving import summarise
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import start
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.store import Store
from tests.boards import SMALL, drawn, recorded
from tests.games import WIN, finish, play

RELEASED = Path(__file__).parents[1] / "storage"


@pytest.fixture
def paste(game_store, time):
    def paste(rival=None, board=None):
        return start(Setup.of(board or drawn(SMALL), rival), game_store, time.clock)

    return paste


def won(ms, assisted=False):
    return Finish(Result.WON, ms, assisted)


def counted(game_store):
    return game_store.store.outcomes(LEVELS["small"], Dealing.CLASSIC)


@pytest.mark.parametrize(("moves", "outcome"), [(WIN, "won"), (("C5", "E1"), "lost")])
def test_a_finished_board_comes_back_as_a_retry(moves, outcome, paste, game_store, time):
    play(paste(), time, *moves)
    again = paste()
    assert (again.origin, again.assisted) == ("retry", True)
    play(again, time, *WIN)
    assert counted(game_store) == [outcome]
    assert game_store.replayed(again.id)[1].assisted


def test_a_dealt_board_is_known_when_it_comes_back_by_its_code(paste, game_store, time):
    dealt = finish(Game(Setup(LEVELS["medium"]), game_store, time.clock), time)
    assert paste(board=dealt.record.shared_board).origin == "retry"


def test_a_seed_is_known_at_its_first_dig(game_store, time):
    games = [Game(Setup(LEVELS["small"], seed=5), game_store, time.clock) for _ in range(2)]
    assert [finish(game, time).origin for game in games] == ["seed", "retry"]
    assert counted(game_store) == ["won"]


def test_chance_may_deal_the_same_mines_twice(game_store, time):
    for _ in range(2):
        game = Game(Setup(LEVELS["small"]), game_store, time.clock)
        game.play(Move.parse("C5"), drawn(SMALL))
        finish(game, time)
    assert counted(game_store) == ["won", "won"]


def test_a_board_left_at_its_opening_is_no_retry_unless_its_mines_were_seen(
    paste, game_store, time
):
    left = play(paste(), time, "C5")
    assert paste().origin == "file"
    game_store.revealed(left.id)
    assert paste().origin == "retry"


def test_finishing_a_board_spoils_the_other_games_on_it(paste, time):
    begun, waiting = play(paste(), time, "C5"), paste()
    play(paste(), time, "C5", "E1")
    assert play(begun, time, "F3").assisted
    assert play(waiting, time, "C5").origin == "retry"


def test_the_same_bits_on_another_size_are_another_board(paste, time):
    finish(paste(board=drawn("*.... ..... .....")), time)
    assert paste(board=drawn("*... .... .... ....")).origin == "file"


@pytest.fixture
def todays(time):
    return daily_board(time.clock.today())


def test_todays_board_from_a_message_is_the_daily(paste, todays, game_store, time):
    game = finish(paste(won(99_000), todays), time)
    assert game_store.daily_streak(time.clock.now()) == (1, 1)
    assert [race.verdict for race in game.races] == ["won"]


@pytest.mark.parametrize("days", [0, 1])
def test_it_resumes_the_attempt(days, paste, todays, game_store, time):
    attempt = start(Setup.of_day(time.clock.today()), game_store, time.clock)
    attempt.play(Move.dig(todays.start))
    time.wait(days=days)
    resumed = paste(board=Board.laid(todays.mines))
    assert (resumed.id, resumed.assisted) == (attempt.id, False)


def test_a_lost_daily_cannot_be_won_again(paste, todays, game_store, time):
    finish(start(Setup.of_day(time.clock.today()), game_store, time.clock), time, win=False)
    again = paste(board=todays)
    assert (again.id, again.board.status) == (1, "lost")


def test_a_message_from_a_day_ahead_races_and_is_that_days_one_try(paste, todays, game_store, time):
    time.wait(days=-1)
    early = finish(paste(won(99_000), todays), time)
    assert (early.origin, early.races[0].verdict) == ("daily", "won")
    time.wait(days=1)
    assert start(Setup.of_day(time.clock.today()), game_store, time.clock).id == early.id


def test_a_message_from_a_day_behind_races_both_ways_for_no_streak(paste, todays, game_store, time):
    time.wait(days=1)
    late = finish(paste(won(99_000), todays), time)
    assert (late.origin, late.races[0].verdict) == ("late", "won")
    assert read_paste(share_message(late.record)).rival == won(10_000)
    assert game_store.daily_streak(time.clock.now()) == (0, 0)


def test_a_store_that_cannot_be_read_is_asked_again_before_a_daily_counts(home, game_store, time):
    today = Setup.of_day(time.clock.today())
    finish(start(today, game_store, time.clock), time, win=False)
    with closing(Store(home / "games.sqlite3")) as store, pytest.MonkeyPatch.context() as patch:
        patch.setattr(sqlite3, "connect", Mock(side_effect=sqlite3.OperationalError("full")))
        again = start(today, GameStore(store), time.clock)
        again.play(Move.dig(again.board.start))
        patch.undo()
        assert finish(again, time).origin == "practice"
    assert game_store.daily_streak(time.clock.now()) == (0, 0)


def dealt_small(game_store, time):
    return finish(Game(Setup(LEVELS["small"]), game_store, time.clock), time)


@pytest.mark.parametrize(("shared", "origin"), [(False, "file"), (True, "retry")])
def test_a_small_board_dealt_long_ago_is_known_only_if_it_was_shared(
    shared, origin, paste, game_store, time
):
    old = dealt_small(game_store, time).record
    if shared:
        game_store.mark_as_shared(old)
    other = recorded(SMALL, "C5", "E1", origin=Origin.DEALT)
    for _ in range(17):
        game_store.store.add(other, summarise(other.state(), other.origin, other.ms, forked=False))
    game = paste(won(99_000), old.shared_board)
    assert (game.origin, bool(game.races[0].verdict)) == (origin, shared)


def test_a_verdict_stays_when_an_older_game_on_the_board_is_finished(paste, time):
    older = play(paste(), time, "C5")
    raced = play(paste(), time, *WIN)
    paste(won(99_000))
    play(older, time, *WIN[1:])
    assert [race.verdict for race in raced.races] == ["won"]


@pytest.mark.parametrize(
    ("yours", "theirs", "verdict"),
    [
        (None, won(5000), None),
        (won(4990), won(5000), "won"),
        (won(5010), won(5000), "lost"),
        (won(4998), won(5000), "tie"),
        (won(9000), won(5000, assisted=True), "won"),
        (won(1000, assisted=True), won(5000), "lost"),
        (Finish(Result.LOST, 1000), Finish(Result.LOST, 5000), "neither"),
    ],
)
def test_verdicts(yours, theirs, verdict):
    assert Race(theirs, yours).verdict == verdict


def test_a_race_is_run_by_the_first_game_and_known_at_once(paste, game_store, time):
    lost = play(paste(), time, "C5", "E1")
    again = paste(won(60_000))
    races = [Race(won(60_000), Finish(Result.LOST, 1000))]
    assert again.races == races
    assert play(again, time, *WIN).races == races
    assert game_store.store.races() == {lost.id: races}


def test_a_loss_that_was_undone_still_loses_the_race(paste, time):
    game = play(paste(won(60_000)), time, "C5", "E1")
    game.accept_assist(EventKind.UNDO)
    assert finish(game, time).races[0].yours.result == "lost"


def test_later_messages_and_codes_erase_no_race(paste, time):
    for rival in (won(5000), None, won(3000), won(5000)):
        game = paste(rival)
    assert [race.verdict for race in play(game, time, *WIN).races] == ["won", "lost"]


def test_your_own_message_is_no_race(paste, time):
    game = play(paste(), time, *WIN)
    assert paste(won(game.ms)).races == []


@pytest.mark.parametrize("version", [1, 2])
def test_boards_from_a_released_file_are_known(version, home, paste, game_store):
    home.mkdir()
    shutil.copy(RELEASED / f"version-{version}.sqlite3", game_store.store.path)
    assert paste(board=game_store.store.load(3).shared_board).origin == "retry"


def test_a_time_to_beat_from_version_2_is_kept(home, paste, game_store):
    home.mkdir()
    shutil.copy(RELEASED / "version-2.sqlite3", game_store.store.path)
    with closing(sqlite3.connect(game_store.store.path)) as db, db:
        db.execute("INSERT INTO memory VALUES ('to beat small 594aaecaea1a35e8', '12340')")
    assert [race.theirs for race in paste().races] == [won(12_340)]


def test_a_race_that_is_pasted_again_carries_on_with_its_clock(paste, time):
    left = play(paste(won(9000)), time, "C5", "F3")
    left.close()
    again = paste(won(9000))
    assert (again.id, again.ms, again.assisted) == (left.id, 1000, False)


def test_a_board_that_was_left_half_played_starts_again_as_a_retry(paste, time):
    play(paste(), time, "C5", "F3").close()
    assert paste().origin == "retry"


def test_a_fair_game_does_not_race_a_classic_one(game_store, time):
    game = start(Setup.of(drawn(SMALL), won(9000), fair=True), game_store, time.clock)
    assert game.races == []
    assert play(game, time, *WIN).races == []


def test_a_loss_that_was_shared_and_then_undone_is_no_race(paste, time):
    game = play(paste(), time, "C5", "E1")
    shared = Finish(Result.LOST, game.ms)
    game.accept_assist(EventKind.UNDO)
    play(game, time, "F3", "F2", "F1")
    assert paste(shared).races == []


def test_an_outage_forgets_neither_a_loss_nor_a_race(paste, game_store, time, monkeypatch):
    def locked():
        raise StoreError("It is locked.")

    with monkeypatch.context() as patch:
        patch.setattr(game_store.store.database, "writing", locked)
        play(paste(won(9000)), time, "C5", "E1")
        again = paste()
    assert again.origin == "retry"
    assert [race.verdict for race in again.races] == ["lost"]
