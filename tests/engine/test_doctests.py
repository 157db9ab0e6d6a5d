"""Runs the examples in the docstrings of the engine's main types, and of the public functions."""

import doctest

import pytest

import minesweeper_tui
from minesweeper_tui import Board, Level, Move, Position, Square, deal, hint, mine_chances
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.squareset import SquareSet

TAUGHT = [Board, Move, Square, Level, Position, SquareSet, Record, deal, hint, mine_chances]
PUBLIC_NAMES = {name: getattr(minesweeper_tui, name) for name in minesweeper_tui.__all__}


@pytest.mark.parametrize("taught", TAUGHT, ids=lambda taught: taught.__name__)
def test_a_docstring_has_examples_that_print_what_it_says(taught):
    """An example may use the names in its own module, and the public ones."""
    runner = doctest.DocTestRunner(verbose=False)
    for examples in doctest.DocTestFinder().find(taught, extraglobs=PUBLIC_NAMES):
        runner.run(examples)
    failed, attempted = runner.summarize()
    assert attempted > 0
    assert failed == 0
