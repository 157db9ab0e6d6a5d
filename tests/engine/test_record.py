from itertools import pairwise

import pytest

from minesweeper_tui import BadInput, IllegalMove, Square
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Event, EventKind
from minesweeper_tui.engine.score import Score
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


def test_a_loss_scores_only_the_3bv_that_was_done():
    score = Score.of(recorded(SMALL, "C5", "F3", "E1").state(), 2000)
    assert str(score) == "3BV 2/4, 1.00 3BV/s, 67% efficiency"


def test_playback_winds_to_any_place_in_any_order():
    record = recorded(SMALL, "C5", *["f A3", "f F1", "? F2"] * 40)
    boards, playback = [step.before for step in record.steps()], Playback(record)
    places = [100, *range(len(boards))]
    assert [playback.board(place) for place in places] == [boards[place] for place in places]


def test_a_flag_that_a_flood_swept_away_is_no_click():
    state = recorded(SMALL, "f A6").state().after(Event(0, EventKind.SWEPT, Square.parse("A6")))
    assert (len(state.board.flags), state.clicks) == (0, 1)


@pytest.mark.parametrize("last", ["undo", "hint"])
def test_steps_pass_through_the_board_of_each_state(last):
    moves = ("C5", "odds", "f A3", "E1", last)
    boards = [recorded(SMALL, *moves[:count]).state().board for count in range(6)]
    steps = recorded(SMALL, *moves).steps()
    assert [(step.before, step.after) for step in steps] == list(pairwise(boards))
