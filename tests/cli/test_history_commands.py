"""`history`, `stats` and `progress`."""

import csv
import os
import re
import subprocess
import sys
import time as system_time
from datetime import datetime

import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.columns import Column
from minesweeper_tui.history.listing import history_row
from tests.boards import SMALL, drawn
from tests.coach.paced_games import NOTHING_SAFE, ONE_ONE
from tests.command import run
from tests.formats.replay_files import evf
from tests.games import WIN, finish, play
from tests.history.dealt_games import COIN_TOSS, dealt, win

MEDIUM = Setup(LEVELS["medium"])


@pytest.fixture
def imported(tmp_path):
    def add(*names):
        for number, name in enumerate(names):
            (tmp_path / f"{number}.evf").write_bytes(evf(name=name.encode()))
            assert run("import", tmp_path / f"{number}.evf").status == 0

    return add


def test_progress_adds_up_the_waits_and_mistakes_of_each_pattern(game_store, time):
    for wait in (3, 7):
        game = dealt(game_store, time, "A1", mines=ONE_ONE)
        time.wait(wait)
        play(game, time, "C3")
        finish(game, time, seconds=0)
    dealt(game_store, time, "A1", "A3", mines=ONE_ONE)
    line = next(line for line in run("progress", "--json").objects if line["pattern"] == "1-1")
    assert list(line) == ["pattern", "met", "median_wait", "seconds_lost", "mistakes"]
    assert (line["met"], line["median_wait"]) == (2, 6)
    assert line["mistakes"] >= 1


def test_progress_prints_charts_and_says_when_there_is_too_little(game_store, time):
    assert run("progress").out == "No such games yet.\n"
    win(game_store, time, MEDIUM, 20, 10)
    dealt(game_store, time, *WIN)
    out = run("progress", "--level", "beginner").out
    assert out.startswith("Medium.\n")
    assert "Time. Mean of the last 2: 15.0 s.\n" in out
    assert "From only 2 unaided games." in out
    assert "choose small or medium" in run("progress", "--level", "8x8/10").out
    assert run("progress", "--level", "huge").status == 2


def test_imported_games_are_charted_by_player_and_count_for_nothing(tmp_path, game_store, time):
    (tmp_path / "a.evf").write_bytes(evf(name=b"[b]Ann"))
    assert run("import", tmp_path / "a.evf").status == 0
    dealt(game_store, time, "E1")
    assert "One win" in run("progress", "--player", "[B]ann").out
    assert "One win" not in run("progress").out
    assert [line["won"] for line in run("stats", "--json").objects] == [0]
    assert 'Choose "[b]Ann"' in run("progress", "--player", "Bob").err


def test_stats_give_the_mean_the_best_speed_and_assisted_wins(game_store, time):
    games = win(game_store, time, Setup(MEDIUM.level, Dealing.EASY), 10, 20)
    hinted = dealt(game_store, time, "C5")
    hinted.accept_assist(EventKind.HINT)
    play(hinted, time, *WIN[1:])
    small, medium = run("stats", "--json").objects
    assert (small["won"], small["assisted"], small["mean_seconds"], small["logic"]) == (
        0,
        1,
        None,
        None,
    )
    assert (medium["logic"], medium["mean_seconds"]) == ("easy", 15)
    assert medium["best_bbbv_per_second"] == pytest.approx(max(g.score.per_second for g in games))


