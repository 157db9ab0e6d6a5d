import re
from itertools import product

import pytest
from fsrs import Card

from minesweeper_tui import LEVELS
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.storage.training import FirstTry, Part, TrainingStore, TryResult
from tests.boards import SMALL, drawn
from tests.coach.paced_games import NOTHING_SAFE, ONE_ONE
from tests.games import WIN, finish, play, small_game
from tests.history.dealt_games import COIN_TOSS, dealt, win

MENU = Launch()
MEDIUM = Setup(LEVELS["medium"])
PAGES = ("Games", "Progress", "Luck", "Patterns", "Training")


async def turn_to(player, page):
    await player.press("y", *["right"] * PAGES.index(page))


def answer(game_store, time, topic, seconds):
    when = time.clock.now(), time.clock.today()
    first_try = FirstTry(*when, Part.PRACTICE, None, topic, TryResult.RIGHT, 1000 * seconds)
    TrainingStore(game_store.store.database).add(first_try)


async def test_with_no_games_each_page_says_how_to_fill_it(playing):
    async with playing(MENU) as player:
        await player.press("y")
        for words in (*["minesweeper import FOLDER"] * 4, "No training yet"):
            await player.press("down", "enter", "r", "end", "1")
            assert words in player.text
            await player.press("right")


async def test_a_damaged_file_is_named_in_place_of_a_page(playing, home):
    home.mkdir()
    (home / "games.sqlite3").write_text("junk" * 100)
    async with playing(MENU) as player:
        await turn_to(player, "Luck")
        player.app.clear_notifications()
        await player.until(lambda: "not being saved" not in player.text)
        assert "is damaged" in player.text


async def test_progress_shows_each_level_and_its_charts(playing, game_store, time):
    win(game_store, time, MEDIUM, 30, 12)
    dealt(game_store, time, "C5", "E1")
    async with playing(MENU) as player:
        await player.press("y")
        await player.click("Progress")
        assert "Medium 2 0 100% 2 2 12.00 s 21.0 s" in player.text
        await player.click("Medium")
        assert "Best times: 12.00 s, 30.00 s" in player.text
        assert "Mean of the last 2: 21.0 s" in player.text
        assert re.findall(r"([0-9.]+) s ┤", player.text)[-4:] == ["30", "25", "20", "15"]
        await player.click("next chart")
        assert "─ 3BV/s ─" in player.text
        await player.resize(120, 36)
        assert player.text.count("Mean of the last 2") == 3


async def test_the_chosen_level_carries_over_to_its_patterns(playing, game_store, time):
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    dealt(game_store, time, *WIN)
    async with playing(MENU) as player:
        await turn_to(player, "Progress")
        await player.press("down", "right", "right")
        assert "1 Guessing" in player.text


@pytest.mark.parametrize("page", PAGES)
async def test_a_page_comes_back_whole_from_any_size(playing, game_store, time, page):
    win(game_store, time, MEDIUM, 30, 12)
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    for seconds in (9, 5):
        answer(game_store, time, "1-1", seconds)
    async with playing(MENU) as player:
        await turn_to(player, page)
        before = player.text
        for size in ((30, 24), (1, 1), (80, 24)):
            await player.resize(*size)
            assert all(len(line) == size[0] for line in player.lines)
        assert player.text == before
        # In a quick resize, a card can be drawn at a size that the screen would have refused.
        for card, size in product(
            player.app.screen.query(Card), product(range(0, 60, 3), range(9))
        ):
            assert all(isinstance(line, list) for line in card._drawing(*size))


async def test_luck_is_of_all_games_or_of_one_level(playing, game_store, time):
    dealt(game_store, time, "C5", "F3", "E1")
    for _ in range(2):
        dealt(game_store, time, "A1", "A4", mines=COIN_TOSS)
    async with playing(MENU) as player:
        await turn_to(player, "Luck")
        assert "All games 1 0 2 2 -1.0" in player.text
        assert "Too few losses to judge." in player.text
        await player.press("down")
        assert "Your one loss came from a mistake." in player.text


@pytest.mark.parametrize(
    ("mines", "label", "by_mouse"), [(ONE_ONE, "1-1", True), (NOTHING_SAFE, "Guessing", False)]
)
async def test_what_cost_most_is_a_key_from_its_practice(
    playing, game_store, time, mines, label, by_mouse
):
    dealt(game_store, time, "A1", "A3", mines=mines)
    async with playing(MENU) as player:
        await turn_to(player, "Patterns")
        assert f"1 {label} " in player.text
        await (player.click(label) if by_mouse else player.press("1"))
        assert (player.screen, label in player.text) == ("TrainingScreen", True)


