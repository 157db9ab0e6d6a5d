from contextlib import asynccontextmanager

import pytest

from minesweeper_tui.game.starting import Launch
from minesweeper_tui.learn.session import open_session
from minesweeper_tui.learn.topics import TOPICS
from tests.learn.answers import right_moves, wrong_move
from tests.learn.learner import go_through, lose, make_mistakes

pytestmark = pytest.mark.usefixtures("few_boards")


@pytest.fixture
def training(playing):
    @asynccontextmanager
    async def run(size=(80, 24)):
        async with playing(Launch(), size) as player:
            await player.press("t")
            yield player

    return run


@pytest.fixture
def done(game_store, time):
    """Some of today's puzzles, or all, done before the screen opens."""

    def go(count=None, knows=lambda posed: True):
        go_through(open_session(game_store, time.clock), time, knows, stop_after=count)

    return go


async def see(player, words):
    """A change between a board and a notice is laid out a frame later."""
    await player.until(lambda: words in player.text)


async def solve(player):
    await player.play(str(right_moves(player.app.screen.puzzle)[0]))


async def miss(player):
    await player.play(str(wrong_move(player.app.screen.puzzle)))


async def test_a_whole_session_ends_with_its_card(training, game_store, time):
    make_mistakes(game_store, time, 1)
    async with training() as player:
        for part, size in (("Daily five", 5), ("Your positions", 1), ("Fresh puzzles", 4)):
            for number in range(1, size + 1):
                await see(player, f"{part}: {number} of {size}")
                time.wait(2)
                await solve(player)
                await see(player, "Right, in 2.0 s.")
                await player.press("enter")
        await see(player, "5 of 5 right in 0:10, 1-day streak")
        await player.press("c")
        assert player.app.clipboard.endswith("03-01\n✓ ✓ ✓ ✓ ✓  5 of 5 right in 0:10, 1-day streak")


async def test_the_ending_offers_the_daily_board(training, done, time):
    done()
    async with training() as player:
        await player.click("Play today's board")
        assert (player.screen, player.game.setup.daily) == ("GameScreen", time.clock.today())


async def test_esc_goes_from_the_ending_to_the_menu(training, done):
    done()
    async with training() as player:
        await player.press("escape")
        await see(player, "done today")


async def test_the_ending_leads_to_the_lesson_and_practice_of_what_was_missed(training, done):
    done(knows=lambda posed: posed.topic != "guess")
    async with training() as player:
        await player.press("e")
        await see(player, "Choosing a guess")
        await player.press("escape", "g")
        await see(player, "Guessing: 1 of 10")


async def test_nothing_names_the_pattern_before_the_answer(training):
    async with training() as player:
        assert not any(topic.label in player.text for topic in TOPICS.values())
        await player.press("e", "n")
        await see(player, "Daily five: 1 of 5")


async def test_a_miss_is_marked_and_points_to_its_lesson(training):
    async with training() as player:
        await miss(player)
        await see(player, "✗○○○○")
        await solve(player)
        await see(player, "Press e for its lesson")
        await player.press("e")
        assert player.screen == "LessonScreen"
        await player.press("escape", "enter")
        await see(player, "Daily five: 2 of 5")


async def test_a_miss_can_be_skipped_but_not_taken_back_by_leaving(training):
    async with training() as player:
        await miss(player)
        await player.press("escape", "t")
        await see(player, "Daily five: 2 of 5")
        await miss(player)
        await player.press("n")
        await see(player, "✗✗○○○")


async def test_the_clock_stops_for_the_help_and_is_kept_on_leaving(training, time):
    async with training() as player:
        time.wait(3)
        await player.press("?")
        time.wait(100)
        await player.press("escape")
        time.wait(2)
        await player.press("escape")
        time.wait(100)
        await player.press("t")
        await solve(player)
        await see(player, "Right, in 5.0 s.")


async def test_the_reason_is_shown_on_the_board_as_it_was(training):
    async with training() as player:
        await solve(player)
        await player.press("i")
        assert player.app.screen.view.board == player.app.screen.puzzle.board


async def test_a_drill_keeps_the_flag_that_caused_the_mistake(training, game_store, time, done):
    lose(game_store, time, "A1", "f C3", "B2")
    done(5)
    async with training() as player:
        await see(player, "you chorded on B2")
        await player.press("i")
        await see(player, "Your flag at C3 is wrong")
        await player.play("f C3", "C3")
        await see(player, "It comes back tomorrow.")


async def test_a_drills_explanation_is_scrolled_into_view(training, game_store, time, done):
    lose(game_store, time, "A1", "A43", board="...... " * 41 + ".....* *..*.* .*..*.")
    done(5)
    async with training() as player:
        screen = player.app.screen
        assert screen.view.grid.view.shows(screen.page.played)
        await player.press("pageup", "i")
        assert screen.page.numbers
        assert all(map(screen.view.grid.view.shows, screen.page.numbers))


async def test_practice_is_compared_with_the_last_round_and_offers_another(
    playing, game_store, time
):
    game_store.remember("practice one-number", "7 10 3000")
    async with playing(Launch()) as player:
        await player.press("e", "g")
        await see(player, "Last round: 7 of 10 right, 3.0 s each")
        for board in range(10):
            time.wait(60)
            await player.press("enter")
            await see(player, f"{board + 1} of 10")
            time.wait(2)
            await solve(player)
        await player.press("enter")
        await see(player, "That is 3 more right and 1.0 s quicker.")
        await player.press("g")
        await see(player, "1 of 10")


async def test_it_fits_the_smallest_terminal(training, done):
    done(8, lambda posed: posed.topic != "guess")
    async with training((40, 12)) as player:
        screen = player.app.screen
        assert all(map(screen.view.grid.view.shows, screen.puzzle.board.level.shape.all))
        await solve(player)
        await player.press("enter")
        await see(player, "4 of 5")
        await see(player, "Play today's board")
        await see(player, "Tomorrow")
        await player.press("pagedown")
        assert "Done enter choose" in player.text
        await player.press("pageup")
        assert player.text.startswith("Done for today")
