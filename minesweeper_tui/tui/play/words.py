"""What the game screen's header, cover and footer say."""

from collections.abc import Callable

from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.wording import clock_face
from minesweeper_tui.game.assists import why_no_help
from minesweeper_tui.game.captions import dealing_name, title_of
from minesweeper_tui.game.game import Game
from minesweeper_tui.tui.input.keymap import Keymap
from minesweeper_tui.tui.play.header import Mood
from minesweeper_tui.tui.widgets.bars import Heading, Shortcut, click_switch

_STEPS = ("left", "down", "up", "right")


def heading(game: Game, *, hide_clock: bool, unsaved: bool) -> Heading:
    board, dealing = game.board, game.setup.dealing
    states = ["assisted"] * game.assisted + ["not saved"] * unsaved
    titles = [
        ", ".join([title_of(game), *states]),
        ", ".join(filter(None, [dealing_name(dealing), *states])),
        *states[-1:],
    ]
    mines = board.level.mines
    flags = mines - board.mines_left  # A win flags the rest.
    clock = "" if hide_clock and not board.over else clock_face(game.ms)
    return Heading(titles, [("Mines", mines), ("Flags", f"{flags:<{len(str(mines))}}")], clock)


def mood(game: Game, *, pressing: bool) -> Mood:
    if game.board.over:
        return Mood.WON if game.board.status is Status.WON else Mood.LOST
    if game.paused:
        return Mood.PAUSED
    return Mood.PRESSING if pressing else Mood.PLAYING


def cover(game: Game, keymap: Keymap, *, just_resumed: bool) -> list[str]:
    """In place of a paused board."""
    key = keymap.key("pause") or keymap.key("dig")
    return [
        "Paused",
        f"{'Your last game is' if just_resumed else 'The board is'} {how_far(game.board)}.",
        "",
        f"Press {key}, or click, to go on." if key else "Click to go on.",
    ]


def before_the_first_dig(game: Game, keymap: Keymap, introduction: str) -> str:
    if game.begun:
        return ""
    steps = [keymap.key(step) for step in _STEPS]
    moving = "Arrows move." if steps == list(_STEPS) else f"Move with {' '.join(steps)}."
    return f"{introduction or moving} {why_no_help(game.board) or ''}".strip()


def with_key(keymap: Keymap, fact: str, action: str, purpose: str) -> str:
    """`The game is over: press n for a new one.` With no such key, only the fact."""
    key = keymap.key(action)
    return f"{fact}: press {key} {purpose}." if key else f"{fact}."


def shortcuts(game: Game, item: Callable[..., Shortcut], *, clicks_flag: bool) -> list[Shortcut]:
    """They stay the same all through a game, so that nothing moves from under the mouse."""
    always = [item("new", rank=2), item("menu"), item("help", rank=1), item("quit", rank=7)]
    if game.paused:
        return [item("pause", "go on"), *always]
    if game.board.over:
        undo = [item("undo", rank=6)] if game.can_undo else []
        return [item("review", rank=1), item("share", rank=6), *undo, *always]
    return [
        click_switch(clicks_flag),
        item("dig")._replace(action=""),
        item("flag", rank=1)._replace(action="switch flag"),
        item("hint", rank=4),
        item("odds", rank=8),
        item("undo", rank=6),
        item("pause", rank=3),
        *always,
    ]
