"""`minesweeper train`: today's training, or a date's daily five as JSON."""

import json
from argparse import Namespace
from datetime import date

from minesweeper_tui.cli.board import read_day
from minesweeper_tui.cli.play import open_front_end
from minesweeper_tui.coach.hints.hint import hint
from minesweeper_tui.engine.picture import picture
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.starting import Training
from minesweeper_tui.learn.daily import daily_puzzle
from minesweeper_tui.learn.waiting import DAILY_PUZZLES


def run(args: Namespace) -> None:
    today = Clock().today()
    day = today if args.date is None else read_day(args.date, today)
    if args.json:
        _print_five(day)
    else:
        open_front_end(args, Training(day))


def _print_five(day: date) -> None:
    for slot in range(DAILY_PUZZLES):
        board = daily_puzzle(day, slot).board
        position = picture(board.faces(), board.level, len(board.flags))
        answer = hint(board.position)
        print(json.dumps({"position": position, "task": answer.kind, "pattern": answer.pattern}))
