"""Importing replays: every core reads them, and this process stores them."""

import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from enum import StrEnum
from multiprocessing import parent_process
from threading import Thread
from typing import NamedTuple

from minesweeper_tui.engine.errors import MinesweeperError
from minesweeper_tui.engine.record import Event, EventKind, Origin, Record
from minesweeper_tui.engine.wording import printable
from minesweeper_tui.formats.files import read_game
from minesweeper_tui.game.saving import summarise
from minesweeper_tui.storage.imports import IncomingGame, add_imported
from minesweeper_tui.storage.store import Store

_FILES_IN_A_BATCH = 8
_BATCHES_AHEAD = 2  # for each core; this is what keeps memory steady
_MOST_CORES = 61  # Windows' limit
_LONGEST_NAME = 200
_YEARS = range(1971, 3000)  # Outside these, not every system can give a local time.

_Read = list[tuple[str, IncomingGame | str]]
"""Each file, with its game or with why it has none."""


class ImportStatus(StrEnum):
    IMPORTED = "imported"
    DUPLICATE = "duplicate"
    REFUSED = "refused"


class ImportReport(NamedTuple):
    file: str
    outcome: ImportStatus
    id: int | None = None
    """The stored game's id. For a duplicate, it is that of the game already there."""
    error: str | None = None


def import_games(store: Store, files: Sequence[str]) -> Generator[ImportReport, None, None]:
    """Import the files, and yield a report for each in order, once its game is stored."""
    with closing(_read_in_batches(files)) as batches:
        for batch in batches:
            incoming = [found for _, found in batch if isinstance(found, IncomingGame)]
            stored = iter(add_imported(store.database, incoming) if incoming else ())
            for file, found in batch:
                if isinstance(found, str):
                    yield ImportReport(file, ImportStatus.REFUSED, error=found)
                else:
                    game = next(stored)
                    yield ImportReport(
                        file,
                        ImportStatus.IMPORTED if game.is_new else ImportStatus.DUPLICATE,
                        game.id,
                    )


def _read_in_batches(files: Sequence[str]) -> Generator[_Read, None, None]:
    starts = range(0, len(files), _FILES_IN_A_BATCH)
    batches = (files[start : start + _FILES_IN_A_BATCH] for start in starts)
    workers = min(_cores(), len(starts))
    pool = _pool(workers)
    if pool is None:
        yield from map(_read, batches)
        return
    pending: deque[Future[_Read]] = deque()
    try:
        for batch in batches:
            with _ctrl_c_held_back():
                pending.append(pool.submit(_read, batch))
            if len(pending) > workers * _BATCHES_AHEAD:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        message = "A process that was reading files was killed. Import again to do the rest."
        raise MinesweeperError(message) from None
    finally:
        with _ctrl_c_held_back():
            pool.shutdown(cancel_futures=True)


def _cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, _MOST_CORES)


def _pool(workers: int) -> ProcessPoolExecutor | None:
    try:
        return ProcessPoolExecutor(workers, initializer=_become_a_worker) if workers > 1 else None
    except (OSError, NotImplementedError):  # Some systems have no semaphores.
        return None


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Block Ctrl+C, so that workers started here inherit the block until they can ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _become_a_worker() -> None:
    """Ctrl+C is for the parent to handle, and if that is killed, its workers mustn't linger."""

    def end_with_the_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_the_parent, daemon=True).start()


def _read(files: Sequence[str]) -> _Read:
    return [(file, _read_one(file)) for file in files]


def _read_one(file: str) -> IncomingGame | str:
    try:
        record = _as_imported(read_game(file))
    except MinesweeperError as error:
        return str(error)
    if record.first_dig is None:
        return f"{printable(file)}: Nothing was dug in this game."
    state = record.state()
    return IncomingGame.of(
        record, state.board, summarise(state, record.origin, record.ms, forked=False)
    )


def _as_imported(record: Record) -> Record:
    # A retry is assisted by its origin alone, which it is about to lose.
    peek = [Event(0, EventKind.PEEK)] if record.origin.is_replayed else []
    return replace(
        record,
        origin=Origin.IMPORTED,
        daily=None,
        events=(*peek, *record.events),
        started=record.started if record.started and record.started.year in _YEARS else None,
        player=record.player[:_LONGEST_NAME],
    )
