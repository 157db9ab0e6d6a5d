from minesweeper_tui import LEVELS
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.outcome import standing
from tests.games import finish, small_game


def test_a_win_says_whether_it_was_a_best(game_store, time):
    def win(seconds):
        game = Game(Setup(LEVELS["intermediate"]), game_store, time.clock)
        return standing(finish(game, time, seconds=seconds), time.clock.now())

    assert win(30) == "That is your first best time here!"
    assert win(40) == "Your 2nd best. The best is 30.00 s."
    assert win(25.5) == "New best time, by 4.50 s!"


def test_a_win_with_help_says_that_it_does_not_count(game_store, time):
    game = small_game(game_store, time, "C5")
    game.accept_assist(EventKind.HINT)
    words = standing(finish(game, time), time.clock.now())
    assert words == "You had help, so it doesn't count."


def test_only_a_loss_that_does_not_count_has_anything_to_add(game_store, time):
    first, again = (small_game(game_store, time, "C5", "E1") for _ in range(2))
    assert standing(first, time.clock.now()) == ""
    assert standing(again, time.clock.now()) == "You had seen this board, so it doesn't count."
