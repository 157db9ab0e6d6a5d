from datetime import timedelta
from itertools import pairwise

import pytest

from minesweeper_tui import IllegalMove, Move, Square
from minesweeper_tui.coach.review.grades import judge
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.learn.drills import drill_puzzle, turning
from minesweeper_tui.learn.session import open_session
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.storage.training import TrainingStore
from tests.boards import SMALL, drawn, squares
from tests.coach.paced_games import NOTHING_SAFE, ONE_ONE
from tests.games import play, small_game
from tests.learn.answers import solving_digs
from tests.learn.learner import go_through, lose, make_mistakes


@pytest.fixture
def waiting(game_store, time):
    training = TrainingStore(game_store.store.database)
    return lambda days=0: training.waiting_drills(time.clock.today() + timedelta(days), 8)


@pytest.fixture
def posed(game_store, waiting):
    def first(tries=0):
        drill = waiting()[0]._replace(tries=tries)
        return drill_puzzle(drill, game_store.store.load(drill.game))

    return first


@pytest.fixture
def train(game_store, time, monkeypatch):
    """Only the player's own positions, which it returns."""
    monkeypatch.setattr("minesweeper_tui.learn.session.DAILY_PUZZLES", 0)
    monkeypatch.setattr("minesweeper_tui.learn.session.FRESH_PUZZLES", 0)

    def run(right=True, seconds=1):
        session = open_session(game_store, time.clock)
        return go_through(session, time, lambda posed: right, seconds=seconds)

    return run


@pytest.mark.parametrize(
    ("moves", "board", "words"),
    [
        (("A1", "A3"), ONE_ONE, "you dug A3, a needless risk."),
        (("C5", "A3"), SMALL, "you dug A3, a certain mine."),
        (("A1", "f C3", "B2"), ONE_ONE, "Your flags may be wrong."),
    ],
)
def test_a_drill_says_what_went_wrong(game_store, time, posed, moves, board, words):
    lose(game_store, time, *moves, board=board)
    assert words in posed()[1].text


def test_a_long_pause_is_a_drill_that_hides_its_answer(game_store, time, posed):
    game = small_game(game_store, time, "C5")
    time.wait(11)
    play(game, time, "F3", "F2", "F1")
    catch_up(game_store.store)
    puzzle, question = posed()
    assert "you paused for 12.0 s after C5" in question.text
    assert (puzzle.focus, question.played) == (Square.parse("C5"), None)


def test_a_poor_guess_is_a_drill_judged_as_the_review_judges(game_store, time, posed):
    lose(game_store, time, "A1", "A3", board=NOTHING_SAFE)
    puzzle, question = posed()
    analysis, shape = Analysis(puzzle.board.position), puzzle.board.level.shape
    sound = {
        at for at in puzzle.board.hidden if not judge(analysis, shape.only(at)).grade.is_mistake
    }
    assert "you dug A3, a poor guess" in question.text
    assert set() < solving_digs(puzzle) == sound < set(puzzle.board.hidden)


def test_on_a_large_board_it_says_where_to_look_as_the_board_now_faces(game_store, time, posed):
    lose(game_store, time, "A1", "A33", board="...... " * 30 + ONE_ONE)
    assert "Look in the bottom middle." in posed()[1].text
    assert "Look in the top middle." in posed(tries=2)[1].text


def test_a_stray_key_plays_nothing_where_the_cursor_starts(game_store, time, posed):
    lose(game_store, time, "A1", "f C3", "B2")
    puzzle, _ = posed()
    with pytest.raises(IllegalMove):
        puzzle.board.apply(Move.dig(puzzle.focus))


def test_one_that_returns_has_the_same_answer_in_another_place(game_store, time, posed):
    lose(game_store, time, "A1", "A3")
    answers = [solving_digs(posed(tries)[0]) for tries in range(4)]
    assert answers == [*map(squares, ("C3", "D3", "C2", "D2"))]


@pytest.mark.parametrize(("drawing", "ways"), [("*... .... ....", 3), ("*... " * 4, 7)])
def test_no_return_faces_as_the_game_did_or_as_the_last_return_did(drawing, ways):
    seen = [turning(drawn(drawing), tries)(Square(0, 1)) for tries in range(20)]
    assert (seen[0], len(set(seen[1:]))) == (Square(0, 1), ways)
    assert all(seen[0] != now != before for before, now in pairwise(seen))


def days_until_due(waiting):
    return next(days for days in range(1, 400) if waiting(days))


def test_right_answers_space_it_out_and_a_miss_brings_it_closer(game_store, time, waiting, train):
    make_mistakes(game_store, time, 1)
    gaps = []
    for right in (True, True, True, False):
        train(right)
        gaps.append(days_until_due(waiting))
        time.wait(days=gaps[-1])
    assert 1 < gaps[0] < gaps[1] < gaps[2]
    assert gaps[3] < gaps[1]


def test_a_miss_comes_back_tomorrow(game_store, time, waiting, train):
    make_mistakes(game_store, time, 1)
    train(right=False)
    assert (waiting(), len(waiting(1))) == ([], 1)


def test_a_missed_week_loses_no_position_and_a_day_still_has_eight(game_store, time, train):
    make_mistakes(game_store, time, 12)
    train(right=False)
    time.wait(days=8)
    first = train()
    time.wait(days=1)
    games = {posed.drill.game for posed in first + train()}
    assert (len(first), games) == (8, set(range(1, 13)))


def test_a_backlog_leaves_room_for_the_latest_game(game_store, time, waiting, train):
    make_mistakes(game_store, time, 9)
    train(right=False)
    assert [drill.tries for drill in waiting(1)] == [1] * 7 + [0]


def test_a_position_tried_under_a_clock_years_ahead_is_not_lost(game_store, time, waiting, train):
    make_mistakes(game_store, time, 1)
    time.wait(days=5000)
    train()
    time.wait(days=-5000)
    assert len(train()) == 1
    assert days_until_due(waiting) < 10
