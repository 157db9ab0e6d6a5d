"""RAWVF, a replay as text: `Key: value` lines, the board, and then a line for each event."""

import re
from collections.abc import Iterator, Mapping, Sequence

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.record import Result
from minesweeper_tui.engine.square import Square
from minesweeper_tui.engine.squareset import SquareSet
from minesweeper_tui.engine.wording import counted, quoted
from minesweeper_tui.formats.disk import decode_text
from minesweeper_tui.formats.limits import LONGEST_MS, MOST_REPLAY_EVENTS, checked_shape
from minesweeper_tui.formats.replays.presses import Button, Press
from minesweeper_tui.formats.replays.replay import (
    CLOCK_SLACK_MS,
    Mode,
    Replay,
    Rules,
    player_name,
    written_moment,
)
from minesweeper_tui.formats.text_rows import Alphabet, Line, lines_of, read_sized_rows

_ALPHABET = Alphabet("*0", "* for a mine and 0 for none")
_BUTTONS = {
    "lc": Button.LEFT_DOWN,
    "lr": Button.LEFT_UP,
    "rc": Button.RIGHT_DOWN,
    "rr": Button.RIGHT_UP,
    "mc": Button.MIDDLE_DOWN,
    "mr": Button.MIDDLE_UP,
    "sc": Button.SHIFT_LEFT_DOWN,
}
# The mode is free text, such as "Cheat (hinted)". These are the words that matter in it.
_MODES = {
    "cheat": Mode.CHEAT,
    "upk": Mode.SEEN_BEFORE,
    "lucky": Mode.OTHER_RULES,
    "density": Mode.DENSITY,
    "ng": Mode.NO_GUESS,
}
_RESULTS = {"won": Result.WON, "win": Result.WON, "lost": Result.LOST, "loss": Result.LOST}
_SECONDS = r"(-?[0-9]{1,9}(?:[.,][0-9]{1,20})?)"
_EVENT = re.compile(rf"{_SECONDS}\s+([a-z]+)(.*)")
# The column and row, the pixels, or both.
_PLACE = re.compile(
    r"(?:\s+(-?[0-9]{1,9})\s+(-?[0-9]{1,9}))?(?:\s*\(\s*(-?[0-9]{1,9})\s+(-?[0-9]{1,9})\s*\).*)?"
)
_SIGNS = re.compile(
    r"^[ \t]*+(?:rawvf_version|-?[0-9]++[.,][0-9]++[ \t]++[lr][cr][ \t])",
    re.MULTILINE | re.IGNORECASE,
)
_LONGEST_HEAD = 300_000  # bytes; the first click may follow the largest board
_PLAYER = re.compile(rb"(?i)(?<![^\r\n])player:([^\r\n]*)")


def is_rawvf(data: bytes) -> bool:
    return bool(_SIGNS.search(decode_text(data[:_LONGEST_HEAD])))


def parse_rawvf(data: bytes) -> Replay:
    lines = lines_of(decode_text(data), most=MOST_REPLAY_EVENTS)
    at = next((at for at, line in enumerate(lines) if line.squares.lower() == "board:"), None)
    if at is None:
        raise BadInput('This RAWVF replay is cut short or damaged: it has no "Board:" line.')
    pairs = (line.text.partition(":") for line in lines[:at])
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}
    mines = _mines(header, lines[at + 1 :])
    events = lines[at + 1 + mines.shape.rows :]
    presses = list(_presses(events, _number(header, "SquareSize", default=16)))
    if not presses:
        raise BadInput("This RAWVF replay is cut short or damaged: it has no clicks.")
    played = max(0, presses[-1].ms - presses[0].ms)
    stated = re.match(_SECONDS, header.get("time", ""))
    ms = min(_ms(stated[1]) if stated else played, LONGEST_MS)
    results = list(Result)
    if result := _RESULTS.get(header.get("status", "").lower()):
        results = [result]
    elif played + CLOCK_SLACK_MS < ms:
        results.remove(Result.UNFINISHED)  # Its end is missing.
    marks = "on" in (header.get(key, "").lower() for key in ("marks", "questionmarks"))
    vienna = "vienna" in header.get("program", "").lower()
    left_chords = header.get("superclick", "").lower() == "on"
    rules = Rules.either_flood(marks, vienna=vienna)
    mode_words = re.findall("[a-z]+", header.get("mode", "").lower())
    # Converters copy the name's bytes, in whatever code page they were.
    name = found[1] if (found := _PLAYER.search(data)) else header.get("player", "").encode()
    return Replay(
        mines,
        presses,
        [flood._replace(left_chords=left_chords) for flood in rules],
        results,
        ms,
        next((mode for word, mode in _MODES.items() if word in mode_words), Mode.STANDARD),
        player_name(name),
        written_moment(header.get("timestamp", "")),
    )


def _number(header: Mapping[str, str], key: str, default: int | None = None) -> int:
    value = header.get(key.lower())
    if value is None:
        if default is None:
            raise BadInput(f'This RAWVF replay is damaged: it has no "{key}:" line.')
        return default
    if not re.fullmatch("0*[1-9][0-9]*", value) or len(value) > 9:
        raise BadInput(f"Its {key} must be a whole number above 0, not {quoted(value)}.")
    return int(value)


def _mines(header: Mapping[str, str], lines: Sequence[Line]) -> SquareSet:
    shape = checked_shape(_number(header, "Height"), _number(header, "Width"))
    grid = read_sized_rows(lines, _ALPHABET, shape)
    for line in lines[shape.rows : shape.rows + 1]:
        if not line.squares.strip(_ALPHABET.allowed):
            raise line.fault(f"This is row {shape.rows + 1}, but the Height is {shape.rows}.")
    mines = shape.of(square for square in shape.all if grid[square.row][square.col] == "*")
    if len(mines) != (stated := _number(header, "Mines", default=len(mines))):
        raise BadInput(f"It says {counted(stated, 'mine')}, but its board has {len(mines):,}.")
    return mines


def _presses(lines: Sequence[Line], square_size: int) -> Iterator[Press]:
    """Read the presses, skipping the mouse's movements and lines that tell what the board did."""
    for line in lines:
        text = line.text.strip().lower()
        event = _EVENT.fullmatch(text)
        if not event and not text.lstrip("-")[:1].isdigit():
            continue
        if event and event[2] not in _BUTTONS:
            continue
        place = event and _PLACE.fullmatch(event[3])
        if not event or not place or not place[0]:
            raise line.fault(f"{quoted(text)} is not an event like 0.02 lc 2 2 (24 18).")
        ms, button = _ms(event[1]), _BUTTONS[event[2]]
        if place[3]:
            yield Press.at_pixel(ms, button, int(place[3]), int(place[4]), square_size)
        else:
            yield Press(ms, button, Square(int(place[2]) - 1, int(place[1]) - 1))


def _ms(seconds: str) -> int:
    return round(1000 * float(seconds.replace(",", ".")))
