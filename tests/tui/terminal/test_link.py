import pytest

from minesweeper_tui.tui.terminal.link import Link

QUESTION = "\x1b[c"


@pytest.fixture
def link(time, monkeypatch):
    monkeypatch.setattr("time.sleep", time.wait)
    return Link(time.clock.seconds)


def round_trip(link, time, size, seconds):
    link.ended("x" * size)
    time.wait(seconds)
    link.answered()


def room_after_a_while(link, time, bytes_per_second, delay):
    round_trip(link, time, 10, delay)
    for _ in range(20):
        round_trip(link, time, link.room, delay + link.room / bytes_per_second)
    return link.room


def test_bytes_take_room_until_they_are_answered_for(link):
    room = link.room
    assert link.ended("x" * 5000) == "x" * 5000 + QUESTION
    assert link.room == room - 5000
    link.answered()
    assert link.room == room


def test_a_slow_link_has_a_tenth_of_a_second_on_its_way(link, time):
    assert room_after_a_while(link, time, 32_000, delay=0.02) <= 3200


@pytest.mark.parametrize("delay", [0.001, 0.3])
def test_a_fast_link_takes_most_of_a_board_at_once_however_far_it_goes(link, time, delay):
    assert 200_000 < room_after_a_while(link, time, 1e8, delay) < 300_000


def test_small_writes_prove_nothing_about_the_link(link, time):
    room = link.room
    for _ in range(20):
        round_trip(link, time, 100, 0.001)
    assert link.room == room


def test_a_lost_answer_holds_pictures_up_for_only_a_while(link, time):
    link.ended("x" * link.room)
    time.wait(4)
    assert link.room == 0
    time.wait(2)
    assert link.room > 0


def test_an_answer_to_another_program_changes_nothing(link):
    link.answered()
    assert link.tracked("x" * 5000) == "x" * 5000


def test_only_large_frames_ask_and_only_of_a_terminal_that_answers(link, time):
    assert QUESTION not in link.tracked("x" * 5000)
    round_trip(link, time, 10, 0.01)
    assert QUESTION not in link.tracked("x" * 300)
    assert QUESTION in link.tracked("x" * 5000)


def test_a_terminal_that_never_answers_is_not_waited_for(link, time):
    link.ended("")
    link.drain()
    assert time.seconds == 0


def test_the_wait_for_the_last_answer_ends_when_it_comes(link, time, monkeypatch):
    round_trip(link, time, 10, 0)
    link.ended("")
    monkeypatch.setattr("time.sleep", lambda _: (time.wait(0.5), link.answered()))
    link.drain()
    assert time.seconds == 0.5


def test_the_wait_for_the_last_answer_has_an_end(link, time):
    round_trip(link, time, 10, 0)
    link.ended("")
    link.drain()
    assert time.seconds == pytest.approx(2, abs=0.01)


def test_an_answer_is_due_only_while_a_question_is_open(link, time):
    round_trip(link, time, 10, 0)
    assert not link.is_due
    link.ended("")
    time.wait(3)
    assert link.is_due


def test_no_answer_is_due_for_long_from_a_terminal_that_has_given_none(link, time):
    link.ended("")
    assert link.is_due
    time.wait(1)
    assert not link.is_due
