import pytest
from textual import events

from minesweeper_tui import LEVELS, Square
from minesweeper_tui.dealer.deal import deal
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.race import Finish
from minesweeper_tui.engine.record import EventKind, Result
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.starting import Launch, start
from minesweeper_tui.styled import Tone
from minesweeper_tui.tui.board.scene import Mark
from tests.boards import SMALL, drawn
from tests.games import WIN, finish

MENU = Launch(resume=True)
NOTHING_TO_CHOOSE = ".. .. .. *."


def top_of_result(player):
    return player.place("Boom!")[1]


def lowest_digit(player):
    """The row after it. A square that is two rows high has its digit in the first."""
    view = player.app.screen.view
    last = view.region_of(Square(view.grid.view.rows[-1], 0))
    return last.y + 1 if last.height == 2 else last.bottom


@pytest.mark.parametrize("name", ["small", "medium", "large", "intermediate", "expert"])
async def test_the_loss_modal_covers_no_square_at_80x24(playing, name):
    async with playing(Setup(LEVELS[name], seed=1)) as player:
        await player.press("space")
        mine = player.game.board.mines.first()
        await player.play(str(mine))
        assert f"Boom! {mine} was a mine" in player.text
        assert top_of_result(player) >= lowest_digit(player)
        assert len(player.app.screen.view.grid.view.rows) == LEVELS[name].rows


async def test_the_loss_modal_gives_the_verdict_with_the_reason_one_key_away(playing):
    async with playing() as player:
        await player.play("C5", "F3", "E1")
        assert "F2 was safe" in player.text
        assert player.app.screen.view.grid.scene.tile(Square.parse("F2")).mark is Mark.SAFE
        await player.press("i")
        assert (player.screen, "F2" in player.text) == ("MovesScreen", True)


async def test_a_fatal_move_is_undone_from_the_modal(playing):
    async with playing() as player:
        await player.play("C5", "E1")
        await player.press("u")
        assert (player.screen, "Press u again" in player.text) == ("ResultModal", True)
        await player.press("u")
        assert (player.screen, player.game.board.status) == ("GameScreen", "playing")


async def test_one_key_copies_and_shows_the_share_code(playing, clipboard):
    async with playing() as player:
        await player.play(*WIN)
        await player.press("c")
        assert write_code(drawn(SMALL, start="C5")) in player.app.clipboard.split()
        assert player.app.clipboard in player.text
        assert clipboard == [player.app.clipboard]


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)])
async def test_a_board_that_scrolls_keeps_the_fatal_mine_clear_of_the_modal(playing, size):
    rows = ["." * 60] * 59 + ["*" * 60]
    async with playing(Setup.of(drawn(" ".join(rows))), size) as player:
        await player.press("pagedown", "space")
        grid = player.app.screen.view.grid
        assert top_of_result(player) >= lowest_digit(player)
        assert (grid.view.shows(grid.cursor), player.text.count("Boom")) == (True, 1)


async def test_enter_as_the_dig_key_does_not_dismiss_the_result(playing, write_settings):
    write_settings('[keys]\ndig = ["enter"]')
    async with playing() as player:
        await player.press("right", "pageup", "enter", "enter", "enter", "space", gap=0.1)
        assert player.screen == "ResultModal"


async def test_the_results_buttons_survive_a_resize(playing):
    async with playing() as player:
        await player.play("E1")
        before = player.lines
        await player.resize(1, 1)
        await player.resize(40, 12)
        assert "Again Why Review Share Fair Menu" in player.text
        await player.resize(80, 24)
        assert player.lines == before


async def test_no_warning_covers_the_results_buttons(playing, write_settings):
    write_settings('theme = "drak"')
    async with playing(size=(80, 24)) as player:
        await player.until(lambda: "drak" in player.text)
        await player.play("E1")
        await player.until(lambda: "drak" in player.text)
        assert "Play again" in player.text


@pytest.mark.parametrize("size", [(80, 22), (80, 23), (66, 24)])
async def test_a_board_that_fitted_still_fits_under_the_result(playing, size):
    async with playing(Setup(LEVELS["expert"], seed=1), size) as player:
        await player.press("space")
        before = player.app.screen.view.grid.view
        await player.play(str(player.game.board.mines.first()))
        assert (player.app.screen.view.grid.view, len(before.rows)) == (before, 16)
        assert top_of_result(player) >= lowest_digit(player)
        assert ("Boom!" in player.text, "m Menu" in player.text) == (True, True)


@pytest.mark.parametrize(
    ("keys", "listed", "not_listed"),
    [
        ("r", "Next move", "Put a flag on"),
        ("n", "Put a flag on", "Next move"),
        ("m", "Choose", "Put a flag on"),
    ],
)
async def test_help_opens_on_the_keys_of_the_screen_that_called_it(
    playing, keys, listed, not_listed
):
    async with playing() as player:
        await player.play("E1")
        await player.press(keys, "?")
        assert player.text.startswith("Help Keys on this screen")
        assert (listed in player.text, not_listed in player.text) == (True, False)


