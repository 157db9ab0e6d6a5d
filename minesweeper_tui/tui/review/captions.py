"""The review's header and footer, and its words when no move is being explained."""

from collections.abc import Callable

from minesweeper_tui.coach.page import Page
from minesweeper_tui.coach.review.pace import TimedMove
from minesweeper_tui.coach.review.summary import Summary
from minesweeper_tui.coach.review.summary_lines import MINES_COULD_MOVE, ending, tally
from minesweeper_tui.engine.record import Record
from minesweeper_tui.engine.wording import clock_face, printable, seconds
from minesweeper_tui.game.captions import title
from minesweeper_tui.tui.review.playhead import Playhead
from minesweeper_tui.tui.widgets.bars import Heading, Shortcut

NOT_READY = "Still going through the moves..."


def heading(record: Record, head: Playhead | None, move: TimedMove | None) -> Heading:
    """The summary has no playhead."""
    name = title(record.level, record.dealing, record.origin, record.daily)
    player = f" by {printable(record.player)}" if record.player else ""
    titles = [f"Review: {name}{player}", f"Review: {name}", "Review"]
    if head is None:
        return Heading(titles)
    # In playback the count is of moves made; otherwise it is the move about to be made.
    number = min(head.move + (not head.in_playback), head.moves)
    counters = [("Move", f"{number}/{head.moves}")]
    if head.in_playback:
        counters.append(("Speed", f"{head.speed:g}x"))
    elif move:
        counters.append(("Wait", seconds(move.wait_ms)))
        grade = ("Grade", move.judgement.grade.in_words)
        counters.append(("Pattern", move.pattern.label) if move.pattern else grade)
    return Heading(titles, counters, clock_face(head.ms))


def between_moves(record: Record, head: Playhead, summary: Summary | None, play_key: str) -> Page:
    caution = MINES_COULD_MOVE if record.mines_could_move else ""
    if head.playing:
        return Page(caution)
    if head.in_playback:
        return Page(f"Paused at {seconds(head.ms)}. Press {play_key} to carry on.")
    if summary is None:
        return Page(NOT_READY)
    parts = ("The end.", *ending(summary), f"{tally(summary.pace.moves)}.", caution)
    return Page(" ".join(parts).strip())


def shortcuts(
    item: Callable[..., Shortcut], head: Playhead | None, summary: Summary | None
) -> list[Shortcut]:
    """They stay the same from move to move, so that none slips out from under the pointer."""
    has_mistakes = bool(summary and summary.pace.mistakes)
    has_pauses = bool(summary and summary.pace.pauses)

    def pair(name: str, label: str, rank: int, back_rank: int) -> list[Shortcut]:
        back = item(f"previous_{name}", rank=back_rank)._replace(label="")
        return [back, item(f"next_{name}", label, rank)]

    if head is None:
        return [
            item("choose", "moves"),
            *[item("next_mistake", "mistakes", 2)] * has_mistakes,
            *[item("next_pause", "pauses", 2)] * has_pauses,
            *[item("practise", rank=1)] * bool(summary and summary.to_practise),
            item("play", rank=3),
            item("share", rank=4),
            item("help", rank=1),
            item("back"),
        ]
    if head.in_playback:
        return [
            *pair("move", "move", 1, 1),
            item("play", "pause" if head.playing else "play "),
            item("slower"),
            item("faster"),
            item("summary", rank=1),
            item("help", rank=2),
            item("back", rank=2),
        ]
    return [
        *pair("move", "move", 0, 0),
        *pair("mistake", "mistakes", 2, 4) * has_mistakes,
        *pair("pause", "pauses", 2, 4) * has_pauses,
        item("lesson", rank=1),
        item("practise", rank=6),
        item("odds", rank=3),
        item("play", rank=3),
        item("retry", rank=1),
        item("summary"),
        item("help", rank=1),
        item("back", rank=2),
    ]
