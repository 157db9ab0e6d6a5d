from fractions import Fraction

import pytest

from minesweeper_tui import Level, Square
from minesweeper_tui.coach.hints.guesses import why_guess
from minesweeper_tui.coach.hints.hint import best_hint
from minesweeper_tui.coach.hints.pages import hint_pages
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.guessing.guess import Gain, GainKind, Guess
from tests.solver.by_brute_force import played_positions, showing


@pytest.mark.parametrize(
    ("kind", "figures", "words"),
    [
        (
            GainKind.WIN,
            ("1/2", "2/5"),
            "wins this endgame 50% of the time with best play, against 40%",
        ),
        (
            GainKind.WIN,
            ("0.5004", "0.5"),
            "wins this endgame 50.04% of the time with best play, against 50%",
        ),
        (
            GainKind.SAFE_SQUARE,
            ("2/3", "0"),
            "opens up a safe square 66.7% of the time, against 0%",
        ),
        (GainKind.SAFE_SQUARES, ("1.8", "0.9"), "proves 1.8 squares safe on average, against 0.9"),
        (GainKind.FIFTY_FIFTY, ("0.3", "0"), "is, 30% of the time, part of a 50/50"),
        (GainKind.UNAVOIDABLE, ("2/3", "0.8"), "is a mine only if it is half of a 50/50"),
    ],
)
def test_each_kind_of_gain_has_its_words(kind, figures, words):
    analysis = Analysis(showing("1## ### ###", 2))
    figure, safest_figure = map(Fraction, figures)
    gain = Gain(kind, figure, Square.parse("C3"), safest_figure)
    analysis.chosen_guess = Guess(Square.parse("B1"), gain)
    assert f"B1, with a risk of 33.3%. C3 risks only 20%, but B1 {words}" in why_guess(analysis)
    (page,) = hint_pages(analysis, analysis.safe, None)
    assert (page.guess, page.group) == ((Square.parse("B1"),), (Square.parse("C3"),))


def test_in_real_games_a_guess_says_what_it_buys_just_when_another_is_safer():
    riskier = 0
    for position in played_positions(Level(9, 9, 18), range(25)):
        analysis = Analysis(position)
        if not analysis.safe and not analysis.is_forced_pair(analysis.guess()):
            guess = best_hint(analysis)
            assert (f"but {guess.square} " in guess.reason) == (guess.chance > analysis.odds.lowest)
            assert len(guess.reason) <= 210
            riskier += guess.chance > analysis.odds.lowest
    assert riskier
