"""What the game screen's header, cover and footer say."""

from collections.abc import Callable
from typing import NamedTuple

from minesweeper_tui.coach.review.progress import how_far
from minesweeper_tui.engine.board import Status
from minesweeper_tui.engine.wording import clock_face
from minesweeper_tui.game.assists import why_no_help
from minesweeper_tui.game.captions import dealing_name, title_of
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.journey import stage_of
from minesweeper_tui.styled import Tone, joined, styled
from minesweeper_tui.tui.input.keymap import Keymap
from minesweeper_tui.tui.kit.footer import Shortcut, click_switch
from minesweeper_tui.tui.kit.header import Heading, counters
from minesweeper_tui.tui.look import Look
from minesweeper_tui.tui.play.face import Mood, face

_STEPS = ("left", "down", "up", "right")


class GameStatus(NamedTuple):
    """What the header shows. It is far quicker to compare than to draw."""

    titles: tuple[str, ...]
    mines: int
    left: int
    clock: str
    mood: Mood

    @classmethod
    def of(cls, game: Game, *, hide_clock: bool, pressing: bool = False) -> "GameStatus":
        board, kind = game.board, dealing_name(game.setup.dealing)
        kind = f"{board.level.variant or ''} {kind}".strip()
        facts = {"assisted": game.assisted, "not saved": bool(game.game_store.trouble)}
        states = [state for state in facts if facts[state]]
        titles = [[title_of(game), *states], [kind, *states], states[-1:], [""]]
        return cls(
            tuple(", ".join(filter(None, parts)) for parts in titles),
            board.level.mines,
            board.mines_left,
            "" if hide_clock and not board.over else clock_face(game.ms),
            _mood(game, pressing=pressing),
        )

    def heading(self, rows: int, look: Look) -> Heading:
        digits = len(str(self.mines))
        flags = self.mines - self.left  # A win flags the rest.
        counts = {
            "Mines": self.mines,
            "Flags": f"{flags:<{digits}}",
            "Left": f"{self.left:<{digits}}",
        }
        clock = styled(self.clock, Tone.STRONG, "pause")
        right = [joined([styled(title, Tone.QUIET), clock], "  ") for title in self.titles]
        narrow = counters(counts, " ")
        return Heading([counters(counts), narrow], face(self.mood, rows, look), right)


def _mood(game: Game, *, pressing: bool) -> Mood:
    if game.board.over:
        return Mood.WON if game.board.status is Status.WON else Mood.LOST
    if game.paused:
        return Mood.PAUSED
    return Mood.PRESSING if pressing else Mood.PLAYING


def cover(game: Game, keymap: Keymap, *, just_resumed: bool) -> list[str]:
    """Give the lines that stand in place of a paused board."""
    key = keymap.key("pause") or keymap.key("dig")
    return [
        "Paused",
        f"{'Your last game is' if just_resumed else 'The board is'} {how_far(game.board)}.",
        "",
        f"Press {key}, or click, to go on." if key else "Click to go on.",
    ]


def at_rest(game: Game, keymap: Keymap, introduction: str) -> str:
    """Give the words under the board when there is no news: how to start, or a stage's task."""
    if game.begun:
        return stage_of(game.setup.stage).task if game.setup.stage else ""
    steps = [keymap.key(step) for step in _STEPS]
    moving = "Arrows move." if steps == list(_STEPS) else f"Move with {' '.join(steps)}."
    return f"{introduction or moving} {why_no_help(game.board) or ''}".strip()


def with_key(keymap: Keymap, fact: str, action: str, purpose: str) -> str:
    """Write `The game is paused: press p first.`, or only the fact if the action has no key."""
    key = keymap.key(action)
    return f"{fact}: press {key} {purpose}." if key else f"{fact}."


def shortcuts(game: Game, item: Callable[..., Shortcut], *, clicks_flag: bool) -> list[Shortcut]:
    """List the footer's keys. They are fixed in play, so that none moves from under the mouse."""
    always = [item("new", rank=2), item("menu"), item("help", rank=1), item("quit", rank=7)]
    if game.paused:
        return [item("pause", "go on"), *always]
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
