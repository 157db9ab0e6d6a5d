"""Our own game, whole, as JSON. Every later release must read versions 1 and 2."""

import json
from datetime import UTC, date, datetime
from enum import StrEnum
from typing import Any, TypeVar

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Dealing
from minesweeper_tui.engine.move import IllegalMove
from minesweeper_tui.engine.record import ASSISTS, Event, EventKind, Origin, Record, Result
from minesweeper_tui.engine.shape import Shape
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.variants import variant_named
from minesweeper_tui.engine.wording import listed, printable, quoted
from minesweeper_tui.formats.limits import (
    LONGEST_MS,
    MOST_EVENTS,
    BadLine,
    check_count,
    checked_board,
    checked_mines,
    checked_shape,
    safe_start,
)
from minesweeper_tui.formats.notation.json_object import FENCE
from minesweeper_tui.formats.replays.replay import FairPlay

_FORMAT = "minesweeper-tui game"
_VERSION, _VERSION_WITH_A_VARIANT = 1, 2  # Earlier releases would ignore a key, but not a version.
# Version 1 has a fixed list of origins, and a game's own is of no use to anyone else.
_EARLIER_NAMES = {Origin.LATE: Origin.PRACTICE, Origin.JOURNEY: Origin.FILE}
_FAIR_KEYS = ("first_mines", "forced", "rescued")
_MOST_DIGITS = 18
_TYPE_NAMES = {int: "a whole number", str: "text", bool: "true or false", list: "a list"}

_Value = TypeVar("_Value")
_Choice = TypeVar("_Choice", bound=StrEnum)


def write_game(record: Record) -> str:
    check_count(len(record.events), MOST_EVENTS, "events")
    state = record.state()
    start = safe_start(state.board)
    fields = {
        "format": _FORMAT,
        "version": _VERSION,
        "rows": record.level.rows,
        "cols": record.level.cols,
        "mines": [str(square) for square in record.mines],
        "start": start and str(start),
        "origin": _EARLIER_NAMES.get(record.origin, record.origin),
        "no_guess": record.dealing.no_guess,
        "logic": record.dealing.logic,
        "daily": record.daily and record.daily.isoformat(),
        "player": record.player,
        "started": record.started and record.started.isoformat(),
        "ms": record.ms,
        "result": Result.of(state.board),
        "assisted": state.assisted,
    }
    if variant := record.level.variant:
        fields |= {"version": _VERSION_WITH_A_VARIANT, "variant": variant}
    if record.mines_could_move:
        fields["mines_could_move"] = True
    if record.dealing.fair:
        fields["fair"] = True
        fields["first_mines"] = list(map(str, record.starting_mines))
        fields["forced"] = list(map(str, record.forced))
        fields["rescued"] = list(map(str, record.rescued))
    # One event to a line is easier to read, and far shorter, than what `indent` gives.
    head = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in fields.items())
    events = ",\n".join(
        "    " + json.dumps([ms, kind, str(square)] if square else [ms, kind])
        for ms, kind, square in record.events
    )
    return f'{{\n{head}  "events": [\n{events}\n  ]\n}}\n'


def parse_game(text: str) -> Record:
    fields = _fields(text)
    if fields["version"] == _VERSION_WITH_A_VARIANT:
        _needed(fields, "variant", str)
    variant = variant_named(_optional(fields, "variant", "none"))
    shape = checked_shape(_needed(fields, "rows", int), _needed(fields, "cols", int), variant)
    _needed(fields, "mines", list)
    events = _needed(fields, "events", list)
    check_count(len(events), MOST_EVENTS, "events")
    mines = checked_mines(shape, _squares(fields, "mines", shape))
    start = None if fields.get("start") is None else _square(fields["start"], shape)
    checked_board(mines, start)
    usual = Dealing.of(_optional(fields, "no_guess", False))
    record = Record(
        mines,
        start,
        origin=_choice(_optional(fields, "origin", "file"), Origin),
        dealing=_choice(_optional(fields, "logic", usual.value), Dealing),
        events=tuple(_event(number, entry, shape) for number, entry in enumerate(events, 1)),
        ms=_time(_needed(fields, "ms", int)),
        started=_moment(_optional(fields, "started", "")),
        daily=_day(_optional(fields, "daily", "")),
        player=printable(_optional(fields, "player", "")),
        mines_could_move=_optional(fields, "mines_could_move", False),
    )
    if _optional(fields, "fair", False):
        first, forced, rescued = (_squares(fields, key, shape) for key in _FAIR_KEYS)
        fair = FairPlay(checked_mines(shape, first) or mines, tuple(forced), tuple(rescued))
        record = fair.checked(mines).added_to(record)
    _check_playable(record, _optional(fields, "result", ""))
    return record