async def test_a_win_is_told_in_plain_words_and_a_held_space_bar_does_not_dismiss_it(playing):
    async with playing(Setup.of(drawn(SMALL, start="C5"))) as player:
        await player.play(*WIN)
        await player.press(*["space"] * 20, "f")
        assert "Mines: 4 Flags: 4 Left: 0 :D" in player.text
        assert player.text.endswith(
            "Board cleared in 4 moves and 0.00 s! It counts, but sets no best time. "
            "n Play again r Review c Share m Menu"
        )


async def test_a_setting_adds_the_figures(playing, write_settings):
    write_settings("expert_figures = true")
    async with playing() as player:
        await player.play(*WIN)
        assert "3BV 4, - 3BV/s, 80% efficiency." in player.text


@pytest.mark.parametrize("moves", [("E1",), ("f F3", "E4")])
async def test_the_review_of_a_loss_and_the_pause_screen_tell_progress_alike(playing, moves):
    async with playing() as player:
        await player.play("C5")
        await player.press("p")
        assert "90% cleared" in player.text
        await player.press("p")
        await player.play(*moves)
        await player.press("r")
        assert "90% cleared." in player.text


@pytest.mark.parametrize(
    ("size", "label", "screen"),
    [
        ((80, 24), "Play again", "GameScreen"),
        ((80, 24), "X(", "GameScreen"),
        ((80, 24), "Menu", "LevelModal"),
        ((40, 12), "Again", "GameScreen"),
        ((80, 24), "Show me why", "MovesScreen"),
        ((80, 24), "Review", "ReviewScreen"),
        ((80, 24), "Share", "ShareModal"),
    ],
)
async def test_the_results_buttons(playing, size, label, screen):
    async with playing(size=size) as player:
        await player.play("E1")
        await player.click(label)
        assert (player.screen, player.game.begun) == (screen, screen != "GameScreen")


@pytest.mark.parametrize("key", ["m", "escape", "r", "i", "c", "?"])
async def test_esc_comes_back_to_the_result(playing, key):
    async with playing() as player:
        await player.play("C5", "E1")
        before = player.lines
        await player.press(key)
        await player.press("escape")
        assert (player.screen, player.lines) == ("ResultModal", before)


@pytest.mark.parametrize("moves", [(), ("f A3",)])
async def test_esc_from_a_retry_goes_back_the_way_it_came(playing, game_store, moves):
    async with playing() as player:
        await player.play("C5", "F3", "E1")
        await player.press("i")
        await player.press("t")
        assert (player.screen, player.app.screen.game.moves) == ("RetryScreen", 2)
        await player.play(*moves)
        await player.press("escape")
        assert (player.screen, "3/3" in player.text) == ("MovesScreen", True)
        await player.press("escape")
        assert (player.screen, player.game.board.status) == ("ResultModal", "lost")
    assert (game_store.unfinished_latest(), game_store.store.count()) == (None, 1 + len(moves))


async def test_a_finished_daily_opens_its_result(playing, game_store, time):
    today = Setup.of_day(time.clock.today())
    finish(Game(today, game_store, time.clock), time)
    async with playing(today) as player:
        assert (player.screen, "Daily streak: 1 day" in player.text) == ("ResultModal", True)
        await player.press("m", "7", "c")
        assert "Daily 2026-03-01: I won in 10.00 s" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (66, 21)])
async def test_what_a_result_means_is_never_dropped(playing, size):
    board = deal(LEVELS["expert"], LEVELS["expert"].centre, 1)
    async with playing(Setup.of(board, Finish(Result.WON, 99_000)), size) as player:
        game = player.game
        game.play(Move.dig(board.level.centre))
        game.accept_assist(EventKind.HINT)
        last = (game.board.hidden - board.mines - board.layout.blanks.spread()).first()
        while others := game.board.hidden - board.mines - {last}:
            game.play(Move.dig(others.first()))
        await player.play(str(last))
        assert "THEY WIN You needed help, and they took 99.00 s." in player.text
        assert "it doesn't count" in player.text


@pytest.mark.parametrize(
    ("wait", "keys", "screen"),
    [
        (0.2, ["enter"], "ResultModal"),
        (1, ["enter"], "GameScreen"),
        (0, ["left", "enter"], "LevelModal"),
    ],
)
async def test_enter_as_the_dig_key_presses_a_button_unless_it_is_repeating(
    playing, write_settings, time, wait, keys, screen
):
    write_settings('[keys]\ndig = ["enter"]')
    async with playing() as player:
        await player.press("right", "pageup", "enter")
        await player.press(*keys, gap=wait)
        assert player.screen == screen


