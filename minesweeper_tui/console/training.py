"""Training in the typed game: the same session, a line at a time."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from minesweeper_tui.coach.page import Reader
from minesweeper_tui.console import terminal, words
from minesweeper_tui.console.looking import look, show_board, square_on
from minesweeper_tui.console.notation import Notation
from minesweeper_tui.console.terminal import ask, say, show
from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.move import Move
from minesweeper_tui.engine.square import Square
from minesweeper_tui.game.clock import Clock
from minesweeper_tui.game.game_store import GameStore
from minesweeper_tui.game.setup import Setup
from minesweeper_tui.history.study import catch_up
from minesweeper_tui.learn.endings import Ending
from minesweeper_tui.learn.lessons import lesson_on
from minesweeper_tui.learn.puzzle import Attempt, AttemptState
from minesweeper_tui.learn.session import Session, SessionPuzzle, open_session
from minesweeper_tui.storage.database import StoreError

_GAMES_TO_STUDY = 10
_SQUARE_NAME = re.compile(r"\b[A-Z]{1,2}[0-9]+\b")


def train(
    game_store: GameStore, clock: Clock, notation: Notation, brief: bool, day: date | None = None
) -> Setup | None:
    """Run a session, and return the daily board if it is chosen next. It may raise `Quit`."""
    session = open_session(game_store, clock, day=day)
    try:
        for number, posed in enumerate(filter(None, (find(None) for find in session.searches()))):
            session.begin(posed)
            TypedPuzzle(session, posed, notation).play(brief=brief, first=not number)
            if not number:  # The full-screen game does this in a thread.
                _study_latest_games(game_store)
            terminal.print_warnings(game_store)
    finally:
        session.pause()
    ending = session.ending()
    _say_ending(ending)
    if ending.offers_daily_board and ask("Play today's board? (y/n) ").lower() in ("y", "yes"):
        return Setup.of_day(clock.today())
    return None


class TypedPuzzle:
    def __init__(self, session: Session, posed: SessionPuzzle, notation: Notation) -> None:
        self._session, self._posed, self._notation = session, posed, notation
        self._attempt = Attempt(posed.puzzle.board)
        self._reader: Reader | None = None
        self._commands: dict[str, Callable[[], None]] = {
            "help": self._help,
            "?": self._help,
            "board": lambda: show_board(self._attempt.board, notation),
            "numbers": lambda: say(words.unfinished_numbers(self._attempt.board, notation)),
            "hint": self._hint,
            "why": self._why,
        }

    @property
    def _solved(self) -> bool:
        return self._attempt.state is AttemptState.SOLVED

    def _introduce(self, *, brief: bool) -> None:
        board, (name, place) = self._attempt.board, self._session.place
        say(f"{name}: {place}.")
        if brief:
            flags = ", ".join(map(self._notation.name, board.flags)) or "none"
            say(f"{board.level.rows} rows, {board.level.cols} columns. {words.summary(board)}")
            say(f"Flagged: {flags}. {words.unfinished_numbers(board, self._notation)}")
        else:
            show_board(board, self._notation)
        self._say(self._posed.question.text)

    def play(self, *, brief: bool, first: bool) -> None:
        """Take answers and commands until the player goes on to the next puzzle."""
        self._introduce(brief=brief)
        if first:
            say(f"Type {self._notation.example} to dig, help or quit.")
        while True:
            line = ask("Enter for the next, or why> " if self._solved else "Move> ")
            word, _, rest = line.lower().partition(" ")
            onward = word in ("next", "skip") or (self._solved and not line)
            if onward and self._session.first_try:
                return
            try:
                if word == "look":
                    look(self._attempt.board, rest, self._notation)
                elif command := self._commands.get(line.lower()):
                    command()
                elif onward:
                    say("Have a try first, or type hint.")
                elif self._solved:
                    say("This one is solved.")
                elif line:
                    self._move(line)
            except MinesweeperError as error:
                self._say(str(error))

    def _move(self, line: str) -> None:
        before = self._attempt.board
        move = Move.parse(line, lambda text: square_on(before, text, self._notation))
        self._take(self._posed.puzzle.answer(self._attempt, move))
        if self._attempt.reply:
            self._say(self._attempt.reply.text)
        else:
            say(words.changes(before, self._attempt.board, self._notation))
        if self._attempt.state is AttemptState.WRONG:
            say(f"Type {'why, ' if self._attempt.why else ''}hint, skip or another square.")

    def _hint(self) -> None:
        showing = self._attempt.state is AttemptState.SHOWN
        if not (self._solved or (showing and not (self._reader and self._reader.at_end))):
            self._take(self._posed.puzzle.show_me(self._attempt))
        self._read_on("hint")

    def _why(self) -> None:
        if self._attempt.why:
            self._read_on("why")
        else:
            say("There is nothing to explain yet. Type hint to be shown the answer.")

    def _read_on(self, command: str) -> None:
        if self._reader:
            self._reader.turn()
        else:
            self._reader = Reader(self._attempt.why)
        self._say(self._reader.page(f"type {command} for more").text)

    def _take(self, attempt: Attempt) -> None:
        self._attempt, self._reader = self._session.judged(attempt), None

    def _say(self, text: str) -> None:
        """Print a puzzle's sentence, with squares such as `B3` put in the player's notation."""
        if self._notation.numbered:
            text = _SQUARE_NAME.sub(lambda name: self._notation.name(Square.parse(name[0])), text)
        say(text)

    def _help(self) -> None:
        square = self._notation.example
        commands = {
            square: "dig a square: that is your answer",
            f"f {square}": "put a flag on a square, or take it off; flags are not judged",
            f"look {square}": "say a square and its neighbours in words",
            "look row 3": "say a row in words",
            "numbers": "say the numbers that still have a hidden neighbour",
            "board": "show the board",
            "hint": "the way to the answer, a little each time; it counts as a miss",
            "why": "after an answer, the reason",
            "skip": "after a miss, go on to the next puzzle",
            "quit": "leave; minesweeper train carries on later",
        }
        terminal.show_commands(commands)


def _study_latest_games(game_store: GameStore) -> None:
    with suppress(StoreError):  # The next study does the same work again.
        catch_up(game_store.store, own=True, limit=_GAMES_TO_STUDY)


def _say_ending(ending: Ending) -> None:
    for line in (f"{ending.title}: {ending.headline}.", *ending.lines):
        say(line)
    if ending.missed:  # The lessons themselves are in the full-screen game.
        say(f"To remember: {lesson_on(ending.missed).rule}")
    card = ending.card
    if "utf" not in str(sys.stdout.encoding).lower():
        card = card.translate(str.maketrans("✓✗", "+x"))
    show(f"For a chat:\n{card}")
