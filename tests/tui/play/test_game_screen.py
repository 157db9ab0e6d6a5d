import re
import threading

import pytest
from textual import events

from minesweeper_tui import LEVELS, Level, Square
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.tui.board.scene import Mark
from tests.boards import SMALL, drawn, squares
from tests.games import WIN, small_game

EXPERT = Setup(LEVELS["expert"], seed=1)


def cursor(player):
    return str(player.app.screen.view.cursor)


async def test_the_header_counts_and_its_clock_ticks_while_idle(playing, time):
    async with playing() as player:
        await player.play("C5", "f A3")
        time.wait(65)
        await player.until(lambda: "0:00" not in player.text)
        assert player.text.startswith("Mines: 4 Flags: 1 Left: 3 :) Small 1:05")


async def test_the_mines_left_go_below_zero_with_too_many_flags(playing):
    async with playing() as player:
        await player.play("C5", "f A3", "f E1", "f E2", "f F1", "f F2")
        assert player.text.startswith("Mines: 4 Flags: 5 Left: -1 :)")


@pytest.mark.parametrize(
    ("keys", "square"),
    [
        ("up left", "O8"),
        ("k h J L L", "Q9"),
        ("W a s D D", "Q9"),
        ("shift+left shift+down", "K14"),
        ("home pageup up left shift+up", "A1"),
        ("end pagedown down right", "AD16"),
    ],
)
async def test_the_cursor_moves_and_stops_at_the_edges(playing, keys, square):
    async with playing(EXPERT) as player:
        await player.press(*keys.split())
        assert cursor(player) == square


async def test_tab_visits_the_unfinished_numbers_without_assisting(playing):
    async with playing() as player:
        await player.play("C5", "f A3")
        seen = []
        for key in ("tab", "tab", "shift+tab", "shift+tab", "shift+tab"):
            await player.press(key)
            seen.append(cursor(player))
        assert (seen, player.game.assisted) == (["D3", "E3", "D3", "D2", "D1"], False)


async def test_a_chord_with_the_wrong_count_says_so(playing):
    async with playing() as player:
        await player.play("C5", "E3")
        assert "don't match its number" in player.text
        assert player.game.moves == 1


async def test_n_deals_a_fresh_game_of_the_same_size(playing):
    async with playing(EXPERT) as player:
        await player.press("space")
        first = player.game.board.mines
        await player.press("N", "space")
        assert (player.game.board.level, player.game.moves) == (LEVELS["expert"], 1)
        assert player.game.board.mines != first


async def test_a_start_square_has_the_cursor_and_a_mark(playing):
    async with playing(Setup.of(drawn(SMALL, start="C5"))) as player:
        start = player.app.screen.view.grid.scene.tile(Square.parse("C5"))
        assert (cursor(player), start.mark) == ("C5", Mark.START)
        await player.play("E1")
        assert "starts at C5: dig there first" in player.text


async def test_pause_hides_the_board_stops_the_clock_and_takes_no_moves(playing, time):
    async with playing() as player:
        await player.play("C5")
        await player.press("p", "up", "f", "i", "i")
        time.wait(60)
        assert not any(map(str.isdigit, re.sub(r"\d+%", "", "".join(player.lines[1:]))))
        await player.press("p")
        assert (player.game.ms, cursor(player), player.game.assisted) == (0, "C5", False)
        assert player.game.ticking


async def test_the_clock_stops_under_the_help_and_goes_on_after_it(playing, time):
    async with playing() as player:
        await player.play("C5")
        await player.press("?")
        time.wait(60)
        assert "Dig, or chord" in player.text
        await player.press("escape")
        assert (player.screen, player.game.ms, player.game.ticking) == ("GameScreen", 0, True)


async def test_a_bare_launch_resumes_paused_and_says_so(playing, game_store, time):
    small_game(game_store, time, "C5", "F3").close()
    async with playing(Launch(resume=True)) as player:
        assert "0:01" in player.lines[0]
        assert "Paused Your last game is 93% cleared. Press p" in player.text
        await player.press("space")
        assert (player.game.moves, cursor(player), player.game.ticking) == (2, "F3", True)


async def test_undo_asks_twice_and_marks_the_header(playing):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("u", "left", "u")
        assert ("Press u again" in player.text, player.game.moves) == (True, 2)
        counters = player.place("Mines:")
        await player.press("u")
        assert ("assisted" in player.lines[0], player.game.moves) == (True, 1)
        assert player.place("Mines:") == counters


async def test_each_press_of_the_hint_key_gives_a_little_more(playing):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("i")
        for words in ("There is a safe square.", "Look at the 2 at", "Dig F2"):
            await player.press("i")
            assert words in player.text
        await player.play("F2")
        assert player.app.screen.view.grid.overlay.marks == {}


@pytest.fixture
def endless_solver(monkeypatch):
    started, stopped = threading.Event(), threading.Event()

    def endless(_, check, progress):
        progress(0.3)
        started.set()
        try:
            while not stopped.wait(0.001):
                check()
        finally:
            stopped.set()

    monkeypatch.setattr("minesweeper_tui.solver.analysis.Analysis.patient", endless)
    return started, stopped


