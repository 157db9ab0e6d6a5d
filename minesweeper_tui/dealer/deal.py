"""The one way to ask for a board, and which levels can be dealt."""

import os
from collections.abc import Callable, Iterator
from itertools import islice
from typing import SupportsIndex

from minesweeper_tui.dealer.budget import DealBudget
from minesweeper_tui.dealer.no_guess import no_guess_layouts
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput, WrongArgument, check_argument
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.level import LONGEST_SIDE, Dealing, Level
from minesweeper_tui.engine.square import Square, square_argument
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.variants import neighbourhood_of

# On some levels every layout is won by the first dig, so dealing again has to stop.
_MOST_DEALS = 100
_MOST_SQUARES_DEALT = 300_000


def deal(
    level: Level,
    first: Square,
    seed: int | None = None,
    no_guess: bool = False,
    *,
    logic: Dealing | str | None = None,
    progress: Callable[[float], None] | None = None,
) -> Board:
    """A board with nothing open yet, and no mine on or next to `first`.

    `logic` is "easy", "normal" or "hard", and implies `no_guess`, which alone means normal.
    Long work calls `progress` often with the share done, from 0 to 1; it may raise to cancel.

    >>> first = Square.parse("C3")
    >>> board = deal(Level.named("small"), first, seed=1)
    >>> board.mines
    {A1, E3, B5, A6}
    >>> board.apply(Move.dig(first))
    <Board small, playing, 19 open>
    """
    _check_level(level)
    first = square_argument("first", first)
    if first not in level.shape:
        raise BadInput(f"The first square, {first}, is off the {level.rows}x{level.cols} board.")
    dealing, stream = _dealing(no_guess, logic), Stream(_seed_text(seed))
    if dealing is Dealing.CLASSIC:
        return Board.laid(worth_playing(random_layouts(level, first, stream), level, first))
    if progress and not callable(progress):
        raise WrongArgument.of("progress", progress, "a function")
    budget = DealBudget(level, progress, dealing)
    if dealing is Dealing.HARD:
        # This is imported here so that a game starts without loading the solver.
        from minesweeper_tui.dealer.hard import hard_layout

        return Board.laid(hard_layout(level, first, stream, budget))
    layouts = no_guess_layouts(level, first, stream, budget, dealing)
    return Board.laid(worth_playing(layouts, level, first))


def _check_level(level: Level) -> None:
    check_argument("level", level, Level, 'a Level, such as LEVELS["small"]')
    for name, size in (("rows", level.rows), ("cols", level.cols), ("mines", level.mines)):
        check_argument(f"level.{name}", size, SupportsIndex, "a whole number")
    check_dealable(level)


def _dealing(no_guess: object, logic: object) -> Dealing:
    if isinstance(no_guess, str) and no_guess in (Dealing.EASY, Dealing.HARD, Dealing.CLASSIC):
        raise WrongArgument.of("no_guess", no_guess, "True or False (a grade goes in `logic`)")
    if logic is None:
        return Dealing.of(bool(no_guess))
    if not isinstance(logic, str) or logic.lower() not in set(Dealing) - {Dealing.FAIR}:
        raise WrongArgument.of("logic", logic, '"easy", "normal" or "hard"')
    dealing = Dealing(logic.lower())
    if no_guess and not dealing.no_guess:
        raise BadInput("`no_guess` can't be used with a classic `logic`.")
    return dealing


def _seed_text(seed: object) -> str:
    """The text that seeds the stream. Any value will do, if its text is the same every time."""
    if seed is None:
        return os.urandom(16).hex()
    try:
        text = str(seed).encode().decode()
    except ValueError:
        raise BadInput("`seed` is too long a number, or is not valid text.") from None
    if not isinstance(seed, str) and " at 0x" in text:
        raise WrongArgument.of("seed", seed, "a whole number or None")
    return text


def won_at_once(mines: SquareSet, first: Square) -> bool:
    layout = Layout(mines)
    return layout.flood(mines.shape.only(first), mines.shape.none) == layout.safe


def worth_playing(layouts: Iterator[SquareSet], level: Level, first: Square) -> SquareSet:
    """The first of these layouts that the first dig doesn't win, or else the last one tried."""
    deals = min(_MOST_DEALS, _MOST_SQUARES_DEALT // level.mines)
    for mines in islice(layouts, deals):
        if not won_at_once(mines, first):
            break
    return mines


def most_mines(rows: int, cols: int, variant: str | None = None) -> int:
    """The first square and its neighbours must be clear."""
    return rows * cols - 1 - len(neighbourhood_of(variant).offsets)


def check_side(name: str, length: int, variant: str | None = None) -> None:
    shortest = neighbourhood_of(variant).shortest_side
    if not shortest <= length <= LONGEST_SIDE:
        on = f" for the {variant} variant" if variant else ""
        raise BadInput(f"{name} must be from {shortest} to {LONGEST_SIDE}{on}, not {length}.")


def check_dealable(level: Level) -> None:
    check_side("Rows", level.rows, level.variant)
    check_side("Columns", level.cols, level.variant)
    most = most_mines(level.rows, level.cols, level.variant)
    if not 1 <= level.mines <= most:
        raise BadInput(
            f"Mines must be from 1 to {most} on a board of {level.rows}x{level.cols}, "
            f"not {level.mines}."
        )
