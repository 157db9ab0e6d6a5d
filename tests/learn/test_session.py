import shutil
import sqlite3
import time as system_time
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from minesweeper_tui import Move
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.learn.endings import Round
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.learn.puzzle import Attempt, AttemptState
from minesweeper_tui.learn.session import open_session
from minesweeper_tui.learn.waiting import waiting
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.training import Part, TrainingStore
from tests.learn.answers import right_moves
from tests.learn.learner import answer, go_through, make_mistakes

pytestmark = pytest.mark.usefixtures("few_boards")

OLD_STORES = Path(__file__).parents[1] / "storage"


@pytest.fixture
def session(game_store, time):
    return lambda **which: open_session(game_store, time.clock, **which)


@pytest.fixture
def note(game_store, time):
    return lambda: waiting(game_store, time.clock.now()).note


def next_of(session):
    return next(session.searches())(None)


def test_a_new_player_gets_the_five_and_four_fresh_puzzles(session, time):
    parts = [posed.part for posed in go_through(session(), time)]
    assert parts == [Part.DAILY] * 5 + [Part.FRESH] * 4


def test_own_positions_come_between_and_are_eight_at_most(session, game_store, time):
    make_mistakes(game_store, time, 11)
    parts = [posed.part for posed in go_through(session(), time)]
    assert parts == [Part.DAILY] * 5 + [Part.OWN] * 8 + [Part.FRESH] * 4


@pytest.mark.parametrize("done", [1, 5, 6, 8])
def test_it_carries_on_where_it_was_left(session, game_store, time, done):
    make_mistakes(game_store, time, 2)
    before = go_through(session(), time, stop_after=done)
    after = go_through(session(), time)
    five, own, fresh = [(before + after)[at] for at in (slice(5), slice(5, 7), slice(7, None))]
    assert len({posed.puzzle.board for posed in five + own}) == 7
    assert [posed.part for posed in fresh] == [Part.FRESH] * 4


def test_the_menu_says_what_is_waiting(session, game_store, time, note):
    assert note() == "9 puzzles, 5 minutes"
    make_mistakes(game_store, time, 2)
    assert note() == "9 puzzles + 2 of yours"
    go_through(session(), time, stop_after=6)
    assert note() == "5 puzzles to go"
    go_through(session(), time)
    assert note() == "done today"
    time.wait(days=1)
    go_through(session(), time)
    assert note() == "done, 2-day streak"


def test_a_mistake_made_after_training_waits_for_tomorrow(session, game_store, time, note):
    go_through(session(), time)
    make_mistakes(game_store, time, 1)
    assert (note(), go_through(session(), time)) == ("done today", [])
    assert "1 of your positions" in session().ending().lines[-1]


def test_only_the_first_try_counts(session, time):
    today = session()
    posed = next_of(today)
    missed = answer(today, posed, time, right=False)
    solved = today.judged(posed.puzzle.answer(missed, right_moves(posed.puzzle)[0]))
    assert "only the first try counts" in solved.reply.text
    assert [tried.result for tried in session().tries] == ["wrong"]


def test_being_shown_is_a_miss(session):
    today = session()
    today.begin(posed := next_of(today))
    today.judged(posed.puzzle.show_me(Attempt(posed.puzzle.board)))
    assert [tried.result for tried in session().tries] == ["shown"]


def test_a_flag_is_a_note_that_is_neither_judged_nor_answered(session):
    today = session()
    today.begin(posed := next_of(today))
    safe = right_moves(posed.puzzle)[0].square
    flagged = today.judged(posed.puzzle.answer(Attempt(posed.puzzle.board), Move.flag(safe)))
    assert (flagged.state, flagged.reply, today.tries) == (AttemptState.UNSOLVED, None, [])


def test_the_pattern_is_named_only_after_the_answer(session, time):
    today = session()
    posed = next_of(today)
    assert posed.topic.label not in posed.question.text
    assert f"The pattern: {posed.topic.label}." in answer(today, posed, time).reply.text


def test_a_second_window_gets_no_second_try(session, time):
    one, other = session(), session()
    posed = next_of(one)
    answer(one, posed, time, right=False)
    answer(other, posed, time)
    assert [tried.result for tried in other.tries] == ["wrong"]


