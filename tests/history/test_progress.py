import pytest

from minesweeper_tui import LEVELS
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.chart import Part, chart, rolling_mean
from minesweeper_tui.history.listing import history_row
from minesweeper_tui.history.progress import TIME, Point, progress
from minesweeper_tui.storage.history_view import HistoryView
from minesweeper_tui.storage.trends import Subject
from tests.boards import drawn
from tests.command import run
from tests.formats.replay_files import evf
from tests.games import WIN, finish, play, small_game

MEDIUM = Subject(LEVELS["medium"], Dealing.CLASSIC)
ONE_ONE = "..... ..... *..*. .*..*"


def after_wins(game_store, time, times):
    for seconds in times:
        finish(Game(Setup(MEDIUM.level), game_store, time.clock), time, seconds=seconds)
    return progress(game_store.store, MEDIUM)


@pytest.mark.parametrize(
    ("times", "words"),
    [
        ([60] * 10 + [30] * 9, "Too few wins to say if times are improving: 19 of 20."),
        ([59, 61] * 5 + [49, 51] * 5, "Getting better: the last 10 wins were 10.0 s faster"),
        ([49, 51] * 5 + [59, 61] * 5, "Slower lately: the last 10 wins were 10.0 s slower"),
        ([30, 90] * 5 + [20, 80] * 5, "No clear change"),
        ([50] * 20, "No clear change"),
    ],
)
def test_a_change_is_claimed_only_beyond_the_scatter(game_store, time, times, words):
    assert after_wins(game_store, time, times).trend().startswith(words)


def test_the_means_are_of_the_last_10_and_100_wins(game_store, time):
    found = after_wins(game_store, time, [900] * 3 + [20] * 90 + [10] * 10)
    assert found.means(TIME) == "Mean of the last 10: 10.0 s; last 100: 19.0 s"


def test_the_rolling_mean_starts_at_a_full_window():
    assert rolling_mean(range(12)) == [4.5, 5.5, 6.5]


def test_a_chart_puts_each_win_at_its_height_and_the_mean_in_another_colour():
    lines = chart([Point(None, 60_000 - 2000 * n) for n in range(16)], TIME, 40, 9)
    text = ["".join(words for words, _ in line) for line in lines]
    assert (len(text), {len(line) for line in text}) == (9, {40})
    assert (text[0][:9], text[6][:9]) == (" 60.0 s ┤", " 30.0 s ┤")
    assert " " not in (text[0][9], text[6][-1])
    assert (text[0][-1], text[6][9]) == (" ", " ")
    assert any(part is Part.MEAN for line in lines for _, part in line)


@pytest.mark.parametrize("values", [[0, 0], [5, 5], [0, 0, 9], [1, 1, 10**9]])
def test_a_chart_takes_flat_and_wild_values(values):
    lines = chart([Point(None, value) for value in values], TIME, 40, 5)
    assert any(words.strip() for line in lines for words, part in line if part is Part.WIN)


def test_progress_adds_up_the_waits_and_mistakes_of_each_pattern(game_store, time):
    for wait in (3, 7):
        game = play(Game(Setup.of(drawn(ONE_ONE)), game_store, time.clock), time, "A1")
        time.wait(wait)
        play(game, time, "C3")
        finish(game, time, seconds=0)
    play(Game(Setup.of(drawn(ONE_ONE)), game_store, time.clock), time, "A1", "A3")
    line = next(line for line in run("progress", "--json").objects if line["pattern"] == "1-1")
    assert list(line) == ["pattern", "met", "median_wait", "seconds_lost", "mistakes"]
    assert (line["met"], line["median_wait"]) == (2, 6)
    assert line["mistakes"] >= 1


def test_progress_prints_charts_and_says_when_there_is_too_little(game_store, time):
    assert run("progress").out == "No such games yet.\n"
    after_wins(game_store, time, [20, 10])
    small_game(game_store, time, *WIN)
    out = run("progress", "--level", "beginner").out
    assert out.startswith("Medium. Too few wins")
    assert "Time. Mean of the last 2: 15.0 s.\n 20.0 s ┤" in out
    assert "too few to be sure" in out
    assert "some of small and medium" in run("progress", "--level", "8x8/10").out
    assert run("progress", "--level", "huge").status == 2


def test_imported_games_are_charted_by_player_and_count_for_nothing(tmp_path, game_store, time):
    (tmp_path / "a.evf").write_bytes(evf(name=b"[b]Ann"))
    assert run("import", tmp_path / "a.evf").status == 0
    small_game(game_store, time, "E1")
    assert "Mean of the last 1" in run("progress", "--player", "[B]ann").out
    assert "Mean of" not in run("progress").out
    assert [line["won"] for line in run("stats", "--json").objects] == [0]
    assert 'Choose "[b]Ann"' in run("progress", "--player", "Bob").err


def test_stats_give_the_mean_the_best_speed_and_assisted_wins(game_store, time):
    games = [
        finish(
            Game(Setup(MEDIUM.level, Dealing.EASY), game_store, time.clock), time, seconds=seconds
        )
        for seconds in (10, 20)
    ]
    hinted = small_game(game_store, time, "C5")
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


def test_an_undone_loss_is_listed_and_filtered_as_it_is_counted(game_store, time):
    game = small_game(game_store, time, "C5", "E1")
    game.accept_assist(EventKind.UNDO)
    play(game, time, *WIN[1:])
    (entry,) = game_store.store.history(view=HistoryView(result=Result.LOST))
    assert history_row(entry)["Result"] == "lost, undone"


def test_the_history_table_drops_columns_and_never_folds_at_80(game_store, time, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "80")
    game = finish(
        Game(Setup(LEVELS["intermediate"], Dealing.NORMAL), game_store, time.clock), time, win=False
    )
    game.accept_assist(EventKind.UNDO)
    finish(game, time, seconds=100)
    headings, _, row = run("history").out.splitlines()
    assert ("3BV/s" in headings, "Moves" in headings) == (True, False)
    assert "Intermediate no-guess  lost, undone  110.00 s" in row
