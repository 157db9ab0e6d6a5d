from functools import reduce

import pytest

from minesweeper_tui import Board, Level, Move
from minesweeper_tui.coach.review.click_losses import click_losses
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.solver.analysis import Analysis
from tests.boards import SMALL, recorded
from tests.coach.paced_games import logical_game, seeded_game

GAMES = [(play, seed) for play in (logical_game, seeded_game) for seed in range(6)]


def losses_of(record):
    return click_losses(record, pace(record))


def with_the_better_play(record, loss):
    """Every move but those that it replaces, or that no longer do anything."""
    skipped = {move.place for move in loss.replaces}
    board, moves = record.beginning().board, []
    for place, (before, event, _) in enumerate(record.steps()):
        wanted = [] if place in skipped or event.square in loss.spare_flags else [event.move]
        if wanted and event.square in before.opened:
            wanted = [Move.chord(event.square)]
        if place == loss.move.place:
            wanted = [
                *map(Move.flag, loss.flags),
                *map(Move.dig if loss.clicks == loss.opens else Move.chord, loss.clicks),
            ]
        for move in wanted:
            idle = not board.targets(move) or (move.action == "dig" and move.square in board.opened)
            if not (idle or board.over):
                board = board.apply(move)
                moves.append(move)
    return moves


@pytest.mark.parametrize(("play", "seed"), GAMES)
def test_each_better_play_still_wins_and_saves_what_it_says(play, seed):
    record = play(seed)
    losses = losses_of(record)
    assert 2 <= len(losses) <= 3
    for loss in losses:
        moves = with_the_better_play(record, loss)
        assert reduce(Board.apply, moves, record.beginning().board).status == "won"
        assert len(record.events) - len(moves) >= loss.saved > 0


@pytest.mark.parametrize(("play", "seed"), GAMES)
def test_it_asks_only_for_flags_that_could_be_proved(play, seed):
    record = play(seed, Level(9, 9, 16))
    for loss in losses_of(record):
        before = Playback(record).board(loss.move.place)
        assert set(loss.flags) <= Analysis(before.position).mines


def test_the_largest_comes_first_and_no_move_is_in_two():
    losses = losses_of(logical_game(1))
    replaced = [move.number for loss in losses for move in loss.replaces]
    assert [loss.saved for loss in losses] == sorted((loss.saved for loss in losses), reverse=True)
    assert len(set(replaced)) == len(replaced)


def test_a_flag_and_a_chord_for_one_square_is_a_click_lost():
    (loss,) = losses_of(recorded(SMALL, "C5", "f F4", "E4"))
    assert loss.page().text == (
        "You could save 1 click here. Dig F3, with no need for this chord or the flag at F4."
    )


def test_a_game_with_nothing_to_gain_has_none():
    assert losses_of(recorded(SMALL, "C5", "F3")) == []
