import random
from fractions import Fraction
from math import sqrt

import pytest

from minesweeper_tui import Level, Move, Square, deal
from minesweeper_tui.coach.review.luck import Assessment
from minesweeper_tui.coach.review.move_review import verdict
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver.analysis import Analysis
from tests.boards import SMALL, recorded
from tests.coach.paced_games import COIN_FLIP, NOTHING_SAFE, ONE_ONE

A1 = Square(0, 0)


def assessed(drawing, *moves, **fields):
    record = recorded(drawing, *moves, start=Square.parse(moves[0]), **fields)
    return Assessment.of(pace(record))


@pytest.mark.parametrize(
    ("drawing", "moves", "loss", "luck", "survival"),
    [
        (NOTHING_SAFE, ("A1", "A4"), None, 0.2, 0.8),
        (NOTHING_SAFE, ("A1", "E4"), "bad-luck", -0.8, 0.8),
        (NOTHING_SAFE, ("A1", "A3"), "poor-guess", -0.5, 0.5),
        (ONE_ONE, ("A1", "A3"), "mistake", -0.5, 0.5),
        (SMALL, ("C5", "A3"), "mistake", 0, 0),
        (ONE_ONE, ("A1", "A3", "undo"), None, -0.5, 0.5),
        (ONE_ONE, ("A1", "C3"), None, 0, 1),
    ],
)
def test_luck_survival_and_the_kind_of_loss(drawing, moves, loss, luck, survival):
    found = assessed(drawing, *moves)
    assert (found.loss, found.luck, found.survival) == (loss, pytest.approx(luck), survival)


@pytest.mark.parametrize(
    ("drawing", "moves", "accuracy"),
    [
        (SMALL, ("C5", "F3"), None),
        (SMALL, ("C5", "A3"), 0),
        (ONE_ONE, ("A1", "C3"), 1),
        (ONE_ONE, ("A1", "B3", "C3"), 0),
        (ONE_ONE, ("A1", "A3", "undo", "C3"), 0.5),
    ],
)
def test_accuracy_leaves_out_what_one_number_settles_unless_it_went_wrong(drawing, moves, accuracy):
    assert assessed(drawing, *moves).accuracy == accuracy


@pytest.mark.parametrize(
    ("risks", "hits", "guesses", "chance", "luck"),
    [
        ((0.5, 0.5), 0, 2, 0.25, 1),
        ((0.2,), 1, 1, 0.8, -0.8),
        ((0.5, 1), 1, 1, 0.5, 0.5),  # Digging a certain mine is no guess.
        ((), 0, 0, 1, 0),
    ],
)
def test_the_chance_of_surviving_the_guesses(risks, hits, guesses, chance, luck):
    found = Assessment(risks, hits, decisions=40, good=39, loss=None)
    assert (found.guesses, found.guesses_survived, found.luck) == (guesses, chance, luck)


def guessing_game(seed, level=Level(6, 6, 8)):  # noqa: B008
    rng, board, events, at = random.Random(seed), deal(level, A1, seed), [], A1
    while not board.over:
        if events:
            analysis = Analysis(board.position)
            at = rng.choice(list(analysis.safe or board.hidden - analysis.mines))
        events.append(Event.of(0, Move.dig(at)))
        board = board.apply(Move.dig(at))
    return Record(board.mines, A1, events=tuple(events))


def test_luck_averages_nothing_even_for_a_player_who_guesses_blindly():
    games = [Assessment.of(pace(guessing_game(seed))) for seed in range(150)]
    assert sum(game.hits for game in games) > 50
    assert abs(sum(game.luck for game in games)) < 3 * sqrt(sum(game.variance for game in games))


def test_a_protected_guess_is_no_mistake_and_no_luck():
    classic = assessed(NOTHING_SAFE, "A1", "B3")
    fair = assessed(NOTHING_SAFE, "A1", "B3", dealing=Dealing.FAIR, forced=(Square.parse("B3"),))
    assert (classic.accuracy, classic.luck) == (0, 0.5)
    assert (fair.accuracy, fair.luck, fair.survival) == (1, 0, 1)


def test_a_fair_game_leaves_a_needless_guess_to_luck():
    assert assessed(ONE_ONE, "A1", "B3", dealing=Dealing.FAIR).luck == 0.5


def test_a_fair_game_protects_a_true_50_50_beside_a_safe_square():
    record = recorded(COIN_FLIP, "A4", "B1", dealing=Dealing.FAIR, forced=(Square.parse("B1"),))
    judgement = pace(record).moves[1].judgement
    assert (judgement.chance, judgement.risk) == (Fraction(1, 2), 0)
    said = verdict(judgement, fatal=False)
    assert said == "A forced guess: a true 50/50, so the fair rules protected it."


def test_what_was_ruled_in_play_stands_though_the_grader_sees_a_safe_square():
    record = recorded(
        ONE_ONE, "A1", "B3", start=A1, dealing=Dealing.FAIR, forced=(Square.parse("B3"),)
    )
    found = pace(record)
    assert (found.mistakes, Assessment.of(found).luck) == ((), 0)
