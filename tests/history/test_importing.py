import csv
import json
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.cli import main
from minesweeper_tui.engine.record import EventKind, Origin
from minesweeper_tui.formats.files import export_game, read_game
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.history import importing
from minesweeper_tui.history.stats import level_stats
from minesweeper_tui.storage.paths import games_file
from tests.boards import SMALL, recorded
from tests.command import run
from tests.formats.games import random_game
from tests.formats.replay_files import OLD_IMPORTS, evf, mvf
from tests.games import WIN, finish, play, small_game

LONG_AGO = datetime(2015, 6, 1, 8, tzinfo=UTC)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "replays").mkdir()
    return tmp_path / "replays"


@pytest.fixture
def saved(folder):
    def save(name, record=None, **fields):
        record = record or recorded(SMALL, *WIN, started=LONG_AGO, player="Ada")
        (folder / name).parent.mkdir(exist_ok=True)
        export_game(replace(record, **fields), folder / name, force=False)
        return folder / name

    return save


@pytest.fixture
def lines(capsys):
    def run(*args, status=0):
        capsys.readouterr()
        assert main([*map(str, args), "--json"]) == status
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def outcomes(reports):
    return [(report["outcome"], report["id"]) for report in reports]


def many(saved, count):
    return [saved(f"{n:03}.evf", player=f"p{n}") for n in range(count)]


def test_an_imported_game_keeps_its_date_and_player_and_has_its_figures(saved, lines):
    file = saved("a.evf")
    assert lines("import", file) == [
        {"file": str(file), "outcome": "imported", "id": 1, "error": None}
    ]
    (game,) = lines("history")
    assert (game["player"], game["started"]) == ("Ada", "2015-06-01T08:00:00+00:00")
    assert (game["bbbv"], game["bbbv_per_second"], game["efficiency"]) == (4, 1, 0.8)
    assert (game["origin"], game["logic"]) == ("imported", None)


def test_it_is_reviewed_by_its_id_as_its_file_is(saved, lines):
    file = saved("a.json", mines_could_move=True)
    lines("import", file)
    by_id, by_file = (lines("review", name)[0] for name in (1, file))
    assert (by_id["player"], by_id["moves"]) == ("Ada", by_file["moves"])


def test_it_is_stored_whole(saved, lines, game_store):
    file = saved("a.json", mines_could_move=True)
    lines("import", file)
    assert game_store.store.load(1) == replace(read_game(str(file)), origin=Origin.IMPORTED)


def test_it_counts_for_nothing_here(saved, lines, game_store, time):
    today = time.clock.today()
    saved("dealt.json", origin=Origin.DEALT)
    saved("daily.json", origin=Origin.DAILY, daily=today, player="Bo")
    saved("half.json", recorded(SMALL, "C5", "F3", started=LONG_AGO.replace(year=2040)))
    assert len(lines("import", saved("x.evf", player="Cy").parent)) == 4
    assert (
        level_stats(game_store.store),
        game_store.daily_streak(datetime.combine(today, datetime.min.time(), UTC)),
    ) == ([], (0, 0))
    assert Launch(resume=True).game(game_store, time.clock) is None
    assert Game(Setup.of_day(today), game_store, time.clock).origin == "daily"
    assert finish(Game(Setup(LEVELS["expert"]), game_store, time.clock), time).rank == 1


def test_last_is_the_last_game_played_here(saved, lines, game_store, time):
    lines("import", saved("a.evf"))
    assert main(["review", "last"]) == 2
    mine = small_game(game_store, time, "C5", "E1")
    lines("import", saved("b.evf", player="Bo"))
    assert lines("review", "last")[0]["result"] == "lost"
    assert [game["id"] for game in lines("history")] == [mine.id, 3, 1]


def test_looking_at_an_unfinished_one_changes_nothing(saved, lines, game_store):
    lines("import", saved("a.json", recorded(SMALL, "C5", "F3", started=LONG_AGO)))
    lines("review", 1)
    entry = game_store.store.entry(1)
    assert (entry.assisted, entry.can_resume) == (False, False)


def test_a_retry_stays_assisted(saved, lines, game_store):
    lines("import", saved("a.json", origin=Origin.RETRY))
    assert game_store.replayed(1)[1].assisted


def test_a_game_is_imported_once_whatever_its_format(saved, lines, folder):
    for seed in range(40):
        record = random_game(seed)
        if any(event.kind is EventKind.DIG for event in record.kept_events()):
            for suffix in ("evf", "json"):
                saved(f"{seed:02}.{suffix}", record, started=LONG_AGO if seed % 2 else None)
    first = outcomes(lines("import", folder))
    assert len(first) > 60
    assert first[1::2] == [("duplicate", game) for _, game in first[::2]]
    assert {outcome for outcome, _ in first[::2]} == {"imported"}
    assert outcomes(lines("import", folder)) == [("duplicate", game) for _, game in first]


def test_other_games_on_the_same_board_are_not_duplicates(saved, lines, folder):
    saved("a.evf")
    saved("b.evf", player="Bo")
    saved("c.evf", started=LONG_AGO + timedelta(minutes=1))
    saved("b2.evf", player="陈玥")
    saved("b3.evf", player="李喆")
    saved("d.evf", recorded(SMALL, *WIN))
    saved("e.evf", recorded(SMALL, "C5", "F3", "F2", "F1"))
    assert {outcome for outcome, _ in outcomes(lines("import", folder))} == {"imported"}


