import random
import re
from collections import Counter

import pytest

from minesweeper_tui import LEVELS, Level, Square, hint
from minesweeper_tui.coach.hints.guesses import (
    RULES,
    fifty_fifty_pages,
    guess_pages,
    poor_guess_pages,
)
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.guessing import guess, region
from tests.boards import squares
from tests.coach.hints.check_guess_pages import CHECKS, check_pages
from tests.neighbours import each_variant
from tests.solver.by_brute_force import chances, played_positions, scattered, showing
from tests.solver.guesses import needing_a_guess


def small_guesses(count, seed, variant=None):
    rng = random.Random(seed)
    for _ in range(count):
        level = Level(rng.randint(2, 4), 4, rng.randint(2, 4), variant)
        opened = max(1, level.rows * level.cols - rng.randint(6, 10))
        if not (analysis := Analysis(scattered(level, opened, rng))).safe:
            yield analysis


@pytest.fixture(scope="module")
def expert_guesses():
    positions = played_positions(LEVELS["expert"], range(20))
    return [Analysis(position) for position, _ in needing_a_guess(positions)]


def texts(drawing, mines, **options):
    return [page.text for page in guess_pages(Analysis(showing(drawing, mines)), **options)]


def test_every_figure_of_a_guess_is_true_by_brute_force(monkeypatch):
    met = Counter()
    for analysis in small_guesses(400, seed=1):
        met += check_pages(analysis.position, guess_pages(analysis))
    # Otherwise any position that is small enough for brute force is an endgame with few cases.
    monkeypatch.setattr(guess, "_MOST_ENDGAME_LAYOUTS", 0)
    monkeypatch.setattr(region, "_MOST_CASES", 2)
    rare = [
        ("#2### ##2## #####", 4),
        ("#### 1### ###2 ##1#", 4),
        ("#2## ###4 ####", 5),
        ("##1# ####", 2),
    ]
    for analysis in (*small_guesses(600, seed=2), *(Analysis(showing(*one)) for one in rare)):
        met += check_pages(analysis.position, guess_pages(analysis))
    only_for_a_poor_guess = {"risk_at"}
    assert set(met) == {check.__name__ for check in CHECKS.values()} - only_for_a_poor_guess


@each_variant
def test_every_figure_of_a_guess_on_a_variant_is_true(variant, monkeypatch):
    met = Counter()
    for seed in (1, 2):
        for analysis in small_guesses(250, seed, variant):
            position, better = analysis.position, analysis.guess()
            met += check_pages(position, guess_pages(analysis))
            if (worst := max(position.hidden - analysis.mines, key=analysis.chance)) != better:
                met += check_pages(position, poor_guess_pages(analysis, worst, better))
        monkeypatch.setattr(guess, "_MOST_ENDGAME_LAYOUTS", 0)
        monkeypatch.setattr(region, "_MOST_CASES", 2)
    assert len(met) > len(set(CHECKS.values())) / 2


def test_a_poor_guess_is_shown_beside_the_better_one_with_true_figures():
    for analysis in small_guesses(200, seed=3):
        better = analysis.guess()
        played = max(analysis.position.hidden - analysis.mines, key=analysis.chance)
        if played != better:
            pages = poor_guess_pages(analysis, played, better)
            assert check_pages(analysis.position, pages)["risk_at"] == 2
            assert {page.played for page in pages} == {played}
            assert any({*dict(page.risks)} == {played, better} for page in pages)
            assert pages[-1].rule is analysis.chosen_guess.rule


def test_the_rule_is_the_lowest_risk_just_when_no_square_is_safer():
    for analysis in small_guesses(300, seed=4):
        given, right = hint(analysis.position), chances(analysis.position)
        assert all(right[rival] == chance for rival, chance in given.compared)
        assert given.square not in dict(given.compared)
        if analysis.fifty_fifty(given.square):
            assert given.rule == "fifty-fifty"
        else:
            assert (given.rule == "lowest-risk") == (given.chance == min(right.values()))
            assert min([given.chance, *dict(given.compared).values()]) == min(right.values())