async def test_training_shows_a_pattern_getting_quicker(playing, game_store, time):
    for seconds in (9, 10, 9, 10, 9, 4, 5, 4, 5, 4):
        answer(game_store, time, "1-2", seconds)
    async with playing(MENU) as player:
        await turn_to(player, "Training")
        assert "1-2 10 100% 9.4 s 4.4 s" in player.text
        assert "Getting quicker" in player.text
        await player.press("enter")
        assert (player.screen, "1-2" in player.text) == ("TrainingScreen", True)


async def test_a_hinted_win_shows_on_both_pages_and_says_why(playing, game_store, time):
    game = small_game(game_store, time, "C5")
    game.accept_assist(EventKind.HINT)
    play(game, time, *WIN[1:])
    async with playing(MENU) as player:
        await player.press("y")
        assert "count it under Assisted" in player.text
        await player.press("right")
        assert re.search("Rate Assisted .* Small 0 0 - 1", player.text)


async def test_the_list_says_why_a_game_was_lost_and_who_won_a_race(playing, game_store, time):
    dealt(game_store, time, "A1", "A4", mines=COIN_TOSS)
    game_store.store.add_rival(drawn(SMALL).mines, Finish(Result.WON, 9000))
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        assert "lost: bad luck" in player.text
        assert "you took 4.00 s, and they took 9.00 s: you win." in player.text


async def test_the_list_is_filtered_and_sorted(playing, game_store, time):
    win(game_store, time, MEDIUM, 30, 12)
    finish(Game(MEDIUM, game_store, time.clock), time, seconds=1, win=False)
    win(game_store, time, MEDIUM, 20)
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        assert "Small won 4.00 s 4 1.00 80%" in player.text
        await player.press("1", "1", "2")
        await player.click("sort")
        assert re.findall(r"([0-9]+)\.00 s", player.text) == ["12", "20", "30"]
        assert "3 of 5 games, medium, won, fastest first" in player.text
        await player.press("2", "2")
        assert "No game passes these filters." in player.text
        await player.press("enter", "2")
        assert re.findall(r"([0-9]+)\.00 s", player.text) == ["12", "20", "30", "1"]


async def test_the_list_cuts_no_level_or_result_short(playing, game_store, time):
    setup = Setup(LEVELS["intermediate"], Dealing.NORMAL)
    lost = finish(Game(setup, game_store, time.clock), time, win=False)
    Game.retry(lost.record, 1, game_store, time.clock).play(Move.flag(lost.board.mines.first()))
    async with playing(MENU) as player:
        await player.press("y")
        assert "Intermediate no-guess retry unfinished, assisted" in player.text


async def test_the_list_resumes_by_keyboard_and_reviews_by_mouse(playing, game_store, time):
    dealt(game_store, time, "C5", "F3").close()
    win(game_store, time, MEDIUM, 5)
    async with playing(MENU) as player:
        await player.press("y")
        await player.click("won")
        assert player.screen == "ReviewScreen"
        await player.press("escape", "down", "enter")
        assert (player.screen, player.game.id, player.game.paused) == ("GameScreen", 1, True)


async def test_the_list_scrolls_across_its_pages_to_the_oldest_game(playing, game_store, time):
    for _ in range(130):
        dealt(game_store, time, "C5", "E1")
    async with playing(MENU) as player:
        await player.press("y", *["pagedown"] * 6)
        ids = [int(line[2:].strip(" ▸▴▾").split()[0]) for line in player.lines[3:20]]
        assert ids == list(range(44, 27, -1))
        await player.press("end")
        await player.mouse("ScrollUp", (9, 9))
        assert "Game 2," in player.text


async def test_reviewing_the_game_in_play_asks_first_and_makes_it_assisted(playing, game_store):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("m", "y", "r", "n")
        assert (player.screen, player.game.assisted) == ("YourGamesScreen", False)
        await player.press("r", "y")
        assert (player.screen, player.game.assisted) == ("ReviewScreen", True)
        await player.press("escape")
        assert "unfinished, assisted" in player.text
        await player.press("escape", "escape")
        await player.play("F2")
        assert (player.game.moves, game_store.store.count()) == (3, 1)
