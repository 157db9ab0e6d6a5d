from dataclasses import replace

import pytest

from minesweeper_tui import Level, Square
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.tui.board.scene import Mark
from tests.boards import drawn, recorded
from tests.coach.paced_games import (
    BLUNDERS,
    LOST,
    NOTHING_SAFE,
    ONE_ONE,
    logical_game,
    mistake_after_a_pause,
    timed,
    with_pauses,
)


def risk_line(player):
    return next((y, line) for y, line in enumerate(player.lines) if "Risk" in line)


async def test_it_opens_on_the_summary_and_a_loss_goes_on_to_its_last_move(playing):
    async with playing(Setup.of(drawn(ONE_ONE))) as player:
        await player.play(*BLUNDERS)
        await player.press("r")
        assert "A mistake lost it." in player.text
        await player.press("enter")
        assert "Move: 4/4" in player.text
        assert "Missed: " in player.text
        await player.press("u")
        assert "A mistake lost it." in player.text


async def test_it_can_open_straight_on_the_losing_move(reviewing):
    async with reviewing(LOST, moves=True) as player:
        assert "D3 was a certain mine" in player.text


async def test_keys_step_and_go_round_the_mistakes(reviewing):
    async with reviewing(LOST, moves=True) as player:
        seen = []
        for key in ("down", "down", "down", "up", "left", "home", "right"):
            await player.press(key)
            seen.append(player.app.screen.move.number)
        assert seen == [2, 4, 2, 4, 3, 1, 2]
        await player.press("end")
        assert "The end. Lost after 3.00 s" in player.text


async def test_one_mistake_is_one_mark_and_a_click_on_it_goes_there(reviewing):
    async with reviewing(LOST, moves=True) as player:
        y, line = risk_line(player)
        assert line.count("!") == 2
        await player.click((line.index("!"), y))
        assert "C3 was safe: no need to risk 50% on B3." in player.text


async def test_the_odds_show_only_when_asked_for(reviewing):
    async with reviewing(LOST, moves=True) as player:
        await player.press("down")
        assert "50%" not in " ".join(player.lines[: risk_line(player)[0]])
        await player.press("o")
        assert "B3: 50% chance of a mine." in player.text
        await player.press("o")
        assert ("chance of a mine" in player.text, "no need" in player.text) == (False, True)


async def test_a_proof_is_counted_and_turns_by_key_or_click(reviewing):
    async with reviewing(LOST, moves=True) as player:
        await player.press("down")
        assert "(1 of 3, i: more)" in player.text
        await player.press("i")
        await player.click("(2 of 3")
        assert "(3 of 3)" in player.text
        for page in (2, 1, 1):
            await player.press("backspace")
            assert f"({page} of 3" in player.text


async def test_the_footer_has_room_for_the_help(reviewing):
    async with reviewing(mistake_after_a_pause()) as player:
        for key in ("enter", "space", "u"):
            await player.press(key)
            assert "? help" in player.lines[-1]


async def test_keys_go_through_the_pauses_from_the_longest(reviewing):
    async with reviewing(with_pauses(move_5=2000, move_9=7000, move_30=4000), moves=True) as player:
        seen = []
        for key in "]]]][":
            await player.press(key)
            seen.append(player.app.screen.move.number)
        assert seen == [9, 30, 5, 9, 5]
        assert "A pause of 2.0 s" in player.text


async def test_the_timeline_shows_a_pause_and_a_click_on_it_goes_there(reviewing):
    async with reviewing(with_pauses(move_30=4000), moves=True) as player:
        y = risk_line(player)[0] - 1
        assert player.lines[y].count("█") == 1
        await player.click((player.lines[y].index("█"), y))
        assert "Move: 30/" in player.text


@pytest.mark.parametrize(("key", "note"), [("]", "No long pauses"), ("down", "No mistakes")])
async def test_a_key_with_nowhere_to_go_says_so(reviewing, key, note):
    async with reviewing(with_pauses(), moves=True) as player:
        await player.press(key)
        assert f"{note} in this game." in player.text


@pytest.mark.parametrize(
    ("how", "keys", "screen", "start"),
    [
        ({}, ("enter", "u", "enter", "escape"), "ReviewScreen", "A mistake lost it"),
        ({"moves": True}, ("u", "escape"), "MovesScreen", "Move: 4"),
        ({"moves": True}, ("down", "u", "enter", "escape", "escape"), "MovesScreen", "Move: 2"),
    ],
)
async def test_escape_goes_back_the_way_that_you_came(reviewing, how, keys, screen, start):
    async with reviewing(LOST, **how) as player:
        await player.press(*keys)
        assert (player.screen, start in player.text) == (screen, True)
        await player.press("escape")
        assert player.screen == "GameScreen"


async def test_on_every_page_of_a_pause_the_header_names_what_the_keys_open(reviewing):
    record = logical_game(2)
    hard = {move.number for move in pace(record).moves if move.pattern != "one-number"}
    waits = [6000 if n + 2 in hard else 100 for n in range(len(record.events) - 1)]
    async with reviewing(timed(record, *waits), moves=True) as player:
        screen, named = player.app.screen, set()
        for key in "]iiii]iiii":
            await player.press(key)
            assert f"Pattern: {screen.topic.label}" in player.lines[0]
            named.add((screen.move.number, screen.topic))
        assert len(named) > 2
        await player.press("g")
        assert (player.screen, screen.topic.label in player.text) == ("TrainingScreen", True)


