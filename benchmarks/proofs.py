"""Checks the steps of hard hints by brute force, and counts them.

Run `python -m benchmarks.proofs`. With `--show N` it prints N of the proofs beside their boards.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

from benchmarks.table import heading, row, verdict
from benchmarks.winrate import dig_all, opened_board
from minesweeper_tui import Position, Square, Status
from minesweeper_tui.coach.hints.hint import Hint, hint, proofs_to_read
from minesweeper_tui.coach.hints.pages import hint_pages, pages_of
from minesweeper_tui.engine.square import column_name
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.solver.analysis import Analysis
from minesweeper_tui.solver.certain import Certain, settle
from minesweeper_tui.solver.counting.clues import overlaps, read_clues
from minesweeper_tui.solver.limits import SolverBudget
from minesweeper_tui.solver.proof.patterns import Pattern
from tests.solver.check_steps import check_pattern, check_steps

FIRST_SEED = 7_000_000  # The proofs were tuned on seeds below 10,000.
SHORT = 8
_GAMES_FOR_PATTERNS = 100


def by_two_numbers(position: Position) -> SquareSet:
    """Some squares that one number or two prove safe, if there are any."""
    shape, known = position.level.shape, settle(position)
    while not known.safe:
        clues = read_clues(position, position.hidden - known.mines, known.mines)
        pairs = list(overlaps(clues, SolverBudget(10**9)))
        if not pairs:
            break
        safe = shape.at(square for pair in pairs for square in pair.safe)
        mines = shape.at(square for pair in pairs for square in pair.mines)
        known = settle(position, Certain(safe, known.mines | mines))
    return known.safe


def stuck(seed: int, easy=by_two_numbers) -> Iterator[Position]:
    """Each time that `easy` runs out though a square is safe, in a game whose guesses are lucky."""
    board = opened_board(seed)
    while board.status is Status.PLAYING:
        if not (safe := easy(board.position)):
            analysis = Analysis(board.position)
            if safe := analysis.safe:
                yield board.position
            else:
                safe = safe | {min(board.hidden - board.mines, key=analysis.chance)}
        board = dig_all(board, safe)


def stalls(first_seed: int) -> Iterator[Position]:
    """Expert positions where two numbers run out. Those with no mine left are too easy to count."""
    for seed in count(first_seed):
        for position in stuck(seed):
            if len(settle(position).mines) < position.level.mines:
                yield position


def checked(position: Position) -> Hint:
    """The hint, once its steps and pattern, and those of its hard mines, have been checked."""
    claim = hint(position)
    for proof in proofs_to_read(claim):
        check_steps(position, proof)
        check_pattern(position, proof)
    return claim


def patterns_met(first_seed: int, games: int) -> Counter[Pattern]:
    """The hardest pattern of each hint, asked for when one number at a time has run out."""
    return Counter(
        hardest(checked(position))
        for seed in range(first_seed, first_seed + games)
        for position in stuck(seed, lambda position: settle(position).safe)
    )


def hardest(claim: Hint) -> Pattern:
    return max((proof.pattern for proof in proofs_to_read(claim)), key=lambda found: found.rank)


def show(position: Position) -> None:
    """The hint's pages, under the part of the board that they are about."""
    level = position.level
    pages = hint_pages(Analysis(position), level.shape.none, None, no_guess=True)
    shown = level.shape.of(at for page in pages for at in (*page.numbers, *page.safe)).spread()
    mines = hint(position).because
    symbols = {at: position.number(at) or "." for at in position.opened}
    symbols |= {mine.square: "*" for mine in mines}
    cols = sorted({square.col for square in shown})
    print("\n  " + "".join(f"{column_name(col):>3}" for col in cols))
    for line in sorted({square.row for square in shown}):
        print(
            f"{line + 1:2}" + "".join(f"{symbols.get(Square(line, col), '#'):>3}" for col in cols)
        )
    print(*(f"- {page.text}" for page in pages), sep="\n")


def spread(counts: Counter) -> str:
    return ", ".join(f"{key}: {times:,}" for key, times in counts.items())


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    parser.add_argument("--show", type=int, metavar="N")
    args = parser.parse_args(arguments)
    if args.show:
        for position in islice(stalls(args.seed), args.show):
            show(position)
        return
    hints, false = [], 0
    for position in islice(stalls(args.seed), args.positions):
        try:
            hints.append(checked(position))
        except AssertionError:
            false += 1
            show(position)
    steps, pages = [len(claim.steps) for claim in hints], [len(pages_of(claim)) for claim in hints]
    unshown = sum(any("too long" in page.text for page in pages_of(claim)) for claim in hints)
    heading()
    work = f"{args.positions:,} Expert hints past two numbers"
    row(f"{work}: failed the brute-force check", str(false), "", "", "none", verdict(not false))
    row(f"{work}: too long to show", str(unshown), "", "", "none", verdict(not unshown))
    for what, lengths in (("", steps), (", counting their mines' with no flags", pages)):
        share = sum(length <= SHORT for length in lengths) / len(lengths)
        target = ("", "") if what else ("at least 95%", verdict(share >= 0.95))
        row(f"{work}: {SHORT} steps or fewer{what}", f"{share:.1%}", "", "", *target)
    print(f"\nSteps: {spread(Counter(sorted(steps)))}")
    print(f"Steps, counting their mines': {spread(Counter(sorted(pages)))}")
    print(f"Their patterns: {spread(Counter(map(hardest, hints)))}")
    games = min(_GAMES_FOR_PATTERNS, args.positions)
    met = patterns_met(args.seed, games)
    in_order = Counter({pattern: met[pattern] for pattern in list(Pattern)[1:]})
    print(f"Hints past one number, in {games} games: {spread(in_order)}")


if __name__ == "__main__":
    main()
