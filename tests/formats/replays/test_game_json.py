import json
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from minesweeper_tui import BadInput, Square
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record
from minesweeper_tui.formats.files import read_game
from minesweeper_tui.formats.replays.game_json import parse_game, write_game
from tests.boards import SMALL, mines_in
from tests.formats.games import random_game

# Written by release 1.0.0. Every later release must open it, so never regenerate it.
VERSION_1 = Path(__file__).with_name("game-version-1.json").read_text()
LOG = (
    "flag A3, dig C5, wasted C5, question F1, hint, dig E1, undo, odds, flag E2, flag F4, "
    "chord E3, peek, dig F1"
)
GAME = Record(
    mines_in(SMALL),
    Square.parse("C5"),
    Origin.DAILY,
    dealing=Dealing.NORMAL,
    events=tuple(
        Event(500 * max(0, n - 1), EventKind(kind), *map(Square.parse, square))
        for n, (kind, *square) in enumerate(map(str.split, LOG.split(",")))
    ),
    ms=5500,
    started=datetime(2030, 1, 31, 9, 30, 0, 250_000, UTC),
    daily=date(2030, 1, 31),
    player="Zoë",
)


def changed(**fields):
    return json.dumps(json.loads(VERSION_1) | fields)


def test_version_1_still_opens():
    assert parse_game(VERSION_1) == GAME


def test_a_game_comes_back_whole():
    for record in (GAME, replace(GAME, events=()), *map(random_game, range(30))):
        assert parse_game(write_game(record)) == record


def test_unknown_keys_are_ignored_and_most_may_be_left_out():
    needed = ("format", "version", "rows", "cols", "mines", "ms", "events")
    text = json.dumps({key: json.loads(VERSION_1)[key] for key in needed} | {"note": 1})
    assert parse_game(text) == Record(GAME.mines, events=GAME.events, ms=GAME.ms)


def test_a_game_survives_a_chat_window_and_tools_that_write_floats(saved):
    assert read_game(saved(f"```json\n{VERSION_1}```\n")) == GAME
    assert read_game(saved(changed(rows=6.0, ms=5.5e3))) == GAME


def test_a_time_in_another_zone_becomes_utc():
    started = parse_game(changed(started="2030-01-31T10:30:00.25+01:00")).started
    assert (started, started.tzinfo) == (GAME.started, UTC)


def test_a_name_is_made_printable():
    assert parse_game(changed(player="\x1b[2J\ud800")).player == "?[2J?"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VERSION_1[:-9], r"line \d+, column \d+: This JSON is cut short"),
        ("[" * 100_000, "nested too deeply"),
        ('{"ms": %s}' % ("9" * 100_000), "too large"),
        ("[1]", "not a game"),
        (changed(format="chess"), "not a game"),
        (changed(version=3), "version 3 of the format"),
        (changed(version=2), '"variant" is missing'),
        (changed(rows=True), '"rows" must be a whole number'),
        (changed(rows=256), "from 1 to 255 rows"),
        (changed(ms=-1), "A time must be"),
        (changed(ms=float("nan")), '"ms" must be a whole number'),
        (changed(mines=["A1", "A1"]), "two mines on one square"),
        (changed(mines=["A7"]), "A7 is off the 6x6 board"),
        (changed(mines=[[0, 0]]), "A square must be text"),
        (changed(start="E1"), "E1, is a mine"),
        (changed(origin="found"), '"found" is not one of'),
        (changed(started="0001-01-01T00:00+10:00"), "is not a time"),
        (changed(daily="soon"), "is not a date"),
        (changed(result="lost"), "says the game is lost, but it plays as won"),
        (changed(events=[[0, "dig"]]), "Event 1: It should look like"),
        (changed(events=[[0, "jump", "A1"]]), 'Event 1: "jump" is not one of'),
        (changed(events=[[0, "dig", "A1"]]), "Event 1 breaks the rules: This board starts at C5"),
        (changed(events=[[5, "dig", "C5"], [4, "undo"]]), "Event 2 is timed before"),
        (changed(events=[0] * 200_001), "more than 200,000 events"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_bad_game_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        parse_game(text)
