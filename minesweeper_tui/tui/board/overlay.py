"""From an explanation or the odds to marks on the board, and the key that goes with the odds."""

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.tui.board.painters import GAUGE
from minesweeper_tui.tui.board.scene import Mark, Overlay

_WIDTH_FOR_A_KEY = 76


def overlay_of(page: Page, risks: Risks | None, start: Square | None) -> Overlay:
    """Squares that touch no number stay plain: a wall of one figure would bury the rest."""
    best = (risks.best,) if risks and risks.best else ()
    layers = {
        Mark.EARLIER: page.earlier,
        Mark.GROUP: page.group,
        Mark.IF_MINE: page.supposed_mines,
        Mark.IF_SAFE: page.supposed_safe,
        Mark.EVIDENCE: page.numbers,
        Mark.MINE: page.mines,
        Mark.GUESS: page.guess or best,
        Mark.SAFE: page.safe,
        Mark.START: (start,) if start else (),
    }
    marks = {square: mark for mark, squares in layers.items() for square in squares}
    quiet = risks.near if risks else dict.fromkeys(page.known, 1.0)
    return Overlay(marks, quiet, page.played, page.wrong_flags)


def odds_text(risks: Risks, square: Square, gauges: bool, width: int) -> str:
    if width < _WIDTH_FOR_A_KEY:
        return risks.sentence(square)
    key = [f"?? best guess, {risks.best}" if risks.best else "✓ safe", "✱ mine"]
    if gauges and risks.exact:
        key.append(f"{GAUGE} low to high risk")
    if risks.far is not None:
        key.append(f"unmarked: {percent(risks.far)}")
    return f"{'   '.join(key)}\n{risks.sentence(square)}"
