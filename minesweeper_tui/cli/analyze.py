"""`minesweeper analyze`."""

import json
import sys
from argparse import Namespace

from minesweeper_tui.cli import complain
from minesweeper_tui.coach.hints.hint import Hint, HintKind, best_hint, hint_json, proofs_to_read
from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.hints.pages import pages_of
from minesweeper_tui.console import terminal
from minesweeper_tui.console.odds import odds_map
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, printable
from minesweeper_tui.formats.files import read_position
from minesweeper_tui.solver.analysis import Analysis


def run(args: Namespace) -> int:
    """One bad file doesn't stop the others."""
    status = 0
    for source in args.files:
        try:
            _analyze(source, args)
        except BadInput as error:
            status = complain(error)
    return status


def _analyze(source: str, args: Namespace) -> None:
    (position, flags), note = read_position(source, args.mines)
    name = "standard input" if source == "-" else printable(source)
    if note:
        print(f"{name}: {note}", file=sys.stderr)
    try:
        analysis = Analysis(position)
        found, best = Risks.from_analysis(analysis), best_hint(analysis)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    if args.json:
        print(json.dumps(_described(source, found, best)))
        return
    if len(args.files) > 1:
        print(f"{name}:")
    _print(position, flags, found, best)
    if wrong := analysis.wrong_flags(flags):
        terminal.say(f"Flagged, but provably safe: {listed(wrong)}.")


def _print(position: Position, flags: SquareSet, found: Risks, best: Hint) -> None:
    proofs = proofs_to_read(best, flags)
    evidence = {square for proof in proofs for square in (*proof.numbers, *proof.mines)}
    print(odds_map(position, found, width=terminal.width(), dig=best.square, evidence=evidence))
    print()
    safe = best.kind is HintKind.SAFE
    terminal.say(f"Hint: {best.square} is safe." if safe else f"Hint: guess {best.square}.")
    for page in pages_of(best, flags=flags):
        terminal.say(page.text)


def _described(source: str, found: Risks, best: Hint) -> dict[str, object]:
    return {
        "file": source,
        # Past the solver's bound, only the squares that are certain have a chance.
        "chances": {str(square): risk for square, risk in sorted(found.of.items())},
        "exact": found.exact,
        "hint": hint_json(best),
    }
