"""Boards that need one pattern and nothing harder, picked out from random ones."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice

from minesweeper_tui.dealer.budget import DealBudget, NoBoardFound
from minesweeper_tui.dealer.clearing import Clearing, StepKinds
from minesweeper_tui.dealer.needs import MOST_STOPS, Need, least_work, most_work
from minesweeper_tui.dealer.rating import provable_by
from minesweeper_tui.dealer.stream import Stream, random_layouts
from minesweeper_tui.engine.board import Board
from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.layout import Layout
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.square import Square
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.limits import OverBudget
from minesweeper_tui.solver.proof.patterns import Pattern, is_triangle
from minesweeper_tui.solver.proof.proofs import Proof, Prover

_MOST_LAYOUTS = 1_000_000
_LAYOUTS_FOR_A_START = 20
_MINES_TRIED_ELSEWHERE = 80
_LONGEST_PROOF = 8  # steps


def teaching_board(level: Level, need: Need, seed: str, check: CancelCheck | None = None) -> Board:
    """Deal a board, with its start square, that meets this need."""
    stream = Stream(seed)

    def suits(board: Board) -> bool:
        assert board.layout
        assert board.start
        if check:
            check()
        try:
            return _Walk(board.layout, board.start, need).suits()
        except OverBudget:
            return False

    if need.examples:
        return _varied(level, need.examples, suits, stream)
    for board in filter(suits, islice(_random_boards(level, stream), _MOST_LAYOUTS)):
        return board
    raise NoBoardFound("No board turned up for this stage. Try again.")


def _varied(
    level: Level, examples: Sequence[str], suits: Callable[[Board], bool], stream: Stream
) -> Board:
    """Turn an example, and then move one mine after another wherever the board still suits."""
    shape, turns = level.shape, level.shape.symmetries()
    turn, example = turns[stream.below(len(turns))], examples[stream.below(len(examples))]
    start, *mines = (turn(Square.parse(name)) for name in example.split())
    board, free = Board.laid(shape.of(mines), start), shape.all - shape.only(start).spread()
    for _ in range(_MINES_TRIED_ELSEWHERE):
        swapped = (
            stream.sample(list(pool.indices()), 1)[0] for pool in (board.mines, free - board.mines)
        )
        if suits(other := Board.laid(board.mines ^ shape.at(swapped), start)):
            board = other
    return board


def _random_boards(level: Level, stream: Stream) -> Iterator[Board]:
    while True:
        start = Square(stream.below(level.rows), stream.below(level.cols))
        for mines in islice(random_layouts(level, start, stream), _LAYOUTS_FOR_A_START):
            yield Board.laid(mines, start)


class _Walk:
    """One layout, played from stop to stop. The cheapest tests go first, since few pass."""

    def __init__(self, layout: Layout, start: Square, need: Need) -> None:
        self._layout, self._need = layout, need
        self._start = self._settled = layout.mines.shape.only(start)
        self._budget = DealBudget(layout.level)

    def suits(self) -> bool:
        level = self._layout.level
        return (
            self._pairs_suit()
            and self._stops_suit()
            and least_work(level) <= self._layout.bbbv <= most_work(level)
            and self._hints_suit()
        )

    def _pairs_suit(self) -> bool:
        """Whether two numbers clear it, or if they shouldn't, stall as the need wants."""
        need, by_pairs = self._need, self._clearing(StepKinds.ONE_OR_TWO_NUMBERS)
        if not (need.guess or need.is_deep):
            return by_pairs.run()
        if by_pairs.run():
            return False
        self._settled = by_pairs.settled
        if need.guess or need.pattern is Pattern.MINE_COUNT:
            return True
        mines, proved = self._layout.mines, provable_by(by_pairs.opened, by_pairs, self._budget)
        rest = Clearing(mines, self._settled | proved, self._budget, StepKinds.ONE_OR_TWO_NUMBERS)
        if not (proved - mines and rest.run()):
            return False
        return need.pattern is not Pattern.CHAIN or not self._has_a_triangle(by_pairs)

    def _has_a_triangle(self, stuck: Clearing) -> bool:
        """A proof may be told as a chain even if three numbers that all touch would do as well."""
        numbers = stuck.opened & stuck.unsettled.spread()
        shape, trios = numbers.shape, combinations(numbers.indices(), 3)
        triangles = (shape.at(trio) for trio in trios if is_triangle(trio, shape))
        return any(provable_by(triangle, stuck, self._budget) for triangle in triangles)

    def _clearing(self, steps: StepKinds) -> Clearing:
        return Clearing(self._layout.mines, self._settled, self._budget, steps)

    def _stops_suit(self) -> bool:
        need = self._need
        met = need.hardest is Pattern.ONE_NUMBER or not (need.pattern or need.guess)
        for stops in range(MOST_STOPS + 1):
            if (stuck := self._clearing(StepKinds.ONE_NUMBER)).run():
                return met
            if stops == MOST_STOPS or need.hardest is Pattern.ONE_NUMBER:
                break
            proofs = self._ways_on(stuck)
            if not proofs:
                return self._is_the_guess(stuck)
            if not all(map(self._is_taught, proofs)):
                return False
            met = met or all(map(self._is_the_lesson, proofs))
            self._settled = stuck.settled | stuck.settled.shape.at(one.square for one in proofs)
        return False

    def _ways_on(self, stuck: Clearing) -> list[Proof]:
        """List the proofs with the fewest numbers, or else one by the mine total."""
        position, known = self._layout.position(stuck.opened), stuck.settled & stuck.mines
        edge = list((stuck.unsettled & stuck.opened.spread()).indices())
        if proofs := Prover(position, known).by_several(edge, set(edge)):
            return proofs
        if self._need.pattern is not Pattern.MINE_COUNT:
            return []
        argument = Analysis(position).simplest_safe(known=known)
        return [argument.claim] if argument else []

    def _is_the_guess(self, stuck: Clearing) -> bool:
        if not self._need.guess:
            return False
        analysis = Analysis(self._layout.position(stuck.opened))
        return not analysis.safe and analysis.chosen_guess.rule == self._need.guess

    def _hints_suit(self) -> bool:
        """Whether hints name no pattern that is still to come, wherever the cursor is.

        A hint gives one square, so following hints leads to stops that the walk passed over.
        """
        if self._need.hardest.rank >= Pattern.TWO_NUMBERS.rank:
            return True
        waiting, seen = [self._start], set()
        for dug in waiting:
            stuck = Clearing(self._layout.mines, dug, self._budget, StepKinds.ONE_NUMBER)
            if stuck.run() or stuck.opened.bits in seen:
                continue
            seen.add(stuck.opened.bits)
            analysis = Analysis(self._layout.position(stuck.opened))
            for hint in filter(None, map(analysis.simplest_safe, analysis.safe)):
                if not all(map(self._is_taught, (hint.claim, *hint.supports))):
                    return False
                waiting.append(stuck.opened | {hint.square})
        return True

    def _is_taught(self, proof: Proof) -> bool:
        if proof.pattern is Pattern.ONE_NUMBER:
            return True
        if self._need.reduced is False and proof.relies_on:
            return False
        is_short = len(proof.steps()) <= _LONGEST_PROOF
        return is_short and proof.pattern.rank <= self._need.hardest.rank

    def _is_the_lesson(self, proof: Proof) -> bool:
        if self._need.reduced and not proof.relies_on:
            return False
        return proof.pattern is self._need.pattern
