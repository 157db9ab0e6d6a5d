import csv
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

import minesweeper_tui
from minesweeper_tui import LEVELS, Square, deal
from tests.command import run

WON, LOST, UNFINISHED = "C5\nf A3\nF3\nF2\nF1\n", "C5\nF3\nE1\n", "C5\nF3\n"


@pytest.fixture
def played(small_file):
    def play(*games):
        for moves in games:
            run("--board", small_file, typed=moves)

    return play


def test_help_has_examples_and_version_works():
    assert "minesweeper --level expert" in run("--help").out
    assert run("--version") == (0, f"minesweeper {minesweeper_tui.__version__}\n", "")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--level impossible", "Choose small, medium, large, intermediate or expert"),
        ("--rows 3 --cols 9 --mines 5", "Rows must be from 4 to 255"),
        ("--rows 9 --cols 99999999999 --mines 5", "Columns must be from 4 to 255"),
        ("--rows 9 --cols 9 --mines 73", "from 1 to 72"),
        ("--rows 9 --cols 9 --mines 0", "from 1 to 72"),
        ("--fair --no-guess", "--fair can't be used with --no-guess"),
        ("--level small --fair --logic hard", "--fair can't be used with --logic"),
        ("--fair --daily", "--fair can't be used with --daily"),
        ("--rows 9", "needs --cols and --mines"),
        ("--level small --rows 9", "each name a board"),
        ("--daily 2026-02-30", "not a date"),
        ("--daily --seed 1", "--seed can't"),
        ("--board x.txt --no-guess", "never changed"),
        ("--board missing.txt", "missing.txt"),
        ("--seed x", "--seed"),
        ("--lev small", "--help"),
        ("--level small stats", "--level"),
        ("generate --first Z99", "off the 9x9 board"),
        ("generate --count 0", "--count"),
        ("review last", "none has been played"),
        ("review 7", "No game has the id 7"),
        ("review 99999999999999999999999", "No game has the id"),
        ("export last game.png", ".evf"),
        ("history --json --csv", "not allowed"),
    ],
)
def test_a_wrong_call_exits_2_and_names_the_cause(args, message):
    ran = run(*args.split())
    assert (ran.status, ran.out) == (2, "")
    assert message in ran.err


def test_generate_prints_the_boards_that_the_seed_deals():
    boards = run(
        "generate", "--level", "EXPERT", "--seed", 4, "--first", "d4", "--count", 2, "--json"
    )
    first, second = boards.objects
    dealt = deal(LEVELS["expert"], Square.parse("D4"), 4)
    assert first["mines"] == list(map(str, dealt.mines)) != second["mines"]
    assert (first["rows"], first["cols"], first["first"]) == (16, 30, "D4")
    assert first["bbbv"] == dealt.layout.bbbv
    assert run("generate", "--board", first["code"], "--json").objects == [first]


