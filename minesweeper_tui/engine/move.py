"""A move, and the reasons for refusing one."""

from __future__ import annotations

import re
from collections.abc import Callable
from enum import Enum, StrEnum
from typing import NamedTuple

from minesweeper_tui.engine.errors import BadInput, MinesweeperError, WrongArgument, check_argument
from minesweeper_tui.engine.square import Namer, Square, square_argument


class Action(StrEnum):
    DIG = "dig"  # on an open number, this chords
    CHORD = "chord"
    FLAG = "flag"
    QUESTION = "question"


_DIGGING = (Action.DIG, Action.CHORD)
_PREFIXES = {Action.DIG: "", Action.CHORD: "c ", Action.FLAG: "f ", Action.QUESTION: "? "}
_VERBS = {
    "d": Action.DIG,
    **{action.value: action for action in Action},
    **{prefix.strip(): action for action, prefix in _PREFIXES.items() if prefix},
}


class _MoveFields(NamedTuple):
    action: Action
    square: Square


class Move(_MoveFields):
    """What the player does to a square: `B3` digs, `f B3` flags, `c B3` only chords.

    >>> Move.parse("flag b3") == Move.flag(Square(row=2, col=1))
    True
    >>> print(Move.parse("flag b3"))
    f B3
    """

    __slots__ = ()

    def __new__(cls, action: Action | str, square: Square) -> Move:
        # Replays make moves by the thousand, so arguments of the exact type skip the checks.
        if type(action) is not Action:
            if action not in tuple(Action):
                raise WrongArgument.of("action", action, '"dig", "flag", "chord" or "question"')
            action = Action(action)
        if not (type(square) is Square and type(square[0]) is type(square[1]) is int):
            square = square_argument("square", square)
        return tuple.__new__(cls, (action, square))

    @classmethod
    def dig(cls, square: Square) -> Move:
        return cls(Action.DIG, square)

    @classmethod
    def chord(cls, square: Square) -> Move:
        return cls(Action.CHORD, square)

    @classmethod
    def flag(cls, square: Square) -> Move:
        return cls(Action.FLAG, square)

    @classmethod
    def question(cls, square: Square) -> Move:
        return cls(Action.QUESTION, square)

    @classmethod
    def parse(cls, text: str, read_square: Callable[[str], Square] = Square.parse) -> Move:
        check_argument("text", text, str, 'text, such as "f B3"')
        words = text.split()
        # `f 3` is the square F3, so a verb must be followed by more than a row number.
        if len(words) > 1 and words[0].lower() in _VERBS:
            rest = " ".join(words[1:])
            if not re.fullmatch("[0-9]+", rest):
                return cls(_VERBS[words[0].lower()], read_square(rest))
        if not words:
            raise BadInput("A move needs a square.")
        return cls.dig(read_square(" ".join(words)))

    @property
    def digs(self) -> bool:
        """Whether this is a dig or a chord. Only those add to a game's count of moves."""
        return self.action in _DIGGING

    def __str__(self) -> str:
        return f"{_PREFIXES[self.action]}{self.square}"


class Reason(Enum):
    GAME_OVER = "The game is over."
    WIN_STANDS = "A win can't be undone."
    OFF_BOARD = "{} is off the board."
    NOT_DEALT = "{} can't be dug before the mines are dealt."
    NOT_THE_START = "This board starts at {}: dig there first."
    FLAGGED = "{} is flagged. Take the flag off to dig it."
    ALREADY_OPEN = "{} is already open."
    OPEN_TAKES_NO_MARK = "{} is already open, so it can't be flagged."
    NOT_A_NUMBER = "{} is hidden. Only an open number can be chorded."
    FLAGS_DO_NOT_MATCH = "{} is already open, and its neighbours' flags don't match its number."


class IllegalMove(MinesweeperError, ValueError):
    """A move that reads well, but that the rules refuse."""

    def __init__(self, reason: Reason, square: Square) -> None:
        super().__init__(reason, square)
        self.reason = reason
        self.square = square

    def describe(self, name: Namer = str) -> str:
        return self.reason.value.format(name(self.square))

    def __str__(self) -> str:
        return self.describe()
