"""Reading a position or a game from a file, and exporting a game to one."""

from pathlib import Path

from minesweeper_tui.engine.errors import BadInput
from minesweeper_tui.engine.level import Level
from minesweeper_tui.engine.record import Record
from minesweeper_tui.formats import disk
from minesweeper_tui.formats.notation import json_object
from minesweeper_tui.formats.positions.position_file import parse_view
from minesweeper_tui.formats.positions.readings import PlayerView
from minesweeper_tui.formats.suffixes import EXPORT_SUFFIXES, GAME_SUFFIXES
from minesweeper_tui.formats.table import BY_SUFFIX, JSON, MINE, TEXT, WRITERS, recognise


def read_position(source: str, mines: int | None = None) -> tuple[PlayerView, str]:
    """Read a position, and a note on how it was read. A source of `-` is standard input."""
    with disk.naming("standard input" if source == "-" else source):
        data = disk.read_file(None if source == "-" else source)
        found, text = recognise(data, source), disk.decode_text(data)
        if found is JSON and (rows := json_object.as_text(text)):
            return parse_view(rows, mines)
        if found is not TEXT:
            raise BadInput(f"It is {found.name}, not a position.")
        return parse_view(text, mines)


def read_game(path: str) -> Record:
    """Read a game from a replay or our JSON. The engine accepts every event in it."""
    with disk.naming(path):
        data = disk.read_file(path)
        found = recognise(data, path)
        if not found.read_game:
            raise BadInput(f"It is {found.name}, not a game. Games are {GAME_SUFFIXES} files.")
        game = found.read_game(data)
        return game if isinstance(game, Record) else game.record()


def check_export(path: Path, *, force: bool) -> bool:
    """Raise what `export_game` would for this path, or say if its format gives the mines away."""
    with disk.naming(str(path)):
        if path.suffix.lower() not in WRITERS:
            raise BadInput(f"The suffix picks the format: use {EXPORT_SUFFIXES}.")
        disk.check_target(path, force=force)
    return path.suffix.lower() not in MINE.suffixes


def check_holds(path: Path, level: Level) -> None:
    """Refuse a format that would turn a variant into the ordinary board."""
    if level.variant and not BY_SUFFIX[path.suffix.lower()].holds_variants:
        with disk.naming(str(path)):
            raise BadInput(
                f"That format can't hold the {level.variant} variant. Use .json or .txt."
            )


def export_game(record: Record, path: Path, *, force: bool) -> None:
    check_export(path, force=force)
    check_holds(path, record.level)
    with disk.naming(str(path)):
        disk.write_file(path, WRITERS[path.suffix.lower()](record))