def test_leaving_a_puzzle_keeps_the_time_spent_on_it(session, time):
    left = session()
    left.begin(next_of(left))
    time.wait(40)
    left.pause()
    time.wait(600)
    back = session()
    go_through(back, time, stop_after=2, seconds=2)
    assert [tried.ms for tried in back.tries] == [42_000, 2_000]


def test_a_try_is_stored_with_its_date_time_and_outcome(session, game_store, time):
    (posed,) = go_through(session(), time, stop_after=1, seconds=7)
    (tried,) = TrainingStore(game_store.store.database).timed_tries()
    assert (tried.at, tried.topic, tried.result) == (time.clock.now(), posed.topic, "right")
    assert tried.ms == 7000


def test_the_card_has_the_date_the_marks_the_time_and_the_streak(session, time):
    go_through(session(), time, stop_after=5)
    time.wait(days=1)
    today = session()
    go_through(today, time, lambda posed: posed.topic != "guess", seconds=13)
    assert today.ending().card == (
        "Minesweeper daily five, 2026-03-02\n✓ ✓ ✓ ✗ ✓  4 of 5 right in 1:05, 2-day streak"
    )


def test_the_ending_says_what_improved(session, time):
    go_through(session(), time, lambda posed: posed.topic != "guess", stop_after=5)
    assert session().ending().missed == "guess"
    time.wait(days=1)
    go_through(session(), time)
    assert "Guessing: missed last time, right today." in " ".join(session().ending().lines)


def test_a_miss_points_to_its_lesson_until_that_is_done(session, game_store, time):
    practice = session(topic="hole")
    answer(practice, next_of(practice), time, right=False)
    assert practice.needs_lesson
    game_store.remember_lesson("holes")
    assert not practice.needs_lesson


def test_a_session_begun_before_midnight_stays_that_days(session, time):
    late = session()
    time.wait(days=0.6)
    go_through(late, time)
    assert "2026-03-01" in late.ending().card
    assert not session().tries


def test_another_dates_five_earn_no_streak(session, game_store, time):
    asked = go_through(session(day=date(2026, 2, 28)), time)
    assert (len(asked), waiting(game_store, time.clock.now()).streak) == (5, 0)


def test_going_back_to_a_date_changes_no_try_made_on_it(session, time):
    go_through(session(), time, lambda posed: False, stop_after=2)
    time.wait(days=1)
    assert len(go_through(session(day=date(2026, 3, 1)), time)) == 3
    assert "✗ ✗ ✓ ✓ ✓" in session(day=date(2026, 3, 1)).ending().card


def test_a_clock_that_goes_back_loses_no_day(session, game_store, time):
    for _ in range(2):
        go_through(session(), time)
        time.wait(days=1)
    time.wait(days=-5)
    go_through(session(), time, stop_after=5)
    time.wait(days=4)
    assert waiting(game_store, time.clock.now()).note == "done, 2-day streak"


@pytest.mark.parametrize("topic", ["1-2", "guess"])
def test_practice_is_ten_of_one_topic(session, time, topic):
    assert [posed.topic for posed in go_through(session(topic=topic), time)] == [topic] * 10


def test_practice_is_compared_with_the_round_that_the_last_release_stored(
    session, game_store, time
):
    game_store.remember("practice 1-1", "7 10 3000")
    practice = session(topic="1-1")
    go_through(practice, time, seconds=2)
    assert practice.ending().lines == [
        "Last round: 7 of 10 right, 3.0 s each.",
        "That is 3 more right and 1.0 s quicker.",
    ]
    assert game_store.recall("practice 1-1") == "10 10 2000"


@pytest.mark.parametrize("stored", ["", "7 10", "a b c"])
def test_a_damaged_score_is_no_score(game_store, stored):
    game_store.remember("practice hole", stored)
    assert Round.last(game_store, Pattern.HOLE) is None


def test_it_goes_on_with_a_warning_when_nothing_can_be_stored(tmp_path, time):
    (path := tmp_path / "games.sqlite3").write_text("not a database, but long enough to be read")
    with closing(Store(path)) as store:
        today = open_session(game_store := GameStore(store), time.clock)
        assert len(go_through(today, time)) == 9
        assert today.ending().headline.startswith("5 of 5")
        assert "damaged" in game_store.take_warning()


