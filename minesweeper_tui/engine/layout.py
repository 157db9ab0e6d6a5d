"""Where the mines are, and what follows from that alone."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet


@dataclass(frozen=True)
class Layout:
    """The mines of one game. Its boards share this, so its tables are worked out once."""

    mines: SquareSet

    @cached_property
    def level(self) -> Level:
        return Level.of(self.mines.shape, len(self.mines))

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
        """The position that a player sees when these squares are open."""
        return Position(self.level, opened, opened.paint(bytes(opened.shape.size), self.numbers))

    def flood(self, dug: SquareSet, barred: SquareSet) -> SquareSet:
        """All that opens when the safe squares `dug` are dug. The flood never enters `barred`."""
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
        """The 3BV that is done: one for each whole opening, and each open number outside them."""
        shape = self.mines.shape
        done = len(opened - self.blanks.spread())
        left = self.blanks & opened
        while left:
            opening = self.flood(shape.only(left.first()), shape.none)
            if not (opening & self.blanks) - opened:
                done += 1
            left -= opening
        return done
