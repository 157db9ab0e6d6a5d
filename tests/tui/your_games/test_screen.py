import re
from itertools import product

import pytest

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
PAGES = ("Games", "Records", "Progress", "Luck", "Patterns", "Training")


async def turn_to(player, page):
    await player.press("y", *["right"] * PAGES.index(page))


def listed_ids(player):
    return list(map(int, re.findall(r"(\d+) 2026-", player.text)))


def answer(game_store, time, topic, seconds):
    when = time.clock.now(), time.clock.today()
    first_try = FirstTry(*when, Part.PRACTICE, None, topic, TryResult.RIGHT, 1000 * seconds)
    TrainingStore(game_store.store.database).add(first_try)


async def test_with_no_games_each_page_says_how_to_fill_it(playing):
    async with playing(MENU) as player:
        await player.press("y")
        for words in (*["minesweeper import FOLDER"] * 5, "No training yet"):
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
    win(game_store, time, MEDIUM, 30, 12, 21)
    dealt(game_store, time, "C5", "E1")
    async with playing(MENU) as player:
        await player.press("y")
        await player.click("Progress")
        assert "Small: 0 of 1 won." in player.text
        assert "Medium 3 0 100% 3 3 12.00 s 21.0 s" in player.text
        await player.click("Medium")
        assert "Medium: 3 of 3 won, the best in 12.00 s." in player.text
        assert "Time of each win. Mean of the last 3: 21.0 s" in player.text
        assert re.findall(r"([0-9.]+) s ┤", player.text)[-4:] == ["30", "25", "20", "15"]
        await player.click("next chart")
        assert "3BV/s of each win." in player.text
        for name in ("Efficiency", "Time"):
            await player.press("enter")
            assert f"{name} of each win." in player.text


@pytest.mark.parametrize(("points", "charted"), [(1, False), (2, False), (3, True)])
@pytest.mark.parametrize("page", ["Progress", "Training"])
async def test_no_chart_is_drawn_of_under_three_points(
    playing, game_store, time, page, points, charted
):
    for seconds in (9, 5, 7)[:points]:
        win(game_store, time, MEDIUM, seconds)
        answer(game_store, time, "1-1", seconds)
    async with playing(MENU) as player:
        await turn_to(player, page)
        assert player.text.count("•") == (points if charted else 0)
        assert ("┤" in player.text, "of each" in player.text) == (charted, charted)


async def test_wins_are_charted_at_their_dates(playing, game_store, time):
    for seconds, days in ((30, 1), (20, 19), (10, 0)):
        win(game_store, time, MEDIUM, seconds)
        time.wait(days=days)
    async with playing(MENU) as player:
        await turn_to(player, "Progress")
        first, second, third = (line.index("•") for line in player.lines if "•" in line)
        assert second - first == round((third - first) / 20) > 0


async def test_the_chosen_level_carries_over_to_its_patterns(playing, game_store, time):
    dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    dealt(game_store, time, *WIN)
    async with playing(MENU) as player:
        await turn_to(player, "Progress")
        await player.press("down", "right", "right")
        assert "4x7/7: you lose most on guessing." in player.text
        await player.press("1")
        assert "Small: no pattern has cost you anything." in player.text
        await player.press("left", "left")
        assert "Small: 1 of 1 won" in player.text


@pytest.mark.parametrize("page", PAGES)
async def test_a_page_fits_any_size_and_comes_back_whole(playing, game_store, time, page):
    win(game_store, time, MEDIUM, 30, 12, 21)
    for _ in range(7):
        dealt(game_store, time, "A1", "A3", mines=NOTHING_SAFE)
    for seconds in (9, 5, 7):
        answer(game_store, time, "1-1", seconds)
    async with playing(MENU) as player:
        await turn_to(player, page)
        await player.press("down" if page == "Progress" else "x")
        before, shown = player.text, player.app.screen.page
        for size in ((30, 24), (1, 1), (80, 24)):
            await player.resize(*size)
        assert player.text == before
        # In a quick resize, a page can be drawn at a size that the screen would have refused.
        for width, height in product(range(1, 64, 7), range(9)):
            assert shown.lines(width, height)
        for width, height in product((64, 80, 120), (13, 21, 40)):
            lines = shown.lines(width, height)
            assert len(lines) <= height
            assert max(line.cell_len for line in lines) <= width


async def test_luck_is_of_all_games_or_of_one_level(playing, game_store, time):
    dealt(game_store, time, "C5", "F3", "E1")
    for _ in range(2):
        dealt(game_store, time, "A1", "A4", mines=COIN_TOSS)
    async with playing(MENU) as player:
        await turn_to(player, "Luck")
        assert "All games 1 0 2 2 -1.0" in player.text
        assert "Of your last 3 losses, 1 came from a mistake or a poor guess" in player.text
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
        assert f"Time lost {label} " in player.text
        await (player.click(label) if by_mouse else player.press("enter"))
        assert (player.screen, player.app.screen.session.topic.label) == ("TrainingScreen", label)


