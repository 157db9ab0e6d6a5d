"""What the game screen's header, status line and footer say."""

from collections.abc import Callable

from minesweeper_tui.play.captions import title_of
from minesweeper_tui.play.clock import clock_face
from minesweeper_tui.play.game import Game
from minesweeper_tui.play.pages import Page
from minesweeper_tui.tui.keymap import Keymap
from minesweeper_tui.tui.widgets.footer import Shortcut
from minesweeper_tui.tui.widgets.header import Heading, counters_of


def heading(game: Game, hide_clock: bool) -> Heading:
    no_guess, assisted = game.setup.no_guess, game.assisted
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


def shortcuts(game: Game, item: Callable[..., Shortcut], switch: Shortcut) -> list[Shortcut]:
    always = [item("new", rank=2), item("menu", rank=1), item("help"), item("quit", rank=3)]
    if game.paused:
        return [item("pause", "go on"), *always]
    if game.board.over:
        undo = [item("undo", rank=4)] if game.can_undo else []
        return [item("review", rank=1), item("share", rank=4), *undo, *always]
    # Once a game is assisted, the other aids matter more than a reminder of how to dig.
    basics, aids = (8, 5) if game.assisted else (4, 7)
    return [
        switch,
        item("dig", rank=basics),
        item("flag", rank=basics),
        item("hint", rank=5),
        item("odds", rank=aids),
        item("undo", rank=aids),
        item("pause", rank=6),
        *always,
    ]
