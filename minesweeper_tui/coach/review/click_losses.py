"""Where a game's clicks went: the moments at which a chord, or plain digs, would have saved most.

Clicks are counted as par counts them. But par knows the mines, so its own chords are often no
advice. Each saving here is exact, and needs only flags that single numbers had already proved.

Squares are `Shape` indices, and a move is its index among those that stand.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.grader import squares_dug
from minesweeper_tui.coach.review.pace import Pace, TimedMove
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.playback import Playback
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import counted, listed
from minesweeper_tui.solver.certain import settle

_MOST_SHOWN = 3
_MOST_CHECKED = 200


class ClickLoss(NamedTuple):
    """A better play just before `move`: `flags`, then a click on each of `clicks`."""

    move: TimedMove
    saved: int
    flags: tuple[Square, ...]
    clicks: tuple[Square, ...]
    opens: tuple[Square, ...]
    replaces: tuple[TimedMove, ...]
    spare_flags: tuple[Square, ...]
    """The flags that were placed only for the chords that this play replaces."""

    def page(self) -> Page:
        spare = "the flags at " if len(self.spare_flags) > 1 else "the flag at "
        spare += listed(self.spare_flags) if self.spare_flags else ""
        if self.clicks == self.opens:
            better = f"Dig {listed(self.clicks)}, with no need for this chord or {spare}."
        else:
            chord = f"chord on {self.clicks[0]}"
            play = f"Flag {listed(self.flags)}, and {chord}: that" if self.flags else f"A {chord}"
            moves = listed(move.number for move in self.replaces)
            better = f"{play} does the work of {'moves' if self.replaces[1:] else 'move'} {moves}"
            better += f", with no need for {spare}." if self.spare_flags else "."
        return Page(
            f"You could save {counted(self.saved, 'click')} here. {better}",
            safe=self.opens,
            played=self.move.square,
            better_flags=self.flags,
            better_clicks=self.clicks,
        )


class _Option(NamedTuple):
    saved: int
    move: int
    chord: int | None
    """The number to chord. If it is None, the option digs what the move's chord dug."""
    replaces: set[int]
    spare_flags: set[int]


def click_losses(record: Record, pace: Pace, check: CancelCheck | None = None) -> list[ClickLoss]:
    """Find the few plays that would have saved most clicks, with no move in two of them."""
    game, playback = _Game(record, pace, check), Playback(record)
    options = sorted(game.options(), key=lambda option: (-option.saved, option.chord is None))
    losses: list[ClickLoss] = []
    replaced: set[int] = set()
    for option in options[:_MOST_CHECKED]:
        if replaced.isdisjoint(option.replaces) and (loss := game.if_provable(option, playback)):
            losses.append(loss)
            replaced |= option.replaces
            if len(losses) == _MOST_SHOWN:
                break
    return losses


class _Game:
    """An index of a game: which move opened each square, and which chords used each flag."""

    def __init__(self, record: Record, pace: Pace, check: CancelCheck | None) -> None:
        self._check = check or (lambda: None)
        self._shape, self._mines = record.mines.shape, set(record.mines.indices())
        self._squares = set(self._shape.all.indices())
        self._moves = [move for move in pace.moves if not (move.undone or move.fatal)]
        self._dug: list[set[int]] = []
        self._opened_by: dict[int, int] = {}
        self._chords_by_flag: dict[int, set[int]] = defaultdict(set)
        places, board = {move.place for move in self._moves}, record.beginning().board
        for place, (before, event, board) in enumerate(record.steps()):
            if place in places and event.square:
                self._check()
                move = len(self._dug)
                self._dug.append(set(squares_dug(before, event.square)))
                self._opened_by |= dict.fromkeys((board.opened - before.opened).indices(), move)
                for flag in self._flags_used(move):
                    self._chords_by_flag[flag].add(move)
        self._flagged = {*board.flags.indices(), *self._chords_by_flag}

    def options(self) -> Iterator[_Option]:
        """Yield each other way to play a move that saves a click or more."""
        for move, dug in enumerate(self._dug):
            self._check()
            spare = self._spare_flags({move})
            if spare and (saved := 1 + len(spare) - len(dug)) > 0:
                yield _Option(saved, move, None, {move}, spare)
            for number in sorted(set.intersection(*map(self._around, dug))):
                if self._opened_by.get(number, move) < move:
                    option = self._chord_instead(move, number)
                    if option.saved > 0:
                        yield option

    def if_provable(self, option: _Option, playback: Playback) -> ClickLoss | None:
        """Make the option a loss, unless it needs an unproved flag or meets a wrong one."""
        self._check()
        move, shape = self._moves[option.move], self._shape
        board, flags = playback.board(move.place), shape.none
        clicks = opens = shape.at(self._dug[option.move])
        if option.chord is not None:
            clicks = shape.at([option.chord])
            around = clicks.spread() - board.opened
            flags, opens = (around & board.mines) - board.flags, around - board.mines
            if opens & board.flags or flags - settle(board.position).mines:
                return None
        return ClickLoss(
            move,
            option.saved,
            tuple(flags),
            tuple(clicks),
            tuple(opens),
            tuple(self._moves[replaced] for replaced in sorted(option.replaces)),
            tuple(shape.at(option.spare_flags)),
        )

    def _chord_instead(self, move: int, number: int) -> _Option:
        """Weigh a chord on this number, in place of each later move that dug only round it."""
        around = self._around(number)
        later = {by for square in around if (by := self._opened_by.get(square, -1)) >= move}
        replaces = {by for by in later if self._dug[by] <= around}
        spare = self._spare_flags(replaces) - around
        extra_flags = (around & self._mines) - self._flagged
        saved = len(replaces) + len(spare) - len(extra_flags) - 1
        return _Option(saved, move, number, replaces, spare)

    def _spare_flags(self, moves: set[int]) -> set[int]:
        """Find the flags that these moves' chords used, and no other chord did."""
        used = (flag for move in moves for flag in self._flags_used(move))
        return {flag for flag in used if self._chords_by_flag[flag] <= moves}

    def _flags_used(self, move: int) -> set[int]:
        played = self._moves[move]
        if not played.chord:
            return set()
        return self._around(self._shape.index(played.square)) & self._mines

    def _around(self, square: int) -> set[int]:
        return self._squares.intersection([square + step for step in self._shape.steps[square]])
