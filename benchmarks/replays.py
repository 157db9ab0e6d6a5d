"""Reading an Expert replay and playing it to its end, beside ms-toollib doing the same.

The EVFs are made here. Real replays of each format are added from the folder that
MINESWEEPER_SAMPLES names, if it is set.
"""

import os
import random
import struct
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.chances import milliseconds
from benchmarks.table import compare, heading
from minesweeper_tui import LEVELS, Move, Square, deal
from minesweeper_tui.engine.record import Event, Record, Result
from minesweeper_tui.formats.files import read_game
from minesweeper_tui.formats.replays.evf import parse_evf
from minesweeper_tui.formats.replays.evf_writer import write_evf
from minesweeper_tui.formats.table import BY_SUFFIX

GAMES = 20
TARGET = 5
EXPERT, FIRST = LEVELS["expert"], Square(3, 3)
MS_PER_CLICK = 200
MS_PER_MOVEMENT = 8  # a mouse that reports 125 times a second
EVENT = struct.Struct(">BBhh")
ENDING = bytes(3)


def won_game(seed):
    """A player who knows the mines works outwards, and chords where that opens two squares."""
    board, at, moves = deal(EXPERT, FIRST, seed), FIRST, [Move.dig(FIRST)]
    board = board.apply(moves[0])
    while not board.over:
        at = min(
            board.opened.spread() & board.hidden - board.mines or board.hidden - board.mines,
            key=at.distance,
        )
        chosen = [Move.dig(at)]
        for number in EXPERT.neighbours(at) & board.opened:
            around = EXPERT.neighbours(number) - board.opened
            if len(around - board.mines) > 1:
                chosen = [*map(Move.flag, around & board.mines - board.flags), Move.chord(number)]
        for move in chosen:
            board = board.apply(move)
        moves += chosen
    events = tuple(Event.of(MS_PER_CLICK * place, move) for place, move in enumerate(moves))
    return Record(board.mines, FIRST, events=events, ms=events[-1].ms)


def with_movement(record, chance):
    """Our export has only presses. A real file also has the mouse's way from each to the next."""
    data, codes = write_evf(record), {"LEFT_DOWN": 2, "LEFT_UP": 3, "RIGHT_DOWN": 4, "RIGHT_UP": 5}
    parts = [data[: len(write_evf(replace(record, events=()))) - len(ENDING)]]
    ms = x = y = 0
    for press in parse_evf(data).presses:
        to_y, to_x = (16 * line + chance.randrange(16) for line in press.square)
        for left in range((press.ms - ms) // MS_PER_MOVEMENT, 0, -1):
            dx, dy = ((gap // left + chance.randint(-1, 1)) for gap in (to_x - x, to_y - y))
            if x + dx >= 0 and y + dy >= 0:
                parts.append(EVENT.pack(1, MS_PER_MOVEMENT, dx, dy))
                ms, x, y = ms + MS_PER_MOVEMENT, x + dx, y + dy
        parts.append(EVENT.pack(codes.get(press.button.name, 9), press.ms - ms, to_x - x, to_y - y))
        ms, x, y = press.ms, to_x, to_y
    return b"".join(parts) + ENDING


def peer_reader(path):
    """None if it is missing, or would abort: it reads no RAWVF, and of MVF only version 0.97."""
    if path.suffix == ".rawvf" or (path.suffix == ".mvf" and b"0.97" not in path.read_bytes()[:74]):
        return None
    try:
        return getattr(import_module("ms_toollib"), f"{path.suffix[1:].title()}Video")
    except ImportError:
        return None


def peer_won(reader, path):
    video = reader(raw_data=path.read_bytes())
    video.parse()
    video.analyse()
    video.current_time = 1e8
    return video.is_completed


def race(work, paths, target):
    raced = {path: reader for path in paths if (reader := peer_reader(path))}
    for path, reader in raced.items():
        assert peer_won(reader, path) == (
            Result.of(read_game(str(path)).state().board) is Result.WON
        )
    timed = raced or paths
    ours = sum(milliseconds(partial(read_game, str(path))) for path in timed) / len(timed)
    theirs = sum(milliseconds(partial(peer_won, reader, path)) for path, reader in raced.items())
    work = f"Read an Expert {work}, mean of {len(timed)}"
    peer = "ms-toollib" if paths[0].suffix != ".rawvf" else "a reader of RAWVF"
    compare(work, ours, peer, theirs / len(raced) if raced else None, target)


def main():
    heading()
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{seed}.evf") for seed in range(GAMES)]
        for seed, path in enumerate(paths):
            path.write_bytes(with_movement(won_game(seed), random.Random(seed)))
        race("EVF, generated", paths, TARGET)
    samples = os.environ.get("MINESWEEPER_SAMPLES")
    for suffix, row in BY_SUFFIX.items():
        found = Path(samples).rglob(f"*{suffix}") if samples and row.read_game else ()
        paths = [path for path in sorted(found) if suffix != ".json" and is_expert(path)]
        if paths:
            race(f"{suffix[1:].upper()}, real", paths, TARGET if suffix == ".evf" else None)


def is_expert(path):
    return read_game(str(path)).level.shape is EXPERT.shape


if __name__ == "__main__":
    main()
