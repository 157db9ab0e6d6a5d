"""The command line. Each subcommand runs in the module of its name (`import` in `import_`)."""

import argparse
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from minesweeper_tui import __version__
from minesweeper_tui.engine.variants import VARIANTS
from minesweeper_tui.engine.wording import listed, printable
from minesweeper_tui.formats.suffixes import EXPORT_SUFFIXES, GAME_SUFFIXES

_EXAMPLES = """\
examples:
  minesweeper                              carry on, or choose a level
  minesweeper --level expert --no-guess    a board that never needs a guess
  minesweeper --level expert --fair        a board where a forced guess never kills
  minesweeper --variant hexagons           six neighbours; or torus, knight or cross
  minesweeper --rows 20 --cols 40 --mines 150
  minesweeper journey                      lessons, and boards that grow harder
  minesweeper --daily                      today's board, the same for everyone
  minesweeper train                        five minutes of puzzles
  minesweeper --plain                      the typed game
  minesweeper review last                  was it a mistake, or bad luck?
  minesweeper progress                     am I getting better?
  minesweeper import ~/replays             bring games from other programs
  minesweeper export last game.evf
  minesweeper generate --level small --seed 1 > board.txt

Set MINESWEEPER_HOME to keep the games and settings.toml in a folder of your choice.
"""
_TYPING = ("--plain", "--coords", "--brief")
_GAME = f"an id from history, `last`, or a replay file ({GAME_SUFFIXES})"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(
            allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options
        )

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)}\nTry `{self.prog} --help`.\n")


def parse_arguments(argv: Sequence[str]) -> argparse.Namespace:
    parser = _build_parser()
    args = parser.parse_args(argv)
    may_be_typed = args.command in ("train", "journey") and argv[0].startswith(_TYPING)
    if args.command not in (None, "generate", *argv[:1]) and not may_be_typed:
        parser.error(f"{argv[0]} can't come before {args.command}.")
    if args.command == "import":
        args.command = "import_"
    return args


def _build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="minesweeper",
        usage="minesweeper [--plain] [BOARD]\n       minesweeper COMMAND ...",
        description="Minesweeper for the terminal. With no command, it plays.",
        epilog=_EXAMPLES,
    )
    parser.add_argument("--version", action="version", version=f"minesweeper {__version__}")
    parser.add_argument("--resume", action="store_true", help="carry on an unfinished game")
    _add_typing(parser)
    _add_board(parser)
    commands = parser.add_subparsers(
        dest="command", title="commands", metavar="COMMAND", prog="minesweeper"
    )

    def command(name: str, summary: str, *, json: bool = True) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if json:
            added.add_argument("--json", action="store_true", help="print one JSON object a line")
        return added

    generate = command("generate", "print boards")
    generate.add_argument("--first", metavar="SQUARE", help="the first dig (default: the centre)")
    generate.add_argument("--count", type=int, default=1, metavar="N", help="how many boards")
    generate.add_argument("--stage", type=int, metavar="N", help="a stage of the journey")
    _add_board(generate, default=argparse.SUPPRESS)
    analyze = command("analyze", "print the odds and a hint for positions")
    analyze.add_argument("files", nargs="+", metavar="FILE", help="a position; - is standard input")
    analyze.add_argument("--mines", type=int, metavar="N", help="the mine total")
    review = command("review", "grade each move of a game, and show where the time went")
    review.add_argument("games", nargs="+", metavar="GAME", help=f"{_GAME}; or a folder of them")
    replay = command("replay", "watch a game", json=False)
    replay.add_argument("game", metavar="GAME", help=_GAME)
    export = command("export", "write a game to a file", json=False)
    export.add_argument("game", metavar="GAME", help=_GAME)
    export.add_argument("file", metavar="FILE", help=f"ending in {EXPORT_SUFFIXES}")
    export.add_argument("--force", action="store_true", help="replace the file if it exists")
    history = command("history", "list your games", json=False).add_mutually_exclusive_group()
    history.add_argument("--json", action="store_true", help="print one JSON object a line")
    history.add_argument("--csv", action="store_true", help="print CSV")
    command("stats", "print your statistics")
    progress = command("progress", "show whether you are getting better, and what costs most")
    progress.add_argument("--level", metavar="NAME", help="default: the one played most lately")
    progress.add_argument("--variant", metavar="NAME", help="with --level, default: none")
    progress.add_argument("--player", metavar="NAME", help="a player of imported games")
    train = command("train", "do today's training: five minutes of puzzles")
    train.add_argument("--date", metavar="DATE", help="the five puzzles of another date")
    _add_typing(train, default=argparse.SUPPRESS)
    journey = command("journey", "open the map of lessons and stages")
    journey.add_argument("--stage", type=int, metavar="N", help="play that stage")
    _add_typing(journey, default=argparse.SUPPRESS)
    importing = command("import", "add replays from other programs to your history")
    importing.add_argument("paths", nargs="+", metavar="PATH", help="a replay, or a folder of them")
    return parser


def _add_typing(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    option = partial(parser.add_argument_group("the typed game").add_argument, default=default)
    option("--plain", action="store_true", help="type moves; it only appends lines")
    option("--coords", choices=["letters", "numbers"], help="B3, or row,col from 0")
    option("--brief", action="store_true", help="say what changed, not the board")


def _add_board(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    """Add the options for a board. A `default` of `SUPPRESS` keeps those given before a command."""
    group = parser.add_argument_group("BOARD")

    def option(flag: str, summary: str, **how: Any) -> None:
        group.add_argument(flag, help=summary, default=default, **how)

    option("--level", "small, medium, large, intermediate or expert", metavar="NAME")
    option("--rows", "a custom board: 4 to 255 rows,", type=int, metavar="R")
    option("--cols", "4 to 255 columns,", type=int, metavar="C")
    option("--mines", "and 1 mine up to all but nine squares", type=int, metavar="M")
    option(
        "--board",
        "a board file, a replay, a shared message, a code or a link",
        metavar="FILE_OR_CODE",
    )
    option(
        "--daily",
        "the board of a date, today's by default",
        nargs="?",
        const="today",
        metavar="DATE",
    )
    option("--variant", f"other neighbours: {listed(VARIANTS, 'or')}", metavar="NAME")
    option("--seed", "the same seed and first dig give the same board", type=int, metavar="N")
    option("--fair", "a forced guess is never a mine: only a mistake loses", action="store_true")
    option("--no-guess", "a board that logic alone can clear", action="store_true")
    option(
        "--logic",
        "how hard that logic is; implies --no-guess, which alone means normal",
        choices=["easy", "normal", "hard"],
        type=str.lower,
    )
