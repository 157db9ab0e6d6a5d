"""`minesweeper analyze`."""

import json
import sys
from argparse import Namespace

from minesweeper_tui.cli import complain
from minesweeper_tui.cli.waiting import Waiting
from minesweeper_tui.coach.hints.guesses import guess_pages
from minesweeper_tui.coach.hints.hint import Hint, HintKind, best_hint, hint_json, proofs_to_read
from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.hints.pages import pages_of
from minesweeper_tui.coach.page import Page
from minesweeper_tui.console import terminal
from minesweeper_tui.console.odds import odds_map
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, printable
from minesweeper_tui.formats.files import read_position
from minesweeper_tui.solver.analysis import Analysis


def run(args: Namespace) -> int:
    """Analyse each position that is named. One bad file doesn't stop the others."""
    status = 0
    for source in args.files:
        try:
            _analyze(source, args)
        except BadInput as error:
            status = complain(error)
    return status


def _analyze(source: str, args: Namespace) -> None:
    view, note = read_position(source, args.mines)
    name = "standard input" if source == "-" else printable(source)
    if note:
        print(f"{name}: {note}", file=sys.stderr)
    try:
        with Waiting("Counting a tangled position") as waiting:
            analysis = Analysis.patient(view.position, waiting, waiting, use_total=view.has_total)
            best = best_hint(analysis)
            pages = [] if args.json else _pages(analysis, best, view.flags)
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
    if args.json:
        print(json.dumps(_described(source, Risks.from_analysis(analysis), best)))
        return
    if len(args.files) > 1:
        print(f"{name}:")
    _print_board(analysis, best, view.flags)
    safe = best.kind is HintKind.SAFE
    terminal.say(f"Hint: {best.square} is safe." if safe else f"Hint: guess {best.square}.")
    for page in pages:
        terminal.say(page.text)
    if wrong := analysis.wrong_flags(view.flags):
        terminal.say(f"Flagged, but provably safe: {listed(wrong)}.")


def _pages(analysis: Analysis, best: Hint, flags: SquareSet) -> list[Page]:
    return pages_of(best, flags=flags) if best.kind is HintKind.SAFE else guess_pages(analysis)


def _print_board(analysis: Analysis, best: Hint, flags: SquareSet) -> None:
    proofs, risks = proofs_to_read(best, flags), Risks.from_analysis(analysis)
    evidence = {square for proof in proofs for square in (*proof.numbers, *proof.mines)}
    width = terminal.width()
    print(odds_map(analysis.position, risks, width=width, dig=best.square, evidence=evidence))
    print()


def _described(source: str, found: Risks, best: Hint) -> dict[str, object]:
    return {
        "file": source,
        # With no total, or past the solver's bound, only certain squares have a chance.
        "chances": {str(square): risk for square, risk in sorted(found.of.items())},
        "exact": found.exact,
        "hint": hint_json(best),
    }
