"""The modal for a win or a loss. It is under the board, so that no square is covered."""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from minesweeper_tui.coach.page import Page
from minesweeper_tui.game import captions
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.level_menu import LevelMenu
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.outcome import standing
from minesweeper_tui.tui import background
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.input.keymap import Actions
from minesweeper_tui.tui.look import cached_style
from minesweeper_tui.tui.play.ending import GameEnding
from minesweeper_tui.tui.play.header import GameHeader
from minesweeper_tui.tui.play.sheet import Line, Piece, Sheet, width_of
from minesweeper_tui.tui.screens.base import BaseScreen

_LABELS = {
    "new": ("Play again", "Again"),
    "fair": ("Play a fair game", "Fair"),
    "hint": ("Show me why", "Why"),
    "review": ("Review", "Review"),
    "undo": ("Undo", "Undo"),
    "share": ("Share", "Share"),
    "menu": ("Menu", "Menu"),
    "quit": ("Quit", "Quit"),
}
_TEXT_ROWS = 3
_WIDEST_TEXT = 96
_PANS = {"jump_up": "up", "jump_down": "down", "jump_left": "left", "jump_right": "right"}
_PANS |= {"top_edge": "up", "bottom_edge": "down", "left_edge": "left", "right_edge": "right"}


class ResultModal(BaseScreen[Setup | Game], ModalScreen[Setup | Game]):
    """The menu and the review open over it, so that Esc comes back here."""

    DEFAULT_CSS = "ResultModal { background: transparent !important; Sheet { dock: bottom; } }"

    def __init__(
        self,
        ending: GameEnding,
        view: BoardView,
        header: GameHeader,
        levels: LevelMenu,
        undo: Callable[[], str | None],
    ) -> None:
        """`undo` returns its reason to refuse."""
        super().__init__()
        app = self.base_app
        self._ending, self._view, self._header = ending, view, header
        self._game, self._levels, self._undo = ending.game, levels, undo
        self._standing = standing(self._game, app.game_store, app.clock.now())
        self._sheet = Sheet()
        self._words: list[Line] = []
        self._rows = self._chosen = 0
        self._answer = ""

    @property
    def stage(self) -> object:
        return self._answer

    def compose(self) -> ComposeResult:
        self._show()
        yield self._sheet

    def on_mount(self) -> None:
        self._view.reveal(Page("", played=self._game.last_move and self._game.last_move.square))
        figures = self.base_app.settings.expert_figures
        study = partial(self._ending.study, self._show, with_rating=figures)
        background.start(self, "study", study)

    def on_resize(self) -> None:
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    # What the player does

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseMove):
            self._point_at(self.action_at(event.x, event.y))
        if not (isinstance(event, events.MouseEvent) and self._view.scroll_by_mouse(event)):
            await super().handle_input(event)
        return True

    def action_for(self, event: events.Key) -> str | None:
        keymap = self.base_app.keymap
        if keymap.makes_a_move(event) and event.key != "enter":
            return None  # The player may not have seen yet that the game is over.
        return keymap.in_menu(event)

    def action_at(self, x: int, y: int) -> str | None:
        top = self.app.size.height - self._rows
        return self._sheet.action_at(x, y - top) or self._header.action_at(x, y)

    def actions(self) -> Actions:
        pans = self._view.pan_actions()
        return {
            **super().actions(),
            **{action: pans[f"pan_{way}"] for action, way in _PANS.items()},
            **dict.fromkeys(("left", "up", "previous_number"), partial(self._step, -1)),
            **dict.fromkeys(("right", "down", "next_number"), partial(self._step, 1)),
            "choose": lambda: self.perform(self._choices()[self._chosen]),
            "new": lambda: self.close(self._levels.again(self._game)),
            "fair": self._play_fair,
            "menu": self._menu,
            "review": self._review,
            "hint": partial(self._review, summary=False),
            "undo": self._try_undo,
            "share": self._share,
        }

    async def perform(self, action: str) -> bool:
        if action not in ("undo", "choose"):
            self._game.forget_request()
            self._tell("")
        return await super().perform(action)

    def other_keys(self) -> dict[str, str]:
        key, actions = self.base_app.keymap.key, (*self._choices(), "review", "share", "quit")
        return {key(action): _LABELS[action][0] for action in actions if key(action)}

    def _choices(self) -> list[str]:
        if not self._ending.lost:
            return ["new", "review", "share", "menu"]
        if self._ending.verdict.bad_luck:
            return ["new", "fair", "hint", "menu"]
        return ["new", "hint", "undo" if self._game.can_undo else "review", "menu"]

    def _step(self, way: int) -> None:
        self._chosen = (self._chosen + way) % len(self._choices())
        self._show_buttons()

    def _point_at(self, action: str | None) -> None:
        if action in (choices := self._choices()):
            self._chosen = choices.index(action)
            self._show_buttons()

    def _play_fair(self) -> None:
        if self._ending.lost:
            self.close(self._levels.fair_again(self._game))

    def _try_undo(self) -> None:
        if refusal := self._undo():
            self._tell(refusal)
        else:
            self.close()

    def _menu(self) -> None:
        from minesweeper_tui.tui.play.menu.screen import LevelModal

        self.open(LevelModal(self._levels), self.pass_on)

    def _review(self, *, summary: bool = True) -> None:
        from minesweeper_tui.tui.review.screen import ReviewScreen

        self.open(ReviewScreen(self._game.record, summary=summary), self.pass_on)

    def _share(self) -> None:
        from minesweeper_tui.tui.screens.share import ShareModal

        self.open(ShareModal(self._game.record))

    def _tell(self, answer: str) -> None:
        if answer != self._answer:
            self._answer = answer
            self._show()

    # What it shows

    def _show(self) -> None:
        if self.too_small:
            return
        self._view.show_page(Page("", safe=self._ending.verdict.passed_over))
        width = min(self.app.size.width, _WIDEST_TEXT)
        wanted = _TEXT_ROWS + (width < 80)
        # What the result means is never dropped, even if it has to cover some of the board.
        meaning = [sentence for paragraph in self._paragraphs()[:2] for sentence in paragraph]
        needed = len(_flowed(meaning, width))
        wanted = max(wanted, needed)
        least = 1 + max(needed, 1 + self._view.grid.view.scale.spare_rows)
        room = max(least, self._view.make_room(wanted + 1))
        # The buttons keep their row while the coach's words are still coming.
        rows = min(wanted + (room > wanted + 3), room - 1)
        words = _packed(self._paragraphs(), width, rows)
        lines: list[Line] = [()] * (room > rows + 1) + [[Piece(line)] for line in words]
        self._words = lines + [()] * (rows - len(words))
        self._sheet.styles.height = self._rows = room
        self._show_buttons()

    def _show_buttons(self) -> None:
        buttons = self._buttons(short=False)
        if width_of(buttons) > self.app.size.width:
            buttons = self._buttons(short=True)
        self._sheet.show([*self._words, buttons])

    def _paragraphs(self) -> list[list[Segment]]:
        """Of sentences, the most important first."""
        app, ending, game = self.base_app, self._ending, self._game
        palette = app.look.palette

        def say(colour: str, *sentences: str, bold: bool = False) -> list[Segment]:
            style = cached_style(colour, palette.background, bold=bold)
            return [Segment(sentence, style) for sentence in sentences if sentence]

        if self._answer:
            return [say(palette.text, self._answer)]
        mood = palette.bad if ending.lost else palette.good
        headline = say(mood, captions.headline(game), bold=True)
        best = game.new_best
        news = say(palette.gold if best else palette.text, self._standing, bold=best)
        figures = f"{game.score}." if app.settings.expert_figures else ""
        return [
            headline + news,
            say(palette.text, ending.verdict.sentence),
            say(palette.text, figures, captions.forced_guesses(game)),
            say(palette.muted, ending.assessment, ending.rating),
        ]

    def _buttons(self, *, short: bool) -> Line:
        look, keymap = self.base_app.look, self.base_app.keymap
        palette = look.palette
        gap = Segment(" " if short else "  ", cached_style(palette.text, palette.background))
        line = []
        for place, action in enumerate(self._choices()):
            key = "" if short and len(keymap.key(action)) > 1 else keymap.key(action)
            words = f"{key} {_LABELS[action][short]}".strip()
            style = look.cursor_style() if place == self._chosen else cached_style(*palette.tile)
            button = Segment(f" {words} " if palette.fixed else f"[{words}]", style)
            line += [Piece([gap]), Piece([button], action)]
        return line[1:]


def _packed(paragraphs: Sequence[Sequence[Segment]], width: int, rows: int) -> list[list[Segment]]:
    """Each paragraph starts a line if there are rows for that. Otherwise they run together."""
    lines = [line for sentences in paragraphs for line in _flowed(sentences, width)]
    if len(lines) <= rows:
        return lines
    kept: list[Segment] = []
    for sentence in (sentence for sentences in paragraphs for sentence in sentences):
        if not kept or len(_flowed([*kept, sentence], width)) <= rows:
            kept.append(sentence)
    return _flowed(kept, width)[:rows]


def _flowed(sentences: Sequence[Segment], width: int) -> list[list[Segment]]:
    """A sentence is broken only if it is longer than a line."""
    lines: list[list[Segment]] = []
    for text, style, _ in sentences:
        if lines and Segment.get_line_length(lines[-1]) + 1 + len(text) <= width:
            lines[-1].append(Segment(f" {text}", style))
        else:
            lines += [[Segment(part, style)] for part in textwrap.wrap(text, width)]
    return lines
