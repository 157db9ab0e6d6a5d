import io
from contextlib import suppress

import pytest

from minesweeper_tui.console.notation import Notation
from minesweeper_tui.console.terminal import Quit
from minesweeper_tui.console.training import train
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.session import open_session
from tests.boards import drawn
from tests.coach.paced_games import ONE_ONE
from tests.command import run
from tests.game.stages import ONE_ONE_STAGE
from tests.games import play
from tests.learn.learner import go_through

# The daily five of the tests' date.
ANSWERS = ("J3", "D1", "E5", "E2", "D3")


@pytest.fixture
def typed(game_store, time, monkeypatch, capsys):
    def go(*lines, brief=False, numbered=False):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        with suppress(Quit):
            go.board = train(game_store, time.clock, Notation(numbered), brief)
        return capsys.readouterr().out

    return go


def test_a_puzzle_is_asked_answered_and_explained(typed):
    out = typed(ANSWERS[0], "why", "")
    assert out.startswith("Daily five: 1 of 5.\n    A B C")
    assert "The pattern: 1-1." in out
    assert "Look at the 1 at" in out
    assert "Daily five: 2 of 5." in out


def test_it_carries_on_where_it_was_left(typed):
    typed(ANSWERS[0], "quit")
    assert typed().startswith("Daily five: 2 of 5.")


def test_a_screen_reader_hears_no_picture(typed):
    out = typed("look F4", "numbers", brief=True)
    assert "#" not in out
    assert "Flagged: F5. Unfinished numbers: F3 is 3" in out


def test_squares_are_named_as_they_are_typed(typed):
    assert "No, 0,0 might be a mine" in typed("0,0", numbered=True)


@pytest.mark.parametrize("line", ["Z9", "nonsense", "F3", "f F3", "f A1", "why", "skip", "", "?"])
def test_what_is_no_answer_costs_no_try(typed, line):
    assert "Right, in" in typed(line, ANSWERS[0])


def test_hints_lead_to_the_answer_and_count_as_a_miss(typed):
    out = typed("hint", "hint", "hint", ANSWERS[0])
    assert f"Dig {ANSWERS[0]}." in out
    assert "only the first try counts" in out


@pytest.mark.parametrize(
    "setup",
    [Setup.of(drawn(ONE_ONE)), ONE_ONE_STAGE, Setup.of(drawn(ONE_ONE, variant="hexagons"))],
    ids=["ordinary", "stage", "variant"],
)
def test_a_game_that_was_just_typed_gives_its_position(typed, game_store, time, setup):
    play(Game(setup, game_store, time.clock), time, "A1", "A3")
    out = typed(*(line for answer in ANSWERS for line in (answer, "")))
    assert "Your positions: 1 of 1." in out


def test_the_ending_gives_the_card_and_offers_the_daily_board(typed, game_store, time):
    go_through(open_session(game_store, time.clock), time)
    assert "Minesweeper daily five, 2026-03-01\n✓ ✓ ✓ ✓ ✓  5 of 5 right in 0:15" in typed("y")
    assert typed.board.daily == time.clock.today()


def test_the_command_plays_another_dates_five():
    lines = "".join(f"{answer}\n\n" for answer in ANSWERS)
    ran = run("train", "--date", "2026-03-01", typed=lines)
    assert (ran.status, ran.err) == (0, "")
    assert "Daily five of 2026-03-01: 5 of 5 right in 0:0" in ran.out
