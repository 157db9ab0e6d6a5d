"""The first page of a review."""

import re
import threading
from dataclasses import replace

import pytest

from minesweeper_tui import Square
from minesweeper_tui.coach.review.advice import Advice
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.learn.exercises import Exercise
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.solver.proof.patterns import Pattern
from minesweeper_tui.tui import doors
from minesweeper_tui.tui.board.scene import Mark
from tests.boards import SMALL, recorded
from tests.coach.paced_games import (
    LOST,
    NOTHING_SAFE,
    mistake_after_a_pause,
    slip,
    slow_at_patterns,
    slow_traveller,
    with_pauses,
)
from tests.games import WIN


def three_pauses():
    return with_pauses(move_5=2000, move_9=7000, move_30=4000)


def plain_win():
    return recorded(SMALL, *WIN, start=Square.parse("C5"))


def poor_guess():
    return recorded(NOTHING_SAFE, "A1", "A3", start=Square(0, 0))


def beside_the_board(player):
    """The words on the screen, without the board's numbers and labels."""
    board, (top, *middle, footer) = player.app.screen.view.grid.region, player.lines
    return " ".join(" ".join([top, *(line[: board.x] for line in middle), footer]).split())


async def test_it_has_the_verdict_the_moments_and_one_next_step(reviewing):
    async with reviewing(LOST) as player:
        assert beside_the_board(player) == (
            "Review: 4x6/6 Lost after 3.00 s, 66% cleared. A mistake lost it. 1 earlier mistake. "
            "Move 4 dug a certain mine Move 2 passed over a safe square "
            "Next: practise reading a single number (press g) "
            "enter look closer t try again space replay f figures ? help esc back"
        )


@pytest.mark.parametrize(
    "game", [plain_win, poor_guess, three_pauses, slow_at_patterns, slow_traveller, slip]
)
async def test_it_says_about_sixty_words_at_most_and_none_is_a_figure(reviewing, game):
    async with reviewing(game()) as player:
        words = beside_the_board(player)
    assert len(words.split()) <= 65
    assert not re.search("3BV|Efficiency|Accuracy|Luck|Par ", words)


async def test_the_board_is_that_of_the_chosen_moment(reviewing):
    async with reviewing(LOST) as player:
        view = player.app.screen.view
        for key, place, played in (("down", 1, "B3"), ("down", 3, "D3"), ("up", 1, "B3")):
            await player.press(key)
            assert view.board == Playback(LOST).board(place)
            assert view.grid.scene.tile(Square.parse(played)).played
        assert view.grid.scene.tile(Square.parse("C3")).mark is Mark.SAFE


@pytest.mark.parametrize("size", [(60, 16), (80, 24), (200, 55)])
async def test_it_fits_and_a_moment_is_chosen_by_one_click_and_opened_by_another(reviewing, size):
    async with reviewing(three_pauses(), size) as player:
        assert re.findall(r"Move (\d+)", player.text) == ["9", "30", "10"]
        assert ("Won in" in player.text, "(press g)" in player.text) == (True, True)
        await player.click("Move 30")
        assert player.screen == "ReviewScreen"
        await player.click("s on one number")
        await player.until(lambda: "A pause of 4.0 s" in player.text)


async def test_a_moment_of_lost_clicks_opens_on_the_better_play(reviewing):
    async with reviewing(three_pauses()) as player:
        await player.press("up", "enter")
        assert "Move: 10/" in player.text
        assert "You could save 2 clicks here." in player.text


@pytest.mark.parametrize("keys", [(), ("f",)])
async def test_the_smallest_window_keeps_the_next_step_whatever_else_there_is(reviewing, keys):
    async with reviewing(replace(slip(), mines_could_move=True), (60, 16)) as player:
        await player.press(*keys)
        for part in ("Lost after", "lost it", "layout.", "Next: try move 31 again"):
            assert part in player.text


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize(
    ("game", "step", "screen", "shown"),
    [
        (mistake_after_a_pause, "practise the 1-1", "TrainingScreen", "1-1"),
        (poor_guess, "practise guessing", "TrainingScreen", "Guessing"),
        (three_pauses, "learn when a chord saves", "LessonScreen", "Flag, then chord"),
        (slip, "try move 31 again", "RetryScreen", "Your move again"),
        (slow_traveller, "play again, and finish", "GameScreen", "Mines: 40 Flags: 0"),
        (plain_win, "play again", "GameScreen", "Arrows move."),
    ],
)
async def test_every_kind_of_advice_leads_somewhere(reviewing, game, step, screen, shown, by_mouse):
    async with reviewing(game()) as player:
        behind = player.game
        assert f"Next: {step}" in beside_the_board(player)
        await (player.click("Next:") if by_mouse else player.press("g"))
        await player.until(lambda: shown in player.text)
        assert (player.screen, player.game is behind) == (screen, screen != "GameScreen")


@pytest.mark.parametrize("pattern", Pattern)
async def test_advice_on_any_pattern_opens_its_practice(reviewing, monkeypatch, pattern):
    monkeypatch.setattr(Summary, "advice", Advice(pattern))
    monkeypatch.setattr(Exercise, "find", lambda *_: lesson_on(pattern).puzzle)
    async with reviewing(LOST) as player:
        await player.press("g")
        assert (player.screen, player.app.screen.session.topic) == ("TrainingScreen", pattern)


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_chosen_moment_can_be_tried_again(reviewing, by_mouse):
    async with reviewing(LOST) as player:
        await player.press("down")
        await (player.click("try again") if by_mouse else player.press("t"))
        retry = player.app.screen
        assert (player.screen, retry.game.moves, str(retry.view.cursor)) == ("RetryScreen", 1, "B3")
        await player.press("escape")
        assert player.screen == "ReviewScreen"


@pytest.mark.parametrize("size", [(60, 16), (80, 24), (200, 55)])
async def test_the_figures_are_one_key_away(reviewing, size):
    async with reviewing(three_pauses(), size) as player:
        summary = player.text
        await player.press("f")
        for part in ("Won in", "3BV a click", "Par 41", "who knows the mines", "Accuracy 8 of 8"):
            assert part in player.text
        await player.press("f")
        assert player.text == summary


async def test_a_row_of_the_figures_table_opens_its_slowest_move(reviewing):
    async with reviewing(three_pauses()) as player:
        await player.press("f")
        await player.click("One number")
        assert "A pause of 7.0 s" in player.text


async def test_the_figures_come_first_for_those_who_turned_them_on(reviewing, write_settings):
    write_settings("expert_figures = true")
    async with reviewing(LOST) as player:
        assert ("3BV a click" in player.text, "Move 4" in player.text) == (True, False)
        await player.click("summary")
        assert ("3BV a click" in player.text, "Move 4" in player.text) == (False, True)


async def test_a_slow_review_shows_how_far_it_has_got(playing, monkeypatch):
    seen, whole = threading.Event(), Summary.of

    def slow(record, check, progress):
        progress(0.4)
        seen.wait(30)
        return whole(record)

    monkeypatch.setattr(Summary, "of", slow)
    async with playing() as player:
        player.app.push_screen(doors.review(LOST))
        await player.until(lambda: player.screen == "ReviewScreen" and "40%" in player.text)
        seen.set()
        await player.wait()
        assert "A mistake lost it." in player.text
