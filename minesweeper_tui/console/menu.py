"""The numbered level menu."""

from collections.abc import Callable
from datetime import date
from typing import TypeVar

from minesweeper_tui.console.terminal import ask, say, show
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LEVELS, Level
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.game.captions import RULES
from minesweeper_tui.game.setup import Setup, read_level, read_side
from minesweeper_tui.game.starting import LevelMenu

T = TypeVar("T")


def choose(menu: LevelMenu, last: Level, today: date, *, may_go_back: bool) -> Setup | None:
    """None to go back to the game."""
    numbered = {str(number): entry.id for number, entry in enumerate(menu.entries(), 1)}
    others = "a share code, back, or quit" if may_go_back else "a share code, or quit"
    _show_menu(menu)
    while True:
        answer = ask(f"Level (1-{len(numbered)}, or Enter for {last.name.capitalize()}): ").lower()
        entry = numbered.get(answer, answer)
        if entry in LEVELS or entry in ("", "custom"):
            return menu.setup(_custom_level() if entry == "custom" else LEVELS.get(entry, last))
        if entry == "daily":
            return Setup.of_day(today)
        if entry == "back" and may_go_back:
            return None
        if entry == "no-guess":
            say(f"No-guess boards are {'on' if menu.switch_dealing().no_guess else 'off'}.")
        elif entry in ("help", "?"):
            say(f"{RULES} The lessons are in the full-screen game.")
            _show_menu(menu)
        elif given := _board_of_code(answer, f"Type 1 to {len(numbered)}, {others}."):
            return given


def _board_of_code(answer: str, advice: str) -> Setup | None:
    from minesweeper_tui.formats.boards.codes import is_code
    from minesweeper_tui.formats.files import read_code

    try:
        if is_code(answer):
            return Setup.of(read_code(answer))
        say(f"{quoted(answer)} is not on the menu. {advice}")
    except BadInput as error:
        say(str(error))
    return None


def _show_menu(menu: LevelMenu) -> None:
    show("Choose a level:")
    for number, entry in enumerate(menu.entries(), 1):
        show(f"  {number} {entry.label:<13} {entry.note}")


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
