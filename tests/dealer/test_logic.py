"""Easy and hard boards, and ratings, against a solver that shares no code with the dealer."""

import random
import zlib
from collections import Counter

import pytest
from hypothesis import given

from benchmarks.clearable import has_grade, rating, wrong_seeds
from minesweeper_tui import LEVELS, Level, NoBoardFound, Square, deal
from minesweeper_tui.dealer.rating import Needs, Rating, rate
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.engine.level import PRESETS, Dealing
from tests.boards import mines_in
from tests.command import run
from tests.dealer.levels import requests

A1, EXPERT = Square.parse("A1"), LEVELS["expert"]


@pytest.fixture(autouse=True)
def _away_from_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where ms-toollib would leave a crash.log


def cancel(*_):
    raise Cancelled


@pytest.mark.parametrize("logic", ["easy", "hard"])
@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_has_the_grade_asked_for(name, logic):
    assert wrong_seeds(PRESETS[name], logic, 3) == []


@given(requests(densest=0.35))
def test_one_number_at_a_time_clears_an_easy_board(asked):
    level, first, seed = asked
    assert has_grade(deal(level, first, seed, logic="easy").mines, first, "easy")


@pytest.mark.parametrize(
    "level",
    [Level(4, 4, 5), Level(30, 30, 3), Level(30, 30, 180), Level(40, 6, 45), Level(12, 12, 45)],
    ids=lambda level: level.name,
)
def test_hard_boards_come_in_any_shape(level):
    board = deal(level, A1, 1, logic="hard")
    assert board.level == level
    assert not board.mines & level.shape.only(A1).spread()
    assert has_grade(board.mines, A1, "hard")


@pytest.mark.parametrize("logic", ["normal", "Normal", Dealing.NORMAL])
def test_normal_is_no_guess(logic):
    assert deal(EXPERT, A1, 1, logic=logic) == deal(EXPERT, A1, 1, no_guess=True)


@pytest.mark.parametrize(
    ("logic", "level", "checksum"),
    [
        ("easy", Level(16, 30, 99), 3538815270),
        ("easy", Level(30, 30, 200), 3217587863),
        ("hard", Level(4, 4, 5), 165437622),
        ("hard", Level(9, 9, 10), 3851001966),
        ("hard", Level(16, 30, 99), 298842305),
        ("hard", Level(40, 6, 45), 4242384554),
        ("hard", Level(40, 40, 330), 3886844764),
    ],
)
def test_a_seed_gives_the_same_board_in_every_release(logic, level, checksum):
    assert zlib.crc32(str(deal(level, A1, 1, logic=logic).mines).encode()) == checksum


@pytest.mark.parametrize(
    ("level", "advice"),
    [(Level(255, 255, 1), "more"), (Level(5, 5, 2), "more"), (Level(99, 99, 9700), "fewer")],
)
def test_a_level_with_no_hard_board_is_refused_at_once(level, advice):
    with pytest.raises(NoBoardFound, match=f"No board of .* is hard from .* Try {advice} mines"):
        deal(level, level.centre, 1, logic="hard")


def test_a_hopeless_hard_search_stops_at_its_bound(monkeypatch):
    monkeypatch.setattr("minesweeper_tui.dealer.budget._HARD_BASE_BOUND", 0)
    with pytest.raises(NoBoardFound, match="search for a hard board"):
        deal(Level(16, 30, 400), A1, 1, logic="hard")


def test_a_hard_deal_reports_progress_that_never_goes_back():
    shares = []
    deal(Level(30, 30, 180), A1, 1, logic="hard", progress=shares.append)
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1


@pytest.mark.parametrize("logic", ["easy", "hard"])
def test_a_slow_deal_can_be_cancelled(logic):
    with pytest.raises(Cancelled):
        deal(Level(255, 255, 13_400), A1, 1, logic=logic, progress=cancel)


def test_ratings_of_classic_boards_match_the_other_solver():
    rng, seen = random.Random(1), Counter()
    for seed in range(200):
        level = rng.choice([Level(6, 6, 6), Level(9, 9, 14), Level(12, 16, 36)])
        first = Square(rng.randrange(level.rows), rng.randrange(level.cols))
        mines = deal(level, first, seed).mines
        ours = rate(mines, first)
        assert ours == rating(mines, first)
        seen[ours.needs] += 1
    assert min(seen[needs] for needs in Needs) >= 5


@pytest.mark.parametrize(
    ("drawing", "sentence"),
    [
        ("..*. ..*. ..*.", "Logic needed: one number."),
        ("... ... *.*", "Logic needed: two numbers."),
        ("...* ....", "The board needed a guess."),
    ],
)
def test_a_rating_is_said_in_a_sentence(drawing, sentence):
    assert rate(mines_in(drawing), A1).sentence == sentence


@pytest.mark.parametrize(("stalls", "times"), [(1, "once"), (3, "3 times")])
def test_the_sentence_counts_the_stalls(stalls, times):
    assert Rating(Needs.DEEP, stalls).sentence.endswith(f"deep, {times}.")


@pytest.mark.parametrize("first", [None, A1])
def test_with_no_safe_start_the_first_dig_is_a_guess(first):
    assert rate(mines_in("*... ...."), first) == Rating(Needs.GUESS, 0)


def test_a_board_past_the_solvers_bound_is_not_rated(monkeypatch):
    mines = deal(EXPERT, A1, 1, logic="hard").mines
    monkeypatch.setattr("minesweeper_tui.dealer.rating.MOST_STEPS", 10)
    assert rate(mines, A1) == Rating(None, None)


def test_a_long_rating_can_be_cancelled():
    level = Level(255, 255, 6000)
    with pytest.raises(Cancelled):
        rate(deal(level, A1, 1).mines, A1, cancel)


@pytest.mark.parametrize(
    ("logic", "needs", "stalls"), [("easy", "one-number", 0), ("hard", "deep", 3)]
)
def test_generate_deals_a_grade_and_says_what_it_needs(logic, needs, stalls):
    [board] = run("generate", "--level", "expert", "--logic", logic, "--seed", 1, "--json").objects
    assert (board["needs"], board["stalls"]) == (needs, stalls)
    assert run("generate", "--board", board["code"], "--json").objects == [board]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--board x.txt --logic normal", "--logic can't be used with --board"),
        ("--daily --logic hard", "always normal"),
        ("--rows 9 --cols 9 --mines 1 --logic hard", "No board of 9x9, 1 mine is hard from E5"),
    ],
)
def test_a_grade_that_cannot_be_met_is_refused(args, message):
    ran = run("generate", *args.split())
    assert ran.status != 0
    assert message in ran.err


def test_the_daily_board_may_be_asked_for_as_normal():
    daily = ("generate", "--daily", "2026-01-01")
    assert run(*daily, "--logic", "normal") == run(*daily)
