"""Where the mines are, and what follows from that alone."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet


@dataclass(frozen=True)
class Layout:
    """Shared by every `Board` of one game, so that its tables are worked out once."""

    mines: SquareSet

    @cached_property
    def level(self) -> Level:
        return Level(self.mines.shape.rows, self.mines.shape.cols, len(self.mines))

    @cached_property
    def safe(self) -> SquareSet:
        return self.mines.shape.all - self.mines

    @cached_property
    def blanks(self) -> SquareSet:
        """The safe squares that touch no mine."""
        return self.mines.shape.all - self.mines.spread()

    @cached_property
    def numbers(self) -> bytes:
        return self.mines.neighbour_counts()

    def position(self, opened: SquareSet) -> Position:
        """What these open squares show."""
        return Position(self.level, opened, opened.paint(bytes(opened.shape.size), self.numbers))

    def flood(self, dug: SquareSet, barred: SquareSet) -> SquareSet:
        """The safe squares `dug`, and all that they open without entering `barred`."""
        reached = dug
        edge = dug & self.blanks
        while edge:
            fresh = edge.spread() - reached - barred
            reached |= fresh
            edge = fresh & self.blanks
        return reached

    @cached_property
    def bbbv(self) -> int:
        """3BV: the fewest digs that clear the board without chording."""
        return self.bbbv_done(self.safe)

    def bbbv_done(self, opened: SquareSet) -> int:
        """How much of the 3BV these squares make up: each opening, and each number outside one."""
        shape = self.mines.shape
        done = len(opened - self.blanks.spread())
        left = self.blanks & opened
        while left:
            opening = self.flood(shape.only(left.first()), shape.none)
            if not (opening & self.blanks) - opened:
                done += 1
            left -= opening
        return done
