"""Hard layouts: no guess, but a set number of stalls (see `rating`).

Few layouts stall even three times, so the stalls are built one after another. A *loose* square is
one that no open number touches. Dealing the loose squares again changes nothing that a player has
seen, so every stall so far stands, and the search does that until the next one comes. After the
last, it repairs the loose squares so that the rest is cleared with no more.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

from minesweeper_tui.dealer.budget import DealBudget, NoBoardFound
from minesweeper_tui.dealer.clearing import Clearing
from minesweeper_tui.dealer.no_guess import no_guess_layouts, repairs
from minesweeper_tui.dealer.rating import Needs, Rating, provable, provable_by, rate_within
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.level import Dealing, Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted
from minesweeper_tui.solver.limits import OverBudget, TooTangled

_MINES_PER_STALL = 33
_FEW_LAYOUTS = 3_000  # few enough to try them all

# Seeds depend on all of these.
_SMALL_AREA = 600
_NEAR = 5  # rows and columns from the last stall
_CORNER = 3
_WIDEST_STRIP, _SHORTEST_STRIP = 12, 30
_LONGEST_RUN = 80  # squares settled between two stalls that are near each other
_PATCH_PERCENT, _STRIP_PERCENT = 32, 24  # a patch borrows mines until it is this dense
_PROOF_REACH = 2
_LOOSE_NEIGHBOURS = 2  # at least, next to the squares that a stall proves safe
_LONG_CHAIN, _ROOM = 8, 50  # with that many stalls to go, this many loose squares must be near
_FAILURES_PER_STEP_BACK = 4
_FRUITLESS_REPAIRS = 6
_SQUARES_PER_EXTRA_REPAIR = 20


def stalls_wanted(level: Level) -> int:
    return 1 if level.variant else max(1, level.mines // _MINES_PER_STALL)


def hard_layout(level: Level, first: Square, stream: Stream, budget: DealBudget) -> SquareSet:
    """Find a hard layout. Raises `NoBoardFound` if there is none, or if `budget` runs out."""
    wanted, free = stalls_wanted(level), level.shape.all - level.shape.only(first).spread()
    spare = len(free) - level.mines
    # One mine is always found by one number, and each stall opens a square.
    if level.mines > 1 and spare >= wanted:
        if comb(len(free), level.mines) > _FEW_LAYOUTS:
            return _Search(level, first, stream, budget).layout()
        layouts = list(combinations(free.indices(), level.mines))
        for place in stream.sample(list(range(len(layouts))), len(layouts)):
            mines = level.shape.at(layouts[place])
            if rate_within(budget, mines, first) == Rating(Needs.DEEP, wanted):
                return mines
    raise NoBoardFound(
        f"No board of {level.description} is hard from {first}: none stalls two-number logic "
        f"{counted(wanted, 'time')} with no guess. "
        f"Try {'more' if level.mines < spare else 'fewer'} mines, a larger board or normal logic."
    )


@dataclass(frozen=True)
class _Stall:
    """A stall, or the moment before the first dig, and a layout that leads to it."""

    mines: SquareSet
    settled: SquareSet
    proved: SquareSet
    loose: SquareSet
    tried: set[tuple[int, ...]] = field(default_factory=set)
    """The positions already tried as the next stall. Many layouts lead to each."""


class _Plan(NamedTuple):
    """A way to look for the next stall."""

    patch: SquareSet
    """The loose squares to deal again."""
    percent: int
    """The least percentage of the patch that is to be mines."""
    unsettled: range
    """How many squares the stall may leave."""
    tries: int
    patience: int
    """How many tries in a row may bring no new position before the plan is dropped."""


class _Search:
    def __init__(self, level: Level, first: Square, stream: Stream, budget: DealBudget) -> None:
        self._level, self._stream, self._budget = level, stream, budget
        self._dug = level.shape.only(first)
        self._strip_stall = _strip_stall(level, first)
        self._layouts = (
            no_guess_layouts(level, first, stream, budget, Dealing.NORMAL)
            if self._strip_stall
            else random_layouts(level, first, stream)
        )
        self._wanted = stalls_wanted(level)
        self._room = min(_ROOM, _NEAR * min(level.rows, level.cols) // 2)

    def layout(self) -> SquareSet:
        while not (mines := self._built_on(next(self._layouts))):
            pass
        return mines

    def _built_on(self, mines: SquareSet) -> SquareSet | None:
        shape = mines.shape
        chain = [_Stall(mines, shape.none, self._dug, shape.all - self._dug.spread())]
        longest = failures = 0
        while chain:
            to_go = self._wanted + 1 - len(chain)
            if not to_go and (finished := self._finished(chain[-1])):
                return finished
            if to_go and (stall := self._next_stall(chain[-1], to_go)):
                if len(chain) > longest:
                    longest, failures = len(chain), 0
                    self._budget.note_stalls(longest, self._wanted)
                chain.append(stall)
                continue
            # An early stall may be what blocks the way, so now and then drop several: two at every
            # 8th failure, four at every 16th, and so on.
            failures += 1
            del chain[-max(1, (failures & -failures) // _FAILURES_PER_STEP_BACK) :]
        return None

    def _next_stall(self, last: _Stall, to_go: int) -> _Stall | None:
        for plan in self._plans(last, to_go):
            stale = 0
            for mines in islice(self._dealt_again(last, plan), plan.tries):
                clearing = Clearing(mines, last.settled | last.proved, self._budget)
                stuck = not clearing.run(leaving=plan.unsettled.start)
                if (
                    stuck
                    and len(clearing.unsettled) in plan.unsettled
                    and _first_try(clearing, last)
                ):
                    stale = 0
                    with suppress(OverBudget, TooTangled):
                        if stall := self._stall_at(clearing, last, to_go):
                            return stall
                elif (stale := stale + 1) == plan.patience:
                    break
        return None

    def _plans(self, last: _Stall, to_go: int) -> Iterator[_Plan]:
        shape, stream = self._level.shape, self._stream
        left = self._level.area - len(last.settled | last.proved)
        percent = _STRIP_PERCENT if self._strip_stall else _PATCH_PERCENT
        if self._strip_stall and not last.settled:
            patch = self._strip_stall.within(_NEAR) & last.loose
            yield _Plan(patch, percent, range(left // 4, left), 50, 50)
        if self._level.area <= _SMALL_AREA and self._wanted <= 3:
            # Spread the stalls over the game. Left to chance, the last would nearly always be a
            # count of the last few mines.
            least = left // 4 if to_go > 1 or stream.below(2) else 0
            yield _Plan(last.loose, 0, range(least, left - left // (3 * to_go)), 50, 50)
        # A long frontier hardly ever sticks everywhere at once, so stall again before it grows.
        near = (last.proved - last.mines).within(_NEAR) & last.loose
        yield _Plan(near, percent, range(max(0, left - _LONGEST_RUN), left), 150, 12)
        if to_go == 1:
            # Too few mines to cause a stall round the first dig may still cause one in a corner.
            corner = Square(stream.below(2) * (shape.rows - 1), stream.below(2) * (shape.cols - 1))
            patch = shape.only(corner).within(_CORNER) & last.loose
            yield _Plan(patch, percent, range(left), 12, 12)

    def _dealt_again(self, last: _Stall, plan: _Plan) -> Iterator[SquareSet]:
        shape, stream = last.mines.shape, self._stream
        others, count = last.mines - plan.patch, len(last.mines & plan.patch)
        if (short := len(plan.patch) * plan.percent // 100 - count) > 0:
            lenders = list((others & last.loose).indices())
            lent = stream.sample(lenders, min(short, len(lenders)))
            others, count = others - shape.at(lent), count + len(lent)
        pool = list(plan.patch.indices())
        while True:
            self._budget.spend_on_squares(count)
            yield others | shape.at(stream.sample(pool, count))

    def _stall_at(self, stuck: Clearing, last: _Stall, to_go: int) -> _Stall | None:
        """The stall that this clearing has come to, if it is one and the search can go on."""
        mines, touched = stuck.mines, stuck.opened.spread()
        loose = stuck.unsettled - touched
        if to_go > 1:
            # Counting only the numbers close by is far quicker, and rules out most positions.
            close = (stuck.opened - last.settled).within(_PROOF_REACH)
            safe = provable_by(close, stuck, self._budget) - mines
            if len(safe.spread() & loose) < _LOOSE_NEIGHBOURS:
                return None
            if to_go > _LONG_CHAIN and not self._has_room(safe, loose):
                return None
        proved = provable(stuck, last.settled, self._budget)
        if not proved - mines or not self._looks_clearable(stuck, proved):
            return None
        return _Stall(mines, stuck.settled, proved, loose - proved)

    def _has_room(self, safe: SquareSet, loose: SquareSet) -> bool:
        """Whether these squares lead to most of the loose area, and not into a small pocket."""
        if len(safe.within(_NEAR) & loose) < self._room:
            return False
        ground = loose - (loose.shape.all - loose).spread()
        return 2 * len(self._areas_near(ground, safe)) >= len(ground)

    def _areas_near(self, areas: SquareSet, opened: SquareSet) -> SquareSet:
        """Those of these areas that come within two squares of `opened`."""
        reached = opened.within(2) & areas
        while (wider := reached.spread() & areas) != reached:
            reached = wider
            self._budget.spend(1)
        return reached

    def _looks_clearable(self, stuck: Clearing, proved: SquareSet) -> bool:
        """Whether the squares that can no longer move look likely to be cleared in the end.

        This supposes that repair will clear each open area that the steps get into.
        """
        mines, settled = stuck.mines, stuck.settled | proved
        areas = stuck.unsettled - stuck.opened.within(2)
        while True:
            reached = self._areas_near(areas, settled - stuck.settled - mines)
            clearing = Clearing(mines, settled | reached, self._budget)
            if clearing.run():
                return True
            if clearing.settled == settled:
                return False
            settled = clearing.settled

    def _finished(self, last: _Stall) -> SquareSet | None:
        area, settled = self._level.area, last.settled | last.proved
        attempts = repairs(last.mines, settled, last.loose, self._stream, self._budget)
        fewest, fruitless = area, 0
        while unsettled := len((attempt := next(attempts)).unsettled):
            fewest, fruitless = min(fewest, unsettled), fruitless + 1 if unsettled >= fewest else 0
            # The more that is cleared, the more it is worth trying on.
            cleared = area - len(settled) - fewest
            if fruitless > _FRUITLESS_REPAIRS + min(50, cleared // _SQUARES_PER_EXTRA_REPAIR):
                return None
        return attempt.mines


def _strip_stall(level: Level, first: Square) -> SquareSet:
    """The square near which a long, narrow board should stall first. Other boards get none.

    Stalls on both sides of the first dig would cut a strip in two, so the near end has none.
    """
    width, length = sorted((level.rows, level.cols))
    if width > _WIDEST_STRIP or length < _SHORTEST_STRIP:
        return level.shape.none
    lying = level.cols == length
    along = first.col if lying else first.row
    along += _NEAR + 2 if 2 * along < length else -_NEAR - 2
    return level.shape.only(Square(width // 2, along) if lying else Square(along, width // 2))


def _first_try(stuck: Clearing, last: _Stall) -> bool:
    """Whether this position has not yet been tried after `last`. It is noted as tried."""
    fresh, mines = stuck.settled - last.settled, stuck.mines & stuck.unsettled
    numbers = fresh & stuck.opened & stuck.unsettled.spread()
    needs = [len(mines & mines.shape.neighbours(number)) for number in numbers]
    position = (*fresh.indices(), *needs)
    new = position not in last.tried
    last.tried.add(position)
    return new
