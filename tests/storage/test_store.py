import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from minesweeper_tui import LEVELS, Level, MinesweeperError, Square, deal
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import EventKind, Origin
from minesweeper_tui.engine.score import Score
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.saving import summarise
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.history.stats import level_stats
from minesweeper_tui.storage import paths, schema
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.imports import IncomingGame, add_imported
from minesweeper_tui.storage.rows import drill_key
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.training import Part, TrainingStore
from minesweeper_tui.storage.trends import Subject, Trends
from tests.boards import SMALL, recorded
from tests.games import WIN, finish, play, small_game

VERSION_1 = Path(__file__).with_name("version-1.sqlite3")


def sql(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def old_file(game_store, home):
    home.mkdir()
    return Path(shutil.copy(VERSION_1, game_store.store.path))


def assert_playable_with_one_warning(game_store, time, words):
    Launch(resume=True).game(game_store, time.clock)
    assert small_game(game_store, time, *WIN).board.status == "won"
    warning = game_store.take_warning()
    assert str(game_store.store.path) in warning
    assert words in warning
    assert game_store.take_warning() is None
    game_store.store.close()


def test_each_move_is_stored_as_it_is_made(game_store, time):
    game = small_game(game_store, time, "f A3", "? F1")
    for move in ("C5", "F3", "f F4", "E1"):
        play(game, time, move)
        with closing(Store(game_store.store.path)) as other:
            assert other.load(game.id) == game.record


def test_a_move_costs_the_same_however_long_the_game_is(game_store, time):
    game = small_game(game_store, time, "C5")

    def steps_for_a_move():
        steps = []
        connection = game_store.store.database._connection
        connection.set_progress_handler(lambda: steps.append(1), 1)
        play(game, time, "f A3")
        connection.set_progress_handler(None, 1)
        return len(steps)

    steps_for_a_move()
    early = steps_for_a_move()
    play(game, time, *["f A3"] * 500)
    assert steps_for_a_move() == early


def test_a_file_of_version_1_opens_whole(old_file, game_store):
    entries = game_store.store.history()[::-1]
    assert [(e.level.name, e.origin, e.result, e.ms, e.moves, e.assisted) for e in entries] == [
        ("small", "file", "won", 4000, 4, False),
        ("small", "file", "won", 7000, 4, True),
        ("medium", "dealt", "won", 12000, 16, False),
        ("intermediate", "daily", "won", 90000, 94, False),
        ("expert", "seed", "unfinished", 31000, 1, False),
    ]
    for entry in entries:
        record, progress = game_store.replayed(entry.id)
        assert (progress.undo_stack.moves, progress.assisted) == (entry.moves, entry.assisted)
        assert record.started.date() == date(2026, 3, 1)
    assert {event.kind for event in game_store.store.load(2).events} == set(EventKind) - {
        "swept",
        "also-flag",
    }
    best = [[game.ms for game in stats.top] for stats in level_stats(game_store.store)]
    assert best == [[], [12000], [], []]
    assert [(at.date, at.kept) for at in game_store.store.daily_boards_played()] == [
        (date(2026, 3, 1), True)
    ]
    solved = drill_key(Playback(game_store.store.load(2)).board(2))
    assert sql(old_file, "SELECT key FROM drill_results") == [(solved,)]
    assert (game_store.last_level(), game_store.last_dealing()) == (
        LEVELS["expert"],
        Dealing.NORMAL,
    )


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET kind = 'junk' WHERE game = 2",
        "UPDATE events SET row = 99 WHERE game = 2",
        "UPDATE events SET row = NULL WHERE game = 2",
        "UPDATE layouts SET bitmap = x'ffffffffffffffffff' WHERE game = 2",
        "UPDATE games SET rows = 0 WHERE id = 2",
    ],
)
def test_a_damaged_game_with_a_solved_drill_does_not_stop_the_migration(
    old_file, game_store, damage
):
    sql(old_file, damage)
    assert game_store.store.count() == 5


