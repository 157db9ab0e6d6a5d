"""The map, a stage and its result."""

import pytest

from minesweeper_tui.game.journey import STAGES
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.tui.journey.path import Stop
from tests.game.stages import ONE_ONE_STAGE, proved_digs, won
from tests.games import WIN
from tests.tui.routes import STAGE

MAP = Launch(journey=True)


async def clear(player):
    for square in proved_digs(player.game):
        await player.play(str(square))


async def test_the_map_opens_on_the_next_lesson_or_once_that_is_done_its_stage(
    playing, game_store, time
):
    won(game_store, time, 1)
    async with playing(MAP) as player:
        assert ("Lesson: Flags" in player.text, "3 of 180 stars" in player.text) == (True, True)
    game_store.remember_lesson("flags")
    async with playing(MAP) as player:
        await player.press("enter")
        assert (player.screen, player.game.setup.stage) == ("GameScreen", 2)
        await player.press("space")
        assert (player.game.begun, STAGES[1].task in player.text) == (True, True)


async def test_leaving_the_map_at_launch_leads_to_the_menu(playing):
    async with playing(MAP) as player:
        await player.press("escape")
        assert player.screen == "LevelModal"


async def test_a_closed_stage_says_what_opens_it_and_does_not_start(playing):
    async with playing(MAP) as player:
        await player.press("end", "enter")
        assert (player.screen, "Win stage 4 to open it." in player.text) == ("JourneyScreen", True)


async def test_any_chapters_first_stage_starts_at_a_click(playing):
    async with playing(MAP) as player:
        await player.click("23")
        assert player.game.setup.stage == 23


async def test_any_lesson_opens_but_offers_no_way_on_to_a_closed_stage(playing):
    async with playing(MAP) as player:
        await player.press("right", "right", "enter")
        assert ("Lesson: Flags" in player.text, "skip lesson" in player.text) == (True, False)


async def test_practice_of_a_stages_pattern_is_one_key_away(playing):
    async with playing(MAP) as player:
        await player.press("down", "g")
        await player.until(lambda: "Practice: 1-1" in player.text)


@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
async def test_every_stop_can_be_reached_and_its_words_read(playing, game_store, size, monkeypatch):
    monkeypatch.setattr("minesweeper_tui.tui.journey.screen.stock_up", lambda *_: None)
    for stage in STAGES:
        game_store.add_stars(stage.number, 2)
    async with playing(MAP, size) as player:
        screen = player.app.screen
        await player.press("pageup", "home")
        for stage in STAGES:
            if stage.number > 1:
                is_first = stage.chapter != STAGES[stage.number - 2].chapter
                await player.press(*(("down", "home") if is_first else ("right",)))
            if stage.lesson:
                assert lesson_on(stage.lesson).rule in player.text
                await player.press("right")
            lines = player.lines
            text = " ".join(" ".join(lines).split())
            assert screen.chosen == Stop(stage)
            assert [
                words for words in (stage.chapter, stage.task, *stage.aims) if words not in text
            ] == []
            name_row = next(y for y, line in enumerate(lines) if stage.chapter in line)
            assert f" {stage.number} " in f" {lines[name_row + 1]} ".replace("▁", " ")


async def test_the_map_scrolls_along_the_stages_without_end(playing, game_store):
    for number in (*range(62, 100), 61):
        game_store.add_stars(number, 1)
    async with playing(MAP) as player:
        assert ("Stage 100:" in player.text, "and 39 more" in player.text) == (True, True)
        await player.press("home")
        assert ("Stage 61:" in player.text, "100" in player.text) == (True, False)


async def test_moving_the_pointer_within_a_tile_does_not_restart_its_deal(playing, monkeypatch):
    stocked = []
    monkeypatch.setattr(
        "minesweeper_tui.tui.journey.screen.stock_up", lambda *given: stocked.append(given[-1])
    )
    async with playing(MAP) as player:
        x, y = player.place("23")
        for place in ((x, y), (x + 1, y), (x, y + 1), (0, 0)):
            await player.mouse("Move", place)
    assert stocked.count(23) == 1


async def test_a_win_leads_to_the_next_stage_in_one_key(playing):
    async with playing(ONE_ONE_STAGE) as player:
        await clear(player)
        assert ("✦✦✦ All three stars!" in player.text, "n Next stage" in player.text) == (
            True,
            True,
        )
        await player.press("enter")
        assert (player.screen, player.game.setup.stage) == ("GameScreen", 7)


@pytest.mark.parametrize(("done", "screen"), [(False, "LessonScreen"), (True, "GameScreen")])
async def test_a_lesson_comes_between_two_stages_unless_it_is_done(
    playing, game_store, done, screen
):
    if done:
        game_store.remember_lesson("flags")
    async with playing(STAGE) as player:
        await player.play(*WIN)
        await player.press("n")
        assert player.screen == screen
        await player.press(*([] if done else ["n"]))
        assert (player.screen, player.game.setup.stage) == ("GameScreen", 2)


async def test_a_lucky_win_shows_its_dig_and_offers_the_stage_again(playing):
    async with playing(ONE_ONE_STAGE) as player:
        await player.play("A1", "B3")
        await clear(player)
        assert "✦∙∙ That was lucky: B3" in player.text
        assert str(player.app.screen.view.grid.overlay.played) == "B3"
        await player.press("t")
        assert (player.game.setup.stage, player.game.begun) == (6, False)


async def test_a_loss_shows_a_proof_and_one_key_deals_a_fresh_board(playing):
    async with playing(ONE_ONE_STAGE) as player:
        await player.play("A1", "A3")
        assert ("A 1-1." in player.text, "C3 is safe" in player.text) == (True, True)
        await player.press("n")
        assert (player.game.setup.stage, player.game.begun) == (6, False)
        assert player.game.board.mines != ONE_ONE_STAGE.given.mines


async def test_a_finished_chapter_is_celebrated_and_marked_on_the_map(playing, game_store):
    for number in range(2, 6):
        game_store.add_stars(number, 1)
    async with playing(STAGE) as player:
        await player.play(*WIN)
        assert "Chapter complete: First steps!" in player.text
        assert player.app.screen.view.grid.scene.triumph.name == "BEST"
        await player.press("e")
        assert "First steps ✦ 7 of 15 complete" in player.text


async def test_the_lesson_key_opens_the_stages_own_lesson(playing):
    async with playing(ONE_ONE_STAGE) as player:
        await player.press("e")
        assert "Lesson: The 1-1 pattern" in player.text


async def test_playing_again_from_the_review_stays_on_the_journey(playing):
    async with playing(STAGE) as player:
        await player.play(*WIN)
        await player.press("r")
        await player.press("g")
        assert (player.screen, player.game.setup.stage, player.game.begun) == (
            "GameScreen",
            1,
            False,
        )