async def test_a_key_goes_through_the_click_losses_and_draws_the_better_play(reviewing):
    async with reviewing(with_pauses(), moves=True) as player:
        screen = player.app.screen
        for loss in screen.summary.click_losses:
            await player.press("x")
            assert (screen.move, "You could save" in player.text) == (loss.move, True)
            marks = screen.view.grid.overlay.marks
            assert {at for at in marks if marks[at] is Mark.BETTER_CLICK} == set(loss.clicks)


async def test_pars_solution_plays_to_a_win_and_comes_back(reviewing, time):
    async with reviewing(with_pauses()) as player:
        par = player.app.screen.reviewing.summary.par
        await player.press("v")
        assert f"Clicks: 1/{par}" in player.text
        time.wait(600)
        await player.until(lambda: player.app.screen.playhead.at_end)
        assert player.app.screen.view.board.status == "won"
        await player.press("escape")
        assert "Won in" in player.text


@pytest.mark.parametrize(("key", "screen"), [("e", "LessonScreen"), ("g", "TrainingScreen")])
async def test_the_named_pattern_is_a_key_away_and_comes_back(reviewing, key, screen):
    async with reviewing(LOST, moves=True) as player:
        await player.press("down", key)
        assert (player.screen, "1-1" in player.text) == (screen, True)
        await player.press("escape")
        assert "Move: 2/4" in player.text


@pytest.mark.parametrize(("key", "screen"), [("e", "LessonScreen"), ("g", "TrainingScreen")])
async def test_after_a_poor_guess_the_keys_teach_guessing(reviewing, key, screen):
    async with reviewing(recorded(NOTHING_SAFE, "A1", "A3")) as player:
        assert "Next: practise guessing" in player.text
        await player.press("enter", key)
        assert (player.screen, "guess" in player.text.lower()) == (screen, True)


async def test_a_wide_window_lists_the_moves_and_a_click_picks_one(reviewing):
    record = recorded(ONE_ONE, "A1", "A3", "undo", "C3")
    async with reviewing(record, (200, 55), moves=True) as player:
        await player.click("Needless guess, undone")
        assert "This move hit a mine, and was undone." in player.text


async def test_the_wheel_scrolls_the_list_of_moves(reviewing):
    async with reviewing(with_pauses(), (200, 55), moves=True) as player:
        await player.mouse("ScrollDown", "Pattern or grade")
        assert ("First dig" in player.text, "Move: 1/" in player.text) == (False, True)


async def test_an_explanation_is_scrolled_into_view(reviewing):
    record = with_pauses(Level(30, 50, 200))
    async with reviewing(record, moves=True) as player:
        for keys in (("end", "left"), ("home", "right")):
            await player.press(*keys)
            screen = player.app.screen
            assert screen.view.grid.view.shows(screen.move.square)


async def test_a_retry_starts_before_the_move_with_the_cursor_on_it(playing, game_store):
    async with playing(Setup.of(drawn(ONE_ONE))) as player:
        await player.play(*BLUNDERS)
        await player.press("r")
        await player.press("enter", "down", "t")
        retry = player.app.screen.game
        assert (player.screen, retry.moves, retry.assisted) == ("RetryScreen", 1, True)
        assert player.app.screen.view.cursor == Square.parse("B3")
        assert game_store.store.entry(1).result == "lost"


async def test_a_replay_plays_in_real_time_and_a_pause_holds_the_moment(playing, time):
    async def after(seconds):
        before = head.ms
        time.wait(seconds)
        await player.until(lambda: not head.playing or head.ms != before)
        await player.wait()
        return head.ms

    async with playing(replace(LOST, player="[b]x\x1b[2J")) as player:
        head = player.app.screen.playhead
        assert "by [b]x?[2J" in player.text
        assert await after(1.5) == 1500
        await player.press("space")
        assert (await after(60), "Paused at 1.5 s" in player.text) == (1500, True)
        await player.press("space", "-")
        assert (await after(1.5), "Speed: 0.5x" in player.text) == (2250, True)
        await player.press("+", "+")
        assert (await after(0.25), "Speed: 2x" in player.text) == (2750, True)
        await after(1)
        assert "The end. Lost" in player.text
        await player.press("escape")
        assert player.app.return_code == 0


async def test_from_a_paused_moment_the_arrows_reach_the_moves_on_each_side(playing, time):
    async with playing(LOST) as player:
        for key, number in (("right", 3), ("left", 2)):
            time.wait(1.5)
            await player.press("space", key)
            assert player.app.screen.move.number == number
            await player.press("home", "space")


async def test_a_replay_says_if_its_mines_could_move(playing):
    async with playing(replace(LOST, mines_could_move=True)) as player:
        assert "can move mines" in player.text


@pytest.mark.parametrize("moves", [(), ("C3",)])
async def test_every_key_is_harmless_in_a_game_of_next_to_no_moves(reviewing, moves):
    async with reviewing(recorded(ONE_ONE, *moves), (200, 55)) as player:
        for key in ("enter", "right", "o", "i", "]", "down", "space", "left", "+", "x"):
            await player.press(key)
        assert player.screen == "MovesScreen"
        await player.press("u", "down", "up", "f", "x", "f")
        assert player.screen == "ReviewScreen"
