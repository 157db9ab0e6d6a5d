import subprocess
import sys
from collections import Counter
from itertools import combinations, repeat

from hypothesis import given

from minesweeper_tui import LEVELS, Board, Level, Move, Square, Status, deal
from minesweeper_tui.dealer.deal import worth_playing
from tests.boards import mines_in, played, squares
from tests.dealer.evenness import looks_uniform
from tests.dealer.levels import requests

A1 = Square.parse("A1")


def test_known_answers():
    assert deal(LEVELS["small"], Square.parse("C3"), 1).mines == squares("A1 E3 B5 A6")
    assert deal(LEVELS["medium"], A1, 2026).mines == squares("C1 F1 H2 B5 C5 E5 B6 F7 H9 I9")


def test_without_a_seed_boards_differ():
    assert deal(LEVELS["expert"], A1).mines != deal(LEVELS["expert"], A1).mines


@given(requests(densest=1))
def test_no_mine_is_on_or_next_to_the_first_square(asked):
    level, first, seed = asked
    board = deal(level, first, seed)
    assert board.level == level
    assert not board.opened
    assert not board.mines & {first, *level.neighbours(first)}


def test_every_layout_that_the_first_dig_does_not_win_is_equally_likely():
    level = Level(4, 4, 2)
    pairs = combinations(level.shape.all - squares("A1 B1 A2 B2"), 2)
    layouts = [
        mines for mines in map(level.shape.of, pairs) if not played(Board.laid(mines), "A1").over
    ]
    assert looks_uniform(Counter(deal(level, A1, seed).mines for seed in range(3000)), layouts)


def test_a_layout_that_the_first_dig_would_win_is_dealt_again():
    boards = [deal(Level(6, 6, 1), A1, seed) for seed in range(50)]
    assert {board.apply(Move.dig(A1)).status for board in boards} == {Status.PLAYING}


def test_dealing_again_stops_when_every_layout_would_be_won():
    won = mines_in(".... .... .... ...*")
    layouts = repeat(won, 1000)
    assert worth_playing(layouts, Level(4, 4, 1), A1) == won
    assert len(list(layouts)) == 900


def test_an_ordinary_deal_does_not_load_the_solver():
    script = (
        "import sys; from minesweeper_tui import LEVELS, Square, deal;"
        "deal(LEVELS['small'], Square(0, 0)); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "minesweeper_tui.dealer.stream" in loaded
    assert "minesweeper_tui.solver" not in loaded
