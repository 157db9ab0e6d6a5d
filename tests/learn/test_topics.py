"""Fresh puzzles adapt to the player."""

from collections import Counter
from datetime import UTC, datetime
from itertools import chain

import pytest

from minesweeper_tui.learn.session import open_session
from minesweeper_tui.learn.topics import TOPICS, level_after, weights
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.storage.training import FirstTry, Part, TryResult
from tests.learn.learner import go_through

pytestmark = pytest.mark.usefixtures("few_boards")

NOW = datetime(2026, 3, 1, tzinfo=UTC)


def tries(topic, count, result=TryResult.RIGHT, part=Part.FRESH):
    return [FirstTry(NOW, NOW.date(), part, 0, topic, result, 1000)] * count


def test_every_pattern_and_guessing_can_be_trained():
    assert set(TOPICS) == {*Pattern, "guess"}


def test_the_level_rises_and_falls_with_first_tries():
    good = tries("hole", 12)
    assert level_after([]) < level_after(good) > level_after(good + tries("1-2", 4, "wrong"))


def test_a_miss_far_above_the_players_level_costs_no_level():
    good = tries("1-2", 30)
    assert level_after(good + tries("supposing", 2, "wrong")) == level_after(good) > 1


def test_practice_of_a_named_pattern_moves_no_level():
    assert level_after(tries("chain", 50, part=Part.PRACTICE)) == 1


def test_a_new_player_gets_only_the_first_patterns():
    assert set(weights([], {})) == {"one-number", "1-1", "1-2"}


def test_what_costs_most_in_games_comes_up_most():
    found = weights(tries("hole", 12), {"1-2-1": 9000, "1-1": 1000, "one-number": 90_000})
    assert max(found, key=found.get) == "1-2-1"


@pytest.mark.parametrize("weak", ["1-2-1", "triangle"])
def test_a_month_brings_a_weak_pattern_often_and_then_less_once_it_is_learnt(
    game_store, time, weak
):
    met = []
    for day in range(30):
        knows = (lambda posed: posed.topic != weak) if day < 15 else (lambda posed: True)
        asked = go_through(open_session(game_store, time.clock), time, knows)
        met.append([posed.topic for posed in asked if posed.part is Part.FRESH])
        time.wait(days=1)
    while_weak, once_learnt = (Counter(chain(*days)) for days in (met[5:15], met[20:]))
    assert while_weak.most_common(1)[0][0] == weak
    assert once_learnt[weak] < while_weak[weak] / 2
    assert all(len(set(day)) > 1 for day in met)