def test_the_history_table_drops_columns_and_never_folds_at_80(game_store, time, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    game = finish(
        Game(Setup(LEVELS["intermediate"], Dealing.NORMAL), game_store, time.clock), time, win=False
    )
    game.accept_assist(EventKind.UNDO)
    finish(game, time, seconds=100)
    headings, _, row = run("history").out.splitlines()
    assert ("3BV/s" in headings, "Moves" in headings) == (True, False)
    assert "Intermediate no-guess  lost, undone  110.00 s" in row


def test_each_loss_has_its_kind_in_history_and_stats(game_store, time):
    dealt(game_store, time, "A1", "A4", mines=COIN_TOSS)
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    dealt(game_store, time, "C5", "F3", "E1")
    win(game_store, time, MEDIUM, 5)
    kinds = [None, "mistake", "poor-guess", "bad-luck"]
    assert [game["loss"] for game in run("history", "--json").objects] == kinds
    assert "lost: poor guess" in run("history").out
    lost_by = {line["level"]: line["lost_by"] for line in run("stats", "--json").objects}
    assert lost_by["4x2/1"] == {"mistake": 0, "poor-guess": 0, "bad-luck": 1}


def test_the_luck_in_stats_is_that_of_the_reviews(game_store, time):
    for _ in range(2):
        dealt(game_store, time, "A1", "A4", mines=COIN_TOSS)
    reviews = [run("review", game, "--json").objects[0]["luck"] for game in (1, 2)]
    assert run("stats", "--json").objects[0]["luck"] == sum(reviews) == -1


def test_a_poor_guess_is_a_line_of_progress(game_store, time):
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    (line,) = run("progress", "--json").objects
    assert (line["pattern"], line["met"], line["mistakes"]) == ("guess", 1, 1)


def test_fair_games_have_their_own_statistics(game_store, time):
    win(game_store, time, MEDIUM, 9)
    win(game_store, time, Setup(MEDIUM.level, Dealing.FAIR), 5)
    lines = run("stats", "--json").objects
    assert [(s["fair"], s["logic"], s["best_seconds"]) for s in lines] == [
        (False, None, 9),
        (True, None, 5),
    ]
    headings, fair, classic = csv.reader(run("history", "--csv").out.splitlines())
    assert headings[-4:] == ["loss", "fair", "rescues", "variant"]
    assert (fair[-4:], classic[-3]) == (["", "true", "0", ""], "false")


def test_stats_print_imported_players_and_the_means(game_store, time, imported):
    win(game_store, time, MEDIUM, *[30] * 2, *[18] * 10)
    imported("Ann")
    out = run("stats").out
    assert re.search(r"Medium +12 +0 +100% +12 +12 +18.00 s +20.0 s", out)
    assert re.search(r"Medium +last 10 +18.0 s.*\nMedium +last 12 +20.0 s", out)
    assert re.search(r"Ann +1 +0 +-", out)


def test_names_that_differ_in_case_or_spaces_are_one_player(game_store, imported):
    imported("a", "b", "c", "Bob")
    with game_store.store.database.writing() as db:  # as an earlier release stored them
        names = enumerate(("Zoë Lee", " ZOË  lee", "zoëlee"), 1)
        db.executemany("UPDATE games SET player = ?2 WHERE id = ?1", names)
    assert len(re.findall(r"(?im)^\S+ +zoë ?lee +3 +0", run("stats").out)) == 1
    assert "Mean of the last 3" in run("progress", "--player", "ZoËLee").out


@pytest.mark.parametrize("command", ["history", "stats"])
def test_a_long_name_pushes_out_no_column(imported, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    imported("Ann")
    before = run(command).out.splitlines()[0].split()
    imported("Ann", "x" * 150)
    lines = run(command).out.splitlines()
    assert lines[0].split() == before
    assert max(map(len, lines)) <= 80


def test_history_keeps_a_races_verdict(game_store, time):
    game_store.store.add_rival(drawn(SMALL).mines, Finish(Result.WON, 9000))
    dealt(game_store, time, *WIN)
    headings, _, row = run("history").out.splitlines()
    assert row[headings.index("Race") :].startswith("won")


@pytest.mark.skipif(sys.platform == "win32", reason="It has no tzset.")
def test_a_time_with_no_zone_is_shown_as_written(game_store, time, monkeypatch):
    entry = game_store.store.entry(dealt(game_store, time, *WIN).id)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EAST-9")
        system_time.tzset()
        here, written = (
            history_row(e)[Column.AT]
            for e in (entry, entry._replace(started=datetime(2009, 1, 2, 3, 4)))
        )
    system_time.tzset()
    assert (here, written) == ("21:00", "03:04")


@pytest.mark.parametrize("command", ["history", "stats", "progress"])
def test_a_closed_pipe_is_no_failure(game_store, time, command):
    dealt(game_store, time, *WIN)
    reader, writer = os.pipe()
    os.close(reader)
    line = [sys.executable, "-m", "minesweeper_tui", command]
    ran = subprocess.run(line, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (0, b"")