def test_an_expert_guess_is_named_first_and_ends_on_its_rule(expert_guesses):
    for analysis in expert_guesses:
        first, *_, last = guess_pages(analysis)
        assert first.text.startswith("No square is provably safe")
        assert first.guess == last.guess == (analysis.guess(),)
        assert RULES[last.rule] in last.text
        assert last.text.endswith(f"Dig {analysis.guess()}.")


def test_pages_fit_three_lines_and_mark_no_square_as_a_fact_that_is_not(expert_guesses):
    for analysis in expert_guesses:
        worst = max(analysis.position.hidden - analysis.mines, key=analysis.chance)
        poor = poor_guess_pages(analysis, worst, analysis.guess())
        for page in (*guess_pages(analysis, fair=True), *poor):
            assert len(page.text) <= 200
            assert set(page.mines) <= analysis.mines
            assert not page.safe


def test_a_few_ways_are_each_drawn_and_then_added_up():
    pages = guess_pages(Analysis(showing("#1#1######", 2)))
    assert [page.text for page in pages[1:6]] == [
        "Look at the 1 at B1 and the 1 at D1. "
        "There are two ways to place the mines that they still need.",
        "Most squares are safe, so a way with one mine is 5 times as likely as a way with two.",
        "Way 1 has one mine: at C1. It has a chance of 83.3%.",
        "Way 2 has two mines: at A1 and E1. It has a chance of 16.7%.",
        "Only way 2 puts a mine at E1. So its risk is 16.7%.",
    ]
    assert [set(page.supposed_mines) for page in pages[3:5]] == [squares("C1"), squares("A1 E1")]


def test_many_ways_are_counted_and_then_weighed(monkeypatch):
    monkeypatch.setattr(region, "_MOST_CASES", 1)
    assert texts("#1#1######", 2)[2:4] == [
        "Why? Count the ways to place mines for the marked numbers. There are 2, and E1 is a "
        "mine in 1 of them. If all were equally likely, its risk would be 50%.",
        "But most squares are safe, so ways with fewer mines are likelier. Those with a mine at E1 "
        "tend to have more mines. So the real risk at E1 is lower: 16.7%.",
    ]


def test_a_true_50_50_is_named_and_both_its_ways_are_drawn():
    analysis = Analysis(showing("1##### 1#####", 2))
    one, other, why = fifty_fifty_pages(analysis, Square.parse("B1"))
    assert one.supposed_mines == other.supposed_safe == (Square.parse("B1"),)
    assert one.supposed_safe == other.supposed_mines == (Square.parse("B2"),)
    assert "true 50/50" in why.text
    assert why.text in [page.text for page in guess_pages(analysis)]
    assert fifty_fifty_pages(analysis, Square.parse("F1")) == []


def test_in_a_fair_game_a_forced_guess_is_said_to_be_no_mine():
    first, *_, last = texts("1## ### ###", 2, fair=True)
    assert "forced: in a fair game it can't be a mine" in first
    assert last.endswith("in this game it is safe.")
    assert "fair" not in " ".join(texts("1## ### ###", 2))


def test_a_tiny_risk_reads_as_a_phrase():
    rows = ["1" + "#" * 59, *["#" * 60] * 39]
    told = " ".join(texts(" ".join(rows), 2))
    assert "under 0.1%" in told
    assert not re.search(r"(only|a|of) under", told)


def test_squares_can_be_named_another_way(expert_guesses):
    for analysis in expert_guesses[:15]:
        for page in guess_pages(analysis, lambda at: f"{at.row},{at.col}"):
            assert not re.search(r"[A-Z]\d", page.text)


def test_the_brief_reason_says_what_extra_risk_buys():
    given = hint(showing("1### #### ####", 4))
    assert given.rule == "best-endgame"
    assert re.search(r"is safer, at .* With best play, starting at", given.reason)
