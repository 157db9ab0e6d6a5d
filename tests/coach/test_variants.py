"""The solver and the coach on each variant, against every layout that fits."""

import random
import re
from collections import Counter
from fractions import Fraction
from functools import cache

from minesweeper_tui import Board, Level, Move, hint, mine_chances
from minesweeper_tui.coach.hints.hint import proofs_to_read
from minesweeper_tui.coach.hints.pages import hint_pages, proof_pages
from minesweeper_tui.coach.review.move_review import MoveReview
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Event, Record
from minesweeper_tui.solver.analysis import Analysis
from tests.neighbours import around, each_variant
from tests.solver.by_brute_force import chances, layouts, played_positions, small_positions
from tests.solver.check_steps import check_pattern, check_steps, explain
from tests.solver.guesses import swaps_unseen

ONLY_AMONG_EIGHT = re.compile(r"wall|corner|\bhole|triangle|\b\d-\d\b")
OF_NEARNESS = re.compile(r"eight neighbours|beside|next to|adjacent|around|away from the", re.I)


@cache
def dealt_positions(variant):
    return list(played_positions(Level(8, 8, 16, variant), range(20)))


def check_words(variant, text):
    assert not OF_NEARNESS.search(text), text
    assert variant not in ("knight", "cross") or "touch" not in text, text
    assert variant == "torus" or not ONLY_AMONG_EIGHT.search(text.lower()), text


@each_variant
def test_the_odds_are_exact(variant):
    for position in small_positions(200, 1, most_hidden=11, variant=variant):
        assert mine_chances(position) == chances(position)


@each_variant
def test_every_certain_square_has_a_proof_whose_steps_and_pattern_are_true(variant):
    met = set()
    for position in small_positions(150, 2, variant=variant):
        for square, chance in chances(position).items():
            claim = explain(position, square)
            assert (claim is not None) == (chance in (0, 1))
            for proof in (claim, *claim.because) if claim else ():
                check_steps(position, proof)
                check_pattern(position, proof)
                met.add(proof.pattern)
    assert met >= {"one-number", "two-numbers", "mine-count"}


@each_variant
def test_hints_in_dealt_games_are_true_and_name_no_shape_that_is_not_there(variant):
    met = set()
    for position in dealt_positions(variant):
        analysis, claim = Analysis(position), hint(position)
        for proof in proofs_to_read(claim) if claim.steps else ():
            check_steps(position, proof)
            if variant == "torus" and proof.pattern == "two-numbers":
                continue  # A shape that lies across an edge goes without its name.
            check_pattern(position, proof)
            met.add(proof.pattern)
        for page in hint_pages(analysis, position.level.shape.none, None):
            check_words(variant, page.text)
    assert len(met) > 2


@each_variant
def test_a_page_marks_just_the_known_mines_that_its_number_counts(variant):
    marked = 0
    for position in dealt_positions(variant)[:20]:
        analysis = Analysis(position)
        for square in list(analysis.safe)[:4]:
            *_, page = proof_pages(analysis, square, analysis.mines)
            if page.pattern == "one-number":
                (number,) = page.numbers
                assert set(page.mines) == around(position.level, number) & analysis.mines
                marked += len(page.mines)
    assert marked > 20


@each_variant
def test_a_50_50_is_called_one_just_when_nothing_could_settle_it(variant):
    met = Counter()
    for position in small_positions(1200, 3, most_hidden=6, variant=variant):
        analysis, fitting = Analysis(position), layouts(position)
        for square in position.hidden:
            if analysis.chance(square) != Fraction(1, 2):
                continue
            tied = {
                other
                for other in position.hidden
                if len({(square in mines) == (other in mines) for mines in fitting}) == 1
            }
            is_one = all(swaps_unseen(position, tied, mines) for mines in fitting)
            found = analysis.fifty_fifty(square)
            assert (found.squares if found else None) == (tied if is_one else None)
            met[is_one] += 1
    assert min(met[True], met[False]) > 10


def careless_game(variant, seed):
    """Random digs, most of them on safe squares, on a board small enough for brute force."""
    rng, shape = random.Random(seed), Level(4, 4, 4, variant).shape
    start, *mines = rng.sample(list(shape.all), 5)
    board, square, events = Board.laid(shape.of(mines)), start, []
    while not board.over:
        events.append(Event.of(1000 * len(events), Move.dig(square)))
        board = board.apply(Move.dig(square))
        pool = board.hidden if rng.random() < 0.15 else board.hidden - board.mines
        square = rng.choice(list(pool or board.hidden))
    return Record(board.mines, start, events=tuple(events), ms=events[-1].ms)


def right_grade(position, square):
    risks, analysis = chances(position), Analysis(position)
    if risks[square] in (0, 1):
        return "known-mine" if risks[square] else "safe"
    if analysis.fifty_fifty(square):
        return "forced-guess"
    if not min(risks.values()):
        return "needless-guess"
    is_sound = risks[square] - min(risks.values()) <= Fraction(5, 100) or square == analysis.guess()
    return "forced-guess" if is_sound else "poor-guess"


@each_variant
def test_a_review_grades_each_move_by_its_true_risk_and_says_so_in_true_words(variant):
    met = set()
    for seed in range(15):
        record = careless_game(variant, seed)
        summary, playback = Summary.of(record).with_click_losses(), Playback(record)
        for move in pace(record).moves[1:]:
            before, judgement = playback.board(move.place), move.judgement
            assert judgement.chance == chances(before.position)[move.square]
            assert judgement.grade == right_grade(before.position, move.square)
            met.add(judgement.grade)
            for page in MoveReview(before, Move.dig(move.square), judgement).pages():
                check_words(variant, page.text)
        check_words(variant, summary.advice.step if summary.advice else "")
    assert met >= {"safe", "known-mine", "needless-guess", "forced-guess", "poor-guess"}
