from datetime import timedelta

import pytest

from minesweeper_tui.engine.race import Finish, Race
from minesweeper_tui.engine.record import Result
from minesweeper_tui.formats.given import read_paste
from minesweeper_tui.game import captions
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import start
from tests.boards import SMALL, drawn
from tests.games import finish

FAST, SLOW = Finish(Result.WON, 5000), Finish(Result.WON, 8000)
LOST, HELPED = Finish(Result.LOST, 1000), Finish(Result.WON, 1000, assisted=True)
BOARD = drawn(SMALL, start="C5")


@pytest.mark.parametrize(
    ("theirs", "words"), [(FAST, "The time to beat is 5.00 s."), (LOST, "They hit a mine.")]
)
def test_a_race_before_it_is_run(game_store, time, theirs, words):
    assert captions.race_news(start(Setup.of(BOARD, theirs), game_store, time.clock)) == words


@pytest.mark.parametrize(
    ("theirs", "yours", "verdict", "words"),
    [
        (SLOW, FAST, "you win", "You took 5.00 s, and they took 8.00 s."),
        (FAST, SLOW, "they win", "You took 8.00 s, and they took 5.00 s."),
        (FAST, FAST, "a tie", "You took 5.00 s, and they took 5.00 s."),
        (SLOW, HELPED, "they win", "You needed help, and they took 8.00 s."),
        (SLOW, LOST, "they win", "You hit a mine, and they took 8.00 s."),
        (HELPED, SLOW, "you win", "You took 8.00 s, and they needed help."),
        (LOST, LOST, "no winner", "You hit a mine, and they hit a mine."),
    ],
)
def test_a_race_in_words(theirs, yours, verdict, words):
    race = Race(theirs, yours)
    assert (captions.VERDICTS[race.verdict], captions.race_line(race)) == (verdict, words)


def test_a_message_for_a_finished_board_is_compared_with_the_first_try(game_store, time):
    finish(start(Setup.of(BOARD), game_store, time.clock), time, win=False)
    again = start(Setup.of(BOARD, FAST), game_store, time.clock)
    verdict = "They win. On your first try you hit a mine, and they took 5.00 s."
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


def test_a_dailys_message_has_the_streak_of_its_own_day_and_is_still_a_race(game_store, time):
    records = []
    for _ in range(3):
        game = start(Setup.of_day(time.clock.today()), game_store, time.clock)
        records.append(finish(game, time).record)
        time.wait(days=1)
    messages = [captions.share_message(r, streak=game_store.streak_to_tell(r)) for r in records]
    assert [message.partition(" in ")[0] for message in messages] == [
        "Minesweeper, Daily 2026-03-01: I won",
        "Minesweeper, Daily 2026-03-02, 2-day streak: I won",
        "Minesweeper, Daily 2026-03-03, 3-day streak: I won",
    ]
    assert read_paste(messages[-1]).rival == Finish(Result.WON, 10_000)


def test_practice_on_a_daily_tells_no_streak_and_races_nobody(game_store, time):
    next_week = time.clock.today() + timedelta(days=7)
    record = finish(start(Setup.of_day(next_week), game_store, time.clock), time).record
    assert game_store.streak_to_tell(record) == 0
    assert read_paste(captions.share_message(record)).rival is None
