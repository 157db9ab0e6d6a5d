"""What the game screen's header, status line and footer say."""

from collections.abc import Callable

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.wording import clock_face
from minesweeper_tui.game.captions import title_of
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui.input.keymap import Keymap
from minesweeper_tui.tui.widgets.bars import Heading, Shortcut, counters_of

_STEPS = ("left", "down", "up", "right")


def heading(game: Game, hide_clock: bool) -> Heading:
    no_guess, assisted = game.setup.dealing.no_guess, game.assisted
    titles = [
        title_of(game) + ", assisted" * assisted,
        ", ".join(["no-guess"] * no_guess + ["assisted"] * assisted),
        "NG" * no_guess + "+A" * assisted,
    ]
    clock = "" if hide_clock and not game.board.over else clock_face(game.ms)
    return Heading(titles, counters_of(game.board), clock)


def paused(game: Game, keymap: Keymap, just_resumed: bool) -> Page:
    back = "Resumed your unfinished game. " if just_resumed else ""
    return Page(f"{back}Paused: press {keymap.key('pause')} to go on.")


def shortcuts(
    game: Game, item: Callable[..., Shortcut], switch: Shortcut, keymap: Keymap
) -> list[Shortcut]:
    always = [item("new", rank=2), item("menu", rank=1), item("help"), item("quit", rank=3)]
    if game.paused:
        return [item("pause", "go on"), *always]
    if game.board.over:
        undo = [item("undo", rank=4)] if game.can_undo else []
        return [item("review", rank=1), item("share", rank=4), *undo, *always]
    steps = [keymap.key(step) for step in _STEPS]
    move_keys = "arrows" if steps == list(_STEPS) else " ".join(steps)
    # The two sets are equally wide, so that nothing else moves from under the mouse.
    basics, aids = (8, 5) if game.begun else (5, 8)
    return [
        switch,
        Shortcut("", move_keys, "move", 10 if game.begun else basics),
        item("dig", rank=basics)._replace(action=""),
        item("flag", rank=4)._replace(action="switch"),
        item("hint", rank=aids),
        item("odds", rank=aids),
        item("undo", rank=aids),
        item("pause", rank=9),
        *always,
    ]
