from minesweeper_tui import LEVELS
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.outcome import standing
from tests.games import finish, small_game


def test_a_win_says_whether_it_was_a_best(game_store, time):
    def win(seconds):
        game = Game(Setup(LEVELS["intermediate"]), game_store, time.clock)
        return standing(finish(game, time, seconds=seconds), game_store, time.clock.today())

    assert win(30) == "New best time: your first at this level!"
    assert win(40) == "Your best is 30.00 s."
    assert win(25.5) == "New best time, by 4.50 s!"


def test_a_win_with_help_says_that_it_does_not_count(game_store, time):
    game = small_game(game_store, time, "C5")
    game.accept_assist(EventKind.HINT)
    words = standing(finish(game, time), game_store, time.clock.today())
    assert words == "It was assisted, so it doesn't count."