async def test_training_shows_a_pattern_getting_quicker(playing, game_store, time):
    for seconds in (9, 10, 9, 10, 9, 4, 5, 4, 5, 4):
        answer(game_store, time, "1-2", seconds)
    async with playing(MENU) as player:
        await turn_to(player, "Training")
        assert "1-2 10 100% 9.4 s 4.4 s" in player.text
        assert "Getting quicker" in player.text
        await player.press("enter")
        assert (player.screen, player.app.screen.session.topic) == ("TrainingScreen", "1-2")


async def test_a_hinted_win_shows_on_both_pages_and_says_why(playing, game_store, time):
    game = small_game(game_store, time, "C5")
    game.accept_assist(EventKind.HINT)
    play(game, time, *WIN[1:])
    async with playing(MENU) as player:
        await player.press("y")
        assert "count it under Assisted" in player.text
        await player.press("right", "right")
        assert re.search("Win rate Assisted .* Small 0 0 - 1", player.text)


async def test_the_list_says_why_a_game_was_lost_and_who_won_a_race(playing, game_store, time):
    dealt(game_store, time, "A1", "A4", mines=COIN_TOSS)
    game_store.store.add_rival(drawn(SMALL).mines, Finish(Result.WON, 9000))
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        assert "lost: bad luck" in player.text
        assert "Small won won 4.00 s" in player.text
        assert "You took 4.00 s, and they took 9.00 s." in player.text


async def test_the_list_is_filtered_and_sorted(playing, game_store, time):
    win(game_store, time, MEDIUM, 30, 12)
    finish(Game(MEDIUM, game_store, time.clock), time, seconds=1, win=False)
    win(game_store, time, MEDIUM, 20)
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y")
        assert listed_ids(player) == [5, 4, 3, 2, 1]
        await player.press("1", "1", "2")
        await player.click("sort")
        assert re.findall(r"([0-9]+)\.00 s", player.text) == ["12", "20", "30"]
        assert "3 games: medium, won, fastest first." in player.text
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
        await player.press("y")
        assert listed_ids(player) == list(range(130, 115, -1))
        await player.press(*["pagedown"] * 7)
        assert listed_ids(player) == list(range(39, 24, -1))
        await player.press("end")
        await player.mouse("ScrollUp", (9, 9))
        assert "Game 2," in player.text


async def test_barely_begun_games_are_hidden_until_the_result_filter_asks(
    playing, game_store, time
):
    for _ in range(3):
        dealt(game_store, time, "C5", "F3").close()
    win(game_store, time, MEDIUM, 5, 6)
    async with playing(MENU) as player:
        await player.press("y")
        assert listed_ids(player) == [5, 4]
        assert "3 barely begun: filter by result to see them." in player.text
        await player.press("2", "2", "2")
        assert listed_ids(player) == [3, 2, 1]
        assert "3 games: unfinished, newest first." in player.text
        await player.press("2")
        assert listed_ids(player) == [5, 4]


@pytest.mark.parametrize(
    ("settings", "keys", "shown"),
    [("", "", False), ("expert_figures = true", "", True), ("", "33", True)],
)
async def test_3bv_is_listed_only_with_expert_figures_or_to_sort_by(
    playing, game_store, time, write_settings, settings, keys, shown
):
    write_settings(settings)
    small_game(game_store, time, *WIN)
    async with playing(MENU) as player:
        await player.press("y", *keys)
        assert "Small won 4.00 s" in player.text
        assert ("3BV" in player.text, "4.00 s 4 1.00 80%" in player.text) == (shown, shown)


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


async def test_each_record_opens_its_review_and_each_level_has_its_own(playing, game_store, time):
    win(game_store, time, Setup(LEVELS["large"].with_variant("cross")), 40)
    win(game_store, time, MEDIUM, 30, 12, 21)
    async with playing(MENU) as player:
        await turn_to(player, "Records")
        assert re.search(
            r"times: Medium Rank .* 1st 12.00 s .* 2nd 21.00 s .* 3rd 30.00 s", player.text
        )
        await player.press("down", "enter")
        assert (player.screen, "21.00 s" in player.text) == ("ReviewScreen", True)
        await player.press("escape", "1")
        assert re.search(r"times: Large cross Rank .* 1st 40.00 s", player.text)


async def test_turning_past_the_records_keeps_the_level_that_was_played_last(
    playing, game_store, time
):
    win(game_store, time, MEDIUM, 30)
    dealt(game_store, time, "C5", "E1")
    async with playing(MENU) as player:
        await turn_to(player, "Progress")
        assert "Small: 0 of 1 won." in player.text
