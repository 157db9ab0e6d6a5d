import pytest

from minesweeper_tui.coach.hints.pages import hint_pages
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.learn.exercises import Exercise
from minesweeper_tui.learn.lessons import LESSONS
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.tui import doors
from tests.learn.answers import right_moves

MENU = Launch()


@pytest.fixture(autouse=True)
def same_boards_each_run(monkeypatch):
    find, seeds = Exercise.find, iter(range(1000))
    monkeypatch.setattr(Exercise, "find", lambda self, _, check: find(self, next(seeds), check))


async def see(player, words):
    """A change between a board and a notice is laid out a frame later."""
    await player.until(lambda: words in player.text)


async def solve(player):
    await player.play(*map(str, right_moves(player.app.screen.puzzle)))
    assert player.app.screen.solved


async def open_lesson(player, teaching):
    player.app.push_screen(doors.lesson(teaching, leads_on=True))
    await player.wait()


async def test_a_newcomer_gets_from_the_first_launch_through_a_lesson_to_its_board(playing):
    async with playing(Launch(resume=True)) as player:
        await player.press("e", "enter")
        await see(player, "Lesson: Reading numbers")
        await player.press(*["enter"] * 4)
        await see(player, "go there with the arrows and press space")
        for _ in range(4):
            await solve(player)
            await player.press("enter")
        assert (player.screen, player.game.setup.stage) == ("GameScreen", 1)
        assert player.app.game_store.has_done_lesson("numbers")


async def test_skipping_leads_to_the_board_and_finishes_no_lesson(playing, game_store):
    async with playing(MENU) as player:
        await player.press("e", "down", "enter", "n")
        assert (player.screen, player.game.setup.stage) == ("GameScreen", 6)
    assert not game_store.has_done_lesson("1-1")


async def test_a_wrong_answer_leaves_the_lessons_text_and_the_board_in_place(playing):
    async with playing(MENU) as player:
        await open_lesson(player, "1-2-1")
        await player.press("enter", "enter", "enter")
        place = player.place("E2")
        await player.play("E2")
        await see(player, "No, E2 is a mine.")
        assert all(step.text in player.text for step in player.app.screen.lesson.steps)
        assert player.place("E2") == place


async def test_the_squares_to_open_stay_marked_after_a_wrong_move(playing):
    async with playing(MENU) as player:
        await open_lesson(player, "chords-pay")
        await player.press("enter", "enter")
        await player.play("E1", "A4")
        await see(player, "A4 might be a mine")
        assert list(map(str, player.app.screen.page.safe)) == ["E2", "D3", "E3"]


async def test_enter_reads_on_and_then_digs_when_it_is_the_dig_key(playing, write_settings):
    write_settings('[keys]\ndig = "enter"')
    async with playing(MENU) as player:
        await player.press("e", *["enter"] * 5, "right", "right", "enter")
        await see(player, "Right! D4")


async def test_show_me_has_the_pages_of_a_hint_and_ends_on_the_square(playing):
    async with playing(MENU) as player:
        await open_lesson(player, "chains")
        puzzle = player.app.screen.puzzle
        board = puzzle.board
        pages = hint_pages(Analysis(board.position), board.flags, puzzle.focus, no_guess=True)
        for number, page in enumerate(pages, 1):
            await player.press("i")
            await see(player, f"{page.text} ({number} of {len(pages)}")
        await player.press("backspace")
        await see(player, pages[-2].text)
        await player.press("i", "space")
        await see(player, "Right!")


async def test_a_refusal_with_a_short_proof_says_its_point_once(playing):
    async with playing(MENU) as player:
        await open_lesson(player, "flags")
        await player.play("C3")
        await see(player, "No. The 1 at B2 touches only one hidden square, so C3 is a mine.")


async def test_every_lesson_fits_the_smallest_terminal(playing, monkeypatch):
    monkeypatch.setattr(Exercise, "find", lambda *_: LESSONS[0].puzzle)
    async with playing(MENU, size=(40, 12)) as player:
        for lesson in LESSONS:
            await open_lesson(player, lesson.id)
            view, level = player.app.screen.view, lesson.puzzle.board.level
            for step in lesson.steps:
                assert step.text.format(dig="space", flag="f") in player.text
                assert all(map(view.grid.view.shows, level.shape.all))
                await player.press("enter")
            await player.play(str((lesson.puzzle.board.mines - lesson.puzzle.board.flags).first()))
            assert (
                step.text.format(dig="space", flag="f") in player.text or player.app.screen.solved
            )
            assert all(map(view.grid.view.shows, level.shape.all))
            await player.press("escape")


async def test_words_that_gave_way_can_be_read_again(playing):
    async with playing(MENU, size=(40, 12)) as player:
        await player.press("e", *["enter"] * 5)
        assert LESSONS[0].steps[0].text not in player.text
        await player.click("reread")
        assert LESSONS[0].steps[0].text in player.text


async def test_the_mouse_alone_gets_in_through_a_board_and_out(playing):
    async with playing(MENU) as player:
        await player.click("Journey")
        x, y = player.place("Along a wall")
        for target in ((x + 1, y + 1), "enter: next", "C3"):
            await player.click(target)
        await see(player, "Right!")
        await player.click("enter next")
        await see(player, "board 1 of 3")
        # Two quick clicks in one place would be taken for a double click.
        for target in ("esc back", "back"):
            await player.click(target)
        assert player.screen == "LevelModal"


async def test_a_patterns_lesson_comes_back_at_its_end(playing, game_store):
    async with playing() as player:
        player.app.push_screen(doors.lesson("hole"))
        await player.wait()
        for _ in range(4):
            await solve(player)
            await player.press("enter")
        assert player.screen == "GameScreen"
    assert game_store.has_done_lesson("holes")
