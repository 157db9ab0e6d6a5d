"""3BV and clicks for games that were stored without them. A game that ends now has its own."""

from collections.abc import Iterable

from minesweeper_tui.engine.errors import CancelCheck
from minesweeper_tui.engine.move import IllegalMove
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.score import Score
from minesweeper_tui.storage.database import StoreError
from minesweeper_tui.storage.rows import Entry
from minesweeper_tui.storage.store import Store
from minesweeper_tui.storage.studies import Studies

MOST_MOVES = 150_000  # about two seconds' work
_MOVES_FOR_A_GAME = 30  # what loading one and finding its 3BV cost


def with_figures(
    store: Store,
    entries: Iterable[Entry],
    most_moves: int = MOST_MOVES,
    check: CancelCheck | None = None,
) -> list[Entry]:
    """These entries with their scores, first to last, as far as replaying `most_moves` goes."""
    studies, filled, saving = Studies(store.database), [], True
    for entry in entries:
        if entry.lacks_figures and most_moves > 0:
            most_moves -= entry.moves + _MOVES_FOR_A_GAME
            if (record := studies.load(entry.id)) and (score := score_of(record, check)):
                entry = entry._replace(score=score)
                try:
                    if saving:
                        studies.save_figures(entry.id, len(record.events), score)
                except StoreError:  # A file that can't be written can still be listed.
                    saving = False
        filled.append(entry)
    return filled


def fill_in_figures(store: Store, limit: int, check: CancelCheck) -> int:
    """For the newest games that lack them. Returns how many it could do."""
    studies, done = Studies(store.database), 0
    for game in studies.without_figures(limit):
        if (record := studies.load(game)) and (score := score_of(record, check)):
            studies.save_figures(game, len(record.events), score)
            done += 1
    return done


def score_of(record: Record, check: CancelCheck | None = None) -> Score | None:
    """None if the log can't be played."""
    state = record.beginning()
    try:
        for event in record.events:
            if check:
                check()
            state = state.after(event)
    except IllegalMove:
        return None
    return Score.of(state, record.ms)
