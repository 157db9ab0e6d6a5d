"""The board, and every rule that changes it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from minesweeper_tui.engine.errors import check_argument
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.move import Action, IllegalMove, Move, Reason
from minesweeper_tui.engine.picture import Face, picture
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet

_NUMBERS_TO_FACES = bytes.maketrans(bytes(range(9)), f"{Face.EMPTY}12345678".encode())


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """One moment of a game. It never changes: `apply` returns the next moment.

    >>> start = Board.laid(Level(2, 4, 1).shape.of([Square.parse("D1")]))
    >>> board = start.apply(Move.parse("A1")).apply(Move.parse("f D1"))
    >>> start.faces(), board.faces()
    (['####', '####'], ['..1F', '..1#'])
    >>> board.apply(Move.parse("D2")).status
    <Status.WON: 'won'>
    """

    level: Level
    layout: Layout | None
    start: Square | None
    """The square where the first dig must be, or None if it may be anywhere."""
    opened: SquareSet
    flags: SquareSet
    questions: SquareSet
    exploded: SquareSet

    @classmethod
    def undealt(cls, level: Level) -> Board:
        none = level.shape.none
        return cls(level, None, None, none, none, none, none)

    @classmethod
    def laid(cls, mines: SquareSet, start: Square | None = None) -> Board:
        layout, none = Layout(mines), mines.shape.none
        return cls(layout.level, layout, start, none, none, none, none)

    @property
    def mines(self) -> SquareSet:
        return self.layout.mines if self.layout else self.level.shape.none

    @property
    def hidden(self) -> SquareSet:
        return self.opened.shape.all - self.opened

    @property
    def status(self) -> Status:
        if not self.over:
            return Status.PLAYING
        return Status.LOST if self.exploded else Status.WON

    @property
    def over(self) -> bool:
        layout = self.layout
        return bool(self.exploded) or (layout is not None and self.opened == layout.safe)

    @property
    def mines_left(self) -> int:
        """The mine total less the flags, right or wrong. It is 0 once the game is won."""
        return 0 if self.status is Status.WON else self.level.mines - len(self.flags)

    @property
    def position(self) -> Position:
        numbers = self.opened.paint(bytes(self.opened.shape.size), self._numbers)
        return Position(self.level, self.opened, numbers)

    @property
    def unfinished_numbers(self) -> SquareSet:
        """The open numbers that still touch a hidden square with no flag."""
        return self.opened & (self.hidden - self.flags).spread()

    @property
    def awaits_start(self) -> bool:
        """Whether the next dig is the first, on a square that the rules promise is safe."""
        return self.start is not None and not self.opened and self.start not in self.mines

    def number(self, square: Square) -> int:
        return self._numbers[self.opened.shape.index(square)]

    def apply(self, move: Move) -> Board:
        """The board after a move. Raises `IllegalMove` if the rules refuse it."""
        check_argument("move", move, Move, 'a Move, such as Move.parse("B3")')
        action, square = move
        if self.over:
            raise IllegalMove(Reason.GAME_OVER, square)
        if square not in self.opened.shape:
            raise IllegalMove(Reason.OFF_BOARD, square)
        if not move.digs:
            return self._mark(square, action)
        if square in self.opened:
            return self._chord(square)
        if action is Action.CHORD:
            raise IllegalMove(Reason.NOT_A_NUMBER, square)
        return self._dig(square)

    def with_layout(self, layout: Layout | None) -> Board:
        """This board with another layout, which must agree with every open number."""
        return self if layout is self.layout else replace(self, layout=layout)

    def needs_deal(self, move: Move) -> bool:
        """Whether this move is a first dig, and the mines must be dealt before it is made."""
        return (
            self.layout is None
            and move.action is Action.DIG
            and move.square in self.hidden - self.flags
        )

    def targets(self, move: Move) -> SquareSet:
        """The hidden squares that a dig or chord would press on."""
        if move.action is Action.CHORD or move.square in self.opened:
            return self.level.neighbours(move.square) - self.opened - self.flags
        return self.opened.shape.only(move.square) - self.flags

    def sure_flags(self, square: Square) -> SquareSet:
        """The unflagged mines around an open number, if all its hidden neighbours must be mines."""
        if self.over or square not in self.opened:
            return self.opened.shape.none
        around = self.level.neighbours(square) - self.opened
        return around - self.flags if len(around) == self.number(square) else around.shape.none

    def next_mark(self, square: Square, *, question_marks: bool) -> Move:
        """The flag button's move. It cycles: no mark, a flag, and a question mark if wanted."""
        if square in self.questions or (question_marks and square in self.flags):
            return Move.question(square)
        return Move.flag(square)

    def faces(self, *, uncover: bool = False) -> list[str]:
        """A `Face` or digit for each square, row by row.

        A lost board shows its mines, and a won one flags them. With `uncover`, both show all.
        """
        shape = self.opened.shape
        numbers = self._numbers.translate(_NUMBERS_TO_FACES)
        if uncover and self.over:
            table = numbers
            layers = {Face.MINE: self.mines}
        else:
            table = self.opened.paint(Face.HIDDEN.encode() * shape.size, numbers)
            layers = {Face.QUESTION: self.questions - self.opened, Face.FLAG: self.flags}
            if self.status is Status.WON:
                layers[Face.FLAG] = self.mines
            elif self.over:
                layers[Face.MINE] = self.mines - self.flags
        if self.over:
            layers |= {Face.WRONG_FLAG: self.flags - self.mines, Face.FATAL: self.exploded}
        for face, squares in layers.items():
            table = squares.paint(table, face.encode())
        return shape.lines(table)

    def __str__(self) -> str:
        return picture(self.faces(uncover=True), self.level, len(self.flags))

    def __repr__(self) -> str:
        return f"<Board {self.level.name}, {self.status}, {len(self.opened)} open>"

    @property
    def _numbers(self) -> bytes:
        return self.layout.numbers if self.layout else bytes(self.opened.shape.size)

    def _dig(self, square: Square) -> Board:
        if square in self.flags:
            raise IllegalMove(Reason.FLAGGED, square)
        if self.start and not self.opened and square != self.start:
            raise IllegalMove(Reason.NOT_THE_START, self.start)
        return self._open(self.opened.shape.only(square))

    def _chord(self, square: Square) -> Board:
        """Dig around an open number whose mines are all flagged."""
        around = self.level.neighbours(square) - self.opened
        flagged = around & self.flags
        if around == flagged:
            raise IllegalMove(Reason.ALREADY_OPEN, square)
        if len(flagged) != self.number(square):
            raise IllegalMove(Reason.FLAGS_DO_NOT_MATCH, square)
        return self._open(around - flagged)

    def _open(self, dug: SquareSet) -> Board:
        layout = self.layout
        if layout is None:
            raise IllegalMove(Reason.NOT_DEALT, dug.first())
        exploded = dug & layout.mines
        reached = dug - exploded if exploded else dug
        if reached & layout.blanks:
            reached = layout.flood(reached, self.opened | self.flags)
        opened = self.opened | reached
        return Board(self.level, layout, self.start, opened, self.flags, self.questions, exploded)

    def _mark(self, square: Square, mark: Action) -> Board:
        """Put a mark on or take it off. Each kind replaces the other."""
        if square in self.opened:
            raise IllegalMove(Reason.OPEN_TAKES_NO_MARK, square)
        one = self.opened.shape.only(square)
        if mark is Action.FLAG:
            flags, questions = self.flags ^ one, self.questions - one
        else:
            flags, questions = self.flags - one, self.questions ^ one
        return Board(
            self.level, self.layout, self.start, self.opened, flags, questions, self.exploded
        )
