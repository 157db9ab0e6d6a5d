import json
import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from time import monotonic, sleep
from unittest.mock import Mock

import pytest

from minesweeper_tui import Move
from minesweeper_tui.cli import main
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.record import Event, EventKind, Result
from minesweeper_tui.game.game import Game
from minesweeper_tui.history import study
from minesweeper_tui.history.background import BackgroundStudy
from minesweeper_tui.history.study import catch_up, unstudied
from minesweeper_tui.storage.rows import GameSummary
from minesweeper_tui.storage.training import TrainingStore
from minesweeper_tui.storage.trends import Trends
from tests.coach.paced_games import NOTHING_SAFE
from tests.games import WIN, play
from tests.history.dealt_games import dealt


@pytest.fixture
def store(game_store):
    return game_store.store


@pytest.fixture
def old_file(home):
    home.mkdir()
    return shutil.copy(
        Path(__file__).parents[1] / "storage/version-1.sqlite3", home / "games.sqlite3"
    )


@pytest.fixture
def waiting(store, time):
    def drills():
        catch_up(store)
        found = TrainingStore(store.database).waiting_drills(time.clock.today(), limit=10)
        return [(drill.game, drill.place, drill.cause) for drill in found]

    return drills


def costs(store, game):
    return sorted(Trends(store.database).costs([game.id]))


def change(store, statement):
    with store.database.writing() as db:
        db.execute(statement)


def test_a_game_is_studied_once_and_its_costs_are_those_of_its_review(game_store, store, time):
    game = dealt(game_store, time, *WIN)
    dealt(game_store, time, "C5", "F3")
    assert (catch_up(store), catch_up(store)) == (1, 0)
    expected = [(c.topic, tuple(c.waits), c.lost_ms, c.mistakes) for c in pace(game.record).costs]
    assert costs(store, game) == sorted(expected) != []


def test_a_new_version_studies_again(game_store, store, time, monkeypatch):
    dealt(game_store, time, "C5", "E1")
    catch_up(store)
    monkeypatch.setattr(study, "VERSION", study.VERSION + 1)
    assert (catch_up(store), catch_up(store)) == (1, 0)


def test_a_game_that_an_older_release_plays_on_is_studied_again(game_store, store, time):
    dealt(game_store, time, "C5", "E1")
    catch_up(store)
    # Version 1.0 knows nothing of figures or studies, and leaves them as they were.
    change(store, "INSERT INTO events VALUES (1, 2, 3000, 'undo', NULL, NULL)")
    change(store, "INSERT INTO events VALUES (1, 3, 4000, 'dig', 1, 4)")
    change(store, "UPDATE games SET events = 4")
    assert store.entry(1).score is None
    assert catch_up(store) == 1
    assert store.entry(1).score.clicks == 3


def test_a_game_that_is_played_on_is_studied_again(game_store, store, time, waiting):
    game = dealt(game_store, time, "C5", "E1")
    waiting()
    game.accept_assist(EventKind.UNDO)
    play(game, time, "f A3", "E1")
    assert catch_up(store) == 1
    assert sum(cost.mistakes for cost in costs(store, game)) == 2
    assert waiting() == [(1, 1, "mistake")]


def test_a_study_of_a_game_that_has_moved_on_is_dropped(game_store, store, time):
    game = dealt(game_store, time, "C5", "E1")

    def undo():
        if game.board.over:
            game.accept_assist(EventKind.UNDO)

    catch_up(store, check=undo)
    assert (costs(store, game), store.entry(game.id).score) == ([], None)


def test_a_position_is_one_drill_however_often_it_came_up(game_store, time, waiting):
    for _ in range(2):
        dealt(game_store, time, "C5", "E1")
    assert waiting() == [(2, 1, "mistake")]


def test_a_retry_adds_no_drill(game_store, time, waiting):
    game = dealt(game_store, time, "C5", "E1")
    play(Game.retry(game.record, 1, game_store, time.clock), time, "F3", "E1")
    assert waiting() == [(1, 1, "mistake")]


def test_a_poor_guess_is_a_drill(game_store, time, waiting):
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    assert waiting() == [(1, 1, "poor-guess")]


def test_a_drill_solved_in_the_first_release_is_not_new_again(old_file, store):
    catch_up(store)
    drills = TrainingStore(store.database).waiting_drills(date.max - timedelta(days=1), 100)
    assert [(drill.game, drill.place) for drill in drills if drill.recall] == [(2, 2)]
    assert len({drill.key for drill in drills}) == len(drills) > 1


