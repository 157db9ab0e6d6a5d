"""From an explanation or the odds to marks on the board, and the key that goes with the odds."""

from collections.abc import Collection

from minesweeper_tui.coach.hints.odds import Risks
from minesweeper_tui.coach.page import Page
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.wording import percent
from minesweeper_tui.tui.board.design import GAUGE
from minesweeper_tui.tui.board.scene import Mark, Overlay

_WIDTH_FOR_A_KEY = 76


def overlay_of(page: Page, risks: Risks | None, start: Square | None) -> Overlay:
    """Choose the marks and odds to draw. Squares that touch no number stay plain, for clarity."""
    best = (risks.best,) if risks and risks.best else ()
    layers = {
        Mark.EARLIER: page.earlier,
        Mark.GROUP: page.group,
        **_supposed(page),
        Mark.EVIDENCE: page.numbers,
        Mark.BROKEN: page.broken,
        Mark.MINE: page.mines,
        Mark.RIVAL: page.rivals,
        Mark.GUESS: page.guess or best,
        Mark.SAFE: page.safe,
        Mark.BETTER_FLAG: page.better_flags,
        Mark.BETTER_CLICK: page.better_clicks,
        Mark.START: (start,) if start else (),
    }
    marks = {square: mark for mark, squares in layers.items() for square in squares}
    figures = risks.near if risks else dict.fromkeys(page.known, 1.0) | dict(page.risks)
    return Overlay(marks, figures, page.played, page.wrong_flags)


def _supposed(page: Page) -> dict[Mark, Collection[Square]]:
    mines, safe = set(page.supposed_mines), set(page.supposed_safe)
    if not page.premise:
        return {Mark.MAYBE_MINE: mines, Mark.MAYBE_SAFE: safe}
    return {
        Mark.TAKEN_AS_MINE: mines,
        Mark.TAKEN_AS_SAFE: safe,
        Mark.THEN_MINE: mines.intersection(page.newest),
        Mark.THEN_SAFE: safe.intersection(page.newest),
        Mark.IF_MINE: mines.intersection(page.premise),
        Mark.IF_SAFE: safe.intersection(page.premise),
    }


def named_squares(page: Page) -> tuple[Square, ...]:
    """The squares that a page marks: first the one that it names, then the evidence."""
    named = (*page.safe, *page.guess, *page.wrong_flags, *page.better_clicks, *page.better_flags)
    supposed = (*page.newest, *page.premise, *page.supposed_mines, *page.supposed_safe)
    played = (page.played,) if page.played else ()
    evidence = (*page.group, *page.numbers, *supposed, *played, *page.rivals)
    return *named, *evidence, *page.earlier, *page.mines


def odds_text(risks: Risks, square: Square, gauges: bool, width: int) -> str:
    if width < _WIDTH_FOR_A_KEY:
        return risks.sentence(square)
    key = [f"best guess: {risks.best}" if risks.best else "✓ safe", "✱ mine"]
    if gauges and risks.exact:
        key.append(f"{GAUGE} low to high risk")
    if risks.far is not None:
        key.append(f"unmarked: {percent(risks.far)}")
    return f"{'   '.join(key)}\n{risks.sentence(square)}"
