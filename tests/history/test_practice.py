import pytest

from minesweeper_tui.history.practice import practised
from minesweeper_tui.storage.training import FirstTry, Part, TrainingStore, TryResult


def after(game_store, time, *tries):
    for topic, seconds, result in tries:
        when = time.clock.now(), time.clock.today()
        first_try = FirstTry(*when, Part.PRACTICE, None, topic, TryResult(result), 1000 * seconds)
        TrainingStore(game_store.store.database).add(first_try)
    return practised(game_store.store)


def test_only_right_answers_are_timed(game_store, time):
    tries = ("guess", 5, "shown"), ("1-2", 9, "right"), ("1-2", 1, "wrong"), ("1-2", 4, "right")
    assert [list(topic.row().values()) for topic in after(game_store, time, *tries)] == [
        ["1-2", "3", "67%", "9.0 s", "4.0 s"],
        ["Guessing", "1", "0%", "-", "-"],
    ]


@pytest.mark.parametrize(
    ("times", "words"),
    [
        ([9] * 5 + [2] * 4, "9 of 9 puzzles right first time."),
        (
            [9, 10, 9, 10, 9, 4, 5, 4, 5, 4],
            "Getting quicker: the last 5 right answers took 5.0 s",
        ),
        ([2, 20, 3, 15, 9, 1, 19, 2, 14, 8], "No clear change"),
    ],
)
def test_quicker_is_said_only_beyond_the_scatter(game_store, time, times, words):
    (topic,) = after(game_store, time, *[("1-1", seconds, "right") for seconds in times])
    assert topic.trend().startswith(words)