async def test_a_slow_solver_blocks_no_key_and_its_stale_answer_is_dropped(playing, endless_solver):
    started, stopped = endless_solver
    async with playing() as player:
        await player.play("C5")
        player.send("i", "i")
        await player.until(started.is_set)
        await player.play("F3")
        assert (player.game.moves, stopped.wait(10), "tangled" in player.text) == (2, True, False)


async def test_input_waits_for_a_no_guess_deal(playing):
    async with playing(Setup(LEVELS["expert"], dealing=Dealing.NORMAL, seed=1)) as player:
        await player.press("space", "home", "pageup", "f", "right", "f")
        assert player.game.board.flags == squares("A1 B1")
        assert "Expert no-guess" in player.lines[0]


async def test_a_slow_deal_shows_progress_and_can_be_cancelled(playing):
    async with playing(Setup(Level(255, 255, 30_000), dealing=Dealing.NORMAL)) as player:
        player.send("space")
        await player.until(lambda: "Esc cancels" in player.text)
        await player.press("escape")
        assert (player.screen, player.game.begun, "Cancelled" in player.text) == (
            "GameScreen",
            False,
            True,
        )


async def test_a_paste_makes_no_moves(playing):
    async with playing() as player:
        player.app.post_message(events.Paste("f l f "))
        await player.wait()
        assert player.game.board == drawn(SMALL)


@pytest.mark.parametrize(
    ("name", "size", "scale"),
    [
        ("small", (80, 24), (6, 3)),
        ("medium", (80, 24), (5, 2)),
        ("expert", (80, 24), (2, 1)),
        ("expert", (130, 40), (4, 2)),
    ],
)
async def test_squares_grow_to_fit_and_the_whole_board_shows(playing, name, size, scale):
    level = LEVELS[name]
    async with playing(Setup(level), size) as player:
        view = player.app.screen.view.grid.view
        assert (view.scale, len(view.rows), len(view.cols)) == (scale, level.rows, level.cols)
        assert abs(view.x - (size[0] - view.x - level.cols * scale[0])) <= 1


async def test_a_large_board_scrolls_with_the_cursor_and_the_wheel(playing):
    async with playing(Setup(Level(255, 255, 9000)), (40, 12)) as player:
        grid = player.app.screen.view.grid
        await player.press("end", "pagedown")
        assert (grid.view.shows(Square(254, 254)), "255" in player.text) == (True, True)
        corner = grid.view.rows.start, grid.view.cols.start
        await player.mouse("ScrollUp", (20, 5))
        await player.mouse("ScrollUp", (20, 5), shift=True)
        assert (grid.view.rows.start + 3, grid.view.cols.start + 3) == corner


async def test_shrinking_says_so_and_loses_nothing(playing, time):
    async with playing(EXPERT) as player:
        await player.press("space", "end", "pagedown")
        board = player.game.board
        await player.resize(30, 8)
        await player.press("space", "n")
        time.wait(60)
        assert "Too small: needs 40x12" in player.text
        await player.resize(1, 1)
        await player.resize(40, 12)
        assert (player.game.board, player.game.ms, player.game.ticking) == (board, 0, True)
        assert player.app.screen.view.grid.view.shows(Square.parse("AD16"))
        assert "Mines: 99 Flags: 0 Left: 99 :) 0:00" in player.text


async def test_question_marks_and_a_hidden_clock(playing, write_settings):
    write_settings("question_marks = true\nhide_clock = true")
    async with playing() as player:
        await player.play("C5", "f A3", "f A3")
        assert (player.game.board.questions, "0:00" in player.text) == (squares("A3"), False)


async def test_rebound_keys_work_and_show(playing, write_settings):
    write_settings('[keys]\nflag = "ф"\ndig = ["Enter", "d"]\n')
    async with playing() as player:
        await player.press("Ф", "f", "left", "d")
        assert (player.game.board.flags, player.game.moves) == (squares("D4"), 1)
        assert "ф flag" in player.text
        await player.press("?")
        assert "enter d Dig" in player.text


async def test_bad_settings_and_a_damaged_store_each_cost_one_message(
    playing, write_settings, home
):
    write_settings('[keys]\nflg = "[b]"')
    (home / "games.sqlite3").write_text("junk" * 100)
    async with playing() as player:
        await player.play(*WIN)
        store, settings = (note.message for note in player.app._notifications)
        assert 'line 2: no action is called "flg". Did you mean "flag"?' in settings
        assert ("games.sqlite3 is damaged" in store, player.game.board.status) == (True, "won")


@pytest.mark.parametrize("size", [(40, 12), (60, 20), (80, 24)])
async def test_the_footer_always_says_how_to_dig_and_what_a_click_does(playing, size):
    async with playing(size=size) as player:
        await player.play("C5")
        assert player.lines[-1].split()[:5] == ["click", "dig", "flag", "space", "dig"]


