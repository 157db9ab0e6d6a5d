"""`minesweeper analyze`."""

import json
from argparse import Namespace

from minesweeper_tui.cli import complain
from minesweeper_tui.coach.hints import Hint, best_hint, pages_of
from minesweeper_tui.coach.odds import Risks
from minesweeper_tui.console import terminal
from minesweeper_tui.console.odds import odds_map
from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.position import Position
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import listed, printable
from minesweeper_tui.formats.files import read_position
from minesweeper_tui.solver.analysis import Analysis

# From safe, by fifths of the risk, to a mine.
_HEAT = ("#5fd787", "#d7ffaf", "#ffffaf", "#ffd787", "#ffaf87", "#ff8787", "#ff5f5f")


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
    position, flags = read_position(source, args.mines)
    name = "standard input" if source == "-" else printable(source)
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
    _print(position, analysis.wrong_flags(flags), found, best)


def _print(position: Position, wrong: SquareSet, found: Risks, best: Hint) -> None:
    heat = _heated if terminal.in_colour() else lambda text, _: text
    print(odds_map(position, found, width=terminal.width(), heat=heat))
    claim, *supports = pages_of(best)
    terminal.say(f"Hint: {claim.text}")
    for page in supports:
        terminal.say(page.text)
    if wrong:
        terminal.say(f"Flagged, but provably safe: {listed(wrong)}.")


def _heated(text: str, risk: float) -> str:
    from rich.color import ColorSystem
    from rich.style import Style

    colour = _HEAT[0 if risk == 0 else 1 + int(risk * 5)]
    return Style.parse(f"#000000 on {colour}").render(text, color_system=ColorSystem.EIGHT_BIT)


def _described(source: str, found: Risks, best: Hint) -> dict[str, object]:
    return {
        "file": source,
        # Past the solver's bound, only the squares that are certain have a chance.
        "chances": {str(square): risk for square, risk in sorted(found.of.items())},
        "exact": found.exact,
        "hint": {
            "square": str(best.square),
            "kind": best.kind,
            "reason": best.reason,
            "because": [step.reason for step in best.because],
        },
    }
