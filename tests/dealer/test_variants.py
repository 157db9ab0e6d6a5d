"""Dealing each variant, against a player who shares no code with the dealer."""

import random
from collections import Counter

import pytest

from minesweeper_tui import LEVELS, BadInput, Level, Square, deal
from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.clearing import Clearing, StepKinds
from minesweeper_tui.dealer.pairs import settled_by_ordinary_pairs, settled_by_pairs
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.level import presets
from minesweeper_tui.formats.boards.share_code import write_code
from tests.dealer.by_logic import Logician
from tests.neighbours import NAMES, around, each_variant


def rating(mines, first):
    player, stalls = Logician(mines, first), 0
    easy = player.by_one_number, player.by_the_bare_total
    if player.use(*easy):
        return "one-number", 0
    while not player.use(*easy, player.by_two_numbers):
        if not (certain := player.by_the_mine_count()) - player.mines:
            return "guess", stalls
        player.settle(certain)
        stalls += 1
    return "deep" if stalls else "two-numbers", stalls


@each_variant
def test_no_mine_is_on_the_first_square_or_its_neighbours(variant):
    level = Level(5, 5, 16, variant)
    for first in level.shape.all:
        assert not deal(level, first, 1).mines & {first, *around(level, first)}


@each_variant
@pytest.mark.parametrize("name", ["small", "medium", "large"])
def test_each_grade_of_logic_is_what_it_says(variant, name):
    level = presets(variant)[name]
    for seed, first in enumerate((level.centre, Square(0, 0), Square(1, 4))):
        easy, normal, hard = (
            deal(level, first, seed, logic=logic) for logic in ("easy", "normal", "hard")
        )
        assert easy.level == normal.level == hard.level == level
        player = Logician(easy.mines, first)
        assert player.use(player.by_one_number)
        assert rating(normal.mines, first)[0] in ("one-number", "two-numbers")
        assert rating(hard.mines, first) == ("deep", 1)


@each_variant
@pytest.mark.parametrize("logic", ["easy", "normal", "hard"])
def test_expert_deals_in_each_grade(variant, logic):
    level = LEVELS["expert"].with_variant(variant)
    needs = rate(deal(level, level.centre, 1, logic=logic).mines, level.centre).needs
    assert needs in {"easy": ["one-number"], "hard": ["deep"]}.get(
        logic, ["one-number", "two-numbers"]
    )


@each_variant
def test_the_rating_of_a_classic_board_is_right(variant):
    level, met = Level(6, 6, 8, variant), Counter()
    for seed in range(60):
        mines = deal(level, level.centre, seed).mines
        right = rating(mines, level.centre)
        assert rate(mines, level.centre) == right
        met[right[0]] += 1
    assert set(met) >= {"one-number", "deep", "guess"}


def stuck(variant, count):
    """Clearings in which single numbers have run out."""
    rng = random.Random(1)
    while count:
        level = Level(rng.randint(5, 9), rng.randint(5, 9), rng.randint(9, 14), variant)
        mines, first = deal(level, level.centre, rng.random()).mines, level.centre
        clearing = Clearing(mines, mines.shape.only(first), DealBudget(level), StepKinds.ONE_NUMBER)
        if not clearing.run():
            count -= 1
            yield clearing, Logician(mines, first)


@pytest.mark.parametrize("variant", [None, *NAMES])
def test_pairs_settle_what_two_numbers_prove(variant):
    ways = [settled_by_pairs] if variant else [settled_by_pairs, settled_by_ordinary_pairs]
    useful = 0
    for clearing, player in stuck(variant, 150):
        player.use(player.by_one_number)
        shape, unsettled = clearing.mines.shape, clearing.unsettled
        numbers, mines = clearing.opened & unsettled.spread(), unsettled & clearing.mines
        right = shape.of(player.by_two_numbers()).bits
        for way in ways:
            assert (
                way(shape, numbers.bits, mines.bits, (unsettled - mines).bits) & unsettled.bits
                == right
            )
        useful += bool(right)
    assert useful or variant == "hexagons"


@pytest.mark.parametrize(
    ("level", "words"),
    [
        (Level(4, 9, 5, "knight"), "Rows must be from 5 to 255 for the knight variant, not 4."),
        (Level(9, 4, 5, "torus"), "Columns must be from 5 to 255 for the torus variant, not 4."),
        (Level(3, 9, 5, "hexagons"), "Rows must be from 4 to 255 for the hexagons variant"),
        (Level(4, 4, 10, "hexagons"), "Mines must be from 1 to 9 on a board of 4x4"),
        (Level(5, 5, 17, "cross"), "Mines must be from 1 to 16 on a board of 5x5"),
    ],
)
def test_a_size_that_makes_no_sense_is_refused_with_its_limit(level, words):
    with pytest.raises(BadInput, match=words):
        deal(level, Square(0, 0))


@pytest.mark.parametrize(
    ("variant", "logic", "code"),
    [
        ("hexagons", "normal", "ms2h982t00cdpy1t8f935hrt3m1"),
        ("hexagons", "hard", "ms2h982t009t6rk6gts2egxamw3"),
        ("torus", "normal", "ms2t982r001g2ts3h5317zefwe3"),
        ("torus", "hard", "ms2t982r00a9ak3ybv51pd0s513"),
        ("knight", "normal", "ms2k982y00hxw8h39qzr34q7ejn0"),
        ("knight", "hard", "ms2k982y00fc12a07pxf4samjsy0"),
        ("cross", "normal", "ms2c982010jw5tbd331te3e8bz71"),
        ("cross", "hard", "ms2c982010dccnbkv89kjjg7e4x0"),
    ],
)
def test_a_seed_deals_the_same_board_for_ever(variant, logic, code):
    level = presets(variant)["medium"]
    assert write_code(deal(level, level.centre, 1, logic=logic)) == code
