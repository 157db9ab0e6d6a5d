"""The best ten times, a win's rank, and a loss's pace."""

import pytest

from minesweeper_tui import LEVELS, Move, deal
from minesweeper_tui.console.coaching import TypedCoach
from minesweeper_tui.game.captions import figures
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.outcome import standing
from tests.command import run
from tests.games import finish, small_game


@pytest.fixture
def win(game_store, time):
    def won(seconds):
        game, level = Game(Setup(LEVELS["medium"]), game_store, time.clock), LEVELS["medium"]
        game.play(Move.dig(level.centre), deal(level, level.centre, seconds))
        return finish(game, time, seconds=seconds)

    return won


@pytest.fixture
def ten_wins(win):
    return [win(seconds) for seconds in range(20, 0, -2)]


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (1, "New best time, by 1.00 s!"),
        (2, "Your 2nd best. The best is 2.00 s."),
        (5, "Your 3rd best. The best is 2.00 s."),
        (19, "Your 10th best. The best is 2.00 s."),
        (20, "Your best is 2.00 s."),
    ],
)
def test_a_win_says_its_rank_only_among_the_best_ten(ten_wins, win, time, seconds, words):
    assert standing(win(seconds), time.clock.now()) == words


def test_stats_lists_the_best_ten_with_a_tie_going_to_the_earlier(ten_wins, win):
    tie = win(4)
    (stats,) = run("stats", "--json").objects
    assert [game["seconds"] for game in stats["top"]] == [2, 4, 4, 6, 8, 10, 12, 14, 16, 18]
    assert stats["top"][tie.rank - 1] == {
        "seconds": 4,
        "id": tie.id,
        "started": "2026-03-01T12:01:50+00:00",
    }
    lines = run("stats").out.partition("Best times: Medium\n")[2].splitlines()
    assert [line.split()[:2] for line in lines[2:12:9]] == [["1st", "2.00"], ["10th", "18.00"]]


def test_a_loss_gives_the_time_that_its_pace_would_have_made(game_store, time):
    game = small_game(game_store, time, "C5", "F3", "E1")
    assert (game.score.bbbv_done, game.score.bbbv, game.ms) == (2, 4, 2000)
    assert figures(game).endswith("That pace would have made 4.00 s.")


@pytest.mark.parametrize("moves", [("E1",), ("C5", "F3", "F2", "F1")])
def test_a_win_or_a_loss_at_once_gives_no_pace(game_store, time, moves):
    assert "pace" not in figures(small_game(game_store, time, *moves))


def test_the_typed_game_gives_the_pace_with_its_figures(game_store, time, capsys):
    TypedCoach(small_game(game_store, time, "C5", "F3", "E1"), str).explain_the_end()
    assert "efficiency. That pace would have made 4.00 s." in " ".join(
        capsys.readouterr().out.split()
    )