def test_a_file_of_version_2_opens_whole(home, game_store):
    home.mkdir()
    store = game_store.store
    shutil.copy(VERSION_1.with_name("version-2.sqlite3"), store.path)
    assert [entry.id for entry in store.history()] == [8, 7, 6, 5, 4, 3, 2, 1, 9]
    for entry in store.history():
        state = game_store.replayed(entry.id)[1]
        assert entry.score == (None if entry.id == 8 else Score.of(state, entry.ms))
    best = [game_store.best_times(LEVELS["medium"], dealing) for dealing in Dealing]
    assert (best, game_store.last_dealing()) == ([[1000], [2000], [3000], [4000], []], Dealing.HARD)
    imported = store.load(9)
    assert (imported.origin, imported.player, imported.mines_could_move) == (
        "imported",
        "Zoë",
        True,
    )
    state = imported.state()
    again = IncomingGame.of(
        imported, state.board, summarise(state, imported.origin, 0, forked=False)
    )
    assert add_imported(store.database, [again]) == [(9, False)]
    drills = TrainingStore(store.database).waiting_drills(date(2026, 3, 2), 3)
    assert [drill.game for drill in drills] == [6, 7, 4]  # 6 was failed, and 5 solved


def test_a_file_of_version_3_opens_whole(home, game_store):
    home.mkdir()
    store = game_store.store
    shutil.copy(VERSION_1.with_name("version-3.sqlite3"), store.path)
    entries = store.history()[::-1]
    assert [(e.id, e.origin, e.dealing, e.result, e.rescues, e.loss) for e in entries] == [
        (6, "imported", "classic", "unfinished", None, None),
        (1, "file", "classic", "won", None, None),
        (2, "retry", "classic", "won", None, None),
        (3, "file", "fair", "won", 1, None),
        (4, "seed", "classic", "lost", None, "mistake"),
        (5, "seed", "fair", "unfinished", None, None),
    ]
    assert [game_store.replayed(e.id)[1].undo_stack.moves for e in entries] == [
        entry.moves for entry in entries
    ]
    assert entries[0].started.isoformat() == "2020-05-06T07:08:09"
    assert store.load(1).events[2].kind is EventKind.ALSO_FLAG
    assert store.load(5).shared_board.mines == deal(Level(8, 8, 22), Square(4, 4), 2).mines
    assert store.load(5).rescues
    assert [race.verdict for race in store.races()[1]] == ["won"]
    assert (game_store.last_dealing(), game_store.last_custom_level()) == ("fair", Level(8, 8, 22))
    tries = TrainingStore(store.database).tries_of(date(2026, 3, 1))
    assert [first_try.part for first_try in tries] == [Part.DAILY] * 5 + [Part.OWN]


def test_a_file_of_version_4_opens_whole(home, game_store):
    home.mkdir()
    store = game_store.store
    shutil.copy(VERSION_1.with_name("version-4.sqlite3"), store.path)
    entries = store.history()[::-1]
    assert [(e.level.title, e.origin, e.stage, e.result, e.loss) for e in entries] == [
        ("Medium", "dealt", None, "won", None),
        ("Medium knight", "dealt", None, "won", None),
        ("Small", "journey", 1, "won", None),
        ("6x6/5 hexagons", "journey", 41, "won", None),
        ("7x7/6", "journey", 6, "lost", "mistake"),
        ("Intermediate", "late", None, "won", None),
        ("Large torus", "seed", None, "unfinished", None),
    ]
    assert [game_store.replayed(e.id)[1].undo_stack.moves for e in entries] == [
        entry.moves for entry in entries
    ]
    knight, torus = entries[1].level, entries[6].level
    assert store.load(2).mines == deal(knight, knight.centre, 1).mines
    assert game_store.best_times(knight, Dealing.CLASSIC) == [12_000]
    assert [game.id for game in store.known_board(store.load(2).mines).games] == [2]
    assert list(store.stars().items()) == [(1, 3), (41, 2)]
    assert (game_store.last_level(), game_store.has_done_lesson("hexagons")) == (torus, True)
    drills = TrainingStore(store.database).waiting_drills(date(2026, 3, 2), 20)
    assert 5 in {drill.game for drill in drills}


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_migration_loses_no_row_and_makes_no_game_a_variant_or_a_stage(version, tmp_path):
    path = Path(shutil.copy(VERSION_1.with_name(f"version-{version}.sqlite3"), tmp_path))
    queries = (
        "SELECT id, rows, cols, mines, no_guess, started, ms, result, moves, assisted FROM games",
        "SELECT game, bitmap, start FROM layouts",
        "SELECT game, place, ms, kind, row, col FROM events",
    )
    before = [sorted(sql(path, query)) for query in queries]
    with closing(Store(path)) as store:
        assert {(entry.level.variant, entry.stage) for entry in store.history()} == {(None, None)}
        assert store.stars() == {}
    assert [sorted(sql(path, query)) for query in queries] == before


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_a_file_of_any_version_ends_with_the_tables_of_a_new_one(version, tmp_path):
    old = Path(shutil.copy(VERSION_1.with_name(f"version-{version}.sqlite3"), tmp_path))
    found = []
    for path in (old, tmp_path / "new"):
        with closing(Store(path)) as store:
            store.count()
        columns = "SELECT m.name, c.name FROM sqlite_master m LEFT JOIN pragma_table_info(m.name) c"
        found.append(set(sql(path, columns)))
    assert found[0] == found[1]