@pytest.mark.parametrize(
    ("moves", "keys", "why"),
    [
        ((), "p", "the clock isn't running"),
        ((), "tab", "No number still has"),
        ((), "u", "Nothing to undo"),
        (("C5",), "c", "when the game is over"),
        (("C5",), "r", "when the game is over"),
        (("C5",), "enter", "Dig with space"),
        (("C5",), "backspace", "no hint"),
        (("C5",), "e", "Ask for a hint first"),
        (("C5",), "p f", "The game is paused"),
        (("C5",), "g", "when the game is over"),
        (("E1",), "o", "Boom! E1 was a mine."),
        (WIN, "u", "A win can't be undone"),
    ],
)
async def test_a_key_that_cannot_act_says_why(playing, moves, keys, why):
    async with playing() as player:
        await player.play(*moves)
        await player.press(*keys.split())
        assert why in player.text


@pytest.mark.parametrize(("moves", "kept"), [(("C5",), False), (("C5", "F3"), True)])
async def test_n_says_where_the_old_game_went_if_it_was_kept(playing, moves, kept):
    async with playing() as player:
        await player.play(*moves)
        await player.press("n")
        assert ("Your games" in player.text) == kept


async def test_backspace_goes_back_a_page_of_the_hint(playing):
    async with playing() as player:
        await player.play("C5", "F3")
        await player.press("i", "i", "i", "i")
        for page in (3, 2, 1, 1):
            assert f"({page} of " in player.text
            await player.press("backspace")


async def test_the_odds_follow_the_cursor_and_the_board(playing):
    async with playing(Setup.of(drawn("..... ..... *.**. ....*"))) as player:
        grid = player.app.screen.view.grid
        await player.play("A1")
        await player.press("o", "o", "down", "down")
        assert "A3: 50% chance of a mine." in player.text
        assert grid.scene.tile(Square.parse("B3")).risk == 0.5
        await player.play("B3")
        assert grid.scene.tile(Square.parse("A3")).risk == 1
        await player.press("o")
        assert grid.scene.overlay.risks == {}


@pytest.mark.parametrize("key", ["i", "o"])
async def test_a_long_hint_or_odds_shows_progress_and_esc_stops_it(playing, endless_solver, key):
    async with playing() as player:
        await player.play("C5")
        player.send(key, key)
        await player.until(lambda: "30% of the limit. Esc stops it." in player.text)
        await player.press("escape")
        assert endless_solver[1].wait(10)
        assert (player.screen, "Stopped." in player.text) == ("GameScreen", True)


async def test_what_a_hint_proved_stays_marked_until_it_is_dug(playing):
    async with playing(EXPERT) as player:
        grid = player.app.screen.view.grid

        def marked():
            return {at for at, mark in grid.scene.overlay.marks.items() if mark is Mark.SAFE}

        await player.press("space", "i")
        while len(marked()) < 2:
            await (player.play(str(*marked())) if marked() else player.press("i"))
        first, *others = sorted(marked())
        await player.play(str(first))
        assert marked() == {at for at in others if at not in player.game.board.opened} != set()
        await player.press("u")
        assert marked() == set()


async def test_a_slow_fair_dig_says_so_and_can_be_cancelled(playing, monkeypatch):
    def endless(_, move, progress):
        while not threading.Event().wait(0.001):
            progress(0)

    async with playing(Setup.of(drawn(SMALL), fair=True)) as player:
        await player.play("C5")
        monkeypatch.setattr(Game, "may_be_slow", lambda *_: True)
        monkeypatch.setattr(Game, "prepare", endless)
        await player.press("end", "pageup")
        player.send("space")
        await player.until(lambda: "Digging... Esc cancels." in player.text)
        await player.press("escape")
        assert (player.game.moves, "Cancelled." in player.text) == (1, True)


async def test_the_face_reacts_and_a_click_on_it_starts_a_new_game(playing):
    async with playing() as player:
        await player.play("C5")
        await player.mouse("Down", "F3", 1)
        assert " :o " in player.text
        await player.mouse("Up", "F3", 1)
        await player.click(":)")
        assert not player.game.begun


async def test_the_footer_at_80_columns_has_what_a_newcomer_needs(playing):
    async with playing() as player:
        assert player.text.endswith("space dig f flag i hint p pause n new m menu ? help")


async def test_an_action_with_no_key_is_never_named(playing, write_settings):
    write_settings("[keys]\npause = []\nnew = []\nhint = []")
    async with playing() as player:
        assert player.text.endswith("f flag o odds u undo m menu ? help q quit")
        await player.play("C5", "E1")
        assert player.text.endswith("mine. Play again Show me why r Review c Share u Undo m Menu")


async def test_the_header_says_so_while_games_are_not_being_saved(playing, game_store):
    async with playing() as player:
        game_store.trouble = StoreError("the disk is full")
        await player.until(lambda: "not saved" in player.text)
        game_store.trouble = None
        await player.until(lambda: "not saved" not in player.text)
