"""The numbered level menu."""

import sys
from collections.abc import Callable
from datetime import date
from typing import TypeVar

from minesweeper_tui.console.terminal import ask, say, show
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LEVELS, Level
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.game.captions import RULES
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup, read_level, read_side

T = TypeVar("T")


def choose(
    menu: LevelMenu,
    last: Level,
    today: date,
    train: Callable[[], Setup | None],
    *,
    may_go_back: bool,
) -> Setup | None:
    """Ask what to play. Return None if the player goes back to the game."""
    numbered = {str(number): entry.id for number, entry in enumerate(menu.entries(today), 1)}
    others = f"train, a share code, {'back, ' if may_go_back else ''}or quit"
    _show_menu(menu, today)
    while True:
        typed = ask(f"Level (1-{len(numbered)}, or Enter for {last.name.capitalize()}): ")
        answer = typed.lower()
        entry = numbered.get(answer, answer)
        if entry in LEVELS or entry in ("", "custom"):
            return menu.choose(_custom_level() if entry == "custom" else LEVELS.get(entry, last))
        if entry == "daily":
            return Setup.of_day(today)
        if entry == "back" and may_go_back:
            return None
        if entry == "kind":
            menu.turn_kind()
            label, meaning = menu.kind
            say(f"Boards are now {label}: {meaning}. Type {answer} for the next kind.")
        elif entry in ("t", "train"):
            if daily := train():
                return daily
            _show_menu(menu, today)
        elif entry in ("help", "?"):
            say(f"{RULES} The lessons are in the full-screen game.")
            _show_menu(menu, today)
        elif given := _pasted_board(typed, f"Type 1 to {len(numbered)}, {others}."):
            return given


def _pasted_board(text: str, advice: str) -> Setup | None:
    from minesweeper_tui.formats.given import awaits_more, is_paste, read_paste

    # A chat window may have broken the message into lines.
    while awaits_more(text) and not text.endswith("\n\n"):
        text += "\n" + ask("The rest, or Enter twice: ")
    try:
        if is_paste(text):
            given = read_paste(text)
            if given.note:
                print(given.note, file=sys.stderr)
            return Setup.of(given.board, given.rival, fair=given.fair)
        say(f"{quoted(text)} is not on the menu. {advice}")
    except BadInput as error:
        say(str(error))
    return None


def _show_menu(menu: LevelMenu, today: date) -> None:
    show("Choose a level:")
    for number, entry in enumerate(menu.entries(today), 1):
        show(f"  {number} {entry.label:<18} {entry.note:<17}{entry.best}".rstrip())
    show(f"  t {'Training':<18} five minutes of puzzles")


def _custom_level() -> Level:
    rows = _until_right("Rows: ", lambda text: read_side("Rows", text))
    cols = _until_right("Columns: ", lambda text: read_side("Columns", text))
    return _until_right("Mines: ", lambda text: read_level(str(rows), str(cols), text))


def _until_right(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(ask(prompt))
        except BadInput as error:
            say(str(error))
