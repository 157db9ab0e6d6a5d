"""The numbered level menu."""

import sys
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import TypeVar

from minesweeper_tui.console.terminal import ask, say, show
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import LEVELS, Level
from minesweeper_tui.engine.variants import neighbourhood_of
from minesweeper_tui.engine.wording import quoted
from minesweeper_tui.game.captions import rules
from minesweeper_tui.game.level_menu import ORDINARY_LABEL, LevelMenu
from minesweeper_tui.game.setup import Setup, read_level, read_side

T = TypeVar("T")
Doors = Mapping[str, Callable[[], Setup | None]]
"""These lead to training and the journey, and may come back with a game."""


def choose(menu: LevelMenu, now: datetime, doors: Doors, *, may_go_back: bool) -> Setup | None:
    """Ask what to play. Return None if the player goes back to the game."""
    numbered = {str(number): entry.id for number, entry in enumerate(menu.entries(now), 1)}
    others = f"train, journey, a share code, {'back, ' if may_go_back else ''}or quit"
    _show_menu(menu, now)
    while True:
        last = menu.last_level()
        typed = ask(f"Level (1-{len(numbered)}, or Enter for {last.title}): ")
        answer = typed.lower()
        entry = numbered.get(answer, answer)
        if entry in LEVELS or entry in ("", "custom"):
            level = LEVELS[entry].with_variant(menu.variant) if entry in LEVELS else last
            return menu.choose(_custom_level(menu.variant) if entry == "custom" else level)
        if entry == "daily":
            return Setup.of_day(now.date())
        if entry == "back" and may_go_back:
            return None
        if entry in ("kind", "variant"):
            say(f"{_turned(menu, entry)} Type {answer} for the next {entry}.")
        elif door := doors.get({"t": "train", "j": "journey"}.get(entry, entry)):
            if chosen := door():
                return chosen
            _show_menu(menu, now)
        elif entry in ("help", "?"):
            say(f"{rules(menu.variant)} The lessons are in the full-screen game.")
            _show_menu(menu, now)
        elif given := _pasted_board(typed, f"Type 1 to {len(numbered)}, {others}."):
            return given


def _turned(menu: LevelMenu, entry: str) -> str:
    """Go on to the next kind of board or the next variant, and say what it is."""
    if entry == "kind":
        menu.turn_kind()
        return f"Boards are now {menu.kind.label}: {menu.kind.meaning}."
    menu.choose_variant(menu.variants.index(menu.variant) + 1)
    rule = neighbourhood_of(menu.variant).rule
    return f"The variant is now {menu.variant or ORDINARY_LABEL}. {rule}"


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


def _show_menu(menu: LevelMenu, now: datetime) -> None:
    show("Choose a level:")
    for number, entry in enumerate(menu.entries(now), 1):
        show(f"  {number} {entry.label:<18} {entry.note:<17}{entry.best}".rstrip())
    show(f"  t {'Training':<18} five minutes of puzzles")
    show(f"  j {'Journey':<18} {menu.journey_note}")


def _custom_level(variant: str | None) -> Level:
    rows = _until_right("Rows: ", lambda text: read_side("Rows", text, variant))
    cols = _until_right("Columns: ", lambda text: read_side("Columns", text, variant))
    return _until_right("Mines: ", lambda text: read_level(str(rows), str(cols), text, variant))


def _until_right(prompt: str, read: Callable[[str], T]) -> T:
    while True:
        try:
            return read(ask(prompt))
        except BadInput as error:
            say(str(error))
