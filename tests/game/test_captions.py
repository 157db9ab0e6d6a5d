import pytest

from minesweeper_tui.engine.race import Finish, Race
from minesweeper_tui.engine.record import Result
from minesweeper_tui.game import captions
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import start
from tests.boards import SMALL, drawn
from tests.games import finish

FAST, SLOW = Finish(Result.WON, 5000), Finish(Result.WON, 8000)
LOST, HELPED = Finish(Result.LOST, 1000), Finish(Result.WON, 1000, assisted=True)
BOARD = drawn(SMALL, start="C5")


@pytest.mark.parametrize(
    ("theirs", "yours", "words"),
    [
        (FAST, None, "The time to beat is 5.00 s."),
        (LOST, None, "They hit a mine."),
        (SLOW, FAST, "You beat their 8.00 s!"),
        (FAST, SLOW, "They were faster: 5.00 s."),
        (FAST, FAST, "A tie: they took the same."),
        (SLOW, HELPED, "They won in 8.00 s, unaided."),
        (SLOW, LOST, "They won in 8.00 s, unaided."),
        (HELPED, SLOW, "They needed help: you win!"),
        (LOST, LOST, "They hit a mine: no winner."),
    ],
)
def test_a_race_in_words(theirs, yours, words):
    assert captions.race_line(Race(theirs, yours)) == words


def test_a_message_for_a_finished_board_is_compared_with_the_first_try(game_store, time):
    finish(start(Setup.of(BOARD), game_store, time.clock), time, win=False)
    again = start(Setup.of(BOARD, FAST), game_store, time.clock)
    verdict = "On your first try you hit a mine, and they took 5.00 s: they win."
    assert captions.introduction(again) == verdict
    assert captions.race_news(finish(again, time, seconds=1)) == verdict


def test_of_several_rivals_the_fastest_is_the_one_to_beat(game_store, time):
    for rival in (SLOW, FAST, LOST):
        game = start(Setup.of(BOARD, rival), game_store, time.clock)
    assert captions.introduction(game) == "The time to beat is 5.00 s."
    assert captions.race_news(finish(game, time, seconds=6)).endswith("2 of 3 races on this board.")


def test_a_retry_says_so_before_it_begins_and_once_in_its_message(game_store, time):
    finish(start(Setup.of(BOARD), game_store, time.clock), time)
    again = start(Setup.of(BOARD), game_store, time.clock)
    assert "seen this board before" in captions.introduction(again)
    assert captions.share_message(finish(again, time).record).count("retry") == 1
