"""Two windows on one file."""

from contextlib import closing

import pytest

from minesweeper_tui import LEVELS, IllegalMove, Move
from minesweeper_tui.engine.record import Kind
from minesweeper_tui.play.game import Game
from minesweeper_tui.play.library import Library
from minesweeper_tui.play.setup import Setup
from minesweeper_tui.storage.store import Store
from tests.games import finish, play


@pytest.fixture
def both(library, time):
    first = play(Game(Setup(LEVELS["expert"]), library, time.clock), time, "D4")
    with closing(Store(library.store.path)) as store:
        yield first, Game.resumed(first.id, Library(store), time.clock)


def flag(game, number):
    game.play(Move.flag(list(game.board.mines)[number]))


def waste_a_click(game):
    with pytest.raises(IllegalMove):
        game.play(Move.parse("D4"))


def stored(library):
    return [library.store.load(entry.id) for entry in reversed(library.store.history())]


def test_playing_on_in_both_forks_the_game_and_says_so(both, library, time):
    first, second = both
    flag(second, 0)
    flag(first, 1)
    flag(second, 2)
    assert stored(library) == [second.record, first.record]
    assert "another window" in library.take_warning()
    resumed = finish(Game.resumed(first.id, library, time.clock), time)
    assert (resumed.origin, resumed.assisted, resumed.new_best) == ("dealt", False, False)


def test_a_fork_of_a_game_that_has_shown_its_mines_is_assisted(both, time):
    first, second = both
    finish(second, time, win=False)
    assert finish(first, time).assisted


def test_only_looking_and_clicking_in_one_forks_nothing(both, library, time):
    first, second = both
    waste_a_click(second)
    flag(first, 0)
    waste_a_click(second)
    second.leave()
    assert finish(first, time).new_best
    assert stored(library) == [first.record]


def test_a_game_dropped_in_one_goes_on_in_the_other_and_can_set_a_best(both, library, time):
    first, second = both
    second.leave()
    assert finish(first, time).new_best
    assert stored(library) == [first.record]


def test_a_peek_in_one_makes_the_same_game_assisted_in_the_other(both, library, time):
    first, second = both
    first.pause()
    second.resume()
    time.wait(5)
    second.accept_assist(Kind.PEEK)
    flag(first, 0)
    assert (first.assisted, [event.ms for event in first.record.events]) == (True, [0, 5000, 5000])
    assert stored(library) == [first.record]


def test_a_save_cut_short_by_a_signal_is_not_taken_for_another_window(both, library, monkeypatch):
    first, extend = both[0], Store.extend

    def interrupted(*args):
        extend(*args)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Store, "extend", interrupted)
        with pytest.raises(KeyboardInterrupt):
            flag(first, 0)
    first.close()
    assert stored(library) == [first.record]
