"""The BOARD options, as a `Setup`."""

import sys
from argparse import Namespace
from datetime import date

from minesweeper_tui.dealer.deal import check_dealable, check_side
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.variants import variant_named
from minesweeper_tui.engine.wording import listed, quoted
from minesweeper_tui.game.setup import Setup


def asked_dealing(args: Namespace) -> Dealing | None:
    """The kind of board that `--fair`, `--logic` or `--no-guess` asks for, if one is given."""
    logic = Dealing(args.logic or Dealing.NORMAL) if args.logic or args.no_guess else None
    if logic and args.fair:
        raise BadInput(
            f"--fair can't be used with {_logic_flag(args)}: those boards force no guess."
        )
    return Dealing.FAIR if args.fair else logic


def asked_variant(args: Namespace) -> str | None:
    return None if args.variant is None else variant_named(args.variant)


def _logic_flag(args: Namespace) -> str:
    return "--logic" if args.logic else "--no-guess"


def named_board(args: Namespace, today: date) -> Setup | None:
    sizes = {"--rows": args.rows, "--cols": args.cols, "--mines": args.mines}
    custom = next((flag for flag, size in sizes.items() if size is not None), None)
    named = {"--level": args.level, "--board": args.board, "--daily": args.daily, custom: custom}
    given = [flag for flag, value in named.items() if value is not None]
    if len(given) > 1:
        raise BadInput(f"{listed(given)} each name a board. Use one of them.")
    if args.board is not None or args.daily is not None:
        return _given_board(args, today)
    if not given:
        return None
    variant = asked_variant(args)
    if custom:
        level = _custom_level(sizes, variant)
    else:
        level = Level.named(args.level).with_variant(variant)
    return Setup(level, asked_dealing(args) or Dealing.CLASSIC, args.seed)


def _given_board(args: Namespace, today: date) -> Setup:
    if args.seed is not None:
        raise BadInput("--seed can't be used with --board or --daily: those are never dealt again.")
    dealing, variant = asked_dealing(args), asked_variant(args)
    if args.daily is not None:
        if variant:
            raise BadInput("--variant can't be used with --daily: the daily board is ordinary.")
        if args.fair:
            raise BadInput("--fair can't be used with --daily: the daily board forces no guess.")
        if dealing not in (None, Dealing.NORMAL):
            raise BadInput(
                f"--logic {dealing} can't be used with --daily: the daily board is always normal."
            )
        return Setup.of_day(read_day(args.daily, today))
    if dealing and dealing.no_guess:
        flag = _logic_flag(args)
        raise BadInput(f"{flag} can't be used with --board: a given layout is never changed.")
    from minesweeper_tui.formats.given import read_given

    given = read_given(args.board)
    if given.note:
        print(given.note, file=sys.stderr)
    if args.variant is not None and variant != given.board.level.variant:
        raise BadInput(
            "--variant can't change the rules of a given board. "
            f'A board file can have the line "Variant: {variant or "none"}".'
        )
    return Setup.of(given.board, given.rival, fair=given.fair or args.fair)


def _custom_level(sizes: dict[str, int | None], variant: str | None) -> Level:
    rows, cols, mines = sizes.values()
    for name, side in (("Rows", rows), ("Columns", cols)):
        if side is not None:
            check_side(name, side, variant)
    if rows is None or cols is None or mines is None:
        missing = [flag for flag, size in sizes.items() if size is None]
        raise BadInput(f"A custom board needs {listed(missing)} too.")
    level = Level(rows, cols, mines, variant)
    check_dealable(level)
    return level


def read_day(text: str, today: date) -> date:
    if text.lower() == "today":
        return today
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date. Write year-month-day: {today}.") from None
