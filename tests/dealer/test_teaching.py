"""Each stage's boards need its pattern and nothing harder, for a player who isn't our solver."""

import os
from functools import cache

import pytest

from minesweeper_tui import Move, hint
from minesweeper_tui.coach.hints.hint import proofs_to_read
from minesweeper_tui.dealer.needs import least_work, most_work
from minesweeper_tui.game.journey import STAGES, stage_of
from minesweeper_tui.game.stages import deal_stage
from tests.dealer.by_logic import Logician

# For a longer hunt: MINESWEEPER_STAGE_SEEDS=100 pytest tests/dealer/test_teaching.py
SEEDS = range(int(os.environ.get("MINESWEEPER_STAGE_SEEDS", 3)))
FIRST_ROUND_BEYOND, LAST_ROUND = range(61, 70), range(196, 205)
NUMBERS = [*range(1, len(STAGES) + 1), *FIRST_ROUND_BEYOND, *LAST_ROUND]
PAIRS = "1-1 1-2 1-2-1 1-2-2-1 1-1-corner 1-2-corner hole two-numbers".split()  # noqa: SIM905
DEEP = ["triangle", "chain", "supposing", "mine-count"]


@cache
def boards_of(number):
    return [deal_stage(number, seed).given for seed in SEEDS]


def names_at_each_stop(player):
    """Play by one or two numbers, and list the pairs on offer whenever one number isn't enough."""
    stops = []
    while not player.use(player.by_one_number) and (pairs := list(player.pairs())):
        stops.append({(player.name_of(pair), player.is_reduced(pair)) for pair, _ in pairs})
        player.settle(player.by_two_numbers())
    return stops


def check_pair_stage(player, need):
    stops = names_at_each_stop(player)
    assert player.has_won
    taught = PAIRS[: PAIRS.index(need.hardest) + 1]
    for offered in stops:
        assert any(
            name in taught and not (reduced and need.reduced is False) for name, reduced in offered
        )
    if player.level.variant:
        assert stops  # On a torus, a shape that lies across an edge is just two numbers.
    elif need.pattern:
        assert any(
            all(name == need.pattern and (reduced or not need.reduced) for name, reduced in offered)
            for offered in stops
        )


def check_deep_stage(player, pattern):
    deep = [player.by_a_triangle, player.by_a_chain, player.by_supposing, player.by_the_mine_count]
    easier = [player.by_one_number, player.by_two_numbers, *deep[: DEEP.index(pattern)]]
    assert not player.use(*easier)
    assert player.use(*easier, deep[DEEP.index(pattern)])


def check_guess_stage(player, board, rule):
    assert not player.use(player.by_one_number, player.by_two_numbers)
    assert player.by_the_mine_count() <= player.mines
    opened = board.level.shape.all - player.unknown - player.mines
    assert hint(board.layout.position(opened)).rule == rule


@pytest.mark.parametrize("number", NUMBERS)
def test_a_stages_boards_need_its_pattern_and_nothing_harder(number):
    stage = stage_of(number)
    boards = boards_of(number)
    assert len({board.mines for board in boards}) > 0.9 * len(SEEDS)
    for board in boards:
        player, need = Logician(board.mines, board.start), stage.need
        assert (board.level, board.number(board.start)) == (stage.level, 0)
        assert least_work(stage.level) <= board.layout.bbbv <= most_work(stage.level)
        if need.guess:
            check_guess_stage(player, board, need.guess)
        elif need.pattern == "one-number":
            assert player.use(player.by_one_number)
        elif need.pattern in DEEP:
            check_deep_stage(player, need.pattern)
        else:
            check_pair_stage(player, need)


@pytest.mark.parametrize("number", range(6, 21))
def test_hints_name_no_pattern_that_the_journey_has_yet_to_teach(number):
    need = stage_of(number).need
    for board in boards_of(number):
        square = board.start
        while not (board := board.apply(Move.dig(square))).over:
            claim = hint(board.position, square)
            for proof in proofs_to_read(claim):
                assert proof.pattern.rank <= need.pattern.rank
                assert need.reduced is not False or proof.pattern == "one-number" or not proof.mines
            square = claim.square
