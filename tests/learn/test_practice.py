import pytest

from minesweeper_tui.learn.practice import Round, RoundResult, last_result
from minesweeper_tui.solver.proof.patterns import Pattern


def test_only_boards_that_were_right_first_time_are_timed():
    played = Round(Pattern.HOLE)
    for ms, right in ((1000, True), (60_000, False), (2000, True), (9000, True)):
        played.add(ms, right=right)
    assert played.result == RoundResult(3, 4, 2000)


@pytest.mark.parametrize(
    ("now", "words"),
    [
        (RoundResult(9, 10, 2600), "0.4 s faster than your last round, and 2 more right."),
        (RoundResult(6, 10, 4000), "1.0 s slower than your last round, and 1 fewer right."),
        (RoundResult(7, 10, 3010), "As fast as your last round, and as many right."),
        (RoundResult(0, 10, 0), "7 fewer right than in your last round."),
    ],
)
def test_a_round_is_compared_with_the_last(now, words):
    assert now.against(RoundResult(7, 10, 3000)) == words


@pytest.mark.parametrize("stored", ["", "7 10", "a b c"])
def test_a_damaged_score_is_no_score(game_store, stored):
    game_store.remember("practice hole", stored)
    assert last_result(game_store, Pattern.HOLE) is None