def _fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(FENCE.sub("", text), parse_int=_small_integer, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        raise BadLine(f"{place}: This JSON is cut short or damaged ({cause}).") from None
    except RecursionError:
        raise BadInput("This JSON is nested too deeply to be a game.") from None
    if not isinstance(fields, dict) or fields.get("format") != _FORMAT:
        raise BadInput(f'This JSON is not a game: it lacks "format": "{_FORMAT}".')
    version = _needed(fields, "version", int)
    if version not in (_VERSION, _VERSION_WITH_A_VARIANT):
        raise BadInput(f"It is in version {version} of the format. This release reads 1 and 2.")
    return fields


def _small_integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise BadInput(f"The number {quoted(digits)} is too large.")
    return int(digits)


def _number(digits: str) -> float:
    """Read a JSON float, as an integer if it is whole: some programs write 6 as 6.0."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) <= LONGEST_MS else number


def _needed(fields: dict[str, Any], key: str, kind: type[_Value]) -> _Value:
    if key not in fields:
        raise BadInput(f'"{key}" is missing.')
    value = fields[key]
    if type(value) is not kind:
        raise BadInput(f'"{key}" must be {_TYPE_NAMES[kind]}.')
    return value


def _optional(fields: dict[str, Any], key: str, default: _Value) -> _Value:
    return default if fields.get(key) is None else _needed(fields, key, type(default))


def _choice(name: str, choices: type[_Choice]) -> _Choice:
    try:
        return choices(name.strip().lower())
    except ValueError:
        raise BadInput(f"{quoted(name)} is not one of {listed(choices, 'or')}.") from None


def _squares(fields: dict[str, Any], key: str, shape: Shape) -> list[Square]:
    names: list[object] = _optional(fields, key, [])
    check_count(len(names), MOST_EVENTS, f'squares in "{key}"')
    return [_square(name, shape) for name in names]


def _square(name: object, shape: Shape) -> Square:
    if not isinstance(name, str):
        raise BadInput('A square must be text, such as "B3".')
    square = Square.parse(name)
    if square not in shape:
        raise BadInput(f"{square} is off the {shape.rows}x{shape.cols} board.")
    return square


def _time(ms: object) -> int:
    if type(ms) is not int or not 0 <= ms <= LONGEST_MS:
        raise BadInput(f"A time must be whole milliseconds, from 0 to {LONGEST_MS:,}.")
    return ms


def _moment(text: str) -> datetime | None:
    if not text:
        return None
    try:
        moment = datetime.fromisoformat(text.strip().upper())
        return moment.astimezone(UTC) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        raise BadInput(f"{quoted(text)} is not a time like 2030-01-31T09:30:00Z.") from None


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text.strip()) if text else None
    except ValueError:
        raise BadInput(f"{quoted(text)} is not a date like 2030-01-31.") from None


def _event(number: int, entry: object, shape: Shape) -> Event:
    try:
        match entry:
            case [ms, str(name)] | [ms, str(name), None] if _choice(name, EventKind) in ASSISTS:
                return Event(_time(ms), _choice(name, EventKind))
            case [ms, str(name)] if _choice(name, EventKind) is EventKind.WASTED:
                return Event(_time(ms), EventKind.WASTED)
            case [ms, str(name), square]:
                return Event(_time(ms), _choice(name, EventKind), _square(square, shape))
        raise BadInput('It should look like [1500, "dig", "B3"] or [1500, "undo"].')
    except BadInput as error:
        raise BadInput(f"Event {number:,}: {error}") from None


def _check_playable(record: Record, stated_result: str) -> None:
    state, ms = record.beginning(), 0
    for number, event in enumerate(record.events, 1):
        if event.ms < ms:
            raise BadInput(f"Event {number:,} is timed before the one ahead of it.")
        try:
            state, ms = state.after(event), event.ms
        except IllegalMove as error:
            raise BadInput(f"Event {number:,} breaks the rules: {error}") from None
    result = Result.of(state.board)
    if stated_result and _choice(stated_result, Result) is not result:
        raise BadInput(f"It says the game is {stated_result.strip()}, but it plays as {result}.")