@pytest.fixture
def old_store(home):
    def copy(version, lessons=("Choosing a guess",)):
        home.mkdir()
        shutil.copy(OLD_STORES / f"version-{version}.sqlite3", home / "games.sqlite3")
        with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
            db.execute("DELETE FROM memory WHERE name LIKE 'lesson %'")
            for title in lessons:
                db.execute("INSERT INTO memory VALUES (?, 'done')", (f"lesson {title}",))
        return closing(Store(home / "games.sqlite3"))

    return copy


def titles_done(store):
    return {lesson.title for lesson in LESSONS if GameStore(store).has_done_lesson(lesson.id)}


def own_games(game_store, time):
    asked = go_through(today := open_session(game_store, time.clock), time)
    today.ending()
    return [(posed.drill.game, posed.drill.place) for posed in asked if posed.drill]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_lessons_done_in_an_earlier_release_stay_done(old_store, version):
    with old_store(version) as store:
        assert titles_done(store) == {"Choosing a guess"}


def test_a_course_finished_in_release_1_2_stays_finished(old_store):
    titles = (
        "Reading numbers|Flags|Chording|One number at a time|The 1-1 pattern|The 1-2 pattern|"
        "Reduction|The 1-2-1 pattern|The 1-2-2-1 pattern|The 1-1 at a corner|The 1-2 at a corner|"
        "Holes|Any two numbers|Triangles|Chains|Supposing|Counting mines|Choosing a guess|"
        "Counting the ways|A guess that leads on|A true 50/50|The last guess|Flag, then chord|"
        "When not to flag"
    )
    with old_store(3, titles.split("|")) as store:
        assert titles_done(store) == set(titles.split("|"))


def test_a_drill_failed_in_the_last_release_comes_first(old_store, time):
    time.wait(days=1)
    with old_store(2) as store:
        assert own_games(GameStore(store), time)[0] == (6, 2)


@pytest.fixture(params=["UTC", "WEST+23:59"])
def in_a_zone(request, monkeypatch):
    """In the second, the player's date is behind the date in UTC."""
    tzset = getattr(system_time, "tzset", lambda: None)  # Windows has none.
    with monkeypatch.context() as patch:
        patch.setenv("TZ", request.param)
        tzset()
        yield
    tzset()


@pytest.mark.usefixtures("in_a_zone")
@pytest.mark.parametrize(("version", "solved"), [(1, (2, 2)), (2, (5, 1))])
def test_a_drill_solved_in_an_earlier_release_rests_and_then_returns(
    old_store, time, version, solved
):
    with old_store(version) as store:
        catch_up(store)
        # The migration goes by the system's date.
        time.wait(days=(date.today() - time.clock.today()).days)
        assert solved not in own_games(GameStore(store), time)
        time.wait(days=30)
        first_day = own_games(GameStore(store), time)
        time.wait(days=1)
        assert solved in first_day + own_games(GameStore(store), time)


def test_tries_made_in_an_outage_are_owed_and_then_saved(session, game_store, time):
    game_store.store.count()
    game_store.store.database._connection.execute("PRAGMA query_only = ON")
    go_through(session(), time, stop_after=3)
    assert len(go_through(session(), time, stop_after=2)) == 2
    with pytest.raises(MinesweeperError, match="5 answers were not saved"):
        game_store.check_saved()
    game_store.store.database._connection.execute("PRAGMA query_only = OFF")
    game_store.check_saved()
    assert (session().slots_left(Part.DAILY), waiting(game_store, time.clock.now()).streak) == (
        [],
        1,
    )


@pytest.mark.parametrize("days_later", [0, 1])
def test_a_try_that_an_earlier_release_lost_is_asked_once_more(
    session, game_store, time, days_later
):
    day = time.clock.today()
    five = go_through(session(), time, stop_after=5)
    with game_store.store.database.writing() as db:
        db.execute("DELETE FROM first_tries WHERE slot = 2")
    time.wait(days=days_later)
    assert go_through(session(day=day), time, stop_after=1)[0].puzzle == five[2].puzzle
    assert session(day=day).results()[0] == ["right"] * 5
