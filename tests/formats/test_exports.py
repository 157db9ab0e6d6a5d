"""Every file that we export, we read."""

import random
from dataclasses import replace
from datetime import datetime

import pytest

from minesweeper_tui import BadInput, IllegalMove, Level, Move, Square
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.move import Action
from minesweeper_tui.engine.record import ASSISTS, Event, EventKind, Origin, Record, Result
from minesweeper_tui.formats import disk
from minesweeper_tui.formats.files import export_game, read_game, read_position
from minesweeper_tui.formats.given import read_given
from minesweeper_tui.formats.table import WRITERS
from tests.boards import SMALL, mines_in, recorded
from tests.formats.games import evf_ms, random_game


def wild_game(seed):
    """Short and careless, on a tiny board, so that odd orders of events are common."""
    chance = random.Random(seed)
    shape = Level(chance.randint(1, 5), chance.randint(2, 6), 0).shape
    squares = list(shape.all)
    start, *mines = chance.sample(squares, chance.randint(2, 2 + len(squares) // 4))
    record = Record(
        shape.of(mines),
        chance.choice([start, None]),
        chance.choice(list(Origin)),
        mines_could_move=chance.random() < 0.1,
    )
    state, events, ms = record.beginning(), [], 0
    for _ in range(chance.randint(1, 25)):
        if state.board.over and not (state.can_undo and chance.random() < 0.7):
            break
        if any(event.kind is EventKind.DIG for event in events):
            ms += chance.choice([0, 300, 1500, 70_000])
        if state.board.over or chance.random() < 0.2:
            event = Event(ms, EventKind.UNDO)
        elif chance.random() < 0.1:
            event = Event(ms, chance.choice([*sorted(ASSISTS), EventKind.WASTED]))
        else:
            event = Event.of(ms, Move(chance.choice([*Action, Action.DIG]), chance.choice(squares)))
        try:
            state = state.after(event)
        except IllegalMove:
            event = event._replace(kind=EventKind.WASTED)
        events.append(event)
    pause = 0 if state.board.over else chance.choice([0, 5000])
    return replace(record, events=tuple(events), ms=ms + pause)


GAMES = [*map(wild_game, range(400)), *map(random_game, range(20))]


@pytest.fixture
def exported(tmp_path, monkeypatch):
    monkeypatch.setattr(disk.os, "fsync", lambda _: None)

    def export(record, suffix):
        export_game(record, tmp_path / f"game{suffix}", force=True)
        return str(tmp_path / f"game{suffix}")

    return export


@pytest.mark.parametrize("suffix", [suffix for suffix in WRITERS if suffix != ".mine"])
def test_every_export_that_shows_the_mines_gives_its_layout(exported, suffix):
    for record in GAMES:
        assert read_given(exported(record, suffix)).board.mines == record.mines


def test_json_gives_the_whole_game(exported):
    for record in GAMES:
        # These two origins came after version 1, which earlier releases must still read.
        earlier = {Origin.LATE: Origin.PRACTICE, Origin.JOURNEY: Origin.FILE}
        origin = earlier.get(record.origin, record.origin)
        assert read_game(exported(record, ".json")) == replace(record, origin=origin)


def test_evf_plays_to_the_same_end(exported):
    for record in GAMES:
        again = read_game(exported(record, ".evf"))
        before, after = record.state().board, again.state().board
        assert (after.opened, after.flags) == (before.opened, before.flags)
        assert (after.status, again.ms) == (before.status, evf_ms(record))
        assert (again.started, again.mines_could_move) == (record.started, record.mines_could_move)


def test_evf_is_fair_only_if_won_with_no_help(exported):
    seen = set()
    for record in GAMES:
        state, summary = record.state(), disk.read_file(exported(record, ".evf"))[1]
        won = Result.of(state.board) is Result.WON
        assert bool(summary & 0x20) == (won and not state.assisted)
        seen.add((Result.of(state.board), state.assisted))
    assert len(seen) == 6


def test_a_mine_file_gives_the_last_position_in_play(exported):
    for record in GAMES:
        moves = record.state().undo_stack
        board = (moves.back() if moves.board.over else moves).board
        assert read_position(exported(record, ".mine"))[0] == (board.position, board.flags, True)


FAIR = replace(
    recorded(SMALL, "C5", "F3", "F2", "F1", start=Square.parse("C5"), dealing=Dealing.FAIR),
    first_mines=mines_in(SMALL.replace("....*.", ".....*", 1)),
    forced=(Square.parse("F2"), Square.parse("F1")),
    rescued=(Square.parse("F1"),),
)


@pytest.mark.parametrize("suffix", [".json", ".evf"])
@pytest.mark.parametrize("record", [FAIR, replace(FAIR, first_mines=None, rescued=())])
def test_a_fair_game_comes_back_whole_and_gives_its_starting_board(exported, record, suffix):
    path = exported(record, suffix)
    assert read_game(path) == record
    assert read_given(path) == (record.shared_board, None, True, "")


@pytest.mark.parametrize(
    "fields", [{"first_mines": mines_in("*..... " + "...... " * 5)}, {"forced": ()}]
)
@pytest.mark.parametrize("suffix", [".json", ".evf"])
def test_a_fair_game_that_does_not_add_up_is_refused(exported, fields, suffix):
    with pytest.raises(BadInput, match="This fair game"):
        read_game(exported(replace(FAIR, **fields), suffix))


@pytest.mark.parametrize("suffix", [".json", ".evf"])
def test_a_time_with_no_zone_is_exported_with_none(exported, suffix):
    started = datetime(2018, 4, 17, 21, 45)
    assert read_game(exported(replace(FAIR, started=started), suffix)).started == started
