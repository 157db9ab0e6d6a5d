import random
from collections import Counter
from itertools import combinations

import pytest

from benchmarks.fair_wins import play
from minesweeper_tui import LEVELS, Board, Level, Move, Square, deal
from minesweeper_tui.dealer import fair
from minesweeper_tui.dealer.guesses import may_be_a_guess
from minesweeper_tui.dealer.stream import Stream
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.record import Event, GameState, UndoStack
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.counting.draw import draw_mines
from minesweeper_tui.solver.limits import SolverBudget
from tests.boards import drawn, mines_in, squares
from tests.dealer.evenness import looks_uniform
from tests.neighbours import around, each_variant


def state_of(board):
    return GameState(UndoStack.starting(board))


def dig(state, square):
    """The state after a fair dig or chord."""
    move = Move.dig(square)
    if may_be_a_guess(state.board, move):
        state = state.with_mines(fair.ruling(state, move).mines)
    return state.after(Event.of(0, move))


def showing(drawing):
    """`*` is a mine, `#` is hidden and safe, and `.` is open."""
    board, opened = drawn(drawing), mines_in(drawing.replace("*", "#").replace(".", "*"))
    none = opened.shape.none
    return Board(board.level, board.layout, None, opened, none, none, none)


def layouts_that_fit(board):
    shape, position = board.level.shape, board.position
    every = map(shape.of, combinations(board.hidden, board.level.mines))
    return [mines for mines in every if Layout(mines).position(board.opened) == position]


def scattered(level, opened, rng):
    """A random board with this many safe squares open, anywhere at all."""
    order, shape = rng.sample(list(level.shape.all), level.area), level.shape
    mines, shown = shape.of(order[: level.mines]), shape.of(order[level.mines :][:opened])
    return Board(level, Layout(mines), None, shown, shape.none, shape.none, shape.none)


def protected(board):
    state = state_of(board)
    return {square for square in board.hidden if fair.ruling(state, Move.dig(square)).forced}


@pytest.mark.parametrize(
    ("drawing", "expected"),
    [
        pytest.param("*# ..", "A1 B1", id="nothing is safe"),
        pytest.param("*#*. ....", "", id="all is certain"),
        pytest.param("*#.. ##.. .... ..*.", "", id="a square is safe by the total"),
        pytest.param("*# .. .. #.", "A1 B1", id="a 50/50 while another square is safe"),
        pytest.param("*#.. #*.. ..*. .... #...", "A1 B1 A2 B2", id="a box"),
        pytest.param("*## .## .## ...", "", id="an even chance that a number may settle"),
    ],
)
def test_which_squares_are_protected(drawing, expected):
    board = showing(drawing)
    assert protected(board) == squares(expected)


def by_brute_force(board):
    """The rule, from every layout that fits."""
    layouts, shape = layouts_that_fit(board), board.level.shape
    ever, always = set().union(*layouts), set(board.hidden).intersection(*layouts)
    if ever == set(board.hidden):
        return ever - always

    def twin_groups(mines, square):
        """Groups with the square that can lie two ways, which no other square tells apart."""
        numbers = Layout(mines).numbers
        return {
            (mines ^ other).bits
            for other in layouts
            if square in mines ^ other
            and len({(one & (mines ^ other)).bits for one in layouts}) == 2
            and all(
                Layout(other).numbers[at] == numbers[at]
                for at in (shape.all - (mines ^ other) - always).indices()
            )
        }

    return {
        square
        for square in ever - always
        if set.intersection(*(twin_groups(mines, square) for mines in layouts))
    }


@each_variant
def test_a_rescue_on_a_variant_is_given_by_the_rule_and_keeps_every_number(variant):
    rng, rescues = random.Random(variant), 0
    for _ in range(100):
        level = Level(rng.randint(3, 4), 4, rng.randint(2, 3), variant)
        board = scattered(level, max(1, level.area - level.mines - rng.randint(3, 7)), rng)
        assert protected(board) == by_brute_force(board), board
        for square in protected(board) & board.mines:
            after, rescues = dig(state_of(board), square).board, rescues + 1
            assert (after.level, bool(after.exploded)) == (level, False)
            for at in board.opened:
                assert len(around(level, at) & after.mines) == board.number(at)
    assert rescues > 5


@each_variant
def test_a_careful_player_wins_fair_games_of_a_variant(variant):
    level = LEVELS["medium"].with_variant(variant)
    tally = sum((play(level, seed) for seed in range(25)), Counter())
    assert (tally["lost"], tally["rescues"] > 0) == (0, True)


def test_the_rule_agrees_with_brute_force():
    rng, settled_early = random.Random(1), 0
    for _ in range(300):
        level = Level(rng.randint(2, 3), rng.randint(4, 6), rng.randint(1, 4))
        board = scattered(level, max(1, level.area - level.mines - rng.randint(2, 5)), rng)
        assert protected(board) == by_brute_force(board), board
        settled_early += bool(protected(board) and Analysis(board.position).safe)
    assert settled_early > 10