def test_a_generated_file_is_a_board_file(tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(run("--seed", 1, "--no-guess", "generate").out)
    expected = run("generate", "--seed", 1, "--no-guess", "--json")
    assert run("generate", "--board", path, "--json") == expected


def test_analyze_reads_what_the_typed_game_printed(small_file):
    session = run("--board", small_file, typed=UNFINISHED + "f F1\n").out
    (found,) = run("analyze", "-", "--json", typed=session).objects
    assert found["chances"] == {"E1": 1, "F1": 0, "E2": 1, "F2": 0, "A3": 1, "F4": 1}
    assert (found["exact"], found["hint"]["kind"], found["hint"]["square"]) == (True, "safe", "F2")
    printed = run("analyze", "-", typed=session).out
    assert "  1  .   .   .   2   *  ok" in printed
    assert "provably safe: F1" in printed


def test_analyze_goes_on_after_a_position_that_cannot_be(tmp_path):
    bad, good = tmp_path / "bad.txt", tmp_path / "good.txt"
    bad.write_text("3 #\n1 1\n")
    good.write_text("1 #\n# #\n")
    ran = run("analyze", bad, good, "--mines", 1, "--json")
    assert (ran.status, len(ran.out.splitlines())) == (2, 1)
    assert re.search(r"bad\.txt.*A1", ran.err)


def test_history_and_stats_read_well_when_empty():
    assert run("history").out == run("stats").out
    assert re.match("No games yet.*\n.*minesweeper import", run("stats").out)
    assert run("history", "--json").objects == run("stats", "--json").objects == []


def test_history_is_newest_first_in_every_form(played):
    played(WON, LOST, UNFINISHED)
    expected = [(3, "unfinished", 2), (2, "lost", 3), (1, "won", 4)]
    assert [
        (g["id"], g["result"], g["moves"]) for g in run("history", "--json").objects
    ] == expected
    rows = csv.DictReader(run("history", "--csv").out.splitlines())
    assert [(int(g["id"]), g["result"], int(g["moves"])) for g in rows] == expected
    assert re.search(r"(?s)unfinished.*lost.*won", run("history").out)


def test_a_board_played_again_stays_out_of_the_statistics(played):
    played(LOST, WON, WON)
    (stats,) = run("stats", "--json").objects
    assert stats.items() >= {"level": "small", "no_guess": False, "best_seconds": None}.items()
    assert (stats["won"], stats["lost"], stats["streak"]) == (0, 1, 0)
    assert re.search(r"Small +0 +1 +0%", run("stats").out)


def test_review(played):
    played(LOST)
    (game,) = run("review", "last", "--json").objects
    assert (game["rows"], game["mines"], game["result"], game["bbbv"]) == (6, 4, "lost", 4)
    fatal = {"square": "E1", "grade": "known-mine", "chance": 1, "better": "F2"}
    assert game["moves"][-1].items() >= fatal.items()
    assert "F2 was safe, and E1 was a certain mine" in run("review", 1).out


@pytest.mark.parametrize("suffix", ["json", "evf"])
def test_an_exported_game_reviews_the_same_and_changes_no_statistics(played, tmp_path, suffix):
    played(LOST)
    path, stats = tmp_path / f"game.{suffix}", run("stats", "--json")
    assert run("export", "last", path).status == 0
    ours, theirs = (run("review", game, "--json").objects[0] for game in ("last", path))
    assert (theirs["moves"][1:], theirs["result"]) == (ours["moves"][1:], "lost")
    assert run("stats", "--json") == stats
    assert "--force" in run("export", "last", path).err
    assert run("export", "last", path, "--force").status == 0


@pytest.mark.parametrize(
    ("args", "assisted"),
    [
        ("review last", True),
        ("export last {}/a.txt", True),
        ("export last {}/a.mine", False),
        ("export last {}/missing/a.txt", False),
        ("replay last", False),
    ],
)
def test_the_mines_of_an_unfinished_game_are_not_free(played, tmp_path, args, assisted):
    played(UNFINISHED)
    ran = run(*args.format(tmp_path).split())
    assert ("assisted" in ran.err) == assisted
    assert run("history", "--json").objects[0]["assisted"] == assisted


def test_a_damaged_store_is_a_failure_for_commands_that_need_it(home):
    home.mkdir()
    (home / "games.sqlite3").write_text("junk" * 100)
    assert [run(command).status for command in ("history", "stats", "generate")] == [1, 1, 0]


def test_a_crash_is_a_short_message_and_a_log(home, monkeypatch):
    monkeypatch.setattr("minesweeper_tui.cli.stats.run", lambda args: 1 / 0)
    ran = run("stats")
    assert (ran.status, len(ran.err.splitlines())) == (1, 1)
    assert "ZeroDivisionError" in (home / "crash.log").read_text()


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (
            "from minesweeper_tui.cli import main; main(['--plain'])",
            "textual|rich|.*formats.(?!suffixes|disk|limits|boards$|boards.share)",
        ),
        (
            "import minesweeper_tui.cli.play, minesweeper_tui.tui.app",
            # The menu needs the patterns' names, and a fair game the test by single numbers.
            "minesweeper_tui.formats.(?!suffixes|disk|limits|boards$|boards.share)"
            "|minesweeper_tui.solver.(?!certain|proof$|proof.patterns)",
        ),
        ("import minesweeper_tui", "minesweeper_tui.engine"),
    ],
)
def test_a_feature_is_loaded_only_when_it_is_used(code, unwanted):
    script = f"import sys; {code}; print(*sys.modules, file=sys.stderr)"
    ran = subprocess.run([sys.executable, "-c", script], input="", capture_output=True, text=True)
    assert "minesweeper_tui" in ran.stderr.split()
    assert [name for name in ran.stderr.split() if re.match(unwanted, name)] == []


def test_every_public_name_loads():
    assert all(getattr(minesweeper_tui, name) for name in minesweeper_tui.__all__)


def test_the_readme_example_prints_what_it_says(capsys):
    readme = (Path(__file__).parents[2] / "README.md").read_text("utf-8")
    code, printed = re.search(r"(?s)```python\n(.*?)```\s+```text\n(.*?)```", readme).groups()
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_with_no_home_folder_the_error_says_what_to_set(monkeypatch):
    monkeypatch.delenv("MINESWEEPER_HOME")
    monkeypatch.setattr("platformdirs.user_data_path", Mock(side_effect=RuntimeError))
    status, _, error = run("--plain")
    assert (status, "set MINESWEEPER_HOME" in error) == (1, True)
