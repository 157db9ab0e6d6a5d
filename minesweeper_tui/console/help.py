"""What `help` prints."""

from minesweeper_tui.console.notation import Notation
from minesweeper_tui.console.terminal import say, show
from minesweeper_tui.game.captions import ASSISTED_MEANS, FIGURES_EXPLAINED, RULES


def show_help(notation: Notation) -> None:
    square = notation.example
    commands = {
        square: "dig a square; on a number with its flags in place, dig around it",
        f"f {square}": "put a flag on a square, or take it off",
        f"? {square}": "the same for a question mark",
        f"look {square}": "say a square and its neighbours in words",
        "look row 3": "say a row in words",
        "numbers": "say the numbers that still touch a hidden square",
        "board": "show the board",
        "hint": "a hint, and a little more each time",
        "odds": f"each square's chance of a mine; odds {square} for just one",
        "undo": "take back a move, even a fatal one",
        "pause": "stop the clock",
        "new, menu": "a new game of this size; another level",
        "quit": "leave; --plain --resume carries on later",
    }
    say(RULES)
    for command, meaning in commands.items():
        show(f"  {command:<10} {meaning}")
    say("# hidden, F flag, . empty, * mine, X the mine that went off, - a wrong flag.")
    say(f"Hints, odds and undo make a game assisted: {ASSISTED_MEANS}.")
    say(FIGURES_EXPLAINED)
    say("Start with --brief to hear only what changes, or --coords numbers to type row,col.")