async def test_bad_luck_offers_a_fair_game_in_one_key(playing):
    async with playing(Setup.of(drawn(NOTHING_TO_CHOOSE, start="A1"))) as player:
        await player.play("A1", "A4")
        assert "In a fair game, a forced guess is never a mine." in player.text
        assert "r Review c Share g Fair game" in player.text
        await player.press("g")
        assert player.game.setup.dealing is Dealing.FAIR
        assert not player.game.begun


async def test_a_mistake_offers_no_fair_game(playing):
    async with playing() as player:
        await player.play("C5", "E1")
        assert "fair" not in player.text.lower()


async def test_a_fair_game_tells_of_its_rescue_only_when_it_is_over(playing):
    async with playing(Setup.of(drawn(NOTHING_TO_CHOOSE, start="A1"), fair=True)) as player:
        await player.play("A1")
        assert "forced" not in player.text
        await player.play("A4")
        assert "1 guess was forced, and it would have lost a classic game." in player.text


async def test_a_shared_message_is_a_race_even_after_a_quit(playing, time):
    code = write_code(drawn(SMALL, start="C5"))
    message = f"Minesweeper, Small: won in 5.00 s, 0.80 3BV/s. Same board: {code}"
    async with playing(MENU) as player:
        await player.press("9")
        player.app.post_message(events.Paste(f"try this!\n> {message}\n"))
        await player.press("enter")
        assert "The time to beat is 5.00 s." in player.text
        await player.play("C5")
    async with playing(MENU) as player:
        await player.press("p")
        time.wait(3)
        await player.play(*WIN[1:])
        assert "YOU WIN You took 3.00 s, and they took 5.00 s." in player.text


async def test_a_shared_message_can_be_selected(playing, clipboard):
    async with playing() as player:
        await player.play(*WIN)
        await player.press("c")
        x, y = player.place("Minesweeper,")
        for kind, place in (("Down", (x, y)), ("Move", (x + 10, y)), ("Up", (x + 10, y))):
            await player.mouse(kind, place, 1)
        assert clipboard[-1].startswith("Minesweepe")
        assert len(clipboard[-1]) < len("Minesweeper, Small")


async def test_sharing_never_claims_that_the_copy_worked(playing):
    async with playing() as player:
        await player.play(*WIN)
        await player.press("c")
        assert "If it doesn't paste, select it here with Shift held." in player.text
        assert "Copied" not in player.text


@pytest.mark.parametrize("size", [(40, 12), (66, 21), (80, 24), (200, 55)])
async def test_review_and_share_can_be_seen_after_a_loss(playing, size):
    async with playing(size=size) as player:
        await player.play("C5", "E1")
        assert ("Review" in player.text, "Share" in player.text) == (True, True)


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 55)])
async def test_the_buttons_stay_where_they_are_when_the_words_change(playing, size):
    async with playing(size=size) as player:
        await player.play("C5", "E1")
        place = player.place("Play again")
        await player.press("u")
        assert ("Press u again" in player.text, player.place("Play again")) == (True, place)


@pytest.mark.parametrize(
    ("theirs", "moves", "badge", "tone"),
    [
        (Finish(Result.WON, 5000), WIN, "YOU WIN", Tone.GOOD),
        (Finish(Result.WON, 5000), ("C5", "E1"), "THEY WIN", Tone.BAD),
        (Finish(Result.LOST, 5000), ("C5", "E1"), "NO WINNER", Tone.ACCENT),
    ],
)
async def test_a_races_verdict_is_a_badge(playing, theirs, moves, badge, tone):
    async with playing(Setup.of(drawn(SMALL, start="C5"), theirs)) as player:
        await player.play(*moves)
        style = player.app.screen.get_style_at(*player.place(badge))
        assert (style.reverse, style.color) == (True, player.app.look.style(tone).color)


@pytest.mark.parametrize("expert", [False, True])
async def test_a_shared_message_has_3bv_only_with_expert_figures(
    playing, write_settings, time, expert
):
    write_settings(f"expert_figures = {str(expert).lower()}")
    async with playing() as player:
        await player.win(time)
        assert ("3BV" in player.text) == expert
        await player.press("c")
        assert ("3BV/s" in player.app.clipboard) == expert


async def test_a_shared_daily_has_the_streak(playing, game_store, time):
    finish(start(Setup.of_day(time.clock.today()), game_store, time.clock), time)
    time.wait(days=1)
    async with playing(Setup.of_day(time.clock.today())) as player:
        await player.win(time)
        await player.press("c")
        assert "Daily 2026-03-02, 2-day streak: I won in" in player.app.clipboard


async def test_a_board_that_scrolls_makes_room_for_the_figures(playing, write_settings):
    write_settings("expert_figures = true")
    async with playing(Setup.of(drawn(" ".join(["." * 60] * 59 + ["*" * 60])))) as player:
        await player.press("space")
        assert "3BV 1" in player.text