def test_a_migration_keeps_the_games(old_file, game_store, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ["ALTER TABLE games ADD note"]))
    assert game_store.store.count() == 5
    assert sql(old_file, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_a_migration_that_fails_changes_nothing(old_file, game_store, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ["DELETE FROM games", "oops"]))
    with pytest.raises(StoreError):
        game_store.store.count()
    assert sql(old_file, "SELECT count(*), user_version FROM games, pragma_user_version") == [
        (5, 1)
    ]


def newer(path):
    sql(path, "PRAGMA user_version = 99")


def newer_with_a_log(path):
    """As a later release leaves it when it is killed."""
    script = """if True:
        import os, sqlite3, sys
        db = sqlite3.connect(sys.argv[1])
        db.execute(sys.argv[2])
        os._exit(0)
    """
    subprocess.run([sys.executable, "-c", script, path, "PRAGMA user_version = 99"], check=True)
    assert Path(f"{path}-wal").stat().st_size


def foreign(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def garbage(path):
    path.write_bytes(b"not a database" * 100)


def cut_short(path):
    path.write_bytes(path.read_bytes()[:10_000])


def scribbled(path):
    data = path.read_bytes()
    path.write_bytes(data[:-9000] + b"\xff" * 9000)


def bad_row(path):
    sql(path, "UPDATE events SET kind = 'jump' WHERE game = 5")


def illegal_move(path):
    sql(path, "UPDATE events SET row = 99 WHERE game = 5")


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (newer, "newer release"),
        (foreign, "another program"),
        (newer_with_a_log, "newer release"),
        (garbage, "damaged, and is left as it is"),
        (cut_short, "damaged, and is left as it is"),
        (scribbled, "damaged, and is left as it is"),
    ],
)
def test_a_file_that_we_cannot_use_is_left_as_it_is(harm, words, old_file, game_store, time):
    harm(old_file)
    before = old_file.read_bytes()
    assert_playable_with_one_warning(game_store, time, words)
    assert old_file.read_bytes() == before


@pytest.mark.parametrize("harm", [bad_row, illegal_move])
def test_damage_that_is_met_later_stops_the_saving_and_promises_no_more(
    harm, old_file, game_store, time
):
    harm(old_file)
    assert_playable_with_one_warning(game_store, time, "is damaged. Move it away")
    assert sql(old_file, "SELECT count(*) FROM games") == [(5,)]


@pytest.mark.parametrize(
    "harm", ["rows = 'x'", "mines = -1", "no_guess = 7", "ms = 'x'", "counts_as = x'00'"]
)
def test_statistics_of_a_damaged_row_give_the_usual_warning(harm, old_file, game_store):
    sql(old_file, f"UPDATE games SET {harm} WHERE id = 3")
    with pytest.raises(StoreError, match="is damaged"):
        level_stats(game_store.store)


def test_an_error_that_we_have_no_advice_for_is_quoted_and_may_pass(game_store, time):
    game = small_game(game_store, time, "C5")
    connection = game_store.store.database._connection
    connection.set_progress_handler(lambda: True, 20)
    play(game, time, "F3")
    assert "can't be used (interrupted)" in game_store.take_warning()
    connection.set_progress_handler(None, 1)
    assert game_store.store.load(play(game, time, "F2").id) == game.record


