import json
import shutil
import sqlite3
import threading
from contextlib import closing
from pathlib import Path
from time import monotonic, sleep
from types import SimpleNamespace

import pytest

from minesweeper_tui.cli import main
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.history import background, study
from minesweeper_tui.history.background import BackgroundStudy
from minesweeper_tui.history.study import catch_up, unstudied
from minesweeper_tui.storage.studies import StoredCost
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
def waiting(store):
    def drills():
        catch_up(store)
        with store.database.reading() as db:
            return db.execute("SELECT game, place, cause FROM drills").fetchall()

    return drills


def costs(store, game):
    query = "SELECT pattern, waits, lost_ms, mistakes FROM pattern_costs WHERE game = ?"
    with store.database.reading() as db:
        found = db.execute(query, (game.id,)).fetchall()
    return [StoredCost(pattern, json.loads(waits), *rest) for pattern, waits, *rest in found]


def change(store, statement):
    with store.database.writing() as db:
        db.execute(statement)


def test_a_game_is_studied_once_and_its_costs_are_those_of_its_review(game_store, store, time):
    game = dealt(game_store, time, *WIN)
    dealt(game_store, time, "C5", "F3")
    assert (catch_up(store), catch_up(store)) == (1, 0)
    expected = [(c.topic, list(c.waits), c.lost_ms, c.mistakes) for c in pace(game.record).costs]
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


def test_a_position_has_one_key_however_often_it_came_up(game_store, store, time, waiting):
    for _ in range(2):
        game = dealt(game_store, time, "C5", "E1")
    play(Game.retry(game.record, 1, game_store, time.clock), time, "F3", "E1")
    assert waiting() == [(1, 1, "mistake"), (2, 1, "mistake")]
    with store.database.reading() as db:
        assert db.execute("SELECT count(DISTINCT key) FROM drills").fetchone() == (1,)


def test_a_poor_guess_is_a_drill(game_store, time, waiting):
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    assert waiting() == [(1, 1, "poor-guess")]


def test_a_drill_solved_in_the_first_release_has_a_result(game_store, store, time):
    dealt(game_store, time, "C5", "E1")
    change(store, "INSERT INTO solved_drills VALUES (1, 1)")
    catch_up(store)
    with store.database.reading() as db:
        query = "SELECT game, place FROM drill_results JOIN drills USING (key)"
        assert db.execute(query).fetchall() == [(1, 1)]


def test_a_long_pause_is_a_drill(game_store, time, waiting):
    game = dealt(game_store, time, "C5")
    time.wait(20)
    play(game, time, "F3", "F2", "F1")
    assert waiting() == [(1, 1, "pause")]


def test_catching_up_is_bounded_and_goes_newest_first(game_store, store, time, monkeypatch):
    for _ in range(4):
        dealt(game_store, time, *WIN)
    monkeypatch.setattr(study, "_MOST_WORK", 2 * len(WIN))
    assert catch_up(store) == 2
    assert unstudied(store) == [2, 1]


def test_the_solvers_steps_count_towards_the_bound(game_store, store, time, monkeypatch):
    def tangled(record, check):
        for _ in range(3000):
            check()
        return pace(record)

    for _ in range(3):
        dealt(game_store, time, *WIN)
    monkeypatch.setattr(study.pacing, "pace", tangled)
    assert catch_up(store) == 2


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
def running(game_store, monkeypatch):
    """Whether a clock is running, as the thread sees it; and how often it has asked."""
    monkeypatch.setattr(background, "_QUIET_SECONDS", 0.005)
    clock = {"running": True, "asked": 0}

    def ask():
        clock["asked"] += 1
        return clock["running"]

    game_store.store.count()
    worker = BackgroundStudy(game_store, ask)
    worker.start()
    yield clock
    worker.stop()
    assert "study" not in [thread.name for thread in threading.enumerate()]


def test_the_background_waits_for_the_clock_to_stop(old_file, store, running):
    eventually(lambda: running["asked"] > 20)
    assert len(unstudied(store)) == 4
    running["running"] = False
    eventually(lambda: not unstudied(store))


def test_the_background_notices_each_new_game(game_store, store, time, running):
    running["running"] = False
    for _ in range(2):
        game = dealt(game_store, time, *WIN)
        eventually(lambda game=game: costs(store, game))


def test_the_background_holds_no_lock_while_it_works(game_store, store, time):
    dealt(game_store, time, *WIN)
    with closing(sqlite3.connect(store.path, timeout=0, isolation_level=None)) as other:
        assert catch_up(store, check=lambda: other.executescript("BEGIN IMMEDIATE; COMMIT")) == 1


def test_the_background_stands_still_just_after_a_key(old_file, game_store, store, monkeypatch):
    now, waits = [0], []
    monkeypatch.setattr(background, "time", SimpleNamespace(monotonic=lambda: now[0], sleep=sleep))
    monkeypatch.setattr(background, "_QUIET_SECONDS", 0.005)
    monkeypatch.setattr(BackgroundStudy, "_sleep", counted(BackgroundStudy._sleep, waits))
    store.count()
    worker = BackgroundStudy(game_store, lambda: False)
    worker.start()
    try:
        eventually(lambda: len(waits) > 20)
        assert len(unstudied(store)) == 4
        now[0] += 1
        eventually(lambda: not unstudied(store))
    finally:
        worker.stop()


def counted(function, calls):
    return lambda *args: (calls.append(args), function(*args))
