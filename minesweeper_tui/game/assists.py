"""Asking for an undo, a hint or the odds, which is the same in both front ends."""

from minesweeper_tui.engine.board import Board, Status
from minesweeper_tui.engine.record import EventKind
from minesweeper_tui.engine.square import Namer
from minesweeper_tui.game.game import Game

ASSISTED_MEANS = "no best time, and no win in the statistics"
PEEK_WARNING = f"This game isn't finished. Seeing its mines makes it assisted: {ASSISTED_MEANS}."
_PURPOSES = {
    EventKind.UNDO: "to undo",
    EventKind.HINT: "for a hint",
    EventKind.ODDS: "for the odds",
}


def request(game: Game, kind: EventKind, how_to_ask: str, name: Namer = str) -> str | None:
    """Undo a move, or log other help. If that is refused or needs confirming, return why."""
    if kind is not EventKind.UNDO:
        if needless := why_no_help(game.board, name):
            return needless
    elif not game.can_undo:
        return "A win can't be undone." if game.board.status is Status.WON else "Nothing to undo."
    if game.assist(kind):
        return None
    cost = "won't count"
    if game.setup.stage:
        cost = "will earn no star" if game.board.exploded else "will earn only one star"
    return f"{how_to_ask} again {_PURPOSES[kind]}. That makes this game assisted: a win {cost}."


def why_no_help(board: Board, name: Namer = str) -> str | None:
    """What to say in place of a hint or the odds, when there is nothing to work out."""
    if board.over:
        return "The game is over."
    if board.layout is None:
        return "Dig anywhere: the first dig is always safe."
    if board.start and board.awaits_start:
        return f"This board starts at {name(board.start)}."
    return None
