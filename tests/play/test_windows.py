"""Two windows on one file."""

from contextlib import closing

import pytest

from minesweeper_tui.engine.record import Kind
from minesweeper_tui.play.game import Game
from minesweeper_tui.play.library import Library
from minesweeper_tui.storage.store import Store
from tests.games import play, small_game


@pytest.fixture
def both(library, time):
    first = small_game(library, time, "C5")
    with closing(Store(library.store.path)) as store:
        yield first, Game.resumed(first.id, Library(store), time.clock)


def stored_boards(library):
    return [library.replayed(entry.id)[1].board for entry in reversed(library.store.history())]


def test_playing_on_in_both_forks_the_game(both, library, time):
    first, second = both
    play(first, time, "F3")
    play(second, time, "F1", "f E1")
    play(first, time, "f A3")
    assert stored_boards(library) == [first.board, second.board]
    assert second.origin == "fork"


def test_only_looking_in_one_forks_nothing(both, library, time):
    first, second = both
    play(first, time, "F3", "F2")
    second.resume()
    second.leave()
    assert stored_boards(library) == [first.board]


def test_a_game_dropped_in_one_goes_on_in_the_other(both, library, time):
    first, second = both
    first.leave()
    play(second, time, "F3")
    assert stored_boards(library) == [second.board]


def test_a_peek_in_one_makes_the_other_assisted(both, time):
    first, second = both
    second.accept_assist(Kind.PEEK)
    assert play(first, time, "F3").assisted