def test_a_long_pause_is_a_drill(game_store, time, waiting):
    game = dealt(game_store, time, "C5")
    time.wait(20)
    play(game, time, "F3", "F2", "F1")
    assert waiting() == [(1, 1, "pause")]


def test_catching_up_goes_newest_first(game_store, store, time):
    for _ in range(4):
        dealt(game_store, time, *WIN)
    assert catch_up(store, limit=2) == 2
    assert unstudied(store) == [2, 1]


def test_catching_up_stops_after_a_very_long_game(game_store, store, time):
    short = dealt(game_store, time, *WIN).record
    first, *rest = short.events
    fiddling = [Event.of(first.ms, Move.parse("f E1"))] * 50_000
    long = replace(short, events=(first, *fiddling, *rest))
    store.add(long, GameSummary(long.ms, Result.WON, 4, False, Result.WON, ranked=True))
    assert catch_up(store) == 1
    assert unstudied(store) == [1]


def test_catching_up_stops_after_a_very_tangled_game(game_store, store, time, monkeypatch):
    def tangled(record, check):
        for _ in range(50_000):
            check()
        return pace(record)

    for _ in range(2):
        dealt(game_store, time, *WIN)
    monkeypatch.setattr("minesweeper_tui.coach.review.pace.pace", tangled)
    assert catch_up(store) == 1
    assert unstudied(store) == [1]


def test_catching_up_holds_no_lock_while_it_works(game_store, store, time):
    dealt(game_store, time, *WIN)
    with closing(sqlite3.connect(store.path, timeout=0, isolation_level=None)) as other:
        # With no timeout, this raises if the file is locked.
        take_the_lock = Mock(side_effect=lambda: other.executescript("BEGIN IMMEDIATE; COMMIT"))
        assert catch_up(store, check=take_the_lock) == 1
    assert take_the_lock.call_count >= len(WIN)


@pytest.mark.parametrize("harm", ["kind = 'jump'", "row = 99"])
def test_a_damaged_game_does_not_stop_the_rest(harm, old_file, store):
    change(store, f"UPDATE events SET {harm} WHERE game = 3")
    assert (catch_up(store), catch_up(store)) == (4, 0)
    assert [entry.id for entry in store.history() if entry.score] == [4, 2, 1]


def test_old_games_get_their_figures_when_they_are_listed(old_file, store, capsys):
    main(["history", "--json"])
    games = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(game["logic"], game["player"]) for game in games if game["daily"]] == [("normal", "")]
    assert {game["id"]: game["bbbv"] for game in games if game["id"] in (1, 5)} == {1: 4, 5: None}
    assert not any(entry.lacks_figures for entry in store.history())


def eventually(condition):
    deadline = monotonic() + 20
    while not condition():
        assert monotonic() < deadline
        sleep(0.005)


@pytest.fixture
def clock_is_running():
    return Mock(return_value=True)


@pytest.fixture
def worker(game_store, clock_is_running):
    worker = BackgroundStudy(game_store, clock_is_running)
    yield worker
    worker.stop()


def test_the_background_waits_for_the_clock_to_stop(old_file, store, worker, clock_is_running):
    assert len(unstudied(store)) == 4
    worker.start()
    eventually(lambda: clock_is_running.call_count > 2)
    assert len(unstudied(store)) == 4
    clock_is_running.return_value = False
    eventually(lambda: not unstudied(store))


def test_the_background_notices_each_new_game(game_store, store, time, worker, clock_is_running):
    clock_is_running.return_value = False
    first = dealt(game_store, time, *WIN)
    worker.start()
    eventually(lambda: costs(store, first))
    second = dealt(game_store, time, *WIN)
    eventually(lambda: costs(store, second))
    assert unstudied(store) == []


def test_the_background_stands_still_just_after_a_key(
    old_file, store, worker, clock_is_running, monkeypatch
):
    # Time moves only when the test says, so a slow machine can't make the pause run out.
    monkeypatch.setattr("time.monotonic", now := Mock(return_value=0))
    worker.start()
    now.return_value = 60
    eventually(lambda: clock_is_running.called)
    worker.hold()
    clock_is_running.return_value = False
    sleep(1)  # This is long enough for a worker that ignored the key to wake and study.
    assert len(unstudied(store)) == 4
    now.return_value = 120
    eventually(lambda: not unstudied(store))


def test_stopping_the_background_ends_its_thread(worker):
    before = set(threading.enumerate())
    worker.start()
    [thread] = set(threading.enumerate()) - before
    worker.stop()
    assert not thread.is_alive()
