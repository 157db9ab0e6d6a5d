"""The modal for a win or a loss. It shows the board itself, with what happened under it."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.race import Verdict
from minesweeper_tui.game import captions
from minesweeper_tui.game.captions import star_marks
from minesweeper_tui.game.journey import MOST_STARS, after, stage_of
from minesweeper_tui.history.outcome import standing
from minesweeper_tui.styled import Tone, joined, styled
from minesweeper_tui.tui import background, doors
from minesweeper_tui.tui.board.overlay import overlay_of
from minesweeper_tui.tui.board.view import BoardView
from minesweeper_tui.tui.doors import NextGame
from minesweeper_tui.tui.input.keymap import Actions, Where
from minesweeper_tui.tui.kit.header import Header
from minesweeper_tui.tui.kit.status import prose
from minesweeper_tui.tui.play.screen import GameScreen
from minesweeper_tui.tui.play.words import GameStatus
from minesweeper_tui.tui.screens.base import BaseScreen

if TYPE_CHECKING:
    from minesweeper_tui.tui.play.coaching import FatalMove

_LABELS = {
    "new": ("Play again", "Again"),
    "fair": ("Fair game", "Fair"),
    "hint": ("Show me why", "Why"),
    "review": ("Review", "Review"),
    "undo": ("Undo", "Undo"),
    "share": ("Share", "Share"),
    "menu": ("Menu", "Menu"),
    "quit": ("Quit", "Quit"),
}
_STAGE_LABELS = _LABELS | {
    "new": ("Try a fresh board", "Again"),
    "retry": ("Try for more stars", "Again"),
    "lesson": ("Map", "Map"),
}
_RACE_TONES = {Verdict.WON: Tone.GOOD, Verdict.LOST: Tone.BAD}
_ROWS_FOR_WORDS = 4
_FAIR_OFFER = "In a fair game, a forced guess is never a mine."
_PANS = {"jump_up": "up", "jump_down": "down", "jump_left": "left", "jump_right": "right"}
_PANS |= {"top_edge": "up", "bottom_edge": "down", "left_edge": "left", "right_edge": "right"}


class ResultModal(BaseScreen[NextGame], ModalScreen[NextGame]):
    """This covers a finished game. The menu and the review open over it, so Esc comes back here."""

    CAN_GO_BACK = False
    DEFAULT_CSS = "ResultModal { background: $background !important; }"

    def __init__(self, game_screen: GameScreen) -> None:
        super().__init__()
        self._under, self.game = game_screen, game_screen.game
        self.header = Header()
        self.view = BoardView(self.game.board, game_screen.view.cursor, above=self.header)
        self.view.has_footer = False
        self._races = self.game.races
        self._standing = standing(self.game, self.base_app.clock.now())
        self._fatal: FatalMove | None = None
        self._rating = self._answer = ""
        self._chosen = "new"

    @property
    def stage(self) -> object:
        return self._answer

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        best = self.game.rank == 1 or self.game.finishes_chapter
        self.view.take_over_from(self._under.view, best=best)
        self._show()
        self._reveal_the_last_move()
        background.start(self, "study", self._study)

    def on_resize(self) -> None:
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    async def _study(self) -> None:
        record = self.game.record
        if self.game.board.exploded:
            self._fatal = await doors.ask_coach(lambda coach: coach.fatal_move(record))
            self._show()
            self._reveal_the_last_move()  # The coach's words may have covered it.
        if self.base_app.settings.expert_figures:
            self._rating = await doors.ask_coach(lambda coach: coach.logic_needed(record))
            self._show()

    # What the player does

    async def handle_input(self, event: events.Event) -> bool:
        if isinstance(event, events.MouseMove):
            self._choose(self.action_at(event.x, event.y))
        if not (isinstance(event, events.MouseEvent) and self.view.scroll_by_mouse(event)):
            await super().handle_input(event)
        return True

    def action_for(self, event: events.Key) -> str | None:
        keymap = self.base_app.keymap
        if keymap.makes_a_move(event) and event.key != "enter":
            return None  # The player may not have seen yet that the game is over.
        retries = self.game.setup.stage and keymap.action(Where.REVIEW, event) == "retry"
        return "retry" if retries else keymap.in_menu(event)

    def actions(self) -> Actions:
        pans, levels, record = self.view.pan_actions(), self._under.levels, self.game.record
        actions: Actions = {
            **super().actions(),
            **{action: pans[f"pan_{way}"] for action, way in _PANS.items()},
            **dict.fromkeys(("left", "up", "previous_number"), partial(self._step, -1)),
            **dict.fromkeys(("right", "down", "next_number"), partial(self._step, 1)),
            "choose": lambda: self.perform(self._chosen),
            "new": self._go_on,
            "menu": self._open_menu,
            "back": self.close if self._under.CAN_GO_BACK else self._open_menu,
            "review": lambda: self.open(doors.review(record), self.pass_on),
            "hint": lambda: self.open(doors.review(record, moves=True), self.pass_on),
            "undo": self._try_undo,
            "share": lambda: self.open(doors.share(record)),
        }
        if stage := self.game.setup.stage:
            actions["retry"] = lambda: self.close(levels.stage(stage))
            actions["lesson"] = lambda: self.open(doors.journey(levels), self.pass_on)
        elif self.game.board.exploded:
            actions["fair"] = lambda: self.close(levels.fair_again(self.game))
        return actions

    async def perform(self, action: str) -> bool:
        if action not in ("undo", "choose"):
            self.game.forget_request()
            self._tell("")
        return await super().perform(action)

    def other_keys(self) -> dict[str, str]:
        key, actions = self.base_app.keymap.key, (*self._choices(), "quit")
        return {key(action): self._labels[action][0] for action in actions if key(action)}

    @property
    def _labels(self) -> dict[str, tuple[str, str]]:
        if not self.game.setup.stage:
            return _LABELS
        onward = "Next lesson" if self._next_lesson else "Next stage"
        return _STAGE_LABELS | ({"new": (onward, "Next")} if self.game.stars else {})

    @cached_property
    def _next_lesson(self) -> str:
        """The lesson that is still to do between a won stage and the next, if there is one."""
        stage = self.game.setup.stage
        lesson = stage_of(after(stage)).lesson if stage and self.game.stars else ""
        return "" if lesson and self.base_app.game_store.has_done_lesson(lesson) else lesson

    def _go_on(self) -> None:
        def play(went_on: bool | None = True) -> None:
            if went_on:
                self.close(self._under.levels.again(self.game))

        if self._next_lesson:
            self.open(doors.lesson(self._next_lesson, leads_on=True), play)
        else:
            play()

    def _choices(self) -> list[str]:
        if self.game.setup.stage:
            why = ["hint"] if self.game.board.exploded else []
            for_more = ["retry"] if 0 < self.game.stars < MOST_STARS else []
            return ["new", *why, *for_more, "review", "lesson", "menu"]
        if not self.game.board.exploded:
            return ["new", "review", "share", "menu"]
        way_on = "fair" if self._offers_fair_game else "undo"
        return ["new", "hint", "review", "share", way_on, "menu"]

    @property
    def _offers_fair_game(self) -> bool:
        return bool(self._fatal and self._fatal.bad_luck) and not self.game.setup.dealing.fair

    def _step(self, way: int) -> None:
        choices = self._choices()
        here = choices.index(self._chosen) if self._chosen in choices else 0
        self._choose(choices[(here + way) % len(choices)])

    def _choose(self, action: str | None) -> None:
        if action != self._chosen and action in self._choices():
            self._chosen = action
            self._show()

    def _open_menu(self) -> None:
        self.open(doors.menu(self._under.levels), self.pass_on)

    def _try_undo(self) -> None:
        if refusal := self._under.undo():
            self._tell(refusal)
        else:
            self.close()

    def _tell(self, answer: str) -> None:
        if answer != self._answer:
            self._answer = answer
            self._show()

    # What it shows

    def _show(self) -> None:
        view, app = self.view, self.base_app
        view.arrange_board()
        view.grid.show_overlay(overlay_of(self._marks(), None, None))
        # A board that scrolls anyway can give up some rows.
        rows = view.rows_for_words - 1 if view.rows_for_words > 0 else _ROWS_FOR_WORDS - 1
        words = self._words(rows)
        # The buttons keep their row when the words change, so none moves from under the mouse.
        spare = min(rows, _ROWS_FOR_WORDS) - len(prose(words, app.size.width, rows))
        view.say(words + "\n" * (1 + max(0, spare)) + self._buttons())
        status = GameStatus.of(self.game, hide_clock=False)
        self.header.show(status.heading(view.above_region.height, app.look), view.above_region)

    def _marks(self) -> Page:
        if self._fatal:
            return Page("", self._fatal.numbers, safe=self._fatal.passed_over)
        award = self.game.award
        return Page("", played=award.lucky.square if award and award.lucky else None)

    def _reveal_the_last_move(self) -> None:
        self.view.reveal(Page("", played=self.game.last_move and self.game.last_move.square))

    def _words(self, rows: int) -> Text:
        """Word the result for this many rows. Extras may be left out, but never what it means."""
        if self._answer:
            return styled(self._answer)
        meaning, extras = self._meaning(), self._extras()
        whole = [*meaning, *extras]
        layouts = (joined(whole, "\n"), joined(whole, " "), joined(meaning, " "))
        fitting = (
            words for words in layouts if len(prose(words, self.app.size.width, rows)) <= rows
        )
        return next(fitting, layouts[-1])

    def _meaning(self) -> list[Text]:
        game = self.game
        headline = styled(captions.headline(game), Tone.BAD if game.board.exploded else Tone.GOOD)
        counts = styled(self._standing, Tone.ACCENT if game.rank == 1 else Tone.TEXT)
        news = Text()
        if self._races and (verdict := self._races[-1].verdict):
            badge = styled(
                f" {captions.VERDICTS[verdict].upper()} ",
                _RACE_TONES.get(verdict, Tone.ACCENT),
                solid=True,
            )
            news = joined([badge, captions.race_times(game)], " ")
        why = [
            self._fatal.sentence if self._fatal else "",
            _FAIR_OFFER if self._offers_fair_game else "",
        ]
        stars = styled(star_marks(game.stars), Tone.WARM) if game.award else ""
        if game.finishes_chapter:
            news = styled(f" {captions.chapter_news(game)} ", Tone.GOOD, solid=True)
        return [joined([headline, stars, counts], " "), news, joined(why, " ")]

    def _extras(self) -> list[Text]:
        game = self.game
        figures = captions.figures(game) if self.base_app.settings.expert_figures else ""
        extras = joined([captions.forced_guesses(game), figures, self._rating], " ")
        return [styled(extras, Tone.QUIET)]

    def _buttons(self) -> Text:
        """Draw the buttons. Until they fit, their words get shorter, and then their keys go."""
        key, fixed = self.base_app.keymap.key, self.base_app.look.palette.fixed
        for length, keyed in ((0, True), (1, True), (1, False)):
            buttons = []
            for action in self._choices():
                label = self._labels[action][length]
                words = f"{key(action)} {label}".strip() if keyed else label
                framed = words if not keyed else f" {words} " if fixed else f"[{words}]"
                tone = Tone.CHOSEN if action == self._chosen else Tone.BUTTON
                buttons.append(styled(framed, tone, action))
            if (line := joined(buttons, " ")).cell_len <= self.app.size.width - 2:
                break
        return line