@pytest.mark.parametrize(
    "pair",
    [
        (mvf(version=97), mvf(version=97, ms=4010)),
        (evf(name="陈玥".encode("gbk")), evf(name="³Â«h".encode())),
        (evf(name="ZoÃ«".encode()), evf(name="Zoë".encode("cp1252"))),
        (evf(name=b"Ada L"), evf(name=b"adal")),
        (evf(start=0), evf()),
        (evf(start=1_700_003_600), evf()),
    ],
    ids=["a tick", "GBK misread", "UTF-8 misread", "case and spaces", "no date", "another zone"],
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_game_that_a_converter_changed_is_imported_once(pair, order, folder, lines):
    for name, data in zip("ab", pair[::order], strict=True):
        (folder / f"{name}.evf").write_bytes(data)
    assert outcomes(lines("import", folder)) == [("imported", 1), ("duplicate", 1)]


def test_what_release_1_1_imported_is_not_imported_again(folder, lines):
    games_file().parent.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(games_file())) as db:
        db.executescript(
            (Path(__file__).parents[1] / "formats/imported-by-1.1.sql").read_text("utf-8")
        )
    for name, data in OLD_IMPORTS.items():
        (folder / name).write_bytes(data)
    assert outcomes(lines("import", folder)) == [("duplicate", game) for game in range(1, 9)]
    games = {game["id"]: game for game in run("history", "--json").objects}
    assert [games[1]["player"], games[3]["player"]] == ["陈玥", "扫雷"]
    assert [number for number in games if games[number]["assisted"]] == [6]
    assert not games[7]["started"].endswith(("+00:00", "Z"))


@pytest.mark.parametrize("suffix", ["evf", "json"])
def test_a_second_try_at_a_daily_board_imports_as_assisted(saved, folder, suffix):
    saved(f"again.{suffix}", origin=Origin.PRACTICE)
    run("import", folder)
    assert run("history", "--json").objects[0]["assisted"]


def test_our_own_exports_are_duplicates(saved, lines, folder, game_store, time):
    game = small_game(game_store, time, "C5", "F3")
    saved("half.evf", game.record)
    play(game, time, "E1").accept_assist(EventKind.UNDO)
    play(game, time, "F2", "F1")
    saved("whole.evf", game.record)
    saved("whole.json", game.record)
    assert outcomes(lines("import", folder)) == [("duplicate", game.id)] * 3


def test_a_bad_file_is_named_and_does_not_stop_the_rest(saved, folder, capsys, tmp_path):
    saved("deep/b.EVF")
    saved("undug.json", events=(), ms=0)
    for name in ("a.evf", "notes.txt", "._b.evf"):
        (folder / name).write_bytes(b"\0\1junk")
    (tmp_path / "empty").mkdir()
    assert main(["import", *map(str, (folder, tmp_path / "gone.avf", tmp_path / "empty"))]) == 2
    out, err = capsys.readouterr()
    assert out == "Imported 1 game. Refused: 4.\n"
    named = [os.path.split(line.split(": ")[1])[1] for line in err.splitlines()]
    assert named == ["empty", "a.evf", "undug.json", "gone.avf"]


@pytest.mark.parametrize("name", ["=1+1", " +1", "-1", "@SUM(A1)", "\uff1d1"])
def test_a_name_is_never_a_formula_in_csv(name, saved, lines, capsys):
    lines("import", saved("a.json", player=name))
    assert lines("history")[0]["player"] == name
    main(["history", "--csv"])
    (row,) = csv.DictReader(capsys.readouterr().out.splitlines())
    assert row["player"] == f"'{name}"


@pytest.mark.parametrize("options", [[], ["--csv"]])
def test_a_name_is_never_markup_or_an_escape_code(options, saved, lines, capsys):
    lines(
        "import", saved("a.json", player="[/b]\x1b[2J\r", started=datetime.min.replace(tzinfo=UTC))
    )
    assert main(["history", *options]) == 0
    assert not {"\x1b", "\r"} & set(capsys.readouterr().out)


@pytest.mark.parametrize("cores", [1, 2])
def test_reports_keep_the_order_of_the_files(cores, saved, game_store, monkeypatch):
    monkeypatch.setattr(importing, "_cores", lambda: cores)
    files = list(map(str, many(saved, 50)))
    reports = list(importing.import_games(game_store.store, files))
    assert [(report.file, report.id) for report in reports] == list(
        zip(files, range(1, 51), strict=True)
    )
    assert game_store.store.entry(50).player == "p49"


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_an_interrupted_import_can_be_run_again(how, saved, lines, folder):
    many(saved, 10)
    files = [str(folder)] * 2000 + [str(saved("later/a.evf").parent.rename(folder.with_name("b")))]
    command = [sys.executable, "-u", "-m", "minesweeper_tui", "import", "--json", *files]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        assert json.loads(child.stdout.readline())["id"] == 1
        child.send_signal(getattr(signal, how))
        _, err = child.communicate(timeout=20)  # A worker that lingered would hold the pipes open.
    assert "Traceback" not in err
    again = outcomes(lines("import", *files[-2:]))
    assert (again[0], again[-1], len(lines("history"))) == (("duplicate", 1), ("imported", 11), 11)


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_ctrl_c_as_the_workers_start_prints_no_traceback(saved, folder):
    many(saved, 20)
    script = """if True:
        import multiprocessing, os, signal, sys
        from minesweeper_tui.cli import main
        from minesweeper_tui.history import importing
        signal.signal(signal.SIGINT, signal.default_int_handler)
        multiprocessing.set_start_method("fork")
        importing._cores = lambda: 2
        os.register_at_fork(after_in_child=lambda: os.killpg(0, signal.SIGINT))
        sys.exit(main(["import", sys.argv[1]]))
    """
    child = subprocess.run(
        [sys.executable, "-c", script, folder], capture_output=True, text=True, process_group=0
    )
    assert child.returncode == 1
    assert (
        child.stderr == "minesweeper: Cancelled. Imported 0 games. Import again to do the rest.\n"
    )
