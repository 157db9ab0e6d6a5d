import random
from dataclasses import replace

import pytest

from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.coach.page import hardest
from minesweeper_tui.coach.review.pace import pace
from minesweeper_tui.coach.review.story import MoveStory
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Event
from tests.boards import recorded
from tests.coach.paced_games import (
    NOTHING_SAFE,
    ONE_ONE,
    logical_game,
    mistake_after_a_pause,
    seeded_game,
    slow_win,
    timed,
)


def story_of(record, paced, move):
    return MoveStory(Playback(record).board(move.place), move, paced)


def pages_at(record, number):
    paced = pace(record)
    return story_of(record, paced, paced.moves[number - 1]).pages()


def assert_one_pattern(record):
    """The move's own proof, its first page and the advice."""
    summary = Summary.of(record)
    last = summary.pace.losing_move
    story = story_of(record, summary.pace, last)
    assert hardest(story.review.pages()) == story.pages()[0].pattern == last.missed
    if last.judgement.grade.is_mistake:
        assert summary.advice.topic == last.topic
    return last.missed


def test_the_advice_after_a_loss_is_the_pattern_on_its_page():
    first = Square.parse("H8")
    mines = deal(LEVELS["intermediate"], first, 131, True).mines
    record = replace(recorded(".", "H8", "F8", "E7"), mines=mines, start=first)
    assert assert_one_pattern(record) == "1-2-corner"


def test_and_so_after_many_losses():
    rng, named = random.Random(1), set()
    for seed in range(12):
        record = (seeded_game if seed % 2 else logical_game)(seed)
        playback = Playback(record)
        for place in rng.sample(range(1, len(record.events)), 8):
            board = playback.board(place)
            if mines := list((board.mines - board.flags) & board.opened.spread()):
                events = (*record.events[:place], Event.of(0, Move.dig(rng.choice(mines))))
                named.add(
                    assert_one_pattern(timed(replace(record, events=events), *[2000] * place))
                )
    assert len(named) > 4


@pytest.mark.parametrize("play", [logical_game, seeded_game])
@pytest.mark.parametrize("seed", range(3))
def test_a_safe_moves_proof_takes_the_pattern_that_it_was_charged(play, seed):
    record = play(seed)
    paced = pace(record)
    for move in filter(lambda move: move.pattern, paced.moves):
        assert hardest(story_of(record, paced, move).review.pages()) == move.pattern


def test_a_pause_before_a_pattern_ends_with_an_easier_square_nearby():
    record = logical_game(2)
    hard = [move for move in pace(record).moves if move.pattern not in (None, "one-number")]
    waits = [
        6000 if n + 2 in {move.number for move in hard} else 100
        for n in range(len(record.events) - 1)
    ]
    asides = 0
    for move in hard:
        pages = pages_at(timed(record, *waits), move.number)
        assert pages[0].text.startswith("A pause of 6.0 s.")
        assert pages[0].pattern == move.pattern
        for page in (page for page in pages if "was easier" in page.text):
            assert page.pattern.rank < move.pattern.rank
            assert max(abs(a - b) for a, b in zip(page.safe[0], move.previous, strict=True)) <= 4
            asides += 1
    assert asides


def test_a_pause_before_a_forced_guess_says_that_nothing_was_safe():
    moves = ("A1", "A4", "undo", "B4", "undo", "C4")
    record = timed(recorded(NOTHING_SAFE, *moves), 50, 50, 50, 50, 9000)
    assert pages_at(record, 4)[0].text.startswith(
        "A pause of 9.1 s. A forced guess: nothing was safe"
    )


def test_a_mistake_after_a_pause_proves_the_safe_square_once():
    told = " ".join(page.text for page in pages_at(mistake_after_a_pause(), 2))
    assert (told.count("A pause of"), told.count("so C3 is safe")) == (1, 1)


def test_a_move_without_a_pause_tells_of_none():
    assert "pause" not in pages_at(slow_win(), 3)[0].text


def test_an_undone_move_says_so():
    record = recorded(ONE_ONE, "A1", "A3", "undo", "C3")
    assert pages_at(record, 2)[0].text.startswith("This move hit a mine, and was undone.")
    assert "undone" not in pages_at(record, 3)[0].text


def test_a_poor_guess_is_shown_beside_the_better_one():
    pages = pages_at(recorded(NOTHING_SAFE, "A1", "B3"), 2)
    assert pages[0].text.startswith("A poor guess: the risk was 50% on B3, against 20% on B4.")
    compared = {Square.parse("B3"): 0.5, Square.parse("B4"): 0.2}
    assert any(dict(page.risks).items() >= compared.items() for page in pages)


def test_a_move_too_tangled_to_solve_afresh_is_still_explained(monkeypatch):
    record = recorded(ONE_ONE, "A1", "A3")
    found, before = pace(record), Playback(record).board(1)
    monkeypatch.setattr("minesweeper_tui.solver.counting.chances.MOST_STEPS", 0)
    pages = MoveStory(before, found.moves[1], found).pages()
    assert "C3 was safe" in pages[0].text
    assert pages[-1].safe == (Square.parse("C3"),)
