import pytest

from minesweeper_tui import Move, hint, mine_chances
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.learn.drills import Drills, missed_safe_squares
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.learn.puzzle import Goal
from tests.boards import drawn, squares
from tests.games import play

BY_TITLE = {lesson.title: lesson for lesson in LESSONS}
ANSWERS = {
    "Reading numbers": "E3 D4",
    "Flags": "C3",
    "Chording": "B2",
    "The 1-1 pattern": "C3",
    "The 1-2 pattern": "C3",
    "The 1-2-1 pattern": "A3 C3 E3",
    "Counting mines": "A4 B4 C4 D4 E4",
    "Choosing a guess": "A4 B4 C4 D4 E4",
}


def solving_squares(lesson):
    board = lesson.board
    move = Move.flag if lesson.goal is Goal.FLAG else Move.dig
    return {at for at in board.hidden - board.flags if lesson.answer(board, move(at)).solved}


@pytest.mark.parametrize("title", [title for title in BY_TITLE if title != "Chording"])
def test_the_right_answers_are_the_solvers(title):
    lesson = BY_TITLE[title]
    chances = mine_chances(lesson.board.position)
    free = {at: chance for at, chance in chances.items() if at not in lesson.board.flags}
    wanted = {Goal.DIG: 0, Goal.FLAG: 1, Goal.GUESS: min(free.values())}[lesson.goal]
    proved = {at for at, chance in free.items() if chance == wanted}
    assert solving_squares(lesson) == proved == squares(ANSWERS[title])
    assert all(chances[flag] == 1 for flag in lesson.board.flags)


def test_each_lesson_needs_the_reasoning_that_it_teaches():
    hints = {title: hint(lesson.board.position) for title, lesson in BY_TITLE.items()}
    assert len(hints["Reading numbers"].numbers) == 1
    assert len(hints["The 1-1 pattern"].numbers) == 2
    assert hints["Counting mines"].uses_total
    assert hints["Choosing a guess"].kind == "guess"


def test_only_a_chord_solves_the_chording_lesson():
    lesson = BY_TITLE["Chording"]
    answer = lesson.answer(lesson.board, Move.parse(ANSWERS["Chording"]))
    assert (answer.solved, answer.board.status) == (True, "playing")
    assert solving_squares(lesson) == set()


@pytest.mark.parametrize(
    ("title", "move", "words"),
    [
        ("Chording", "f C1", "it stays"),
        ("The 1-1 pattern", "B3", "B3 might be a mine (50%)"),
        ("The 1-1 pattern", "f C3", "That is no mine"),
        ("The 1-2 pattern", "C3", "That is a mine"),
        ("The 1-2 pattern", "f A3", "nothing proves it"),
        ("Choosing a guess", "B3", "Others are safer"),
    ],
)
def test_a_wrong_move_is_explained_and_changes_nothing(title, move, words):
    lesson = BY_TITLE[title]
    answer = lesson.answer(lesson.board, Move.parse(move))
    assert (answer.solved, answer.board) == (False, lesson.board)
    assert words in answer.page.text


@pytest.mark.parametrize("title", BY_TITLE)
def test_a_player_who_is_stuck_is_shown_a_right_answer(title):
    page = BY_TITLE[title].solution(BY_TITLE[title].board).page
    shown = page.safe or page.guess or page.mines[-1:] or page.numbers
    assert set(shown) <= squares(ANSWERS[title])


def next_drill(drills):
    while drills.current is None and (record := drills.next_game()):
        drills.load(record, missed_safe_squares(record))
    return drills.current


def test_mistakes_come_back_newest_first_until_solved(game_store, time):
    for moves in (("A1", "A3"), ("A1", "f C3", "D3"), ("A1", "B3")):
        play(Game(Setup.of(drawn("..... ..... *..*. .*..*")), game_store, time.clock), time, *moves)
    drills = Drills(game_store.store)
    newest = next_drill(drills)
    assert newest.game == 2  # The third game is unfinished, and a drill would be a free hint.
    assert solving_squares(newest.puzzle) == squares("C3")
    drills.solve()
    drills.advance()
    assert next_drill(drills).game == 1
    drills.advance()
    assert next_drill(drills) is None
    assert next_drill(Drills(game_store.store)).game == 1