def test_a_folder_that_cannot_be_made(home, game_store, time):
    home.write_text("a file, where the folder should be")
    assert_playable_with_one_warning(game_store, time, "MINESWEEPER_HOME")


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX permissions")
def test_a_read_only_folder_still_shows_its_games(tmp_path):
    # Root may write anywhere, so the child becomes nobody, once a first game has loaded the code.
    script = """if True:
        import os, sys, pathlib
        from tests.games import *
        from minesweeper_tui.game.game_store import GameStore
        from minesweeper_tui.storage.store import Store
        files = (pathlib.Path(folder, "games.sqlite3") for folder in sys.argv[1:])
        writable, game_store = map(GameStore, map(Store, files))
        small_game(writable, FakeTime(), *WIN)
        if os.geteuid() == 0:
            os.setuid(65534)
        print(small_game(game_store, FakeTime(), *WIN).board.status, game_store.store.count())
        print(game_store.take_warning())
    """
    with TemporaryDirectory() as folder:
        Path(shutil.copy(VERSION_1, Path(folder, "games.sqlite3"))).chmod(0o444)
        Path(folder).chmod(0o555)
        command = [sys.executable, "-c", script, tmp_path, folder]
        ran = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert ran.stdout.startswith("won 5\n"), ran.stderr
    assert "games.sqlite3 can't be written" in ran.stdout


def test_moves_missed_on_a_full_disk_are_stored_when_there_is_room(game_store, time):
    game = small_game(game_store, time, "C5")
    connection = game_store.store.database._connection
    connection.execute("PRAGMA max_page_count = 1")
    play(game, time, *["f A3"] * 600)
    assert "disk is full" in game_store.take_warning()
    assert len(game_store.store.load(game.id).events) < 600
    connection.execute("PRAGMA max_page_count = 100000")
    game.close()
    assert game_store.store.load(game.id) == game.record


def test_each_outage_is_told(game_store, time):
    game = small_game(game_store, time, "C5")
    for _ in range(2):
        with locked(game_store.store):
            play(game, time, "f A3", "f A3")
        assert "is locked" in game_store.take_warning()
        assert game_store.take_warning() is None
        play(game, time, "f F1")
        assert game_store.trouble is None


def test_quitting_says_how_many_moves_of_all_games_were_not_saved(game_store, time):
    left = small_game(game_store, time, "C5")
    with locked(game_store.store):
        play(left, time, "f A3", "F3").leave()
        small_game(game_store, time, *WIN).close()
        with pytest.raises(MinesweeperError, match=r"^7 moves were not saved: .* is locked"):
            game_store.check_saved()
    game_store.check_saved()
    assert game_store.store.count() == 2


def test_a_finished_game_is_saved_after_an_outage_with_no_further_move(game_store, time):
    with locked(game_store.store):
        game = small_game(game_store, time, *WIN)
    game_store.save_unsaved()
    assert game_store.store.load(game.id) == game.record


def test_a_game_that_is_dropped_in_an_outage_is_no_loss(game_store, time):
    with locked(game_store.store):
        small_game(game_store, time, "C5").leave()
    assert (game_store.unsaved, game_store.store.count()) == ({}, 0)


def test_the_home_variable_holds_every_file(home):
    assert {paths.games_file().parent, paths.settings_file().parent} == {home}


