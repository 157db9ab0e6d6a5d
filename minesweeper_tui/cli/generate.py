"""`minesweeper generate`."""

import json
import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from datetime import date

from minesweeper_tui.cli.board import asked_dealing, asked_variant, named_board
from minesweeper_tui.cli.named_game import named_game
from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.dealer.deal import deal
from minesweeper_tui.dealer.rating import rate
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing, presets
from minesweeper_tui.engine.square import Square
from minesweeper_tui.formats.boards.board_file import write_board
from minesweeper_tui.formats.boards.share_code import write_code
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game_store import open_game_store
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.game.stages import deal_stage
from minesweeper_tui.storage.paths import games_file

_SET_BY_A_STAGE = (
    *("level", "rows", "cols", "mines", "variant", "board", "daily"),
    *("fair", "no_guess", "logic", "first"),
)


def run(args: Namespace) -> None:
    if args.count < 1:
        raise BadInput(f"--count must be 1 or more, not {args.count}.")
    seeds = (None if args.seed is None else args.seed + number for number in range(args.count))
    boards = _of_options(args, seeds) if args.stage is None else _of_stage(args, seeds)
    for number, board in enumerate(boards):
        if args.json:
            print(json.dumps(_described(board)))
        else:
            gap = "\n" if number else ""
            print(f"{gap}{write_board(board)}Code: {write_code(board)}")


def _of_stage(args: Namespace, seeds: Iterable[int | None]) -> Iterator[Board]:
    for option in _SET_BY_A_STAGE:
        if vars(args)[option] is not None and vars(args)[option] is not False:
            flag = f"--{option.replace('_', '-')}"
            raise BadInput(f"{flag} can't be used with --stage: a stage has its own boards.")
    return filter(None, (deal_stage(args.stage, seed).given for seed in seeds))


def _of_options(args: Namespace, seeds: Iterable[int | None]) -> Iterator[Board]:
    default = Setup(presets(asked_variant(args))["medium"], asked_dealing(args) or Dealing.CLASSIC)
    setup = named_board(args, Clock().today()) or default
    if setup.given and (args.first is not None or args.count > 1):
        raise BadInput("--first and --count are for boards that are dealt, not --board or --daily.")
    if setup.daily:
        _mark_the_attempt(setup.daily)
    first = setup.level.centre if args.first is None else Square.parse(args.first)
    return (setup.given or _dealt(setup, first, seed) for seed in seeds)


def _mark_the_attempt(day: date) -> None:
    """Mark a half-played daily game as assisted, since printing its board shows its mines."""
    if os.path.exists(games_file()):  # noqa: PTH110 (unlike Path's, it never raises)
        with open_game_store() as game_store:
            if (attempt := game_store.daily_attempt(day)) and attempt.can_resume:
                named_game(str(attempt.id), game_store)


def _dealt(setup: Setup, first: Square, seed: int | None) -> Board:
    with Waiting("Dealing") as waiting:
        dealt = deal(setup.level, first, seed, logic=setup.dealing.logic, progress=waiting)
    return Board.laid(dealt.mines, first)


def _described(board: Board) -> dict[str, object]:
    assert board.layout
    rating = rate(board.mines, board.start)
    return {
        "rows": board.level.rows,
        "cols": board.level.cols,
        "mines": [str(mine) for mine in board.mines],
        "first": board.start and str(board.start),
        "bbbv": board.layout.bbbv,
        "code": write_code(board),
        "needs": rating.needs,
        "stalls": rating.stalls,
        "variant": board.level.variant,
    }
