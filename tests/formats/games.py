"""Seeded random games with every kind of event in them."""

import random
from datetime import UTC, datetime

from minesweeper_tui import IllegalMove, Level, Move
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.move import Action
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record


def random_game(seed, level=Level(7, 9, 7), *, assists=True):  # noqa: B008
    """Mostly careful play, with wrong flags, refused clicks, long pauses and the odd blunder."""
    chance = random.Random(seed)
    squares = list(level.shape.all)
    start, *mines = chance.sample(squares, level.mines + 1)
    record = Record(level.shape.of(mines), start)
    progress, events, ms = record.beginning(), [], 0
    for _ in range(chance.choice([20, 2000, 2000, 2000])):
        board = progress.board
        if board.over and not (assists and chance.random() < 0.3):
            break
        if board.opened:
            ms += chance.choice([0, 40, 255, 256, 900, 70_000])
        if board.over or (assists and board.opened and chance.random() < 0.02):
            kind = (
                EventKind.UNDO
                if board.over
                else chance.choice([EventKind.UNDO, EventKind.HINT, EventKind.PEEK])
            )
            event = Event(ms, kind)
        else:
            event = Event.of(ms, _random_move(chance, board, chance.choice(squares)))
        try:
            progress = progress.after(event)
        except IllegalMove:
            event = event._replace(kind=EventKind.WASTED)
        events.append(event)
    started = datetime(2030, 1, 31, 9, 30, 0, 250, UTC)
    return Record(record.mines, start, Origin.DEALT, Dealing.CLASSIC, tuple(events), ms, started)


def _random_move(chance, board, square):
    roll = chance.random()
    if not board.opened:
        return Move.dig(board.start) if roll < 0.3 else Move.flag(square)
    if roll < 0.1:
        return Move(chance.choice(list(Action)), square)
    if (square in board.mines) != (square in board.flags):
        return Move.flag(square)
    return Move.dig(square)


def evf_ms(record):
    """EVF's clock starts at the first dig that stands, so a game that it ends takes no time."""
    state = record.state()
    return 0 if state.board.over and state.undo_stack.moves == 1 else record.ms