@pytest.mark.parametrize("seed", range(8))
def test_a_draw_is_uniform_among_the_layouts_that_spare_the_square(seed):
    rng, stream = random.Random(seed), Stream(seed)
    while True:
        board = scattered(Level(3, 6, rng.randint(4, 5)), rng.randint(2, 4), rng)
        analysis = Analysis(board.position)
        # Weights matter most where a component may hold more mines or fewer.
        if any(len(count.ways) > 1 for count in analysis.odds.weights.counts):
            square = rng.choice(list(board.hidden - analysis.safe - analysis.mines))
            layouts = [mines for mines in layouts_that_fit(board) if square not in mines]
            if 20 < len(layouts) < 100:
                break
    budget = SolverBudget(10**9)
    draws = (
        draw_mines(analysis.odds, board.level.shape.only(square), stream, budget)
        for _ in range(20 * len(layouts))
    )
    assert looks_uniform(Counter(mines.bits for mines in draws), [mines.bits for mines in layouts])


def test_rescues_are_uniform():
    """Each is seeded by its board, so the test takes every board of many positions."""
    ranks, rng = Counter(), random.Random(2)
    while ranks.total() < 800:
        board = scattered(Level(3, 5, 4), rng.randint(2, 4), rng)
        if not (guesses := sorted(protected(board))):
            continue
        square, layouts = rng.choice(guesses), layouts_that_fit(board)
        spared = [mines for mines in layouts if square not in mines]
        for mines in layouts:
            if square in mines:
                rescued = dig(state_of(board.with_layout(Layout(mines))), square).board.mines
                ranks[int(10 * (spared.index(rescued) + rng.random()) / len(spared))] += 1
    assert looks_uniform(ranks, range(10))


@pytest.mark.parametrize(
    ("level", "games"),
    [
        (Level(4, 4, 7), 40),
        (Level(6, 6, 12), 40),
        (Level(4, 30, 40), 4),
        (Level(9, 9, 60), 10),
        (Level(16, 30, 99), 5),
        (Level(14, 14, 70), 3),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_player_who_digs_a_safe_square_whenever_there_is_one_never_loses(level, games):
    rng, rescues = random.Random(3), 0
    for seed in range(games):
        first = rng.choice(list(level.shape.all))
        state = dig(state_of(Board.laid(deal(level, first, seed).mines, first)), first)
        while not (board := state.board).over:
            analysis = Analysis(board.position)
            state = dig(state, rng.choice(list(analysis.safe or board.hidden - analysis.mines)))
            assert state.board.layout.position(board.opened) == board.position
            rescues += state.board.mines != board.mines
        assert board.status == "won"
    assert rescues


def test_a_guess_made_while_a_square_is_safe_is_left_to_luck():
    board = showing("*## ... ... #.. ... ### #*#")
    lost = dig(state_of(board), Square.parse("B7")).board
    assert (lost.status, lost.mines) == ("lost", board.mines)


def test_a_certain_mine_is_a_mine_even_when_nothing_is_safe():
    board = showing("*# .. .. *.")
    assert dig(state_of(board), Square.parse("A4")).board.status == "lost"


def test_a_chord_on_a_wrong_flag_is_rescued_as_its_dig_would_be():
    board = showing("*# ..").apply(Move.parse("f B1"))
    assert fair.ruling(state_of(board), Move.parse("A2")).rescued == (Square.parse("A1"),)


def test_with_nothing_safe_a_chord_is_protected_whole_if_any_layout_spares_it():
    rng, outcomes = random.Random(4), Counter()
    while min(outcomes["spared"], outcomes["doomed"]) < 20:
        board = scattered(Level(3, 4, rng.randint(2, 5)), rng.randint(1, 3), rng)
        number = rng.choice(list(board.opened))
        around = list(board.level.neighbours(number) - board.opened)
        if Analysis(board.position).safe or len(around) <= board.number(number):
            continue
        for flag in rng.sample(around, board.number(number)):
            board = board.apply(Move.flag(flag))
        dug = board.targets(Move.dig(number))
        spared = any(not mines & dug for mines in layouts_that_fit(board))
        after = dig(state_of(board), number).board
        assert bool(after.exploded) != spared
        assert after.layout.position(board.opened) == board.position
        outcomes["spared" if spared else "doomed"] += 1


def test_a_tangled_position_favours_the_player():
    shape = Level(31, 31, 0).shape
    opened = shape.of(at for at in shape.all if at.row % 2 and at.col % 2)
    mines = shape.at(Stream(1).sample(list((shape.all - opened).indices()), 280))
    board = Board(Layout(mines).level, Layout(mines), None, opened, *[shape.none] * 3)
    assert Analysis(board.position).odds is None
    assert Square.parse("Q16") in mines
    after = dig(state_of(board), Square.parse("Q16")).board
    assert (after.status, after.layout.position(opened)) == ("playing", board.position)
