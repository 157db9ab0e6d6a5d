"""Slow work, off the thread that answers keys."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from textual.widget import Widget

from minesweeper_tui.engine.errors import CancelCheck, Cancelled

T = TypeVar("T")


def start(owner: Widget, name: str, job: Callable[[], Awaitable[None]]) -> None:
    """Run a job until it ends, its owner goes, or another job takes its name."""
    work: Any = job
    owner.run_worker(work, group=name, exclusive=True)


def stop(owner: Widget, name: str) -> None:
    owner.workers.cancel_group(owner, name)


def giving_way(work: Callable[[CancelCheck], T]) -> Callable[[CancelCheck], T]:
    """Make work that nobody is waiting for let go of the interpreter, so keys are answered."""

    def politely(check: CancelCheck) -> T:
        def give_way() -> None:
            check()
            time.sleep(0)

        return work(give_way)

    return politely


async def in_thread(work: Callable[[CancelCheck], T]) -> T:
    """Run work in a thread. Cancelling the caller stops it at its next `check`."""
    unwanted = threading.Event()

    def check() -> None:
        if unwanted.is_set():
            raise Cancelled

    try:
        return await asyncio.to_thread(work, check)
    finally:
        unwanted.set()