@pytest.mark.skipif(sys.platform != "linux", reason="XDG folders")
def test_without_it_the_platforms_folders_do(monkeypatch, tmp_path):
    monkeypatch.delenv("MINESWEEPER_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    assert paths.games_file() == tmp_path / "data/minesweeper-tui/games.sqlite3"
    assert paths.settings_file() == tmp_path / "config/minesweeper-tui/settings.toml"


@contextmanager
def locked(store):
    store.count()
    store.database._connection.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(store.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def test_a_game_left_while_the_file_was_locked_is_stored_at_the_next_move(game_store, time):
    with locked(game_store.store):
        left = small_game(game_store, time, "C5", "F3")
        left.leave()
    current = play(Game(Setup(LEVELS["medium"], seed=1), game_store, time.clock), time, "C5")
    assert game_store.store.load(left.id) == left.record
    assert game_store.unfinished_latest() == current.id


@pytest.mark.parametrize("stored_before", [True, False])
def test_a_game_that_is_stored_late_does_not_pass_a_later_one(stored_before, game_store, time):
    current, left = small_game(game_store, time, "C5"), small_game(game_store, time)
    play(left, time, *["C5"] * stored_before)
    connection = game_store.store.database._connection
    connection.execute(
        "CREATE TEMP TRIGGER no_room BEFORE INSERT ON events WHEN new.kind = 'flag'"
        " BEGIN SELECT raise(ABORT, 'no room for flags'); END"
    )
    play(left, time, "f A3", "F3", "F2").leave()
    play(current, time, "F3")
    connection.execute("DROP TRIGGER no_room")
    current.close()
    assert game_store.store.load(current.id) == current.record
    assert game_store.store.load(left.id) == left.record
    assert game_store.unfinished_latest() == current.id


def test_recent_times_are_in_the_order_that_the_games_were_won(game_store, time):
    slow = small_game(game_store, time, "C5")
    finish(Game(Setup(LEVELS["small"], seed=1), game_store, time.clock), time, seconds=5)
    play(slow, time, *WIN[1:])
    wins = Trends(game_store.store.database).wins(Subject(LEVELS["small"], Dealing.CLASSIC), 9)
    assert [win.ms for win in wins] == [5000, 9000]


def test_of_two_attempts_at_a_daily_the_first_counts(game_store, time):
    day, store = time.clock.today(), game_store.store
    for moves in (["E1"], WIN):
        record = recorded(SMALL, *moves, origin=Origin.DAILY, daily=day, started=time.clock.now())
        store.add(record, summarise(record.state(), record.origin, record.ms, forked=False))
    assert [(at.date, at.kept) for at in store.daily_boards_played()] == [(day, False)]


def test_the_migration_takes_the_best_time_from_a_board_won_by_its_first_dig(old_file, game_store):
    sql(old_file, "UPDATE games SET moves = 1 WHERE ranked")
    assert game_store.store.best_games(LEVELS["medium"], Dealing.CLASSIC) == []
    assert game_store.store.outcomes(LEVELS["medium"], Dealing.CLASSIC) == ["won"]


def test_no_guess_games_of_version_1_count_as_normal(old_file, game_store):
    assert game_store.store.outcomes(LEVELS["intermediate"], Dealing.NORMAL) == ["won"]


@pytest.mark.parametrize("after", [1, len(schema.MIGRATIONS[1]) // 2, len(schema.MIGRATIONS[1])])
def test_a_kill_in_the_middle_of_the_migration_loses_nothing(after, old_file, game_store):
    # With no cache, what the migration has done so far is already on the disk.
    script = """if True:
        import os, pathlib, sys
        from minesweeper_tui.storage import schema, store

        def dying(steps=schema.MIGRATIONS[1]):
            yield "PRAGMA cache_size = 0"
            yield from steps[: int(sys.argv[2])]
            os._exit(9)

        schema.MIGRATIONS = (schema.MIGRATIONS[0], dying())
        store.Store(pathlib.Path(sys.argv[1])).count()
    """
    tables = ("games", "layouts", "events", "solved_drills", "memory", "sqlite_master")
    before = [sql(old_file, f"SELECT * FROM {table}") for table in tables]
    assert subprocess.run([sys.executable, "-c", script, old_file, str(after)]).returncode == 9
    assert [sql(old_file, f"SELECT * FROM {table}") for table in tables] == before
    assert [game_store.replayed(game)[1].undo_stack.moves for game in (3, 4)] == [16, 94]


def test_a_locked_file_that_needs_migrating_is_waited_for_only_once(old_file, game_store, time):
    game_store.store.database._wait_ms = 50
    with closing(sqlite3.connect(old_file)) as other:
        other.execute("BEGIN IMMEDIATE")
        game = small_game(game_store, time, "C5")
        assert "is locked" in game_store.take_warning()
        assert game_store.store.database._wait_ms < 50
    assert play(game, time, "F3").id == 6


def test_a_second_outage_is_told_too_whatever_was_being_written(game_store):
    for _ in range(2):
        with locked(game_store.store):
            game_store.remember_lesson("flags")
        assert "is locked" in game_store.take_warning()
        game_store.save_unsaved()
        assert game_store.trouble is None


def test_a_block_that_forgives_a_failure_may_not_write(game_store):
    with pytest.raises(AssertionError, match="GameStore"), game_store.reading():
        game_store.store.remember("name", "value")
