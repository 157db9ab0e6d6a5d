"""What the game screen's header, cover and footer say."""

from collections.abc import Callable

from minesweeper_tui.engine.wording import clock_face, exact_time
from minesweeper_tui.game.assists import why_no_help
from minesweeper_tui.game.captions import dealing_name, title_of
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui.input.keymap import Keymap
from minesweeper_tui.tui.widgets.bars import Heading, Shortcut

_STEPS = ("left", "down", "up", "right")


def heading(game: Game, hide_clock: bool) -> Heading:
    dealing, assisted = game.setup.dealing, game.assisted
    titles = [
        title_of(game) + ", assisted" * assisted,
        ", ".join([dealing_name(dealing)] * dealing.no_guess + ["assisted"] * assisted),
        "NG" * dealing.no_guess + "+A" * assisted,
    ]
    clock = "" if hide_clock and not game.board.over else clock_face(game.ms)
    board = game.board
    flags = board.level.mines - board.mines_left  # A win flags the rest.
    counters = [("Mines", board.level.mines), ("Flags", flags), ("Left", board.mines_left)]
    return Heading(titles, counters, clock)


def cover(game: Game, keymap: Keymap, just_resumed: bool) -> list[str]:
    """In place of a paused board."""
    level = game.board.level
    cleared = 100 * len(game.board.opened) // (level.area - level.mines)
    return [
        "Paused",
        f"{'Your last game is' if just_resumed else 'The board is'} {cleared}% open.",
        "",
        f"Press {keymap.key('pause')}, or click, to go on.",
    ]


def before_the_first_dig(game: Game, keymap: Keymap) -> str:
    if game.begun:
        return ""
    steps = [keymap.key(step) for step in _STEPS]
    moving = "Arrows move." if steps == list(_STEPS) else f"Move with {' '.join(steps)}."
    theirs = game.setup.ms_to_beat
    lead = moving if theirs is None else f"The time to beat is {exact_time(theirs)}."
    return f"{lead} {why_no_help(game.board) or ''}".strip()


def shortcuts(game: Game, item: Callable[..., Shortcut], switch: Shortcut) -> list[Shortcut]:
    """They stay the same all through a game, so that nothing moves from under the mouse."""
    always = [item("new", rank=6), item("menu"), item("help", rank=1), item("quit", rank=3)]
    if game.paused:
        return [item("pause", "go on"), *always]
    if game.board.over:
        undo = [item("undo", rank=7)] if game.can_undo else []
        return [item("review", rank=1), item("share", rank=7), *undo, *always]
    return [
        switch,
        item("dig")._replace(action=""),
        item("flag", rank=2)._replace(action="switch"),
        item("hint", rank=4),
        item("odds", rank=5),
        item("undo", rank=5),
        item("pause", rank=9),
        *always,
    ]
