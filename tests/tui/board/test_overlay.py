from minesweeper_tui import Square
from minesweeper_tui.coach.page import Page
from minesweeper_tui.tui.board.overlay import overlay_of
from minesweeper_tui.tui.board.scene import Mark, Overlay, Scene

A, B, C, D = (Square(0, col) for col in range(4))


def test_a_supposition_shows_its_premise_this_step_and_the_earlier_ones_apart():
    page = Page("", supposed_mines=(A, C), supposed_safe=(B, D), premise=(A,), newest=(C, D))
    expected = {A: Mark.IF_MINE, B: Mark.TAKEN_AS_SAFE, C: Mark.THEN_MINE, D: Mark.THEN_SAFE}
    assert overlay_of(page, None, None).marks == expected


def test_one_way_that_mines_can_lie_follows_from_nothing():
    page = Page("", supposed_mines=(A,), supposed_safe=(B,), newest=(A, B))
    assert overlay_of(page, None, None).marks == {A: Mark.MAYBE_MINE, B: Mark.MAYBE_SAFE}


def test_a_guess_and_its_rival_keep_their_risks():
    page = Page("", guess=(A,), rivals=(B,), risks=((A, 0.123), (B, 0.5)))
    scene = Scene(["####"], overlay_of(page, None, None))
    assert [scene.tile(at)[2:4] for at in (A, B)] == [(Mark.GUESS, 0.12), (Mark.RIVAL, 0.5)]


def test_a_risk_is_never_rounded_to_a_certainty():
    scene = Scene(["####"], Overlay(risks={A: 0.0001, B: 0.9999}))
    assert [scene.tile(at).risk for at in (A, B)] == [0.01, 0.99]
