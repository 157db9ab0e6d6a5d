import pytest

from minesweeper_tui import LEVELS, Move
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import Result
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.storage.history_view import HistoryView, Order
from tests.games import WIN, finish, small_game
from tests.history.dealt_games import dealt


@pytest.fixture
def store(game_store, time):
    small_game(game_store, time, *WIN)  # 4 in 4 s and 5 clicks
    small_game(game_store, time, "C5", "F3")
    small_game(game_store, time, "C5", "F3", "F2", "F1")  # 4 in 3 s and 4 clicks
    small_game(game_store, time, "C5", "f A3", "E1")  # 1 in 2 s and 3 clicks
    expert = Game(Setup(LEVELS["expert"], Dealing.NORMAL, seed=1), game_store, time.clock)
    finish(expert, time, seconds=5)
    return game_store.store


@pytest.mark.parametrize(
    ("view", "ids"),
    [
        (HistoryView(), [5, 4, 3, 2, 1]),
        (HistoryView(level=LEVELS["small"], result=Result.WON), [3, 1]),
        (HistoryView(level=LEVELS["expert"]), [5]),
        (HistoryView(order=Order.TIME, ascending=True), [3, 1, 5, 2, 4]),
        (HistoryView(order=Order.BBBV), [5, 4, 3, 1, 2]),
        (HistoryView(order=Order.SPEED), [5, 3, 1, 4, 2]),
        (HistoryView(order=Order.SPEED, ascending=True), [1, 3, 5, 4, 2]),
        (HistoryView(LEVELS["small"], order=Order.EFFICIENCY), [3, 1, 4, 2]),
    ],
)
def test_a_view_filters_and_sorts_with_unknown_figures_last(view, ids, store):
    assert [entry.id for entry in store.history(view=view)] == ids
    assert [entry.id for entry in store.history(1, 2, view)] == ids[1:3]
    assert store.count(view) == len(ids)


def test_games_dropped_within_a_few_moves_can_be_left_out_but_for_the_last_two(game_store, time):
    dealt(game_store, time, "C5", "F3")
    dealt(game_store, time, "C5", "E1")
    for seed, moves in enumerate([5, 2, 2, 2]):
        game = Game(Setup(LEVELS["expert"], seed=seed), game_store, time.clock)
        game.play(Move.dig(game.board.level.centre))
        while game.moves < moves:
            game.play(Move.dig((game.board.hidden - game.board.mines).first()))
    real = HistoryView(with_dropped=False)
    assert [entry.id for entry in game_store.store.history(view=real)] == [6, 5, 3, 2]
    assert (game_store.store.count(real), game_store.store.count()) == (4, 6)
