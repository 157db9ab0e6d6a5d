"""One game of the typed front end: a command in, and what changed out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.page import Reader, Told
from minesweeper_tui.console import terminal, words
from minesweeper_tui.console.looking import bounds, look, show_board, square_on
from minesweeper_tui.console.notation import Notation
from minesweeper_tui.console.odds import odds_map
from minesweeper_tui.console.terminal import patiently, say, show
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.move import IllegalMove, Move, Reason
from minesweeper_tui.engine.record import ASSISTS, EventKind
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import clock_face
from minesweeper_tui.game import captions
from minesweeper_tui.game.assists import ASSISTED_MEANS, request
from minesweeper_tui.game.captions import FIGURES_EXPLAINED, rules
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game import Game
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.journey import MOST_STARS, stage_of
from minesweeper_tui.history.outcome import standing

if TYPE_CHECKING:
    from minesweeper_tui.console.coaching import TypedCoach


class TypedGame:
    def __init__(
        self, game: Game, game_store: GameStore, clock: Clock, notation: Notation, brief: bool
    ) -> None:
        self.game, self._game_store, self._clock = game, game_store, clock
        self._notation = notation
        self._brief = brief
        self._near: Square | None = None
        self._hints = Reader()
        self._told = Told()
        self._commands: dict[str, Callable[[], None]] = {
            "help": lambda: _show_help(notation, game.setup.level),
            "?": lambda: _show_help(notation, game.setup.level),
            "board": self._show_board,
            "hint": self._hint,
            "numbers": lambda: say(words.unfinished_numbers(game.board, notation)),
            "review": lambda: say("When a game is over, quit and run: minesweeper review last"),
            "undo": self._undo,
            "pause": self._pause,
        }

    @property
    def _coach(self) -> TypedCoach:
        from minesweeper_tui.console.coaching import TypedCoach

        return TypedCoach(self.game, self._notation.name)

    def introduce(self) -> None:
        game, start = self.game, self.game.board.start
        example = self._notation.name(start) if start else self._notation.example
        title = f"{captions.title_of(game)} ({game.board.level.description})"
        if game.board.over:
            say(f"{title}: you have had your one try.")
            self._conclude()
            return
        if game.paused:
            say(f"Resumed: {title}. Paused at {clock_face(game.ms)} until your next move.")
        else:
            say(
                f"{title}. Type {example} to dig, f {self._notation.example} to flag, help or quit."
            )
        if self._brief:
            numbers = words.unfinished_numbers(game.board, self._notation) if game.begun else ""
            say(f"{words.summary(game.board)} {numbers}".strip())
        else:
            self._show_board()
        if game.board.start and not game.board.opened:
            say(f"Start at {self._notation.name(game.board.start)}.")
        if introduction := captions.introduction(game):
            say(introduction)
        if game.setup.stage:
            say(f"A star for each: {'; '.join(stage_of(game.setup.stage).aims)}.")

    def knows(self, line: str) -> bool:
        """Whether this is a command other than a move."""
        word = line.lower().partition(" ")[0]
        return line.lower() in self._commands or word in ("look", "odds")

    def obey(self, line: str) -> None:
        word, _, rest = line.lower().partition(" ")
        board, notation = self.game.board, self._notation
        if word not in ASSISTS:
            self.game.forget_request()
        if word in ("look", "board", "numbers"):
            self.game.resume()
        try:
            if word == "look":
                self._near = look(board, rest, notation) or self._near
            elif word == "odds":
                self._odds(square_on(board, rest, notation) if rest else None)
            elif command := self._commands.get(line.lower()):
                command()
            elif line:
                self._move(Move.parse(line, notation.read))
        except IllegalMove as refusal:
            extent = bounds(board, notation) if refusal.reason is Reason.OFF_BOARD else ""
            say(f"{refusal.describe(notation.name)} {extent}".strip())
        except MinesweeperError as error:
            say(str(error))

    def _move(self, move: Move) -> None:
        game, before = self.game, self.game.board
        doing = "Dealing" if before.needs_deal(move) else "Digging"
        prepared = None
        if game.may_be_slow(move):
            prepared = patiently(
                partial(game.prepare, move), lambda share: f"{doing}: {share:.0%}."
            )
        game.play(move, prepared)
        self._near = move.square
        self._report(before)
        if game.board.over:
            self._conclude()

    def _report(self, before: Board) -> None:
        self._hints = Reader()
        if self._brief:
            say(words.changes(before, self.game.board, self._notation))
        else:
            self._show_board()

    def _conclude(self) -> None:
        game, record = self.game, self.game.record
        say(captions.headline(game, self._notation.name))
        news = (
            f"Stars: {game.stars} of {MOST_STARS}." if game.award else "",
            standing(game, self._clock.now(), self._notation.name),
            captions.chapter_news(game),
            captions.race_news(game),
            captions.forced_guesses(game),
        )
        for sentence in filter(None, news):
            say(sentence)
        self._coach.explain_the_end()
        if not record.dealing.fair:  # A bare code would start a classic game.
            show(f"Share code: {captions.share_code(record)}")
        streak = self._game_store.streak_to_tell(record)
        show(f"For a chat: {captions.share_message(record, streak=streak)}")

    def _show_board(self) -> None:
        show_board(self.game.board, self._notation)

    def _hint(self) -> None:
        if not self._hints.at_end:
            self._hints.turn()
        elif self._granted(EventKind.HINT):
            self._hints = Reader(self._coach.hint(self._near, self._told))
        else:
            return
        page = self._hints.page("type hint for more")
        self._told = self._told.after(page)
        say(page.text)

    def _odds(self, square: Square | None) -> None:
        if not self._granted(EventKind.ODDS):
            return
        position, notation = self.game.board.position, self._notation
        risks = Risks.from_analysis(self._coach.analysis())
        if square:
            say(risks.sentence(square, notation.name))
        elif self._brief:
            say(words.odds(risks, notation))
        else:
            show(odds_map(position, risks, numbered=notation.numbered, width=terminal.width()))

    def _undo(self) -> None:
        before = self.game.board
        if self._granted(EventKind.UNDO):
            self._told = Told()
            self._report(before)
            say("Undone. This game is assisted.")

    def _pause(self) -> None:
        self.game.pause()
        time = clock_face(self.game.ms)
        say(f"Paused at {time} until your next move." if self.game.paused else "The clock is off.")

    def _granted(self, kind: EventKind) -> bool:
        if refusal := request(self.game, kind, f"Type {kind}", self._notation.name):
            say(refusal)
        return not refusal


def _show_help(notation: Notation, level: Level) -> None:
    square = notation.example
    commands = {
        square: "dig a square; on a number with its flags in place, dig its neighbours",
        f"f {square}": "put a flag on a square, or take it off",
        f"? {square}": "the same for a question mark",
        f"look {square}": "say a square and its neighbours in words",
        "look row 3": "say a row in words",
        "numbers": "say the numbers that still have a hidden neighbour",
        "board": "show the board",
        "hint": "a hint, and a little more each time",
        "odds": f"each square's chance of a mine; odds {square} for just one",
        "undo": "take back a move, even a fatal one",
        "pause": "stop the clock",
        "fair": "a new game in which a forced guess is never a mine",
        "again": "on the journey, a fresh board for the same stage",
        "new, menu": "a new game of this size; another level",
        "quit": "leave; --plain --resume carries on later",
    }
    say(rules(level.variant))
    terminal.show_commands(commands)
    say("# hidden, F flag, . empty, * mine, X the mine that went off, - a wrong flag.")
    say(f"Hints, odds and undo make a game assisted: {ASSISTED_MEANS}.")
    say(FIGURES_EXPLAINED)
    say("Start with --brief to hear only what changes, or --coords numbers to type row,col.")
