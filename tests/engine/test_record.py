import pytest

from minesweeper_tui import BadInput, IllegalMove
from minesweeper_tui.formats.replays.game_json import parse_game, write_game
from tests.boards import SMALL, recorded
from tests.games import WIN


def test_a_win_cannot_be_undone():
    assert not recorded(SMALL, *WIN).state().can_undo
    with pytest.raises(IllegalMove, match="A win can't be undone"):
        recorded(SMALL, *WIN, "undo").state()


def test_a_json_game_that_undoes_a_win_is_refused():
    text = write_game(recorded(SMALL, *WIN, "hint")).replace('"hint"', '"undo"')
    with pytest.raises(BadInput, match="Event 6 breaks the rules: A win can't be undone"):
        parse_game(text)


def test_a_loss_can_be_undone_but_is_remembered():
    assert recorded(SMALL, "C5", "E1").state().can_undo
    state = recorded(SMALL, "C5", "E1", "undo", "F3").state()
    assert (state.board.status, state.has_lost, state.assisted) == ("playing", True, True)
