import random
from dataclasses import replace

import pytest

from minesweeper_tui import Level, Move, Square, deal
from minesweeper_tui.coach.review import allowance
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.engine.errors import Cancelled
from minesweeper_tui.engine.record import Event, EventKind, Record
from tests.boards import SMALL, recorded
from tests.coach.paced_games import ONE_ONE, logical_game, reviewed, seeded_game, timed


def test_a_wait_runs_from_the_last_dig_or_chord_and_not_from_a_flag():
    moves = pace(timed(recorded(SMALL, "C5", "f A3", "F3", "F2"), 300, 400, 50)).moves
    assert [(move.at_ms, move.wait_ms) for move in moves] == [(0, 0), (700, 700), (750, 50)]


def test_a_guess_and_a_protected_first_dig_have_no_pattern():
    moves = pace(recorded(ONE_ONE, "A1", "B3", start=Square(0, 0))).moves
    assert [(move.judgement.grade, move.pattern) for move in moves] == [
        ("safe", None),
        ("needless-guess", None),
    ]


def test_a_safe_move_has_the_easiest_pattern_that_proves_it():
    assert pace(recorded(ONE_ONE, "A1", "C3")).moves[-1].pattern == "1-1"


def test_reasoning_that_finds_a_mine_is_charged_only_to_the_first_move_that_uses_it():
    # The 1-2-1 at A3 finds the mine at C4, and E4 is safe because of that mine.
    board = "...... ...... .....* *.*..*"
    assert pace(recorded(board, "A1", "E4")).moves[-1].pattern == "1-2-1"
    moves = pace(recorded(board, "A1", "D4", "E4")).moves
    assert [move.pattern for move in moves[1:]] == ["1-2-1", "one-number"]


def test_a_second_square_of_one_piece_of_reasoning_keeps_its_name_but_is_not_charged():
    games = [pace(logical_game(seed)) for seed in range(12)]
    repeats = [move for game in games for move in game.moves if move.repeat]
    assert repeats
    assert {move.charged_to for move in repeats} == {None}
    assert "one-number" not in {move.pattern for move in repeats}


def test_an_undo_that_hides_the_numbers_takes_their_reasoning_back():
    record = recorded(ONE_ONE, "A1", "C3", "undo", "undo", "A1", "C3")
    last = pace(record).moves[-1]
    assert (last.pattern, last.repeat) == ("1-1", False)


def test_a_move_made_again_after_an_undo_is_not_charged_again():
    moves = pace(recorded(ONE_ONE, "A1", "C3", "undo", "C3")).moves
    assert [(move.undone, move.charged_to) for move in moves[1:]] == [
        (True, "1-1"),
        (False, None),
    ]


def test_undoing_a_flag_undoes_no_dig():
    moves = pace(recorded(ONE_ONE, "A1", "C3", "f A3", "undo")).moves
    assert not any(move.undone for move in moves)


def test_a_mistake_counts_against_the_pattern_that_it_missed():
    (cost,) = pace(recorded(ONE_ONE, "A1", "B3", start=Square(0, 0))).costs
    assert (cost.topic, cost.met, cost.mistakes) == ("1-1", 0, 1)


@pytest.fixture(scope="module")
def steady():
    return logical_game(1)


def test_a_steady_game_has_no_pause_and_loses_no_time(steady):
    paced = pace(steady)
    assert (paced.usual_ms, paced.pauses) == (100, ())
    assert not any(cost.lost_ms for cost in paced.costs)


def test_slow_patterns_are_the_pauses_and_the_costs(steady):
    hard = [move.charged_to not in (None, "one-number") for move in pace(steady).moves]
    waits = [2000 + n if slow else 100 for n, slow in enumerate(hard)][1:]
    paced = pace(timed(steady, *waits))
    long = sorted((wait for wait in waits if wait > 100), reverse=True)
    assert [move.wait_ms for move in paced.pauses] == long != []
    assert sum(cost.lost_ms for cost in paced.costs) == sum(wait - 100 for wait in long)


@pytest.mark.parametrize(
    ("usual", "wait", "pauses"), [(100, 999, 0), (100, 1000, 1), (500, 1499, 0), (500, 1500, 1)]
)
def test_a_long_pause_is_a_second_and_three_usual_waits(steady, usual, wait, pauses):
    waits = [wait] + [usual] * (len(steady.events) - 2)
    assert len(pace(timed(steady, *waits)).pauses) == pauses


@pytest.mark.parametrize(("flags", "lost"), [((), 400), (("f A3",), 300), (("f A3", "f E1"), 0)])
def test_placing_flags_is_not_lost_time(flags, lost):
    record = recorded(SMALL, "C5", "F3", "F2", *flags, "F1")
    paced = pace(timed(record, 100, 100, *[0] * len(flags), 500))
    assert sum(cost.lost_ms for cost in paced.costs) == lost


@pytest.mark.parametrize("seed", range(6))
def test_a_whole_game_grades_as_each_move_alone_does_through_undos(seed):
    record = seeded_game(seed)
    half = len(record.events) // 2
    undone = [Event(0, EventKind.UNDO)] * 9
    record = replace(record, events=(*record.events[:half], *undone, *record.events[half - 9 :]))
    steps, moves = list(record.steps()), pace(record).moves
    for move in moves:
        step = steps[move.place]
        assert move.judgement == reviewed(step.before, step.event.move).judgement
        assert (move.pattern is not None) == (move.judgement.grade == "safe" and move.place > 0)


def test_a_long_frontier_grades_as_each_move_alone_does():
    # Scattered digs leave many components, most of them unchanged from one guess to the next.
    level, first = Level(24, 24, 110), Square(3, 3)
    board, events = deal(level, first, 1), []
    for square in [first, *random.Random(1).sample(list(board.hidden - board.mines), 70)]:
        if square not in board.opened:
            events.append(Event.of(0, Move.dig(square)))
            board = board.apply(Move.dig(square))
    record = Record(board.mines, first, events=tuple(events))
    alone = [reviewed(step.before, step.event.move).judgement for step in record.steps()]
    assert [move.judgement for move in pace(record).moves] == alone


def test_it_can_be_stopped_at_any_move(steady):
    def check():
        raise Cancelled

    with pytest.raises(Cancelled):
        pace(steady, check)


def test_it_tells_how_far_it_has_got(steady):
    shares = []
    pace(steady, progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0], round(shares[-1], 1)) == (0, 1)


def tangled_game(side):
    """A dig on every other square of every other row, and then a mine. Nothing is ever settled."""
    shape, rng = Level(side, side, 0).shape, random.Random(1)
    digs = [square for square in shape.all if square.row % 2 and square.col % 2]
    mines = shape.of(rng.sample(list(shape.all - set(digs)), side * side // 4))
    digs = [square for square in digs if shape.neighbours(square) & mines]
    moves = map(Move.dig, [*digs, mines.first()])
    return Record(mines, digs[0], events=tuple(Event.of(0, move) for move in moves))


def test_a_tangled_game_has_a_bound_on_its_whole_work(monkeypatch):
    monkeypatch.setattr(allowance, "_FOR_A_GAME", 0)
    checks = []
    moves = pace(tangled_game(12), lambda: checks.append(1)).moves
    assert moves[1].judgement.chance is not None
    assert moves[-2].judgement.grade == "unknown"
    # The losing move is judged all the same.
    assert moves[-1].judgement.chance is not None
    assert len(checks) < 25 * len(moves)
