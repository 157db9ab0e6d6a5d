"""Says why a square is the one to guess, and what it buys if another is safer."""

from fractions import Fraction

from minesweeper_tui.engine.square import Namer, Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.guessing.guess import Gain, GainKind

_OPENING = "No square is provably safe, so this is a true guess."


def why_guess(analysis: Analysis, name: Namer = str) -> str:
    odds, guess = analysis.odds, analysis.chosen_guess
    square = name(guess.square)
    if odds is None:
        return (
            "This position is too tangled to work out exactly, so a safe square may exist. "
            f"As an estimate only, {square} looks the least risky."
        )
    if not analysis.position.opened:
        return f"Nothing is open yet, so there is nothing to go on. {square} is a good first dig."
    risk = percent(odds.risk(guess.square))
    if analysis.is_forced_pair(guess.square):
        text = f"{_OPENING} {square} is half of a 50/50 that nothing can ever settle: a 50% risk."
        return f"{text} It must be guessed in the end, and may help now." if guess.gain else text
    if guess.gain is None:
        return f"{_OPENING} The best is {square}, where the risk of a mine is {risk}."
    lowest = percent(odds.risk(guess.gain.safest))
    safer = "is a shade safer" if lowest == risk else f"risks only {lowest}"
    return (
        f"{_OPENING} The best is {square}, with a risk of {risk}. "
        f"{name(guess.gain.safest)} {safer}, but {square} {_buys(guess.gain)}."
    )


def passed_over(analysis: Analysis) -> tuple[Square, ...]:
    """The safer square that `why_guess` names, if it names one."""
    guess = analysis.chosen_guess
    return (guess.gain.safest,) if guess.gain and not analysis.is_forced_pair(guess.square) else ()


def _buys(gain: Gain) -> str:
    if gain.kind is GainKind.UNAVOIDABLE:
        return "is a mine only if it is half of a 50/50 that you would have to guess anyway"
    if gain.kind is GainKind.SAFE_SQUARES:
        ours, theirs = _apart(gain.figure, gain.safest_figure)
        return f"proves {ours} squares safe on average, against {theirs}"
    ours, theirs = _apart(100 * gain.figure, 100 * gain.safest_figure)
    if gain.kind is GainKind.WIN:
        return f"wins this endgame {ours}% of the time with best play, against {theirs}%"
    if gain.kind is GainKind.SAFE_SQUARE:
        return f"opens up a safe square {ours}% of the time, against {theirs}%"
    return f"is, {ours}% of the time, part of a 50/50 that you would have to guess anyway"


def _apart(larger: Fraction, smaller: Fraction) -> tuple[str, str]:
    """Both to a tenth, or to a hundredth if that is what it takes to tell them apart."""
    places = 1 if round(larger, 1) != round(smaller, 1) else 2
    return f"{float(round(larger, places)):g}", f"{float(round(smaller, places)):g}"
